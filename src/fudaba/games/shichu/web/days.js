/** The days of 今日の一手, and what was answered on each. A day is Japan's, wherever the player is. */

import { enter, ledger } from "../../../js/lib/ledger.js";

const DAILY = "shichu.daily";
const DAY_MS = 86_400_000;
const JAPAN_MS = 9 * 3_600_000;

/** @typedef {{ at: number, hand: number[], thrown: number[] | null, cards: number[], grade: string }} Answer */

/** Counted from 1970. */
export const today = () => Math.floor((Date.now() + JAPAN_MS) / DAY_MS);

/** As `Date.now()`. @param {number} day */
export const startOf = (day) => day * DAY_MS - JAPAN_MS;

/** @returns {Map<number, Answer>} By day. */
export function answers() {
  const whole = Object.entries(ledger(DAILY)).filter(([, it]) => Array.isArray(it?.cards));
  return new Map(whole.map(([day, answer]) => [Number(day), answer]));
}

/** The first one stands. @param {number} day @param {Answer} answer */
export const answerOnce = (day, answer) => enter(DAILY, { [day]: answer });

/** Days answered in a row, rightly or not. It holds until that day is over. @param {number} day */
export function streak(day) {
  const given = answers();
  const last = given.has(day) ? day : day - 1;
  let count = 0;
  while (given.has(last - count)) count++;
  return count;
}
