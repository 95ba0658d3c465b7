/**
 * What a player has done, as entries that are written once. So a reload or a second tab cannot count
 * a thing twice, and reading a backup adds the entries that are missing.
 */

import { load, save } from "./storage.js";

export const LEDGERS = "ledger.";

/** By id, in the order of entry. @param {string} name @returns {Record<string, any>} */
export function ledger(name) {
  const entries = load(LEDGERS + name, {});
  return entries.constructor === Object ? entries : {};
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} entries By id. One that is there already stays as it is.
 * @returns {boolean} Whether any was new.
 */
export function enter(name, entries) {
  const kept = ledger(name);
  const added = Object.entries(entries).filter(([id]) => !(id in kept));
  if (added.length) save(LEDGERS + name, { ...kept, ...Object.fromEntries(added) });
  return added.length > 0;
}
