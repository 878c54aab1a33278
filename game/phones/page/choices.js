// A prompt's buttons, groups and cards.

import { Art } from "./pictures.js";
import { html } from "./vendor/preact.js";

const SHORT_TEXT = 80; // Letters that fit a card a third of a phone wide.

/**
 * A barred choice can still be pressed, and the table then says why it is barred.
 * @param {Choice} choice
 * @param {Chooser} chooser
 */
export function pressable(choice, chooser) {
  return {
    type: "button",
    "data-choice": choice.id,
    "aria-pressed": choice.selected ? "true" : undefined,
    "aria-disabled": choice.why_not ? "true" : undefined,
    title: choice.why_not,
    onClick: (/** @type {MouseEvent} */ event) => chooser.choose(choice.id, event),
  };
}

/** @param {{ tile: Tile, chooser: Chooser }} props */
export function ChoiceButton({ tile, chooser }) {
  const choice = chooser.find(tile.choice);
  if (!choice) return null;
  const look = tile.short ? "tile" : choice.main ? "main" : "";
  return html`<button class=${look} aria-label=${tile.short && choice.label} ...${pressable(choice, chooser)}>
    <${Art} art=${tile.art} /><span>${tile.short || choice.label}</span>
  </button>`;
}

/** @param {{ group: Group, chooser: Chooser }} props */
export function ChoiceGroup({ group, chooser }) {
  const buttons = html`<div class=${group.tiles[0].short ? "tiles" : "stack"}>
    ${group.tiles.map((tile) => html`<${ChoiceButton} key=${tile.choice} tile=${tile} chooser=${chooser} />`)}
  </div>`;
  if (group.folded)
    return html`<details>
      <summary>${group.title}</summary>
      ${buttons}
    </details>`;
  return html`<section>${group.title && html`<h2>${group.title}</h2>`}${buttons}</section>`;
}

/** @param {{ cards: Card[], chooser: Chooser }} props */
export function Cards({ cards, chooser }) {
  if (!cards.length) return null;
  const upright = cards.length > 2 && cards.every((card) => (card.text ?? "").length < SHORT_TEXT);
  return html`<div class="cards ${upright ? "upright" : ""}">
    ${cards.map((card) => {
      const choice = chooser.find(card.choice);
      const face = html`<${Art} art=${card.art} /><span><b>${card.title}</b> ${card.text}</span>`;
      if (!choice) return html`<div class="card">${face}</div>`;
      const verb = choice.label.split(" ")[0];
      return html`<button class="card" ...${pressable(choice, chooser)}>${face}<i>${verb}</i></button>`;
    })}
  </div>`;
}
