/** What the coach's views share: its words, its figures and a position's cards. */

import { cardFace, sorted } from "../../../js/lib/cards.js";
import { Narrator } from "../../../js/lib/narrator.js";
import { nameOf, t } from "../../../js/lib/text.js";
import { h } from "../../../js/lib/view.js";
import { reasonLine } from "../../../js/table/reason.js";

/**
 * @import { Deck } from "../../../js/lib/protocol.js"
 * @import { Choice, Lesson } from "./lesson.js"
 */

/** Never 0 or 100 unless it is so. @param {number} chance */
export function percent(chance) {
  const doubt = Number(chance > 0 && chance < 1);
  const rounded = Math.min(Math.max(Math.round(100 * chance), doubt), 100 - doubt);
  return t("shichu_coach-percent", { percent: rounded });
}

/** @param {Deck} deck @param {number} card */
export const picture = (deck, card) =>
  cardFace(deck, card, { small: true, effect: null, title: nameOf(deck.cards[card]) });

/** @param {Deck} deck @param {readonly number[]} cards */
export const pictures = (deck, cards) =>
  h(
    "span",
    { class: "appraisal-cards" },
    sorted(deck, cards).map((card) => picture(deck, card)),
  );

/** @param {Deck} deck @param {Choice} choice */
export const discards = (deck, { cards }) =>
  cards.length
    ? pictures(deck, cards)
    : h("b", { class: "appraisal-stand" }, t("shichu_coach-stand"));

/** @param {Choice} choice */
export const gradeBadge = ({ grade }) =>
  h("span", { class: "appraisal-grade", "data-grade": grade }, t(`shichu_coach-grade-${grade}`));

/** @param {Deck} deck @param {Choice} choice */
export const because = (deck, { reason }) =>
  h("p", { class: "appraisal-reason" }, reasonLine(new Narrator("shichu", deck, []), reason));

/** @param {Lesson} lesson @param {readonly number[]} cards */
export function choiceOf({ choices }, cards) {
  const key = (/** @type {readonly number[]} */ each) => [...each].sort().join();
  return choices.find((choice) => key(choice.cards) === key(cards));
}

/** Where these cards lie in the sorted hand. @param {number[]} hand @param {readonly number[]} cards */
function placesOf(hand, cards) {
  const left = [...cards];
  return hand.flatMap((card, place) =>
    left.includes(card) && left.splice(left.indexOf(card), 1) ? [place] : [],
  );
}

/** What is known of the opponent. @param {Deck} deck @param {Lesson} lesson */
export function opponent(deck, { thrown, shown }) {
  /** @param {string} id @param {number[]} [cards] */
  const line = (id, cards) =>
    h(
      "p",
      { class: "appraisal-known" },
      h("span", null, t(`shichu_coach-${id}`)),
      cards && pictures(deck, cards),
    );
  return [
    thrown?.length ? line("thrown", thrown) : line(thrown ? "stood" : "first"),
    shown.length > 0 && line("shown", shown),
  ];
}

/**
 * @param {Deck} deck
 * @param {number[]} hand Sorted.
 * @param {number[]} picked Places in it.
 * @param {(place: number) => void} [onTap]
 */
export function handOf(deck, hand, picked, onTap) {
  const small = hand.length > 5 || matchMedia("(max-width: 28rem)").matches;
  const cards = hand.map((card, place) => {
    const isPicked = picked.includes(place);
    const look = ["appraisal-held", isPicked && "picked"];
    const content = [
      cardFace(deck, card, { small, effect: null }),
      isPicked && h("small", null, t("shichu_coach-picked")),
    ];
    if (!onTap) return h("span", { class: look }, content);
    const onClick = () => onTap(place);
    return h("button", { type: "button", class: look, "aria-pressed": isPicked, onClick }, content);
  });
  return h(
    "div",
    { class: "appraisal-hand", role: "group", "aria-label": t("shichu_coach-hand") },
    cards,
  );
}

/** @param {Deck} deck @param {Lesson} lesson @param {readonly number[]} thrown */
export function position(deck, lesson, thrown) {
  const hand = sorted(deck, lesson.hand);
  return [...opponent(deck, lesson), handOf(deck, hand, placesOf(hand, thrown))];
}
