/** Small cards, to read or to choose from. Effects are not shown. */

import { cardFace, sorted } from "../lib/card.js";
import { el } from "../lib/dom.js";
import { nameOf } from "../lib/text.js";

/** The longest name that can be read off a small face. A longer one also goes beneath it. */
const LEGIBLE_LENGTH = 8;
const LEGIBLE_IN_LATIN = 20;

/** @typedef {import("../lib/card.js").Cards} Cards */

/** @param {Cards} deck @param {number} id */
export const smallFace = (deck, id) => cardFace(deck, id, { small: true, effect: null });

/** @param {Cards} deck @param {number} id */
export function namedCard(deck, id) {
  const words = nameOf(deck.cards[id]);
  const isLegible = words.length <= (/^[ -ɏ]*$/.test(words) ? LEGIBLE_IN_LATIN : LEGIBLE_LENGTH);
  const name = !isLegible && el("span", { class: "learn-name", "aria-hidden": true }, words);
  return el("span", { class: "learn-card" }, smallFace(deck, id), name);
}

/**
 * Every picture of a deck as a button, in order of attribute and number.
 * @param {Cards} deck
 * @param {(id: number) => void} onPick
 */
export function cardPicker(deck, onPick) {
  const buttons = deck.cards.map((_, id) => {
    // Not `disabled`, which would drop the keyboard's place when a card runs out.
    const onclick = () => button.getAttribute("aria-disabled") !== "true" && onPick(id);
    const button = el("button", { type: "button", "data-pick": id, onclick }, namedCard(deck, id));
    return button;
  });
  const order = sorted(deck, [...deck.cards.keys()]);
  return {
    element: el(
      "div",
      { class: "learn-picker" },
      order.map((id) => buttons[id]),
    ),
    /** @param {"pressed" | "disabled"} state @param {(id: number) => boolean} holds */
    mark(state, holds) {
      for (const [id, button] of buttons.entries()) {
        button.setAttribute(`aria-${state}`, String(holds(id)));
      }
    },
  };
}
