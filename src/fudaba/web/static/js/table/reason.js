/** A coach's reason as a sentence, with its cards as pictures. It needs `css/table/advice.css`. */

import { cardFace } from "../lib/cards.js";
import { nameOf, t } from "../lib/text.js";
import { h } from "../lib/view.js";

const PICTURED = /(^|_)cards?$/;
/** A private-use character, which stands where an argument's pictures go. */
const GAP = "\ue000";

/**
 * @param {import("../lib/narrator.js").Narrator} narrator
 * @param {import("../lib/protocol.js").Reason} reason Its topic, `GAME_coach`, has been loaded.
 */
export function reasonLine(narrator, { code, args }) {
  const { game, deck } = narrator;
  const pictured = Object.keys(args).filter((name) => PICTURED.test(name) && args[name] !== null);
  const gaps = Object.fromEntries(pictured.map((name) => [name, GAP + name + GAP]));
  const words = Object.entries(args).map(([name, value]) => [
    name,
    // As `$their_yaku` is a yaku, so that a sentence can name two.
    gaps[name] ?? narrator.word(name.replace(/.*_/, ""), value),
  ]);
  const picture = (/** @type {number} */ card) =>
    cardFace(deck, card, { small: true, effect: null, title: nameOf(deck.cards[card]) });
  const parts = t(`${game}_coach-${code}`, Object.fromEntries(words))
    .split(GAP)
    .map((part) =>
      pictured.includes(part)
        ? h("span", { class: "reason-cards" }, [args[part]].flat().map(picture))
        : part,
    );
  return h("span", { class: "reason", "data-reason": code }, parts);
}
