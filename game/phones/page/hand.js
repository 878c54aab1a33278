// One seat's prompt. It knows no rules.

import { Cards, ChoiceButton, ChoiceGroup } from "./choices.js";
import { cue } from "./cue.js";
import { GridView } from "./grids.js";
import { Face } from "./pictures.js";
import { html, useEffect, useRef, useState } from "./vendor/preact.js";

const COVER_AFTER = 30000; // Milliseconds without a touch.
const DOUBLE_TAP = { time: 300, pixels: 24 };
const LOG = "Log";
const NOTES = "Notes";
const CLOSE_REASON = "close-reason";

/** @param {{ hand: Hand, send: (message: FromPhone) => unknown }} props */
export function HandView({ hand, send }) {
  const { prompt } = hand;
  const [wanted, turnTo] = useState("");
  const chooser = useChooser(prompt, send);
  const named = [...prompt.cards, ...prompt.grids, ...prompt.groups].map((part) => part.page ?? "");
  const pages = [...new Set(["", ...named, ...(prompt.notes === null ? [] : [NOTES]), LOG])];
  const page = pages.includes(wanted) ? wanted : "";
  const uncovered = useCover();

  useEffect(() => {
    if (prompt.your_move) cue([523, 784]);
  }, [prompt.your_move]);
  useEffect(() => scrollTo(0, 0), [page, prompt.your_move]);

  const seconds = prompt.seconds_left;
  return html`<div class="hand ${hand.game} ${prompt.your_move ? "your-move" : ""}" data-revision=${prompt.revision}>
    <header>
      <${Face} portrait=${hand.portrait} /><b>${hand.name}</b>
      ${seconds !== null && html`<span role="timer">${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}</span>`}
      <strong role="status">${prompt.your_move ? "Your move" : ""}</strong>
    </header>
    <main>
      ${page === "" && html`<${Front} hand=${hand} chooser=${chooser} uncovered=${uncovered} />`}
      ${
        page === LOG &&
        html`<ol class="paper log" reversed>
          ${[...prompt.log].reverse().map((line) => html`<li>${line}</li>`)}
        </ol>`
      }
      ${page === NOTES && html`<${Notes} text=${prompt.notes} send=${send} />`}
      ${page !== "" && html`<${Parts} prompt=${prompt} chooser=${chooser} page=${page} secret=${false} />`}
    </main>
    <footer>
      ${page === "" && html`<${Actions} prompt=${prompt} chooser=${chooser} />`}
      <nav>
        ${pages.map(
          (one) =>
            html`<button type="button" aria-current=${one === page ? "page" : undefined} onClick=${() => turnTo(one)}>
              ${one || "Play"}
            </button>`,
        )}
      </nav>
    </footer>
    ${prompt.reason && html`<${Explanation} reason=${prompt.reason} chooser=${chooser} />`}
  </div>`;
}

/**
 * The second half of a double tap is ignored, even if another button has taken the first one's place.
 * @param {Prompt} prompt
 * @param {(message: FromPhone) => unknown} send
 * @returns {Chooser}
 */
function useChooser(prompt, send) {
  const last = useRef({ id: "", revision: -1, at: -Infinity, x: 0, y: 0 }).current;
  return {
    find: (id) => prompt.choices.find((choice) => choice.id === id),
    choose(id, { clientX: x, clientY: y, timeStamp: at }) {
      const samePlace = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
      const hasChanged = id !== last.id && prompt.revision !== last.revision;
      const isUnanswered = id === last.id && prompt.revision === last.revision;
      if (at < last.at + DOUBLE_TAP.time && (isUnanswered || (samePlace && hasChanged))) return;
      Object.assign(last, { id, revision: prompt.revision, at, x, y });
      send({ type: "choose", id, revision: prompt.revision });
    },
  };
}

/**
 * Secrets cover themselves again when the phone is put down.
 * @returns {[boolean, (open: boolean) => void]}
 */
function useCover() {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const cover = () => setOpen(false);
    let timer = setTimeout(cover, COVER_AFTER);
    const touched = () => {
      clearTimeout(timer);
      timer = setTimeout(cover, COVER_AFTER);
    };
    addEventListener("pointerdown", touched);
    addEventListener("focusin", touched);
    document.addEventListener("visibilitychange", cover);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", touched);
      removeEventListener("focusin", touched);
      document.removeEventListener("visibilitychange", cover);
    };
  }, [open]);
  return [open, setOpen];
}

/** @param {{ hand: Hand, chooser: Chooser, uncovered: [boolean, (open: boolean) => void] }} props */
function Front({ hand: { prompt, recap }, chooser, uncovered: [open, setOpen] }) {
  const instruction = html`<h1>${prompt.heading}</h1>
    <p class="instruction">${prompt.text}</p>`;
  const inTheOpen = html`<${Parts} key="open" prompt=${prompt} chooser=${chooser} page="" secret=${false} />`;
  const hasSecrets = prompt.secret || prompt.cards.some((card) => card.secret);
  return html`
    <div aria-live="polite">${prompt.secret ? !open && html`<h1>For your eyes only</h1>` : instruction}</div>
    ${prompt.your_move && inTheOpen}
    ${
      hasSecrets &&
      html`<section class="secrets">
        <button type="button" class="cover" aria-expanded=${String(open)} onClick=${() => setOpen(!open)}>
          ${open ? "Cover my secrets" : "Press to see your secrets"}
        </button>
        ${open && prompt.secret && instruction}
        ${open && html`<${Parts} prompt=${prompt} chooser=${chooser} page="" secret=${true} />`}
      </section>`
    }
    ${!prompt.your_move && inTheOpen}
    <ul class="recap" aria-label="Just now">
      ${recap.map((line) => html`<li>${line}</li>`)}
    </ul>
  `;
}

/** @param {{ prompt: Prompt, chooser: Chooser, page: string, secret: boolean }} props */
function Parts({ prompt, chooser, page, secret }) {
  /** @param {{ page?: string, secret?: boolean }} part */
  const belongs = (part) => (part.page ?? "") === page && Boolean(part.secret) === secret;
  const cards = html`<${Cards} cards=${prompt.cards.filter(belongs)} chooser=${chooser} />`;
  /** @param {boolean} folded */
  const groups = (folded) =>
    prompt.groups
      .filter((group) => belongs(group) && Boolean(group.folded) === folded)
      .map((group) => html`<${ChoiceGroup} key=${group.tiles[0].choice} group=${group} chooser=${chooser} />`);
  const grids = prompt.grids
    .filter(belongs)
    .map((grid) => html`<${GridView} key=${grid.title} grid=${grid} chooser=${chooser} />`);
  return secret && prompt.cards.some((card) => card.choice)
    ? html`${cards}${groups(false)}`
    : html`${grids}${groups(false)}${cards}${groups(true)}`;
}

/**
 * The choices that no card, cell or group has taken.
 * @param {{ prompt: Prompt, chooser: Chooser }} props
 */
function Actions({ prompt, chooser }) {
  const cells = prompt.grids.flatMap((grid) => grid.rows).flatMap((row) => row.cells);
  const placed = new Set(
    [...prompt.cards, ...cells, ...prompt.groups.flatMap((group) => group.tiles)].map((one) => one.choice),
  );
  const rest = prompt.choices.filter((choice) => !placed.has(choice.id) && choice.id !== CLOSE_REASON);
  return html`<div class="actions">
    ${rest.map((choice) => html`<${ChoiceButton} key=${choice.id} tile=${{ choice: choice.id }} chooser=${chooser} />`)}
  </div>`;
}

/**
 * It is sent after a pause in typing, and the table's copy never overwrites what is being typed.
 * @param {{ text: string, send: (message: FromPhone) => unknown }} props
 */
function Notes({ text, send }) {
  const [typed, setTyped] = useState(text);
  const timer = useRef(0);
  /** @param {Event & { currentTarget: HTMLTextAreaElement }} event */
  function write({ currentTarget: { value } }) {
    setTyped(value);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => send({ type: "write", text: value }), 400);
  }
  return html`<label class="paper"
    >Your notes<textarea rows="12" maxlength="600" value=${typed} onInput=${write} />
  </label>`;
}

/** @param {{ reason: Reason, chooser: Chooser }} props */
function Explanation({ reason, chooser }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useEffect(() => dialog.current?.showModal(), []);
  /** @type {(one: Reason) => unknown} */
  const line = (one) =>
    one.because.length
      ? html`<details>
          <summary>${one.text}</summary>
          ${one.because.map(line)}
        </details>`
      : html`<p>${one.text}</p>`;
  return html`<dialog class="paper" ref=${dialog} onCancel=${(/** @type {Event} */ event) => event.preventDefault()}>
    <h2>Why? ${reason.text}</h2>
    ${reason.because.map(line)}
    <${ChoiceButton} tile=${{ choice: CLOSE_REASON }} chooser=${chooser} />
  </dialog>`;
}
