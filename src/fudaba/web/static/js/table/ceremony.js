/** What every game performs alike: a frame's events, the janken, the deal and a draw. */

import { cardBack } from "../lib/cards.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useRef } from "../lib/view.js";

/**
 * @import { Tree } from "../lib/view.js"
 * @import { Face, Play } from "./play.js"
 * @import { Frame, GameTable } from "./types.js"
 */

const THROW_MS = 600;
const MOST_THROWS_SHOWN = 2;

/**
 * Performs each frame's events, once it is drawn.
 * @param {Play} play
 * @param {GameTable} game
 * @param {() => void} showResult Called once the last cards have been seen to fall.
 */
export function usePerformance(play, game, showResult) {
  const { frame, stage, seat } = play;
  const last = useRef(/** @type {Frame | undefined} */ (undefined));

  /** @param {readonly number[]} ranks */
  function conclude(ranks) {
    const isLive = frame.events.length > 0;
    stage.at = isLive && stage.moves ? stage.at + 900 : 0;
    if (isLive) stage.cue(seat === null || ranks[seat] === 1 ? "win" : "lose");
    if (!stage.at) return showResult();
    stage.reveal("prompt");
    stage.later(showResult);
  }

  useLayoutEffect(() => {
    const before = last.current;
    last.current = frame;
    stage.begin();
    const isNewWait = before?.wait.id !== frame.wait.id;
    if (isNewWait && play.isYours && frame.wait.kind !== "pause" && !play.roster.held)
      stage.cue("turn");
    const choreography = game.choreograph(play, before);
    for (const event of frame.events) {
      if (event.fleeting) stage.announce(play.narrator.event(event));
      if (event.code === "janken") janken(play, /** @type {any} */ (event.args));
      // A replay with all hands open also carries what only the other seats were told.
      if ((event.only ?? seat) === seat) choreography[event.code]?.(event.args);
    }
    if (frame.remarks?.length && !frame.outcome) {
      const [began, at] = [performance.now(), stage.at];
      // A remark that does not load is no loss.
      import("./remarks.js").then(({ showRemark }) => showRemark(play, began, at)).catch(() => {});
    }
    if (frame.outcome && !before?.outcome && !play.setup.replay) conclude(frame.outcome.ranks);
    stage.at = 0;
  }, [frame]);
}

/**
 * @param {Play} play
 * @param {{ seat: number, throws: [number, string][][] }} janken
 */
function janken({ stage, names }, { seat, throws }) {
  const shown = throws.slice(-MOST_THROWS_SHOWN);
  stage.cue("call");
  stage.banner(t("table-janken"), { tone: "ink", ms: shown.length * THROW_MS + 200 });
  shown.forEach((round, index) => {
    const ms = index === shown.length - 1 ? THROW_MS + 1000 : THROW_MS;
    for (const [thrower, shape] of round) {
      const sign = h("span", { class: ["table-throw", shape] }, t(`table-${shape}`));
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
 * @param {Face} face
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
 * @param {() => Tree} [back]
 */
export function dealOthers(play, from, back = cardBack) {
  const each = play.seats.length > 6 ? 2 : 4;
  for (const seat of play.seats) {
    if (seat !== play.seat) play.stage.stream(each, back, from, `seat:${seat}`);
  }
}
