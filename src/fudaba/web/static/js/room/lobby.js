/** Between games: the next game and its rules, the invitation, the company and the standings. */

import { byId, el, fill } from "../lib/dom.js";
import { loadTopics, t } from "../lib/text.js";
import { loadTable } from "../table/table.js";
import { roomDialog } from "./dialogs.js";
import { openGameChoice, openGuide } from "./games.js";
import { houseRules } from "./house-rules.js";
import { invitation } from "./invite.js";
import { people, tableSize } from "./people.js";
import { startControl } from "./play.js";
import { standings } from "./standings.js";
import { button, redraw, sideLink } from "./widgets.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./types.js").Room} Room
 */

/** @param {Session} session */
export function mountLobby(session) {
  let furnished = false;
  session.on(["room"], (/** @type {Room} */ room) => {
    if (room.phase !== "lobby") return;
    if (!furnished) {
      fill(byId("lobby-invite"), invitation(session.page));
      fill(byId("lobby-rules"), houseRules(session, { editable: false }).element);
      furnished = true;
    }
    redraw(byId("lobby-game"), nextGame(session, room));
    redraw(byId("lobby-people"), people(session, room));
    redraw(byId("lobby-rule-links"), ruleLinks(session, room));
    redraw(byId("lobby-standings"), standings(session, room));
    redraw(
      byId("lobby-start"),
      startControl(session, room, "room-start"),
      seatsNote(session, room),
    );
    byId("lobby-standings-panel").hidden = !room.results.length;
    byId("lobby").classList.toggle("hosting", session.isHost);
    byId("lobby").classList.toggle("arranged", room.query !== "");
    showNotice(room.notice);
    // Now, so that no clock runs while it loads. A failure shows itself at the deal.
    loadTable(room.game).catch(() => {});
  });
}

/** @param {string | null} id */
async function showNotice(id) {
  const notice = byId("lobby-notice");
  notice.hidden = !id;
  if (!id) return;
  const worded = loadTopics(id.split("-")[0]).then(() => t(id));
  notice.textContent = await worded.catch(() => t("room-not-loaded"));
}

/**
 * @param {Session} session
 * @param {Room} room
 */
function nextGame(session, { game }) {
  const { name, reading, tagline, players } = session.page.games[game];
  const change = () => openGameChoice(session);
  return [
    byId(`picture-${game}`, HTMLTemplateElement).content.cloneNode(true),
    el(
      "div",
      { class: "lobby-game-name" },
      el("p", { class: "eyebrow" }, reading),
      el("h2", null, name),
      el("p", { class: "badge" }, players),
    ),
    el("p", { class: "lobby-game-tagline" }, tagline),
    el(
      "div",
      { class: "cluster" },
      button("room-rules", () => openGuide(session), { icon: "book", look: "small" }),
      session.isHost && button("room-change-game", change, { look: "small" }),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {Room} room
 */
function ruleLinks(session, { game, query }) {
  const look = "quiet small";
  const edit = () => openRuleForm(session);
  return [
    session.isHost && button("room-edit-rules", edit, { icon: "settings", look: "block" }),
    sideLink("room-link-lab", `/lab/${game}?${query}`, { icon: "search", look }),
    sideLink("room-link-print", `/print?game=${game}&${query}`, { icon: "print", look }),
    sideLink("room-link-arrangement", `/a/${game}?${query}`, { icon: "share", look }),
  ];
}

/** @param {Session} session */
function openRuleForm(session) {
  const form = houseRules(session, { editable: true });
  const done = button("room-edit-rules-done", () => close(), { look: "primary" });
  const stop = session.on(["room"], () => {
    if (!session.isHost || session.room?.phase !== "lobby") close();
  });
  const onClose = () => {
    stop();
    form.stop();
  };
  const content = [form.element, el("div", { class: "dialog-actions" }, done)];
  const close = roomDialog(session, t("room-house-rules"), content, { wide: true, onClose });
}

/**
 * @param {Session} session
 * @param {Room} room
 */
function seatsNote(session, room) {
  const size = tableSize(room);
  const people = room.lineup.filter((id) => !session.member(id)?.bot).length;
  const count = t("room-table-size", { size, bots: size - people });
  const seated = room.lineup.includes(session.me);
  return el("p", { class: "fine" }, count, !seated && ` · ${t("room-you-watch")}`);
}
