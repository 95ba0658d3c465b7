/**
 * Which exchange to ask next. All of it follows from the ledgers of what was answered, in the drill,
 * in 今日の一手 and in matches, so two tabs or a backup only ever add to it.
 */

import { enter, LEDGERS, ledger } from "../../../js/lib/ledger.js";
import { save } from "../../../js/lib/storage.js";
import { answers } from "./days.js";

export const LEVELS = 3;
/** Right answers in a row to new positions that raise the level. One mistake lowers it. */
const TO_RISE = 3;
/** A mistake in the drill returns after so many other questions. */
const QUESTIONS_BETWEEN = 3;
/** Otherwise, and to see whether it has stuck, it returns the next day. */
const NIGHT_MS = 12 * 3_600_000;
const TO_MEND = 2;
/** How many of a topic's latest answers say how weak the player is in it. */
const RECENT = 10;

export const TOPICS = [true, false].flatMap((deals) =>
  [true, false].map((has_yaku) => ({ deals, has_yaku })),
);

/**
 * @typedef {object} Position
 * @property {number[]} hand
 * @property {number[] | null} thrown
 * @property {string} rules As a link has them, without the deck.
 *
 * @typedef {Position & { at: number, right: boolean, topic?: number }} Attempt
 *   Only one at a new position of the drill has a topic, which is its place in `TOPICS`.
 * @typedef {Attempt & { from: "drill" | "daily" | "match" }} Sourced
 */

/** @param {string} query */
const rulesIn = (query) =>
  String(new URLSearchParams([...new URLSearchParams(query)].filter(([key]) => key !== "deck")));

/** @param {Position} position */
const keyOf = ({ hand, thrown, rules }) => JSON.stringify([hand, thrown, rules]);

export class Attempts {
  /** @param {string} deck Its digest, or "" for the default. */
  constructor(deck) {
    this.deck = deck;
    this.name = `shichu.drill.${deck}`;
  }

  /** Oldest first. @returns {Sourced[]} */
  all() {
    const drill = ledger(this.name);
    const inMatches = Object.values(ledger("shichu.mistakes"))
      .filter((it) => (new URLSearchParams(it?.query).get("deck") ?? "") === this.deck)
      .map((it) => ({ ...it, from: "match", rules: rulesIn(it?.query), right: false }));
    const inDailies = [...(this.deck ? [] : answers().values())]
      .filter(({ grade }) => grade === "mistake")
      .map((it) => ({ ...it, from: "daily", rules: "", right: false }));
    return [
      ...Object.values(drill).map((it) => ({ ...it, from: "drill" })),
      ...inMatches,
      ...inDailies,
    ]
      .filter(({ hand, at }) => Array.isArray(hand) && at > (drill.forgotten ?? 0))
      .sort((a, b) => a.at - b.at);
  }

  /** @param {Omit<Attempt, "at">} attempt */
  record(attempt) {
    const at = Date.now();
    enter(this.name, { [`${at}/${Object.keys(ledger(this.name)).length}`]: { ...attempt, at } });
  }

  /** The other ledgers are not the drill's to clear, so it notes up to when they do not count. */
  forget() {
    save(LEDGERS + this.name, { forgotten: Date.now() });
  }

  /** Those not yet mended, the latest first. */
  mistakes() {
    /** @type {Map<string, Sourced & { run: number, turn: number }>} */
    const open = new Map();
    let turn = 0;
    for (const attempt of this.all()) {
      const key = keyOf(attempt);
      const earlier = open.get(key);
      const run = attempt.right ? (earlier?.run ?? TO_MEND) + 1 : 0;
      const isDrill = attempt.from === "drill";
      turn += Number(isDrill);
      open.delete(key);
      const from = earlier?.from ?? attempt.from;
      const due = { match: turn, daily: Infinity, drill: turn + QUESTIONS_BETWEEN }[attempt.from];
      if (run < TO_MEND) open.set(key, { ...attempt, from, run, turn: run ? Infinity : due });
    }
    const isDue = (/** @type {{ at: number, turn: number }} */ it) =>
      it.turn <= turn || it.at + NIGHT_MS <= Date.now();
    return [...open.values()].reverse().map((it) => ({ ...it, isDue: isDue(it) }));
  }

  due = () => this.mistakes().filter(({ isDue }) => isDue);

  level() {
    let [level, run] = [1, 0];
    for (const { right } of this.all().filter(({ topic }) => topic !== undefined)) {
      run = right ? run + 1 : 0;
      if (!right) level = Math.max(level - 1, 1);
      if (run === TO_RISE) [level, run] = [Math.min(level + 1, LEVELS), 0];
    }
    return level;
  }

  /** For each of `TOPICS`, how its latest questions went. */
  scores() {
    const all = this.all();
    return TOPICS.map((_, topic) => {
      const latest = all.filter((attempt) => attempt.topic === topic).slice(-RECENT);
      return { total: latest.length, count: latest.filter(({ right }) => right).length };
    });
  }

  /** At random, by the chance of a mistake in each. */
  nextTopic() {
    const weights = this.scores().map(({ count, total }) => (total - count + 1) / (total + 2));
    let left = Math.random() * weights.reduce((sum, weight) => sum + weight);
    return weights.findIndex((weight) => {
      left -= weight;
      return left < 1e-9;
    });
  }
}
