/** Talk between the people in a room, with their comings and goings. */

import { byId, el, fill, onSubmit } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { announce } from "./log.js";
import { addLines } from "./side.js";
import { button } from "./widgets.js";

/**
 * @typedef {import("./types.js").Said} Said
 * @typedef {import("./types.js").Room} Room
 */

const QUICK = ["hello", "nice", "wait", "thanks"];
const PREVIEW_MS = 4000;

/** @param {import("./session.js").Session} session */
export function mountChat(session) {
  const list = byId("chat-lines");
  const input = byId("chat-text", HTMLInputElement);
  const counter = byId("chat-count");
  const preview = byId("chat-preview");
  let previewing = 0;
  let unread = 0;

  /** @param {number} count */
  function setUnread(count) {
    unread = count;
    counter.hidden = preview.hidden = !count;
    counter.textContent = count > 9 ? "9+" : String(count);
    const label = count ? t("room-chat-unread", { count }) : t("room-chat");
    byId("chat-toggle").setAttribute("aria-label", label);
  }

  /** @param {Said} said */
  function bubble({ member, name, text }) {
    const words = [
      el("bdi", { class: "chat-name" }, name),
      el("bdi", { class: "chat-text" }, text),
    ];
    return el("li", { class: ["chat-line", member === session.me && "mine"] }, words);
  }

  /** @param {string} text */
  async function say(text) {
    const waiting = bubble({ member: session.me, name: t("room-chat-sending"), text });
    waiting.classList.add("sending");
    list.append(waiting);
    list.scrollTop = list.scrollHeight;
    const answer = await session.ask("chat", { text });
    waiting.remove();
    return answer;
  }

  onSubmit(byId("chat-form", HTMLFormElement), async () => {
    const text = input.value.trim();
    input.value = "";
    if (text && !(await say(text))) input.value ||= text;
  });
  const quick = QUICK.map((name) => `room-quick-${name}`);
  const quickButtons = quick.map((id) => button(id, () => say(t(id)), { look: "small" }));
  fill(byId("chat-quick"), quickButtons);
  byId("chat-toggle").addEventListener("click", () => setUnread(0));
  preview.addEventListener("click", () => byId("chat-toggle").click());

  session.on(["welcome"], ({ chat }) => {
    const unsent = list.querySelectorAll(".sending");
    list.replaceChildren();
    addLines(list, [...chat.map(bubble), ...unsent]);
  });
  session.on(["said"], (/** @type {Said} */ said) => {
    addLines(list, [bubble(said)]);
    if (said.member === session.me) return;
    announce(t("room-said", said));
    if (list.offsetParent) return;
    setUnread(unread + 1);
    fill(preview, el("bdi", { class: "chat-name" }, said.name), el("b", null, said.text));
    clearTimeout(previewing);
    previewing = setTimeout(() => preview.setAttribute("hidden", ""), PREVIEW_MS);
  });

  /** @type {Room | null} */
  let before = null;
  session.on(["room", "bye"], () => {
    const { room } = session;
    const news = before && room ? comingsAndGoings(before, room) : [];
    const lines = news.map((words) => el("li", { class: "chat-news" }, words));
    addLines(list, lines);
    for (const words of news) announce(words);
    if (before && before.host !== session.me && session.isHost) toast(t("room-you-are-host"));
    before = room;
  });
}

/**
 * @param {Room} before
 * @param {Room} after
 */
function comingsAndGoings(before, after) {
  /** @param {Room} room @param {Room} other */
  const onlyIn = (room, other) =>
    room.members.filter(({ id, bot }) => !bot && !other.members.some((each) => each.id === id));
  const newHost = after.members.filter(({ id }) => id === after.host && id !== before.host);
  return [
    ...onlyIn(after, before).map(({ name }) => t("room-news-came", { name })),
    ...onlyIn(before, after).map(({ name }) => t("room-news-left", { name })),
    ...newHost.map(({ name }) => t("room-news-host", { name })),
  ];
}
