/** For a game's `together.js`, in which several people play at one screen. */

import { usePlay } from "./play.js";

/**
 * The table as one of them plays it: their view, their legal moves and their line to the room.
 * @template View
 * @param {import("./play.js").Play<View>} play
 * @param {import("./types.js").Person} person
 * @returns {import("./play.js").Play<View>}
 */
export function usePerson({ setup, roster, size, stage }, { seat, frame, act, consult }) {
  const own = { ...setup, seat, act, consult };
  return usePlay({ setup: own, frame, roster, size, stage }, () => {});
}
