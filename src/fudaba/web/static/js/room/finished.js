/** Enters the room's finished matches in the device's ledger, even those that ended unseen. */

import { enterOnce } from "../lib/matches.js";
import { loadTable } from "../table/table.js";

/**
 * @import { Match } from "../lib/matches.js"
 * @import { Result, Room } from "../lib/protocol.js"
 */

/** @param {import("./state.js").State} state The device's owner's. */
export async function enterMatches({ room, me, deal, update }) {
  if (!room) return;
  /** @type {Record<string, Match>} */
  const played = {};
  for (const result of room.results) {
    const match = matchOf(result, room, me);
    if (match && result.replay) played[result.replay] = match;
  }
  enterOnce(played);

  const result = room.results.find(({ number }) => number === deal?.number);
  const id = result?.replay ?? "";
  if (!(id in played && result && deal && update?.outcome)) return;
  const { finished } = await loadTable(deal.game);
  const seats = seatsHere(result, room, me);
  await finished?.({ id, match: played[id], view: update.view, deck: deal.deck, seats });
}

/** @param {Result} result @param {Room} room @param {number} me */
function seatsHere({ members, levels }, room, me) {
  const here = room.members.filter(({ id, device }) => id === me || device === me);
  return here.map(({ id }) => members.indexOf(id)).filter((seat) => levels[seat] === null);
}

/**
 * Null for a match that we watched, or that a bot finished for us.
 * @param {Result} result @param {Room} room @param {number} me
 * @returns {Match | null}
 */
export function matchOf(result, room, me) {
  const { game, query, preset, members, levels, ranks } = result;
  const seat = members.indexOf(me);
  if (levels[seat] !== null) return null;
  const rank = ranks[seat];
  return {
    ...{ at: Date.now(), game, query, preset, rank },
    deck: new URLSearchParams(query).get("deck"),
    opponents: levels.filter((_, other) => other !== seat),
    result: ranks.every((other) => other === rank) ? "drawn" : rank === 1 ? "won" : "lost",
    shared: seatsHere(result, room, me).length > 1,
  };
}
