/** What this device remembers: a name, and its seat in each room that it has been in. */

import { load, save } from "./storage.js";

const MOST_ROOMS = 40;

/**
 * @typedef {object} KnownRoom
 * @property {string} code
 * @property {string} token
 * @property {string} game
 * @property {string[]} people The others who were there.
 * @property {number} at When it was last open, as `Date.now()`.
 */

export const myName = () => String(load("name", ""));

/** @param {string} name */
export const rememberName = (name) => save("name", name.trim() || null);

/** The latest first. @returns {KnownRoom[]} */
export function knownRooms() {
  const rooms = load("rooms", /** @type {KnownRoom[]} */ ([]));
  return Array.isArray(rooms) ? rooms.filter((room) => room?.code && room.token) : [];
}

/** @param {string} code */
export const knownRoom = (code) => knownRooms().find((room) => room.code === code);

/**
 * @param {string} code
 * @param {Partial<KnownRoom>} news
 */
export function rememberRoom(code, news) {
  const room = { game: "", people: [], ...knownRoom(code), ...news, code, at: Date.now() };
  const others = knownRooms().filter((other) => other.code !== code);
  save("rooms", [room, ...others].slice(0, MOST_ROOMS));
}

/** @param {string} code */
export function forgetRoom(code) {
  const others = knownRooms().filter((room) => room.code !== code);
  save("rooms", others);
}
