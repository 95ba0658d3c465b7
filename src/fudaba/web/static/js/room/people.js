/** Who is in the room, who plays next, and what can be done about each of them. */

import { crest } from "../lib/cards.js";
import { confirmAction } from "../lib/dialog.js";
import { Form } from "../lib/form.js";
import { rememberName } from "../lib/memory.js";
import { loadTopics, t } from "../lib/text.js";
import { Fragment, h, icon, useState } from "../lib/view.js";
import { useRoom } from "./context.js";
import { RoomDialog } from "./dialog.js";
import { ScreenButton } from "./invite.js";
import { button, listed, useLoaded } from "./widgets.js";

/** @import { MemberInfo, Room } from "../lib/protocol.js" */

const LEVELS = /** @type {const} */ (["random", "easy", "normal", "hard"]);

/**
 * How many will sit at the next game, bots that fill in included.
 * @param {Room} room
 */
export const tableSize = ({ sizes, lineup }) => sizes.find((n) => n >= lineup.length) ?? sizes[0];

/** @param {MemberInfo} member */
export const isAbsent = ({ bot, online }) => !bot && !online;

export function People() {
  const { room, deal, isHost, ask, openSharer } = useRoom();
  const playing = room.phase === "playing" ? deal?.seats : null;
  const seats = playing ?? room.lineup;
  const seated = room.members.filter(({ id }) => seats.includes(id));
  const others = room.members.filter(({ id }) => !seats.includes(id));
  const empty = playing ? 0 : tableSize(room) - seats.length;
  const row = (/** @type {MemberInfo} */ member) => h(Person, { key: member.id, member });
  /** @param {string} id @param {MemberInfo[]} members */
  const group = (id, members) =>
    members.length > 0 && [
      h("h3", { class: "eyebrow" }, t(id, { count: members.length })),
      h("ul", { class: "plain room-people" }, members.map(row)),
      h("p", { class: "fine" }, t(`${id}-help`)),
    ];
  const full = room.lineup.length >= Math.max(...room.sizes);
  return h(
    Fragment,
    null,
    h("h3", { class: "eyebrow" }, t("room-seated", { count: seated.length + empty })),
    h(
      "ul",
      { class: "plain room-people" },
      seated.map(row),
      Array.from({ length: empty }, vacancy),
    ),
    button("room-add-person", () => openSharer(), { icon: "plus" }),
    isHost && !full && button("room-add-bot", () => ask({ type: "addbot" }), { icon: "plus" }),
    group(
      "room-watching",
      others.filter((member) => !isAbsent(member)),
    ),
    group("room-absent", others.filter(isAbsent)),
    room.screens.length > 0 && h(ScreenButton, { id: "room-screens" }),
  );
}

/** @param {MemberInfo} member */
export function avatar({ name, bot, program, character }) {
  const mark = character ? crest(character) : bot || program ? icon("bot") : [...name][0];
  return h("span", { class: "room-avatar", "aria-hidden": true }, mark);
}

/** @param {{ character: string }} props */
function About({ character }) {
  const loaded = useLoaded(() => loadTopics("cast").then(() => true), []);
  return h("small", { class: "fine" }, loaded && t(`cast-${character}-about`));
}

function vacancy() {
  const mark = h("span", { class: "room-avatar" }, icon("bot"));
  return h("li", { class: "room-person vacant" }, mark, t("room-vacant"));
}

/** @param {{ member: MemberInfo }} props */
function Person({ member: person }) {
  const { id, name, bot, online, away, sitting_out, device, character } = person;
  const { room, me, isHost, member, open, openSharer } = useRoom();
  const isHere = device === me;
  const whose = { name: (device && member(device)?.name) ?? "" };
  /** @param {string} words @param {string} [tone] */
  const badge = (words, tone) => h("span", { class: ["badge", tone] }, t(words));
  const badges = [
    id === me && badge("room-you", "good"),
    id === (room.absent_host ?? room.host) && badge("room-host", "gold"),
    room.absent_host !== null && id === room.host && badge("room-stand-in", "gold"),
    device && h("span", { class: "badge" }, t(isHere ? "room-here" : "room-shares", whose)),
    bot && badge(`room-level-${bot}`),
    person.program && badge("room-program"),
    !bot && !online && badge("room-offline", "vermilion"),
    away && room.phase === "playing" && badge("room-away", "vermilion"),
    sitting_out && badge("room-sitting-out"),
  ];
  const manage = {
    class: "button quiet icon-only",
    "aria-label": t("room-manage", { name }),
    "data-key": `member-${id}`,
    onClick: () => (isHere ? openSharer(id) : open(h(MemberDialog, { id }))),
  };
  return h(
    "li",
    { class: ["room-person", bot && "bot"] },
    avatar(person),
    h(
      "span",
      { class: "room-person-words" },
      h("bdi", null, name),
      badges,
      character && h(About, { character }),
    ),
    (isHost || id === me || isHere) && h("button", { type: "button", ...manage }, icon("edit")),
  );
}

/** @param {{ id: number }} props */
export function MemberDialog({ id }) {
  const { me, isHost, member: find } = useRoom();
  const [member, mine] = [find(id), id === me];
  return h(
    RoomDialog,
    {
      title: mine ? t("room-yourself") : (member?.name ?? ""),
      stale: !(member && (mine || isHost)),
    },
    member && h(Choices, { member }),
    member &&
      mine &&
      h(RenameForm, { current: member.name, label: t("room-name"), onDone: rememberName }),
  );
}

/** @param {{ member: MemberInfo }} props */
function Choices({
  member: { id: member, name, bot, online, sitting_out, benched, device, program },
}) {
  const { page, room, me, isHost, ask, close } = useRoom();
  const other = member !== me;
  /** @param {import("./connection.js").Command} command */
  function closeAndAsk(command) {
    close();
    ask(command);
  }
  /** @param {boolean} seated */
  const seat = (seated) => () => closeAndAsk({ type: "seat", member, seated });
  const makeHost = () => closeAndAsk({ type: "makehost", member });
  async function remove() {
    const question = t("room-remove-help", { name, door: room.door }) + sharersGoToo(room, member);
    if (bot || (await confirmAction(t("room-remove"), question, t("room-remove")))) {
      closeAndAsk({ type: "remove", member });
    }
  }
  const levels = LEVELS.map((level) => {
    const choose = () => ask({ type: "setlevel", member, level });
    return button(`room-level-${level}`, choose, { look: "small", pressed: level === bot });
  });
  const waits = (bot || online) && !room.lineup.includes(member);
  const maySit = isHost ? sitting_out || waits : sitting_out && !benched;
  return h(
    Fragment,
    null,
    bot && [
      h("h3", { class: "eyebrow" }, t("room-level")),
      h("div", { class: "room-levels", role: "group", "aria-label": t("room-level") }, levels),
      h("p", { class: "help" }, page.games[room.game].about_levels || null),
    ],
    benched && !isHost && h("p", { class: "notice" }, t("room-benched")),
    maySit && button("room-seat", seat(true), { icon: "play" }),
    !sitting_out && button("room-sit-out", seat(false), { icon: "eye" }),
    other &&
      !bot &&
      !program &&
      !device &&
      online &&
      button("room-make-host", makeHost, { icon: "person" }),
    other &&
      member !== room.absent_host &&
      button("room-remove", remove, { icon: "leave", look: "danger" }),
  );
}

/** Nothing, or a sentence to add to a question. @param {Room} room @param {number} member */
export function sharersGoToo({ members }, member) {
  const names = members.filter(({ device }) => device === member).map(({ name }) => name);
  return names.length ? ` ${t("room-sharers-go-too", { names: listed(names) })}` : "";
}

/** @param {{ current: string, label: string, onDone?: (name: string) => void }} props */
export function RenameForm({ current, label, onDone }) {
  const { page, ask, close } = useRoom();
  const [name, setName] = useState(current);
  async function rename() {
    if (!(await ask({ type: "rename", name }))) return;
    onDone?.(name);
    close();
  }
  const input = h("input", {
    value: name,
    onInput: (event) => setName(event.currentTarget.value),
    maxlength: page.max_name,
    required: true,
    autocomplete: "nickname",
  });
  return h(
    Form,
    { class: "room-inline-form", onSubmit: rename },
    h("label", { class: "field" }, h("span", null, label), input),
    h("button", { class: "button secondary", "data-key": "room-rename" }, t("room-rename")),
  );
}
