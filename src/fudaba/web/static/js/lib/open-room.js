/** Making a room, from any page. */

import { ask, reason } from "./ask.js";
import { isStatic, link } from "./link.js";
import { myName, rememberRoom } from "./memory.js";
import { toast } from "./toast.js";

/**
 * Makes a room with this device as its host, and goes there. A failure is shown as a toast.
 * @param {import("./protocol.js").NewRoom} wish Without a query, it has the page's deck.
 * @param {string} [rules] House rules to go with that deck, as a query.
 * @returns {Promise<boolean>} Whether the room was made.
 */
export async function openRoom(wish, rules = "") {
  try {
    const query = `deck=${new URLSearchParams(location.search).get("deck") ?? ""}&${rules}`;
    // A guided game opens with an introduction, behind which nothing may start.
    const usual = { name: myName(), query, held: wish.guided };
    const { code, token } = await (isStatic
      ? (await import("../offline/wish.js")).wishForRoom({ ...usual, ...wish })
      : ask("/rooms", { ...usual, ...wish }));
    rememberRoom(code, { token, game: wish.game });
    location.assign(link(`/r/${code}`));
    return true;
  } catch (error) {
    toast(reason(error), "error");
    return false;
  }
}
