/** 死中求活 at the table. */

import { cardBack, sorted } from "../../../js/lib/cards.js";
import { useLate } from "../../../js/lib/late.js";
import { load, save } from "../../../js/lib/storage.js";
import { nameOf, t } from "../../../js/lib/text.js";
import { h, useState } from "../../../js/lib/view.js";
import { dealOthers, receive } from "../../../js/table/ceremony.js";
import { button } from "../../../js/table/controls.js";
import { cardRow, hand } from "../../../js/table/hand.js";
import { actionKey, hintMark, useStateFor } from "../../../js/table/play.js";
import { clockwise, fact, pile, plate } from "../../../js/table/seats.js";
import { duel, history, showdown } from "./showdown.js";
import { declarer, nearYaku } from "./yaku.js";

/**
 * @import { Tree } from "../../../js/lib/view.js"
 * @import { Choreography, GameTable, Scene } from "../../../js/table/types.js"
 * @typedef {import("../../../js/table/play.js").Play<import("./view.js").View>} Play
 */

const HINTS = "shichu.hints";

/**
 * @param {Play} play
 * @returns {Scene}
 */
export function useScene(play) {
  const { stage, deck, options, view } = play;
  const { id, name } = play.wait;
  const [near, far] = clockwise(play);
  /** Places in the sorted hand of the cards to discard. */
  const [picked, setPicked] = useStateFor(id, /** @type {number[]} */ ([]));
  const [query, setQuery] = useStateFor(id, "");
  const [showsNear, setShowsNear] = useState(() => Boolean(play.setup.guided || load(HINTS, true)));
  const isChoosing = ["keep", "exchange"].includes(name);
  const hasOnlyButa = name === "declare" && play.frame.legal.length === 1;
  const ownCards = sorted(deck, view.hand);
  const declaring = name === "declare";
  // They would give a hidden hand away.
  const hinting = showsNear && !play.handHidden && view.near.length > 0;
  const choosing = declaring && play.isAwaited && declarer(play, query, setQuery);
  const hints = hinting && nearYaku(play);

  function centre() {
    if (view.duel_turned.length) return duel(play);
    if (["duel", "result", "over"].includes(name)) {
      return showdown(play, view.showdowns.length - 1, true);
    }
    return h(
      "div",
      {
        key: "hands",
        "data-fits": "",
        class: ["shichu-centre", declaring && "declaring", hinting && "hinting"],
      },
      laidOut(play, far),
      choosing || [piles(play), hints],
      play.seat === null && laidOut(play, near),
    );
  }

  function ownHand() {
    const open = isChoosing ? [...view.shown[near]] : [];
    const mayPick = isChoosing && play.isAwaited;
    const held = ownCards.map((card, index) => {
      const isOpen = open.includes(card) && open.splice(open.indexOf(card), 1).length > 0;
      const isPicked = picked.includes(index);
      const toggle = () => {
        setPicked(isPicked ? picked.filter((other) => other !== index) : [...picked, index]);
        stage.cue("card");
      };
      const tryIt = () => play.send({ verb: "exchange", cards: [card] });
      return {
        card,
        chosen: mayPick ? isPicked : undefined,
        tag: isPicked ? play.word("picked") : isOpen && play.word("open"),
        onTap: play.setup.act && (mayPick ? toggle : tryIt),
      };
    });
    return hand(play, held, play.face);
  }

  function discardButton() {
    const cards = ownCards.filter((_, index) => picked.includes(index));
    const { verb, cards: due = [] } = play.frame.legal[0];
    const action = { verb, cards };
    const isLegal = play.frame.legal.some((each) => actionKey(each) === actionKey(action));
    const words = play.word(verb, { count: cards.length, due: due.length });
    const look = { key: "discard", class: ["button", isLegal && "primary"], first: true };
    const mark = play.isHinted(action) && hintMark();
    return button(
      { ...look, "data-move": isLegal ? verb : null },
      () => play.send(action),
      words,
      mark,
    );
  }

  function nearButton() {
    if (play.seat === null || options.declare_from !== "held") return null;
    const flip = () => {
      save(HINTS, !showsNear);
      setShowsNear(!showsNear);
    };
    const look = { key: "near", class: "button small", pressed: showsNear };
    return button(look, flip, play.word("near"));
  }

  function controls() {
    if (isChoosing) return [nearButton(), play.frame.legal.length > 0 && discardButton()];
    const primary = { class: "button primary", first: true };
    if (name === "duel" || name === "result") {
      return play.offer(play.legal("ready")[0], play.word(`ready-${name}`), primary);
    }
    const buta = play.legal("declare").find((action) => action.number === undefined);
    return play.offer(buta, play.word("declare-buta"), hasOnlyButa ? primary : {});
  }

  function prompt() {
    const { declared, winners } = view;
    const winner = winners[winners.length - 1];
    if (name === "result")
      return play.word("game-result", { seat: winner, drawn: winner === null });
    if (play.isAwaited && name === "exchange") {
      return play.word("exchange-up-to", { count: options.exchange_size });
    }
    if (hasOnlyButa) return play.word("only-buta");
    if (name !== "declare" || play.seat === null || play.wait.seats.includes(play.seat)) return "";
    return play.word("sealed", {
      name: declared === null ? play.word("buta") : nameOf(deck.yaku[declared]),
    });
  }

  function tip() {
    if (hasOnlyButa) return play.word("tip-buta");
    if (isChoosing && !play.isAwaited) return play.word("tip-watch");
    return play.word(name === "declare" && !play.isAwaited ? "tip-declared" : `tip-${name}`);
  }

  const { game, exchanged, dealer } = view;
  const round = { round: Math.floor(exchanged / 2) + 1, rounds: options.exchanges };
  const hasHand = play.seat !== null && (isChoosing || name === "declare");
  return {
    facts: [
      fact(play.word("game", { game, games: options.games })),
      standing(play),
      name === "exchange" && options.exchanges > 1 && fact(play.word("round", round)),
      dealer === play.seat && isChoosing && fact(t("table-you-deal")),
    ],
    centre: centre(),
    own: hasHand && (choosing || hints) && h("div", { class: "shichu-centre" }, choosing || hints),
    controls: controls(),
    hand: hasHand && ownHand(),
    prompt: prompt(),
    tip: name !== "over" && tip(),
    follow({ cards = [] }) {
      const left = [...cards];
      const isHinted = (/** @type {number} */ card) =>
        left.includes(card) && left.splice(left.indexOf(card), 1);
      setPicked(ownCards.flatMap((card, index) => (isHinted(card) ? [index] : [])));
      setQuery("");
    },
  };
}

/** A hand as the other side sees it. @param {Play} play @param {number} seat */
function laidOut(play, seat) {
  const { shown, counts } = play.view;
  const open = sorted(play.deck, play.frame.hands?.[seat] ?? shown[seat]);
  const cards = Array.from({ length: counts[seat] }, (_, index) => {
    const anchor = { "data-anchor": `card:${seat}:${index}` };
    return index < open.length
      ? play.face(open[index], { small: !play.size.wide, ...anchor })
      : cardBack(anchor);
  });
  return h(
    "div",
    { class: "shichu-side", style: { "--count": Math.max(cards.length, 5) } },
    plate(play, seat),
    h("div", { class: "shichu-cards" }, cards),
  );
}

/** @param {Play} play */
function piles(play) {
  const { stock, discards, bonus_card } = play.view;
  const [near, far] = clockwise(play);
  /** @param {string} label @param {string | null} anchor @param {Tree} content */
  const heap = (label, anchor, content) =>
    h("figure", { "data-anchor": anchor }, content, h("figcaption", null, label));
  return h(
    "div",
    { key: "piles", class: "shichu-piles" },
    heap(play.word("stock", { count: stock }), null, pile(stock, "stock")),
    heap(
      play.word("discards"),
      "discards",
      cardRow([...discards[far], ...discards[near]], play.face),
    ),
    bonus_card !== null &&
      heap(play.word("bonus"), "bonus", play.face(bonus_card, { small: true })),
  );
}

/** @param {Play} play */
function standing(play) {
  const [near, far] = clockwise(play);
  const { winners, totals } = play.view;
  const score = (/** @type {number} */ seat) =>
    play.options.carry_over ? totals[seat] : winners.filter((winner) => winner === seat).length;
  const name = (/** @type {number} */ seat) => h("bdi", null, play.names[seat]);
  const scores = h("b", { "data-anchor": "standing" }, `${score(near)} – ${score(far)}`);
  return fact([name(near), scores, name(far)], "shichu-standing");
}

/**
 * @param {Play} play
 * @returns {Choreography}
 */
export function choreograph(play) {
  const { stage, face } = play;

  /** @param {{ seat: number, cards: number[] }} thrown */
  function discard({ seat, cards }) {
    for (const card of cards) {
      const from = [seat === play.seat ? `hand:${card}` : `card:${seat}:2`, `seat:${seat}`];
      stage.fly(face(card), from, "discards");
      stage.cue("card");
      stage.pause(80);
    }
  }

  /** @param {{ seat: number }} claim */
  function claim({ seat }) {
    stage.reveal(`claim:${seat}`);
    stage.cue("card");
    stage.pause(550);
  }

  return {
    game({ game }) {
      if (game > 1) {
        stage.clear();
        stage.banner(play.word("game-begins", { game }), { tone: "ink", ms: 900 });
      }
      dealOthers(play, "stock");
    },
    bonus_card: () => stage.reveal("bonus"),
    dealt: ({ cards }) => receive(play, cards, face, "stock"),
    kept: discard,
    exchanged({ seat, cards }) {
      stage.bubble(seat, play.word("exchanged", { count: cards.length }), { ms: 1400 });
      discard({ seat, cards });
      if (seat !== play.seat) stage.stream(cards.length, cardBack, "stock", `card:${seat}:2`);
    },
    took: ({ cards }) => receive(play, cards, face, "stock"),
    call() {
      // The clock for declaring is already running.
      stage.at = 0;
      stage.banner(t("shichu-call"), { ms: 800 });
      stage.cue("drum");
    },
    shown({ seat, cards }) {
      for (const index of cards.keys()) stage.turn(`card:${seat}:${index}`, cardBack());
    },
    buta: claim,
    declared: claim,
    forced: claim,
    stole({ seat, card, yaku, points }) {
      const note = play.word("stole-note", { card, yaku, points });
      stage.banner(play.word("stole"), { note, ms: 1500 });
      stage.cue("slash");
      stage.reveal(`robbed:${1 - seat}`);
      stage.fly(face(card), `card:${seat}:${card}`, `claim:${1 - seat}`);
      stage.pause(1200);
    },
    scored({ seat }) {
      for (const part of ["score", "total"]) stage.reveal(`${part}:${seat}`);
    },
    duel() {
      stage.pause(700);
      stage.banner(play.word("duel"), { tone: "gold", note: play.word("duel-note"), ms: 1600 });
      stage.cue("bell");
    },
    duel_turned() {
      stage.banner(play.word("ready-duel"), { ms: 800 });
      stage.cue("drum");
      stage.pause(450);
      for (const seat of play.seats) stage.turn(`duel:${seat}`, cardBack());
      stage.pause(400);
    },
    game_won({ seat }) {
      stage.pause(400);
      for (const anchor of ["standing", `winner:${seat}`]) stage.reveal(anchor);
      stage.reveal("prompt");
      if (seat === play.seat) stage.cue("gain");
      stage.pause(600);
    },
  };
}

/** The coach's marks, fetched only once a match is over. @param {{ play: Play }} props */
function Marks({ play }) {
  const own = useLate(true, () => import("./debrief.js"));
  return own && h(own.Marks, { play });
}

/** @type {GameTable["reckon"]} */
export const reckon = (play, { scores }) => ({
  score: (seat) =>
    play.options.carry_over
      ? t("table-points", { count: scores[seat] })
      : play.word("wins", { count: scores[seat] }),
  summary: [play.roster.replay && play.seat !== null && h(Marks, { play }), history(play)],
});

/** @param {Play} play */
export const faces = (play) =>
  play.deck.cards.map((_, card) => play.face(card, { small: !play.size.wide }));

export const withScreen = { hand: 0.4 };

/** @param {import("../../../js/table/types.js").Finish} finish */
export async function finished(finish) {
  (await import("./collection.js")).collect(finish);
  await (await import("./mistakes.js")).keepMistakes(finish);
}
