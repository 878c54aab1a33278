// The form by which a player takes a seat.

import { Face } from "./pictures.js";
import { html, useState } from "./vendor/preact.js";

const COLOURS = ["Red", "Blue", "Gold", "Purple", "Teal", "Green", "Pink", "Indigo"];

/**
 * @param {{
 *   needsCode: boolean, taken: number[], trouble: string,
 *   join: (name: string, portrait: number, code: string) => void,
 * }} props
 */
export function JoinForm({ needsCode, taken, trouble, join }) {
  const [picked, pick] = useState(-1);
  const free = COLOURS.map((_, portrait) => portrait).filter((portrait) => !taken.includes(portrait));
  const chosen = free.includes(picked) ? picked : (free[0] ?? 0);

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    join(String(fields.get("name")), chosen, String(fields.get("code") ?? ""));
  }

  return html`<form class="join" onSubmit=${submit}>
    <h1><img src="/art/table/lamp.svg" alt="" /> Lamplight</h1>
    <p class="trouble" role="alert">${trouble}</p>
    ${
      needsCode &&
      html`<label>
        The code on the table
        <input name="code" required maxlength="5" autocomplete="off" autocapitalize="characters" />
      </label>`
    }
    <label key="name">
      Your name
      <input name="name" type="text" required maxlength="24" autocomplete="nickname" />
    </label>
    <fieldset>
      <legend>Your face</legend>
      ${COLOURS.map(
        (colour, portrait) =>
          html`<label>
            <input
              type="radio"
              name="portrait"
              aria-label=${colour}
              checked=${portrait === chosen}
              disabled=${!free.includes(portrait) && free.length > 0}
              onChange=${() => pick(portrait)}
            />
            <${Face} portrait=${portrait} />
          </label>`,
      )}
    </fieldset>
    <button class="main" type="submit">Join the table</button>
  </form>`;
}
