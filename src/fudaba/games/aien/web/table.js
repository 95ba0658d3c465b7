/** 合縁奇縁 at the table. */

import { attributeMark, cardBack, cardFace, sorted } from "../../../js/lib/cards.js";
import { t } from "../../../js/lib/text.js";
import { toast } from "../../../js/lib/toast.js";
import { h, useLayoutEffect, useState } from "../../../js/lib/view.js";
import { dealOthers, receive } from "../../../js/table/ceremony.js";
import { button, inLine } from "../../../js/table/controls.js";
import { cardRow, hand, openHands } from "../../../js/table/hand.js";
import { hintMark, useStateFor } from "../../../js/table/play.js";
import { fact, fan, pile } from "../../../js/table/seats.js";

/**
 * @import { Action, Card } from "../../../js/lib/protocol.js"
 * @import { Choreography, GameTable, Scene } from "../../../js/table/types.js"
 * @typedef {import("../../../js/table/play.js").Play<import("./view.js").View>} Play
 * @typedef {Card["attribute"]} Attribute
 */

/** A larger hand lays its copies of a picture on one stack. */
const MOST_UNSTACKED = 8;
const DISCARDS_SHOWN = 4;

/**
 * @param {Play} play
 * @returns {Play["face"]}
 */
function withEffects({ deck, view }) {
  return (card, options) => cardFace(deck, card, { ...options, effect: view.effects[card] });
}

/** @param {Play} play */
const topCard = ({ view }) => view.discards[view.discards.length - 1];

/**
 * @param {Play} play
 * @returns {Scene}
 */
export function useScene(play) {
  const { deck, view, wait } = play;
  const face = withEffects(play);
  const mayCall = play.legal("play").some((action) => action.choice);
  /** The call is made with the play, so it is readied beforehand. */
  const [calling, setCalling] = useState(false);
  useLayoutEffect(() => {
    if (view.hand.length !== 2) setCalling(false);
  }, [wait.id]);
  /** A card of which the player may play several, and has yet to say how many. */
  const [several, setSeveral] = useStateFor(wait.id, /** @type {number | null} */ (null));

  /** One action for each number of copies, with the call if it is readied. @param {number} card */
  function playsOf(card) {
    const plays = play.legal("play").filter((action) => action.cards?.[0] === card);
    const isCalled = (/** @type {Action} */ plain) =>
      plays.some((other) => other.choice && other.cards?.length === plain.cards?.length);
    return plays.filter((action) => (action.choice ? calling : !(calling && isCalled(action))));
  }

  /** @param {number} card */
  function tap(card) {
    if (wait.name === "give") return play.send({ verb: "give", cards: [card] });
    const plays = playsOf(card);
    setSeveral(plays.length > 1 && several !== card ? card : null);
    if (plays.length < 2) play.send(plays[0] ?? { verb: "play", cards: [card] });
  }

  function ownHand() {
    const cards = sorted(deck, view.hand);
    const stacked = cards.length > MOST_UNSTACKED;
    const choosing = play.isAwaited && ["turn", "stack", "drawn", "give"].includes(wait.name);
    const held = (stacked ? [...new Set(cards)] : cards).map((card) => ({
      card,
      copies: stacked ? cards.filter((other) => other === card).length : 1,
      legal: choosing ? wait.name === "give" || playsOf(card).length > 0 : undefined,
      chosen: card === several || undefined,
      hinted: play.hinted?.cards?.[0] === card,
      tag: card === view.drawn && play.word("drawn"),
      onTap: play.setup.act && (() => tap(card)),
    }));
    return hand(play, held, face);
  }

  function callButton() {
    const isNear = mayCall || view.hand.length === 2;
    const toggle = () => (isNear ? setCalling(!calling) : toast(play.word("call-early")));
    const look = ["button aien-call", mayCall && "due"];
    const options = { key: "call", class: look, pressed: calling, hotkey: "C" };
    return button({ ...options, "aria-disabled": !isNear }, toggle, t("aien-call"));
  }

  function controls() {
    if (several !== null) {
      const counted = playsOf(several).map((action) => {
        const words = play.word("play-count", { count: action.cards?.length });
        return play.offer(action, words, { class: "button secondary" });
      });
      return [...counted, callButton()];
    }
    const naming = play.legal("name").map((action) =>
      play.offer(action, attributeMark(/** @type {Attribute} */ (action.choice)), {
        class: "button aien-attribute",
        first: true,
      }),
    );
    const swapping = [...play.legal("swap"), ...play.legal("choose")].map((action) => {
      const seat = action.target ?? 0;
      const words = [
        h("bdi", null, play.names[seat]),
        h("small", null, t("table-cards", { count: view.counts[seat] })),
      ];
      return play.offer(action, words, { class: "button small aien-swap", first: true });
    });
    if (naming.length || swapping.length) return [...naming, ...swapping];
    if (!play.setup.act || !view.hand.length || play.legal("give").length) return null;

    const catching = play.offer(play.legal("catch")[0], play.word("catch"), {
      class: "button primary aien-catch",
      hotkey: "X",
    });
    const passing = play.frame.legal.find(({ verb }) => ["draw", "accept", "keep"].includes(verb));
    const first = !play.legal("play").length;
    const look = {
      key: "pass",
      class: ["button aien-pass", first && "primary"],
      first,
      hotkey: "D",
    };
    const idle = { key: "pass", class: "button aien-pass", "aria-disabled": true };
    // Catching ends by the clock, so it never stands where a late tap would draw a card.
    return [
      passing
        ? play.offer(passing, play.word(passing.verb, { count: view.penalty }), look)
        : button(idle, () => play.send({ verb: "draw" }), play.word("draw")),
      (!catching || mayCall) && callButton(),
      catching,
    ];
  }

  function tip() {
    if (play.legal("catch").length) return play.word("tip-catch");
    if (!play.isAwaited || wait.name === "catch") return play.word("tip-watch");
    if (wait.name !== "turn") return play.word(`tip-${wait.name}`);
    if (mayCall) return play.word(calling ? "tip-called" : "tip-call");
    if (!play.legal("play").length) return play.word("tip-draw");
    const { attribute, number } = deck.cards[topCard(play)];
    const { named } = view;
    return play.word(named ? "tip-named" : "tip-play", { attribute: named ?? attribute, number });
  }

  const { direction, penalty, counts } = view;
  const { hands } = play.frame;
  const isStuck = wait.name === "turn" && play.isAwaited && !play.legal("play").length;
  return {
    facts: [
      fact(play.word("direction", { direction })),
      penalty > 0 && fact(play.word("pending", { count: penalty }), "seal"),
      play.seat !== null && fact(t("table-hand", { count: counts[play.seat] })),
    ],
    seat: (seat) => place(play, seat),
    centre: centre(play),
    controls: inLine(!play.handHidden && view.peeks?.map((peek) => peeked(play, peek)), controls()),
    hand: hands ? openHands(play, hands, face) : play.seat !== null && ownHand(),
    prompt:
      (several !== null && play.word("how-many")) ||
      (wait.name === "catch" &&
        play.word(play.isAwaited ? "catch-now" : "missed", { seat: view.missed_call })) ||
      (isStuck && play.word("stuck")),
    tip: tip(),
    follow({ cards = [], choice }) {
      setCalling(choice === "call");
      setSeveral(playsOf(cards[0]).length > 1 ? cards[0] : null);
    },
  };
}

/** @param {Play} play @param {import("./view.js").Peek} peek */
function peeked(play, { target, cards }) {
  const faces = cardRow(sorted(play.deck, cards), withEffects(play));
  const words = h("small", null, play.word("peeked", { target }));
  return h("div", { key: `peek-${target}`, class: "aien-peek" }, words, faces);
}

/** @param {Play} play */
function centre(play) {
  const { stock, discards, named, penalty, direction } = play.view;
  const first = Math.max(discards.length - DISCARDS_SHOWN, 0);
  const lying = discards.slice(first).map((card, index) => {
    const key = first + index;
    const style = { "--tilt": `${((key * 7) % 5) * 4 - 8}deg` };
    const part =
      key === discards.length - 1 ? { "data-anchor": "discards" } : { "aria-hidden": true };
    return withEffects(play)(card, { key, style, ...part });
  });
  const [draw] = [...play.legal("draw"), ...play.legal("accept"), { verb: "draw" }];
  const stockPile = [
    pile(stock, "stock"),
    h("span", { class: "aien-left", "aria-hidden": true }, stock),
    h("span", { class: "visually-hidden" }, play.word("stock", { count: stock })),
  ];
  const live = play.frame.legal.includes(draw);
  const { attribute, number } = play.deck.cards[topCard(play)];
  const wanted = named
    ? [play.word("named"), attributeMark(/** @type {Attribute} */ (named))]
    : [attributeMark(attribute), h("small", null, play.word("or")), h("b", null, number)];
  return h(
    "div",
    { class: "aien-centre" },
    h("span", { class: ["aien-compass", direction < 0 && "reversed"] }),
    h(
      "div",
      { class: "aien-piles" },
      play.setup.act && play.seat !== null
        ? button(
            { key: "stock", class: ["aien-stock", live && "legal"] },
            () => play.send(draw),
            stockPile,
            play.isHinted(draw) && hintMark(),
          )
        : h("span", { class: "aien-stock" }, stockPile),
      h(
        "div",
        { class: "aien-discards", role: "group", "aria-label": play.word("discards") },
        lying,
        penalty > 0 && h("b", { class: "aien-penalty" }, `+${penalty}`),
      ),
    ),
    h(
      "p",
      { class: "aien-wanted" },
      penalty && !named ? play.word("pending", { count: penalty }) : wanted,
    ),
  );
}

/** @param {Play} play @param {number} seat */
function place(play, seat) {
  const { counts, finished, missed_call } = play.view;
  const rank = finished.indexOf(seat) + 1;
  if (rank) return h("span", { class: "badge gold" }, play.word("out", { rank }));
  const warning = counts[seat] === 1 && play.word(missed_call === seat ? "silent" : "last-card");
  return [fan(counts[seat]), warning && h("span", { class: "table-flag" }, warning)];
}

/**
 * @param {Play} play
 * @returns {Choreography}
 */
export function choreograph(play) {
  const { stage } = play;
  const face = withEffects(play);

  /** @param {string} id @param {Record<string, any>} [args] */
  function proclaim(id, args) {
    stage.banner(play.word(id, args), { tone: "ink", ms: 900 });
    stage.cue("gain");
  }

  /** @param {number[]} seats Each passes their hand to the next. */
  function handOn(seats) {
    seats.forEach((seat, index) => {
      stage.stream(3, cardBack, `seat:${seat}`, `seat:${seats[(index + 1) % seats.length]}`);
    });
  }

  return {
    janken: () => dealOthers(play, "stock"),
    dealt: ({ cards }) => receive(play, cards, face, "stock"),
    turned_up: ({ card }) =>
      stage.fly(face(card), "stock", "discards", { lands: card === topCard(play) }),
    played({ seat, card }) {
      const from = [seat === play.seat ? `hand:${card}` : "", `seat:${seat}`];
      stage.fly(face(card), from, "discards", { lands: true });
      stage.cue("card");
      stage.pause(200);
    },
    called({ seat }) {
      stage.banner(t("aien-call"), { note: play.names[seat] });
      stage.cue("call");
    },
    drew({ seat, count, why }) {
      if (why !== "turn") stage.bubble(seat, `+${count}`, { tone: "seal" });
      if (seat === play.seat) return;
      stage.stream(count, cardBack, "stock", `seat:${seat}`);
      stage.cue("card");
    },
    took: ({ cards }) => receive(play, cards, face, "stock"),
    caught({ seat, target }) {
      stage.banner(play.word("caught"), { note: play.word("caught-by", { seat, target }) });
      stage.cue("slash");
    },
    skipped({ seats }) {
      for (const seat of seats) stage.bubble(seat, t("card-effect-skip"), { tone: "gold" });
    },
    reversed: () => proclaim("reversed"),
    named: ({ seat, attribute }) => stage.bubble(seat, attributeMark(attribute)),
    again: ({ seat }) => stage.bubble(seat, t("card-effect-again"), { tone: "gold" }),
    passed: ({ seat }) => stage.bubble(seat, play.word("passed")),
    swapped({ seat, target }) {
      proclaim("swapped");
      handOn([seat, target]);
    },
    rotated({ direction }) {
      proclaim("rotated");
      const playing = play.seats.filter((seat) => play.view.counts[seat]);
      handOn(direction > 0 ? playing : playing.reverse());
    },
    looked: ({ target }) => stage.bubble(target, play.word("looked-at"), { tone: "gold" }),
    handed: ({ seat, target, count }) =>
      stage.stream(count, cardBack, `seat:${seat}`, `seat:${target}`),
    shed({ seat, cards }) {
      for (const card of cards) stage.fly(face(card), `seat:${seat}`, "discards");
    },
    refilled: () => stage.stream(6, cardBack, "discards", "stock"),
    went_out({ seat }) {
      stage.banner(play.word("went-out"), { tone: "gold", note: play.names[seat] });
      stage.cue("drum");
      stage.pause(400);
    },
  };
}

/** @type {GameTable["reckon"]} */
export const reckon = (play, { scores }) => ({
  score: (seat) => play.word("left", { count: scores[seat] }),
});

/** @param {Play} play */
export const faces = (play) => play.deck.cards.map((_, card) => withEffects(play)(card));

export const withScreen = { hand: 0.58 };
