/** Talk between the people in a room, with their comings and goings. */

import { byId, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { announce } from "./log.js";
import { addLines } from "./side.js";
import { button, onSubmit } from "./widgets.js";

/**
 * @typedef {import("./types.js").Said} Said
 * @typedef {import("./types.js").Room} Room
 */

const QUICK = ["hello", "nice", "wait", "thanks"];
const PREVIEW_LETTERS = 40;

/** @param {import("./session.js").Session} session */
export function mountChat(session) {
  const list = byId("chat-lines");
  const input = byId("chat-text", HTMLInputElement);
  const counter = byId("chat-count");
  let unread = 0;

  /** @param {number} count */
  function setUnread(count) {
    unread = count;
    counter.hidden = !count;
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

  session.on(["welcome"], ({ chat }) => {
    const unsent = list.querySelectorAll(".sending");
    list.replaceChildren();
    addLines(list, [...chat.map(bubble), ...unsent]);
  });
  session.on(["said"], (/** @type {Said} */ said) => {
    addLines(list, [bubble(said)]);
    if (said.member === session.me) return;
    if (list.offsetParent) return announce(t("room-said", said));
    setUnread(unread + 1);
    const letters = [...said.text];
    const cut = letters.length > PREVIEW_LETTERS ? "…" : "";
    toast(t("room-said", { ...said, text: letters.slice(0, PREVIEW_LETTERS).join("") + cut }));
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
