/** What every game performs alike: the janken, the deal and a draw. */

import { cardBack } from "../lib/card.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @typedef {import("./play.js").Play} Play */

const THROW_MS = 600;
const MOST_THROWS_SHOWN = 2;

/**
 * @param {Play} play
 * @param {{ seat: number, throws: [number, string][][] }} janken
 */
export function janken({ stage, names }, { seat, throws }) {
  const shown = throws.slice(-MOST_THROWS_SHOWN);
  stage.cue("call");
  stage.banner(t("table-janken"), { tone: "ink", ms: shown.length * THROW_MS + 200 });
  shown.forEach((round, index) => {
    const ms = index === shown.length - 1 ? THROW_MS + 1000 : THROW_MS;
    for (const [thrower, shape] of round) {
      const sign = el("span", { class: ["table-throw", shape] }, t(`table-${shape}`));
      stage.bubble(thrower, sign, { ms });
    }
    stage.pause(THROW_MS);
  });
  stage.banner(t("table-dealer-is", { name: names[seat] }), { tone: "ink", ms: 1000 });
  // The cards are dealt meanwhile: the game has begun, and nobody should wait to see their hand.
  stage.at = 0;
}

/**
 * Cards that come into the viewer's hand.
 * @param {Play} play
 * @param {readonly number[]} cards
 * @param {(card: number) => HTMLElement} face
 * @param {string} from
 */
export function receive(play, cards, face, from) {
  const { stage } = play;
  const gap = Math.min(70, 500 / cards.length);
  for (const card of cards) {
    const to = [`hand:${card}`, `seat:${play.seat}`];
    stage.fly(play.handHidden ? cardBack() : face(card), from, to, { lands: true });
    if (gap > 40) stage.cue("card");
    stage.pause(gap);
  }
}

/**
 * Face-down cards to everyone but the viewer, whose own are received.
 * @param {Play} play
 * @param {string} from
 * @param {() => HTMLElement} [back]
 */
export function dealOthers(play, from, back = cardBack) {
  const each = play.seats.length > 6 ? 2 : 4;
  for (const seat of play.seats) {
    if (seat !== play.seat) play.stage.stream(each, back, from, `seat:${seat}`);
  }
}
