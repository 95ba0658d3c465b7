/** 邂逅相遇 at the table. */

import { cardBack, sorted } from "../../../js/lib/cards.js";
import { showDialog } from "../../../js/lib/dialog.js";
import { t } from "../../../js/lib/text.js";
import { h, icon, useMemo } from "../../../js/lib/view.js";
import { dealOthers, receive } from "../../../js/table/ceremony.js";
import { button } from "../../../js/table/controls.js";
import { cardRow, hand, openHands } from "../../../js/table/hand.js";
import { fact, fan } from "../../../js/table/seats.js";
import { signed, sum } from "../../../js/table/sheets.js";

/**
 * @import { Choreography, Reckoning, Scene } from "../../../js/table/types.js"
 * @typedef {import("../../../js/table/play.js").Play<import("./view.js").View>} Play
 */

const BLIND_WARNING = 3;

/** Those who hold cards, and so take part in the next pass. @param {Play["view"]} view */
const holders = ({ counts }) => [...counts.keys()].filter((seat) => counts[seat]);

/** @type {(seats: number[], seat: number, direction: number) => number} */
const neighbour = (seats, seat, direction) =>
  seats[(seats.indexOf(seat) + direction + seats.length) % seats.length];

/** @param {Play} play @param {number} seat */
const points = (play, seat) => t("table-points", { count: play.view.tallies[seat].total });

/**
 * @param {Play} play
 * @returns {Scene}
 */
export function useScene(play) {
  const { direction, counts, face_down, rounds_until_blind: left, reveal } = play.view;
  const { hands, events } = play.frame;
  const received = useMemo(
    () => events.find(({ code, only }) => code === "received" && only === play.seat)?.args.card,
    [play.wait.id],
  );
  const held = counts.reduce((total, count) => total + count, 0);
  const target = neighbour(holders(play.view), play.seat ?? 0, direction);
  return {
    facts: [
      fact(play.word("direction", { direction })),
      !reveal && fact(play.word("held", { count: held, stop: face_down })),
      !reveal && left <= BLIND_WARNING && fact(play.word("blind-in", { count: left }), "seal"),
    ],
    seat: (seat) => place(play, seat),
    centre: centre(play),
    controls: controls(play),
    hand: hands ? openHands(play, hands, play.face) : play.seat !== null && ownHand(play, received),
    prompt: play.isAwaited && play.word("pass-to", { target }),
    tip: tip(play),
  };
}

/** @param {Play} play @param {number | undefined} received */
function ownHand(play, received) {
  const held = sorted(play.deck, play.view.hand).map((card) => {
    const action = { verb: "pass", cards: [card] };
    const chosen = card === play.view.chosen;
    return {
      card,
      legal: play.isAwaited || undefined,
      chosen: chosen || undefined,
      hinted: play.isHinted(action),
      tag: chosen ? play.word("chosen") : card === received && play.word("received"),
      onTap: play.setup.act && (() => play.send(action)),
    };
  });
  return hand(play, held, play.face);
}

/** @param {Play} play */
function centre(play) {
  const { reveal, face_down } = play.view;
  /** @param {number | undefined} card @param {string} anchor @param {boolean} small */
  const hidden = (card, anchor, small) =>
    card === undefined
      ? cardBack({ "data-anchor": anchor })
      : play.face(card, { small, "data-anchor": anchor });
  const count = face_down - 1;
  const catchers = Array.from({ length: count }, (_, index) =>
    hidden(reveal?.catchers[index], `catcher:${index}`, !play.size.wide || count > 4),
  );
  const columns = count <= 4 ? 2 : count <= 6 ? 3 : 4;
  const style = { "--columns": String(columns), "--rows": String(Math.ceil(count / columns)) };
  /** @param {string} id @param {number} points */
  const caption = (id, points) =>
    h("figcaption", null, play.word(id), h("b", null, signed(points)));
  return h(
    "div",
    { class: "kaiko-centre" },
    h(
      "figure",
      { class: "kaiko-wanted" },
      hidden(reveal?.wanted, "wanted", false),
      caption("wanted", play.options.wanted_points),
    ),
    h(
      "figure",
      { class: "kaiko-catchers", style },
      h("div", null, catchers),
      caption("catchers", play.options.catcher_points),
    ),
  );
}

/** @param {Play} play @param {number} seat */
function place(play, seat) {
  const { counts } = play.view;
  const hasChosen = play.wait.name === "pass" && counts[seat] && !play.wait.seats.includes(seat);
  const done = { class: "table-done", "aria-label": play.word("has-chosen") };
  return [
    counts[seat] ? fan(counts[seat]) : h("span", { class: "badge gold" }, play.word("finished")),
    h("span", { class: "kaiko-points", "data-anchor": `points:${seat}` }, points(play, seat)),
    Boolean(hasChosen) && h("span", { role: "img", ...done }, icon("check")),
  ];
}

/** @param {Play} play */
function showPairs(play) {
  const rows = play.seats.map((seat) =>
    h(
      "li",
      null,
      h("p", { class: "cluster spread" }, h("bdi", null, play.names[seat]), points(play, seat)),
      cardRow(sorted(play.deck, play.view.pairs[seat]), play.face),
    ),
  );
  showDialog(play.word("pairs"), () => h("ul", { class: "kaiko-pairs plain stack" }, rows));
}

/** @param {Play} play */
function controls(play) {
  const { seat } = play;
  const own = seat !== null && [
    h("b", { "data-anchor": `points:${seat}` }, points(play, seat)),
    h("span", null, play.word("pair-count", { count: play.view.pairs[seat].length })),
  ];
  return [
    own && h("p", { class: "kaiko-own" }, own),
    button({ key: "pairs", class: "button small" }, () => showPairs(play), play.word("see-pairs")),
  ];
}

/** @param {Play} play */
function tip(play) {
  if (play.wait.name === "blind") return play.word("tip-blind");
  if (!play.view.hand.length) return play.word("tip-finished");
  if (!play.isAwaited) return play.word("tip-chosen");
  return play.word(`tip-${Math.min(play.view.rounds, 3)}`);
}

/**
 * @param {Play} play
 * @param {{ view: Play["view"] }} [before]
 * @returns {Choreography}
 */
export function choreograph(play, before) {
  const { stage, face } = play;
  const passers = before ? holders(before.view) : play.seats;
  return {
    janken: () => dealOthers(play, "centre"),
    dealt: () => receive(play, play.view.hand, face, "centre"),
    passed({ direction, blind }) {
      if (!blind) stage.banner(t("kaiko-call"), { tone: "ink", ms: 650 });
      stage.cue(blind ? "card" : "call");
      for (const seat of passers) {
        const target = neighbour(passers, seat, direction);
        if (seat !== play.seat && target !== play.seat) {
          stage.fly(cardBack(), `seat:${seat}`, `seat:${target}`);
        }
      }
    },
    sent: ({ card, target }) =>
      stage.fly(cardBack(), [`hand:${card}`, `seat:${play.seat}`], `seat:${target}`),
    received: ({ card, seat }) => receive(play, [card], face, `seat:${seat}`),
    paired({ seat, cards, points: gained }) {
      stage.at = Math.max(stage.at, play.view.rounds ? 380 : 2200);
      const pair = cards.length === 1 && cardRow([cards[0], cards[0]], face);
      const words = h(
        "span",
        { class: "kaiko-found" },
        pair,
        `${play.word("found")} ${signed(gained)}`,
      );
      stage.bubble(seat, words, { tone: "gold" });
      if (seat !== play.seat) return;
      stage.fly(face(cards[0]), `hand:${cards[0]}`, `points:${seat}`);
      stage.cue("gain");
    },
    reversed: () => stage.banner(play.word("reversed"), { tone: "ink" }),
    going_blind: () =>
      stage.banner(play.word("blind"), { note: play.word("blind-note"), ms: 2000 }),
    catchers({ cards }) {
      stage.at = Math.max(stage.at, 900);
      stage.banner(play.word("catchers"), { tone: "ink" });
      stage.cue("drum");
      stage.pause(500);
      for (const index of cards.keys()) {
        stage.turn(`catcher:${index}`, cardBack());
        stage.cue("card");
        stage.pause(Math.min(350, 1400 / cards.length));
      }
    },
    caught: ({ seat, points: lost }) => stage.bubble(seat, signed(lost), { tone: "seal" }),
    wanted() {
      stage.pause(900);
      stage.banner(play.word("wanted"), { tone: "gold", ms: 1600 });
      stage.cue("bell");
      stage.pause(800);
      stage.turn("wanted", cardBack());
      stage.pause(500);
      for (const seat of play.seats) stage.reveal(`points:${seat}`);
    },
    found: ({ seat, points: gained }) => stage.bubble(seat, signed(gained), { tone: "gold" }),
    over: () => stage.pause(600),
  };
}

/**
 * @param {Play} play
 * @returns {Reckoning}
 */
export function reckon(play) {
  const { tallies, pairs, reveal } = play.view;

  /** @param {number} seat */
  function detail(seat) {
    const { bonuses, catchers, wanted, ...tally } = tallies[seat];
    /** @type {[string, number][]} */
    const extras = [
      ...Object.entries(bonuses).map(
        ([name, value]) =>
          /** @type {[string, number]} */ ([
            name.startsWith("+") ? name.slice(1) : play.word(name),
            value,
          ]),
      ),
      [play.word("catchers"), catchers],
      [play.word("wanted"), wanted],
    ];
    const paired = play.word("pair-count", { count: pairs[seat].length });
    const terms = sum([[paired, tally.pairs], ...extras.filter(([, value]) => value)]);
    return [terms, cardRow(reveal?.hands[seat] ?? [], play.face)];
  }

  /** @param {string} id @param {number[]} cards */
  const shown = (id, cards) =>
    h("figure", null, h("figcaption", null, play.word(id)), cardRow(cards, play.face));
  const turned = reveal && [shown("catchers", reveal.catchers), shown("wanted", [reveal.wanted])];
  const summary = h("div", { class: "kaiko-turned" }, turned);
  return { score: (seat) => points(play, seat), detail, summary };
}

/** @param {Play} play */
export const faces = (play) => play.deck.cards.map((_, card) => play.face(card));

export const withScreen = { hand: 0.58 };
