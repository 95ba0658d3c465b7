/** 雪月風花 at the table. A flip appears at once and all together, since it starts a race. */

import { attributeMark, cardBack, cardLabel } from "../../../js/lib/cards.js";
import { nameOf, t } from "../../../js/lib/text.js";
import { ATTRIBUTES } from "../../../js/lib/types.js";
import { h, useLayoutEffect, useState } from "../../../js/lib/view.js";
import { button } from "../../../js/table/controls.js";
import { useRace } from "../../../js/table/race.js";
import { clockwise, fact, pile, plate } from "../../../js/table/seats.js";
import { signed } from "../../../js/table/sheets.js";

/**
 * @import { Press } from "./view.js"
 * @import { Choreography, GameTable, Scene } from "../../../js/table/types.js"
 * @typedef {import("../../../js/table/play.js").Play<import("./view.js").View>} Play
 * @typedef {Omit<Press, "verdict"> & { verdict: Press["verdict"] | "after" }} Time
 */

const CHANT = [..."雪月風花"];
/** A call card that was in sight for less than this has not been seen. */
const GLANCE_SECONDS = 3;

/** @param {Play} play */
const isByRing = (play) => play.seats.length === 2 && !play.options.by_number;
/** @param {Play} play */
const hasSmallFlips = (play) => play.seats.length > (play.size.wide ? 6 : 3);
/** @param {Play} play */
const hasSmallChoices = (play) => play.size.height < 600;
/** @param {Play} play */
const settled = (play) => (["rest", "over"].includes(play.wait.name) ? play.view.last : null);

/**
 * @param {Play} play
 * @returns {Scene}
 */
export function useScene(play) {
  const [times, onLate] = useTimes(play);
  const raceButton = useRace(play, onLate);
  const [unlearnt, onLearnt] = useUnlearnt(play);

  function controls() {
    if (play.wait.name !== "learn") {
      return [
        unlearnt === null ? timesList(play, times) : lateLesson(play, unlearnt, onLearnt),
        play.seat !== null && !play.setup.replay && choices(play, raceButton),
      ];
    }
    const look = { class: "button primary large", first: true, onClickCapture: onLearnt };
    return play.offer(play.legal("ready")[0], play.word("learnt"), look);
  }

  return {
    facts: fact(strength(play), isByRing(play) && "setsugetsu-ring"),
    centre: centre(play),
    controls: controls(),
    aside: timesList(play, times.slice(0, 3)),
    prompt: prompt(play),
    tip: tip(play),
  };
}

/**
 * The latest flip on which anyone pressed. Its times stay up until the next.
 * @param {Play} play
 * @returns {[times: Time[], onLate: (ms: number) => void]}
 */
export function useTimes(play) {
  const presses = play.view.last?.presses ?? [];
  const [times, setTimes] = useState(/** @type {Time[]} */ (presses));
  useLayoutEffect(() => {
    if (presses.length || play.setup.replay) setTimes(presses);
  }, [play.frame]);
  return [times, (ms) => setTimes([...presses, { seat: play.seat ?? 0, ms, verdict: "after" }])];
}

/**
 * The call card, until the player has had the chance to see it. Whoever was offline or in another
 * app while the others learnt theirs has it beside the game instead, for as long.
 * @param {Play} play
 * @returns {[card: number | null, onLearnt: () => void]}
 */
export function useUnlearnt({ frame, seat, wait, options, roster, setup }) {
  const [card, setCard] = useState(/** @type {number | null} */ (null));
  useLayoutEffect(() => {
    const turned = frame.events.find(({ code, args }) => code === "turned" && args.target === seat);
    if (turned && !setup.replay) setCard(turned.args.card);
  }, [frame]);

  const isLearning = wait.name === "learn";
  useLayoutEffect(() => {
    if (card === null || roster.paused) return;
    const seconds = options.learn_seconds;
    let left = isLearning ? Math.min(GLANCE_SECONDS, seconds - 1) : seconds;
    const timer = setInterval(() => {
      if (!document.hidden && --left <= 0) setCard(null);
    }, 1000);
    return () => clearInterval(timer);
  }, [card, isLearning, roster.paused]);
  return [card, () => setCard(null)];
}

/** @param {Play} play @param {number} card */
export const callCardName = (play, card) =>
  h("p", null, play.word("call-card"), h("b", null, nameOf(play.deck.cards[card])));

/** @param {Play} play @param {number} card @param {() => void} onLearnt */
export function lateLesson(play, card, onLearnt) {
  return h(
    "div",
    { class: "setsugetsu-late", role: "status" },
    play.face(card, { small: true }),
    callCardName(play, card),
    button({ key: "learnt", class: "button small" }, onLearnt, play.word("learnt")),
  );
}

/** @param {Play} play @param {number} seat */
export function place(play, seat) {
  const { counts, turned, flipped } = play.view;
  const last = settled(play);
  const card = (last?.flipped ?? (flipped.length ? flipped : turned))[seat];
  const anchor = { "data-anchor": `flip:${seat}` };
  const picture =
    card === undefined
      ? cardBack(anchor)
      : play.face(card, { small: hasSmallFlips(play), ...anchor });
  const press = last?.presses.find((each) => each.seat === seat);
  const size = t("table-cards", { count: counts[seat] });
  const won = last?.winner === seat;
  const faded = last && !won && last.kind !== "restoration" && !last.strongest.includes(seat);
  // Together they account for the whole change in the pile.
  const gained = last && (won ? last.won : 0) + last.received[seat];
  const paid = last?.paid[seat];
  const verdict = press && press.verdict !== "first" && play.word(`verdict-${press.verdict}`);
  const note = [verdict, paid && signed(-paid)].filter(Boolean).join(" ");
  return plate(
    play,
    seat,
    h(
      "span",
      { class: ["setsugetsu-flip", won && "won", last && !won && "spent", faded && "beaten"] },
      picture,
    ),
    h("span", { class: "visually-hidden" }, size),
    h(
      "b",
      { class: "setsugetsu-count", "aria-hidden": true },
      play.seats.length > 5 ? counts[seat] : size,
    ),
    h(
      "span",
      { class: "setsugetsu-flags" },
      gained ? h("span", { class: "table-flag gold" }, signed(gained)) : null,
      note && h("span", { class: "table-flag" }, note),
    ),
  );
}

/** @param {Play} play */
function field(play) {
  const seats = clockwise(play);
  const players = seats.length;
  const isFlat = play.size.wide && play.size.width > play.size.height;
  const across = isFlat ? (players > 6 ? Math.ceil(players / 2) : players) : 0;
  const columns = across || (players <= 3 ? players : players === 4 ? 2 : players <= 6 ? 3 : 4);
  const style = { "--columns": String(columns), "--rows": String(Math.ceil(players / columns)) };
  return h(
    "div",
    { class: "setsugetsu-field", style },
    [...seats.slice(1), seats[0]].map((seat) => place(play, seat)),
  );
}

/** The four characters light up in turn, and the flip comes with the last. @param {Play} play */
function chant(play) {
  const style = { "--beat": `${(play.frame.remaining ?? play.wait.seconds * 1000) / 4}ms` };
  const isResting = play.wait.name === "rest" && !play.setup.replay;
  const letters = CHANT.map((letter, index) =>
    h("span", { style: { "--index": String(index + 1) } }, letter),
  );
  const attributes = { key: play.wait.id, "aria-hidden": true, lang: "ja", style };
  return h("p", { class: ["setsugetsu-chant", isResting && "resting"], ...attributes }, letters);
}

/** @param {Play} play */
function pot({ view: { pot: count }, word }) {
  const label = h("span", null, word("pot", { count }));
  return h("span", { class: ["setsugetsu-pot", count > 0 && "full"] }, pile(count, "pot"), label);
}

/** @param {Play} play */
export function foot(play) {
  return h(
    "div",
    { class: "setsugetsu-foot" },
    pot(play),
    chant(play),
    h("span", { class: "setsugetsu-flips" }, `${play.view.flips} / ${play.options.flip_limit}`),
  );
}

/** @param {Play} play */
function centre(play) {
  const { call_card, restored, restored_for } = play.view;
  const learning = call_card !== null && !play.setup.replay;
  const lesson =
    learning &&
    h(
      "div",
      { class: "setsugetsu-lesson" },
      play.face(call_card),
      callCardName(play, call_card),
      h("small", null, play.word("turned-by", { seat: clockwise(play).pop() })),
    );
  const era =
    restored && h("b", { class: "table-flag" }, play.word("restored", { count: restored_for }));
  const classes = ["setsugetsu-centre", restored && "restored"];
  return h("div", { class: classes }, era, lesson || [field(play), foot(play)]);
}

/** @param {Play} play */
export function strength(play) {
  const { restored } = play.view;
  if (!isByRing(play)) return play.word(restored ? "lowest" : "highest");
  const ring = [...ATTRIBUTES, ATTRIBUTES[0]];
  const marks = (restored ? ring.reverse() : ring).map(attributeMark);
  return marks.flatMap((mark, index) => (index ? [" > ", mark] : [mark]));
}

/** @param {Play} play @param {ReturnType<typeof useRace>} raceButton */
export function choices(play, raceButton, keys = "12345") {
  const { choices: cards, pressed } = play.view;
  const isOpen = play.wait.name === "flip";
  const calls = cards.map((card, index) =>
    raceButton(
      { verb: "call", cards: [card] },
      {
        key: String(index),
        class: ["setsugetsu-choice", pressed?.cards?.[0] === card && "chosen"],
        hotkey: keys[index],
        first: index === 0,
      },
      isOpen ? play.face(card, { small: hasSmallChoices(play) }) : cardBack(),
    ),
  );
  const phrase =
    play.options.phrase_cards > 0 &&
    raceButton(
      { verb: "phrase" },
      { key: "phrase", class: "button setsugetsu-phrase", hotkey: keys[cards.length] },
      play.options.phrase,
    );
  return h("div", { class: "setsugetsu-choices" }, calls, phrase);
}

/** @param {Play} play @param {Time[]} presses */
export function timesList(play, presses) {
  const items = presses.map((press) =>
    h(
      "li",
      { class: press.verdict === "first" && "first" },
      h("bdi", null, play.names[press.seat]),
      h("b", null, play.word("ms", { ms: press.ms })),
      play.word(`verdict-${press.verdict}`),
    ),
  );
  const attributes = { tabindex: items.length ? 0 : undefined, "aria-label": play.word("times") };
  return h("ol", { class: "setsugetsu-times plain", ...attributes }, items);
}

/** @param {Play} play */
export function prompt(play) {
  const last = settled(play);
  if (play.view.pressed && !play.setup.replay) return play.word("pressed");
  if (!last) return "";
  const paid = last.winner !== null && last.paid[last.winner];
  if (paid) return play.word("settled-foul", { seat: last.winner, count: last.won, paid });
  const what = last.kind === "tie" && last.winner === null ? "carried" : last.kind;
  return play.word(`settled-${what}`, { seat: last.winner, count: last.won || play.view.pot });
}

/** @param {Play} play */
function tip(play) {
  const { last } = play.view;
  if (play.wait.name === "learn") return play.word("tip-learn");
  const own = last?.presses.find((press) => press.seat === play.seat)?.verdict;
  if (own === "foul" || own === "wrong") return play.word(`tip-${own}`);
  if (last?.kind === "restoration") return play.word("tip-restoration");
  return play.word(isByRing(play) ? "tip-ring" : "tip-number");
}

/**
 * @param {Play} play
 * @returns {Choreography}
 */
export function choreograph(play) {
  const { stage, deck, options } = play;
  const players = play.seats.length;

  /** @param {string} to */
  function gather(to) {
    stage.pause(250);
    play.view.last?.flipped.forEach((card, seat) => {
      stage.fly(play.face(card, { small: hasSmallFlips(play) }), `flip:${seat}`, to);
    });
  }

  return {
    flipped({ cards }) {
      stage.cue("card");
      if (players <= 3)
        stage.announce(
          cards
            .map((/** @type {number} */ card) => cardLabel(deck, card, { effect: null }))
            .join(" "),
        );
    },
    won({ seat, count }) {
      gather(`seat:${seat}`);
      stage.stream(count - players, cardBack, "pot", `seat:${seat}`);
      if (seat === play.seat) stage.cue("gain");
    },
    carried: () => gather("pot"),
    restoration({ restored }) {
      const note = play.word(restored ? "now-reversed" : "now-normal");
      stage.banner(play.word("restoration"), { tone: "gold", note, ms: 1900 });
      stage.cue("bell");
    },
    restoration_ended: () => stage.banner(play.word("now-normal"), { tone: "ink", ms: 900 }),
    foul({ seat, count }) {
      stage.bubble(seat, `${play.word("verdict-foul")} −${count}`, { tone: "seal" });
      stage.cue(seat === play.seat ? "slash" : "refused");
      for (const other of play.seats.filter((each) => each !== seat)) {
        stage.stream(Math.ceil(count / (players - 1)), cardBack, `seat:${seat}`, `seat:${other}`);
      }
    },
    missed_phrase({ seat, count }) {
      stage.bubble(seat, `−${count}`, { tone: "seal" });
      stage.stream(count, cardBack, `seat:${seat}`, "pot");
    },
    pressed({ seat, verdict: result }) {
      if (result === "phrase") stage.bubble(seat, options.phrase);
    },
  };
}

/** @type {GameTable["reckon"]} */
export const reckon = (play, { scores }) => ({
  score: (seat) => t("table-cards", { count: scores[seat] }),
  summary: [
    timesList(play, settled(play)?.presses ?? []),
    h("p", { class: "fine" }, play.word("flips", { count: play.view.flips })),
  ],
});

/** @param {Play} play */
export function faces(play) {
  const sizes = new Set([hasSmallFlips(play), hasSmallChoices(play)]);
  return [...sizes].flatMap((small) =>
    play.deck.cards.map((_, card) => play.face(card, { small })),
  );
}

/** No `hand`: a race is timed from the phone's own painting of the cards, so it keeps them. */
export const withScreen = {};
