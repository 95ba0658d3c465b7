/** The evening so far: who leads, and each finished game with its replay. */

import { el, icon } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { listed } from "./widgets.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./types.js").Room} Room
 */

const COLUMNS = /** @type {const} */ (["games", "wins", "points"]);

/**
 * @param {Session} session
 * @param {number} number
 */
export function replayLink({ page, deal }, number) {
  const seat = deal?.number === number ? deal.seat : null;
  return `/r/${page.code}/games/${number}${seat === null ? "" : `?seat=${seat}`}`;
}

/**
 * @param {Session} session
 * @param {Room} room
 */
export function standings(session, room) {
  if (!room.results.length) return el("p", { class: "muted" }, t("room-standings-none"));
  const results = [...room.results].reverse().map((result) => resultRow(session, result));
  return [
    leaders(session, room),
    el("p", { class: "fine" }, t("room-standings-help")),
    el("h3", { class: "eyebrow" }, t("room-results")),
    el("ul", { class: "plain room-results" }, results),
  ];
}

/**
 * @param {Session} session
 * @param {Room} room
 */
function leaders(session, room) {
  /** @type {(a: Room["members"][0], b: Room["members"][0]) => number} */
  const bestFirst = (a, b) => b.points - a.points || b.wins - a.wins;
  const ranked = room.members.filter(({ games }) => games).sort(bestFirst);
  const rows = ranked.map((member) =>
    el(
      "tr",
      { class: member.id === session.me && "mine" },
      el("td", null, ranked.findIndex((other) => bestFirst(other, member) === 0) + 1),
      el("th", { scope: "row", class: "as-typed" }, member.name),
      COLUMNS.map((column) => el("td", { class: "numeric" }, member[column])),
    ),
  );
  const headings = ["rank", "name", ...COLUMNS].map((column, index) =>
    el("th", { scope: "col", class: index > 1 && "numeric" }, t(`room-standings-${column}`)),
  );
  const head = el("thead", null, el("tr", null, headings));
  return el("table", { class: "data-table room-standings" }, head, el("tbody", null, rows));
}

/**
 * @param {Session} session
 * @param {import("./types.js").Result} result
 */
function resultRow(session, { number, game, names, ranks }) {
  const winners = listed(names.filter((_, seat) => ranks[seat] === 1));
  const words = [
    el("strong", { class: "serif" }, session.page.games[game].name),
    el("span", { class: "fine as-typed" }, t("room-result-winners", { names: winners })),
  ];
  const link = {
    href: replayLink(session, number),
    target: "_blank",
    "data-key": `game-${number}`,
  };
  const watch = el("span", { class: "room-result-watch" }, icon("play"), t("room-replay"));
  return el("li", null, el("a", link, el("span", null, words), watch));
}
