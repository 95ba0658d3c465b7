/** The matches that were played to the end on this device. */

import { enter, ledger } from "./ledger.js";

/**
 * On a shared device it is its owner's.
 *
 * @typedef {object} Match
 * @property {number} at When it was entered, as `Date.now()`.
 * @property {string} game
 * @property {string} query Its house rules and deck, as a link has them.
 * @property {string | null} preset "standard" for no house rules, and null for the host's own.
 * @property {string | null} deck The digest, unless it is the default.
 * @property {(string | null)[]} opponents Each one's level. Null is a person.
 * @property {"won" | "drawn" | "lost"} result A shared first place is a win, unless all share it.
 * @property {number} rank
 * @property {boolean} shared Others played on this device too.
 */

const MATCHES = "matches";

/** Oldest first. @returns {Match[]} */
export const matches = () =>
  Object.values(ledger(MATCHES))
    .filter((match) => Array.isArray(match?.opponents))
    .sort((a, b) => a.at - b.at);

/** @param {Record<string, Match>} byId */
export const enterOnce = (byId) => enter(MATCHES, byId);
