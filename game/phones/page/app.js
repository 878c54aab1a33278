// Shows whatever the table last sent.

import { cue } from "./cue.js";
import { HandView } from "./hand.js";
import { JoinForm } from "./join.js";
import { Link } from "./link.js";
import { Face } from "./pictures.js";
import { html, render, useEffect, useState } from "./vendor/preact.js";

const NOTICE_FOR = 4000;

function App() {
  const [shown, show] = useState(/** @type {Shown | null} */ (null));
  const [notice, setNotice] = useState({ text: "" });
  const [online, setOnline] = useState(true);
  const [link] = useState(
    () =>
      new Link((message) => {
        if (message.type === "notice") setNotice(message);
        else if (message.type !== "admitted") show(message);
      }, setOnline),
  );
  useEffect(() => link.start(), [link]);
  useEffect(() => {
    const timer = setTimeout(() => notice.text && setNotice({ text: "" }), NOTICE_FOR);
    return () => clearTimeout(timer);
  }, [notice]);

  return html`<${Screen} shown=${shown} link=${link} />
    <p class="notice" role="alert">${online ? notice.text : "Looking for the table…"}</p>`;
}

/** @param {{ shown: Shown | null, link: Link }} props */
function Screen({ shown, link }) {
  if (shown?.type === "hand") return html`<${HandView} hand=${shown} send=${link.send.bind(link)} />`;
  if (shown?.type === "dark") return html`<${Dark} text=${shown.text} />`;
  if (shown?.type === "waiting") {
    return html`<main class="waiting">
      <${Face} portrait=${shown.portrait} />
      <h1>${shown.name}</h1>
      <p role="status">${shown.text}</p>
      <button type="button" onClick=${() => link.send({ type: "leave" })}>Leave the table</button>
    </main>`;
  }
  if (link.token && shown?.type !== "welcome") {
    return html`<main class="waiting">
      <img src="/art/table/lamp.svg" alt="" />
      <p role="status">${shown?.text ?? "Finding your seat…"}</p>
      ${shown && html`<button type="button" class="main" onClick=${() => link.resume()}>Play here instead</button>`}
    </main>`;
  }
  return html`<${JoinForm}
    needsCode=${shown?.type === "refused" || !link.code}
    taken=${shown?.type === "welcome" ? shown.taken : []}
    trouble=${shown?.type === "refused" ? shown.text : ""}
    join=${link.join.bind(link)}
  />`;
}

/** @param {{ text: string }} props */
function Dark({ text }) {
  useEffect(() => cue([196, 147]), []);
  return html`<main class="dark">
    <img src="/art/dossier/lamp-off.svg" alt="" />
    <h1 role="status">${text}</h1>
  </main>`;
}

render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
