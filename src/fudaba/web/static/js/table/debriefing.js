/** Fetches a game's own look back at one seat's match, which comes a piece at a time. */

import { ask, reason } from "../lib/ask.js";
import { useEffect, useState } from "../lib/view.js";

/**
 * @template [Move=any], [Tally=any]
 * @typedef {{ moves: { step: number, frame: number, move: Move }[], tallies: Tally[] }} Debrief
 */

/** A page has one file open at most. @type {Map<string, Promise<Debrief>>} */
const fetched = new Map();

/**
 * @param {string} path A replay's.
 * @param {Blob | undefined} file
 * @param {number} seat
 */
export function fetchDebrief(path, file, seat) {
  const url = `${path}/debrief?seat=${seat}`;
  const whole = fetched.get(url) ?? pieces(url, file);
  fetched.set(url, whole);
  whole.catch(() => fetched.delete(url));
  return whole;
}

/** @param {string} url @param {Blob} [file] */
async function pieces(url, file) {
  /** @type {Debrief} */
  const whole = { moves: [], tallies: [] };
  for (let start = 0; start !== null; ) {
    const { moves, tally, resume } = await ask(`${url}&start=${start}`, file);
    whole.moves.push(...moves);
    whole.tallies.push(tally);
    start = resume;
  }
  return whole;
}

/**
 * @param {string} path
 * @param {Blob | undefined} file
 * @param {number | null} seat Null fetches nothing.
 */
export function useDebrief(path, file, seat) {
  const [tries, setTries] = useState(0);
  const key = `${path}/${seat}/${tries}`;
  /** @type {{ key: string, debrief?: Debrief, failure?: string }} */
  const unanswered = { key: "" };
  const [answer, setAnswer] = useState(unanswered);
  useEffect(() => {
    if (seat === null) return;
    let wanted = true;
    fetchDebrief(path, file, seat).then(
      (debrief) => wanted && setAnswer({ key, debrief }),
      (error) => wanted && setAnswer({ key, failure: reason(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...(answer.key === key ? answer : unanswered), retry: () => setTries(tries + 1) };
}
