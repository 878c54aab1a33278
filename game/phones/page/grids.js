// A prompt's grids: rows of words, a table of boxes, or a room.

import { pressable } from "./choices.js";
import { Art } from "./pictures.js";
import { html } from "./vendor/preact.js";

/** @param {{ grid: Grid, chooser: Chooser }} props */
export function GridView({ grid, chooser }) {
  const Body = { list: List, boxes: Boxes, room: Room }[grid.kind];
  const body = html`<${Body} grid=${grid} chooser=${chooser} />`;
  if (grid.kind === "room") return body;
  if (grid.kind === "boxes")
    return html`<details class="paper">
      <summary>${grid.title}</summary>
      ${body}
    </details>`;
  return html`<section class="paper">
    <h2>${grid.title}</h2>
    ${body}
  </section>`;
}

/** @param {{ grid: Grid, chooser: Chooser }} props */
function List({ grid, chooser }) {
  /** @param {Cell} cell @param {number} column */
  function entry(cell, column) {
    const choice = chooser.find(cell.choice);
    const name = grid.columns[column];
    if (choice) {
      return html`<button aria-label=${choice.label} ...${pressable(choice, chooser)}>
        ${name}: ${cell.text || "none"}
      </button>`;
    }
    return cell.text && html`<p>${name && html`<small>${name}</small>`} ${cell.text}</p>`;
  }

  return html`<ul class="rows">
    ${grid.rows.map(
      (row) =>
        html`<li>
          <${Art} art=${row.art} />
          <div>
            <h3>${row.title}</h3>
            ${row.cells.map(entry)}
          </div>
        </li>`,
    )}
  </ul>`;
}

/** @param {{ cell: Cell, label: string, chooser: Chooser }} props */
function Box({ cell, label, chooser }) {
  const inside = html`<${Art} art=${cell.art} /><span>${cell.sign}</span>`;
  const look = `box ${cell.tone ?? ""}`;
  const id = cell.choice;
  if (!id) return html`<div class=${look} role="img" aria-label=${label}>${inside}</div>`;
  return html`<button
    type="button"
    class=${look}
    data-choice=${id}
    aria-label=${label}
    onClick=${(/** @type {MouseEvent} */ event) => chooser.choose(id, event)}
  >
    ${inside}
  </button>`;
}

/** @param {{ grid: Grid, chooser: Chooser }} props */
function Boxes({ grid, chooser }) {
  return html`<div class="scroll">
    <table>
      <tr>
        <td></td>
        ${grid.columns.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
      ${grid.rows.map(
        (row) =>
          html`<tr>
            <th scope="row"><${Art} art=${row.art} />${row.title}</th>
            ${row.cells.map((cell) => html`<td><${Box} cell=${cell} label=${cell.text} chooser=${chooser} /></td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}

/** @param {{ grid: Grid, chooser: Chooser }} props */
function Room({ grid, chooser }) {
  /** @param {Row} row */
  const squares = (row) =>
    row.cells.map((cell, column) => {
      const label = `${cell.text}${cell.sign ? `, ${cell.sign}` : ""}. Column ${grid.columns[column]}, row ${row.title}`;
      return html`<${Box} cell=${cell} label=${label} chooser=${chooser} />`;
    });
  return html`<div class="scroll room" role="group" aria-label=${grid.title}>
    ${grid.rows.map((row) => html`<div>${squares(row)}</div>`)}
  </div>`;
}
