/** How far a player has come in a course. It follows from their matches, wherever those began. */

import { matches } from "./matches.js";
import { openRoom } from "./open-room.js";
import { load, save } from "./storage.js";
import { useLayoutEffect, useState } from "./view.js";

/**
 * @typedef {object} Goal
 * @property {string} game
 * @property {string} preset
 * @property {"easy" | "normal" | "hard"} level
 *
 * @typedef {Goal & { query: string, title: string, help: string }} Step
 */

/** Weakest first. Beating a person passes any step. */
const OPPONENTS = ["random", "easy", "normal", "hard", null];

/** @param {Goal} goal @param {import("./matches.js").Match} match */
export const passes = ({ game, preset, level }, match) =>
  match.game === game &&
  match.preset === preset &&
  match.result === "won" &&
  !match.shared &&
  match.opponents.some((each) => OPPONENTS.indexOf(each) >= OPPONENTS.indexOf(level));

/** `next` follows the furthest that is passed, and there is none after the last. @param {Step[]} steps */
export function standing(steps) {
  const played = matches();
  const passed = steps.map((step) => played.some((match) => passes(step, match)));
  return { passed, next: /** @type {Step | undefined} */ (steps[passed.lastIndexOf(true) + 1]) };
}

/** The step that was last started as part of a course. @returns {Goal | null} */
export const lastStarted = () => load("course", null);

/** Gives what starts a step, or nothing while a room is being made: a second tap would make another. */
export function useStart() {
  const [opening, setOpening] = useState(false);
  useLayoutEffect(() => {
    const back = () => setOpening(false);
    addEventListener("pageshow", back);
    return () => removeEventListener("pageshow", back);
  }, []);

  /** @param {Step} step */
  async function start({ game, preset, level, query }) {
    save("course", { game, preset, level });
    setOpening(true);
    setOpening(await openRoom({ game, query, level, start: true }));
  }
  return opening ? undefined : start;
}
