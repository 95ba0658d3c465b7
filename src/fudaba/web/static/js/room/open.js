/** Making a room, from any page. */

import { lang, t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { myName, rememberRoom } from "./memory.js";

/**
 * Makes a room with this device as its host, and goes there. A failure is shown as a toast.
 * @param {{ game: string, query?: string, start?: boolean, players?: number, level?: string,
 *   guided?: boolean }} wish The fields of the server's `NewRoom`.
 * @returns {Promise<boolean>} Whether the room was made.
 */
export async function openRoom(wish) {
  try {
    const response = await fetch(`/rooms?lang=${lang}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name: myName(), ...wish }),
    });
    const answer = await response.json();
    if (response.ok) {
      rememberRoom(answer.code, { token: answer.token, game: wish.game });
      location.assign(`/r/${answer.code}`);
    } else toast(answer.text, "error");
    return response.ok;
  } catch {
    toast(t("site-error-busy-help"), "error");
    return false;
  }
}
