/** Who is in the room, who plays next, and what can be done about each of them. */

import { confirmAction } from "../lib/dialog.js";
import { el, icon, onSubmit } from "../lib/dom.js";
import { myName, rememberName } from "../lib/memory.js";
import { t } from "../lib/text.js";
import { liveDialog } from "./dialogs.js";
import { button } from "./widgets.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./types.js").Room} Room
 * @typedef {import("./types.js").Member} Member
 */

const LEVELS = ["random", "easy", "normal", "hard"];
const MAX_NAME = 20;

/**
 * How many will sit at the next game, bots that fill in included.
 * @param {Room} room
 */
export const tableSize = ({ sizes, lineup }) => sizes.find((n) => n >= lineup.length) ?? sizes[0];

/**
 * @param {Session} session
 * @param {Room} room
 */
export function people(session, room) {
  const playing = room.phase === "playing" ? session.deal?.seats : null;
  const seats = playing ?? room.lineup;
  const seated = room.members.filter(({ id }) => seats.includes(id));
  const watching = room.members.filter(({ id }) => !seats.includes(id));
  const empty = playing ? 0 : tableSize(room) - seats.length;
  const row = (/** @type {Member} */ member) => memberRow(session, room, member);
  const addBot = () => session.ask("addbot");
  const full = room.lineup.length >= Math.max(...room.sizes);
  return [
    el("h3", { class: "eyebrow" }, t("room-seated", { count: seated.length + empty })),
    el(
      "ul",
      { class: "plain room-people" },
      seated.map(row),
      Array.from({ length: empty }, vacancy),
    ),
    session.isHost && !full && button("room-add-bot", addBot, { icon: "plus" }),
    watching.length > 0 && [
      el("h3", { class: "eyebrow" }, t("room-watching", { count: watching.length })),
      el("ul", { class: "plain room-people" }, watching.map(row)),
      el("p", { class: "fine" }, t("room-watching-help")),
    ],
  ];
}

function vacancy() {
  const mark = el("span", { class: "room-avatar" }, icon("bot"));
  return el("li", { class: "room-person vacant" }, mark, t("room-vacant"));
}

/**
 * @param {Session} session
 * @param {Room} room
 * @param {Member} member
 */
function memberRow(session, room, { id, name, bot, online, away, sitting_out }) {
  /** @param {string} words @param {string} [tone] */
  const badge = (words, tone) => el("span", { class: ["badge", tone] }, t(words));
  const badges = [
    id === session.me && badge("room-you", "good"),
    id === room.host && badge("room-host", "gold"),
    bot && badge(`room-level-${bot}`),
    !bot && !online && badge("room-offline", "vermilion"),
    away && badge("room-away", "vermilion"),
    sitting_out && badge("room-sitting-out"),
  ];
  const manage = {
    type: "button",
    class: "button quiet icon-only",
    "aria-label": t("room-manage", { name }),
    "data-key": `member-${id}`,
    onclick: () => openMember(session, id),
  };
  return el(
    "li",
    { class: ["room-person", bot && "bot"] },
    el("span", { class: "room-avatar", "aria-hidden": true }, bot ? icon("bot") : [...name][0]),
    el("span", { class: "room-person-words" }, el("bdi", null, name), badges),
    (session.isHost || id === session.me) && el("button", manage, icon("edit")),
  );
}

/**
 * @param {Session} session
 * @param {number} id
 */
export function openMember(session, id) {
  const mine = id === session.me;
  const title = mine ? t("room-yourself") : (session.member(id)?.name ?? "");
  /** @type {Parameters<typeof liveDialog>[2]} */
  const draw = (room, close) => {
    const member = session.member(id);
    if (member && (mine || session.isHost)) return choices(session, room, member, close);
    close();
  };
  const close = liveDialog(session, title, draw, mine && renameForm(session, () => close()));
}

/**
 * @param {Session} session
 * @param {Room} room
 * @param {Member} member
 * @param {() => void} close
 */
function choices(session, room, { id, name, bot, sitting_out }, close) {
  const other = id !== session.me;
  /** @param {string} type @param {Record<string, any>} [fields] */
  const closeAndAsk = (type, fields) => () => {
    close();
    return session.ask(type, { member: id, ...fields });
  };
  const level = (/** @type {string} */ each) => {
    const choose = () => session.ask("setlevel", { member: id, level: each });
    const choice = button(`room-level-${each}`, choose, { look: "small" });
    choice.setAttribute("aria-pressed", String(each === bot));
    return choice;
  };
  const remove = async () => {
    const question = t("room-remove-help", { name });
    if (bot || (await confirmAction(t("room-remove"), question, t("room-remove")))) {
      closeAndAsk("remove")();
    }
  };
  const waits = !room.lineup.includes(id);
  const levels = { class: "room-levels", role: "group", "aria-label": t("room-level") };
  return [
    bot && [el("h3", { class: "eyebrow" }, t("room-level")), el("div", levels, LEVELS.map(level))],
    (sitting_out || (waits && session.isHost)) &&
      button("room-seat", closeAndAsk("seat", { seated: true }), { icon: "play" }),
    !sitting_out && button("room-sit-out", closeAndAsk("seat", { seated: false }), { icon: "eye" }),
    other && !bot && button("room-make-host", closeAndAsk("makehost"), { icon: "person" }),
    other && button("room-remove", remove, { icon: "leave", look: "danger" }),
  ];
}

/**
 * @param {Session} session
 * @param {() => void} done
 */
function renameForm(session, done) {
  const value = session.member(session.me)?.name ?? myName();
  const input = el("input", {
    value,
    maxlength: MAX_NAME,
    required: true,
    autocomplete: "nickname",
  });
  const form = el(
    "form",
    { class: "room-inline-form" },
    el("label", { class: "field" }, el("span", null, t("room-name")), input),
    el("button", { class: "button secondary", "data-key": "room-rename" }, t("room-rename")),
  );
  onSubmit(form, async () => {
    if (!(await session.ask("rename", { name: input.value }))) return;
    rememberName(input.value);
    done();
  });
  return form;
}
