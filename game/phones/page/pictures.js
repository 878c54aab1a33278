import { html } from "./vendor/preact.js";

/** @param {{ art?: string }} props */
export function Art({ art }) {
  if (!art) return null;
  const portrait = /^table\/portraits\/(\d)$/.exec(art);
  return html`<img class=${portrait ? `art face colour-${portrait[1]}` : "art"} src="/art/${art}.svg" alt="" />`;
}

/** @param {{ portrait: number }} props */
export function Face({ portrait }) {
  return html`<${Art} art="table/portraits/${portrait + 1}" />`;
}
