/** Where things stand, outside the table: the bar, the banner under it and the tab's title. */

import { byId, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { isYourMove } from "../table/table.js";
import { button, redraw } from "./widgets.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function mountStatus(session) {
  const { body } = document;
  session.on(["room", "table", "link", "bye"], () => {
    const { room, deal, online, page } = session;
    if (room) body.dataset.phase = room.phase;
    body.dataset.link = online === null ? "none" : online ? "online" : "offline";
    fill(byId("bar-game"), deal ? page.games[deal.game].name : t("site-name"));
    fill(byId("bar-note"), deal?.seat === null ? t("room-watcher") : page.code);
    redraw(byId("banner"), banner(session));
  });
  session.on(["room", "table", "update", "link", "bye"], () => {
    const { game } = session.arrangement;
    const place = session.page.games[game]?.name ?? t("room-title", { code: session.page.code });
    document.title = [headline(session), place, t("site-name")].filter(Boolean).join(" · ");
  });
  keepScreenOn(session);
}

/** @param {Session} session */
function banner(session) {
  const { room, online } = session;
  /** @param {string} kind @param {HTMLElement | false} action */
  const strip = (kind, action) =>
    el("div", { class: ["room-banner", kind] }, el("p", null, t(`room-banner-${kind}`)), action);
  const look = "small";
  if (online === false) {
    const retry = () => session.reconnect();
    return strip("offline", button("room-retry", retry, { look }));
  }
  if (room?.phase !== "playing") return null;
  if (room.paused && session.isHost) {
    const resume = () => session.ask("pause", { paused: false });
    return strip("paused", button("room-resume", resume, { look, icon: "play" }));
  }
  const back = () => session.ask("back");
  return session.member(session.me)?.away && strip("away", button("room-back", back, { look }));
}

/** @param {Session} session */
function headline({ room, deal, update, online }) {
  if (online === false) return t("room-offline");
  if (!room || !deal || !update) return "";
  if (update.outcome) return t("room-title-over");
  if (room.paused) return t("room-title-paused");
  if (isYourMove(update, deal.seat)) return t("room-title-your-move");
  const { kind, seats } = update.wait;
  return kind === "turn" ? t("room-title-their-move", { name: deal.names[seats[0]] }) : "";
}

/**
 * A phone that sleeps during the others' turns drops its connection. Plain HTTP has no wake lock.
 * @param {Session} session
 */
function keepScreenOn(session) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;
  function follow() {
    const wanted = session.room?.phase === "playing" && !document.hidden;
    if (wanted) held ??= navigator.wakeLock?.request("screen").catch(() => null);
    else {
      held?.then((lock) => lock?.release());
      held = null;
    }
  }
  session.on(["room", "bye"], follow);
  document.addEventListener("visibilitychange", follow);
}
