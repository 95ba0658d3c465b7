/** Small pieces that the room's parts share. */

import { el, fill, icon } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * A button whose words are the message `id`, which also names it for `redraw`.
 * @param {string} id
 * @param {() => unknown} onclick
 * @param {{ icon?: string, look?: string, disabled?: boolean }} [options]
 */
export function button(id, onclick, { icon: symbol, look, disabled } = {}) {
  const attributes = { type: "button", class: ["button", look], "data-key": id, onclick, disabled };
  return el("button", attributes, symbol && icon(symbol), t(id));
}

/**
 * A link that opens beside the room, so that the player keeps their place.
 * @param {string} id
 * @param {string} href
 * @param {{ icon?: string, look?: string }} [options]
 */
export function sideLink(id, href, { icon: symbol, look } = {}) {
  const attributes = { class: ["button", look], "data-key": id, href, target: "_blank" };
  return el("a", attributes, symbol && icon(symbol), t(id));
}

/**
 * Replaces an element's children unless they would look the same, and keeps the focus on the
 * control with the same `data-key`. Handlers must not hold on to state that the markup leaves out.
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
export function redraw(parent, ...children) {
  const draft = el("div", null, ...children);
  if (draft.innerHTML === parent.innerHTML) return;
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) && focused.dataset.key;
  fill(parent, [...draft.childNodes]);
  /** @type {HTMLElement | null} */
  const heir = key ? parent.querySelector(`[data-key="${key}"]`) : null;
  heir?.focus({ preventScroll: true });
}

/** @param {readonly string[]} names */
export const listed = (names) => names.join(t("engine-list-separator"));
