/** The rooms in which this device last had a seat. */

import { amendRoom, knownRooms } from "../lib/memory.js";
import { lang, t } from "../lib/text.js";
import { h, icon, useEffect, useState } from "../lib/view.js";

const MOST_RECENT = 3;
const MINUTE_MS = 60_000;

/** Back can bring the page out of the browser's cache, as it was left. @param {() => void} then */
export function usePageShown(then) {
  useEffect(() => {
    addEventListener("pageshow", then);
    return () => removeEventListener("pageshow", then);
  });
}

/** @param {number} then */
function ago(then) {
  const minutes = Math.floor((Date.now() - then) / MINUTE_MS);
  const words = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
  if (minutes < 1) return t("home-just-now");
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / 24 / 60), "day");
}

const listed = () =>
  knownRooms()
    .filter(({ unlisted }) => !unlisted)
    .slice(0, MOST_RECENT);

/** @param {{ games: import("./new-table.js").Page["games"] }} props */
export function RecentRooms({ games }) {
  const [rooms, setRooms] = useState(listed);
  usePageShown(() => setRooms(listed()));
  const rows = rooms.map(({ code, game, people, at, unlisted }) => {
    // The row stays until the next visit, so that a slip can be undone.
    const onClick = () => {
      const change = { unlisted: !unlisted };
      amendRoom(code, change);
      setRooms(rooms.map((room) => (room.code === code ? { ...room, ...change } : room)));
    };
    const company = people.join(t("home-name-separator"));
    const link = h(
      "a",
      { href: `/r/${code}` },
      h("strong", { class: "serif" }, games[game]?.name ?? code),
      h("span", { class: "fine" }, `${code} · ${ago(at)}`),
      company && h("span", { class: "fine home-recent-people" }, company),
    );
    const look = unlisted ? "button small" : "button quiet icon-only";
    const label = unlisted ? undefined : t("home-forget", { code });
    return h(
      "li",
      { key: code, class: unlisted && "unlisted" },
      unlisted ? h("p", { class: "fine", role: "status" }, t("home-forgotten")) : link,
      h(
        "button",
        { type: "button", class: look, "aria-label": label, onClick },
        unlisted ? t("home-undo") : icon("close"),
      ),
    );
  });
  return h(
    "section",
    { id: "recent", class: "stack tight", "aria-labelledby": "recent-title", hidden: !rows.length },
    h("h2", { id: "recent-title", class: "ruled" }, t("home-recent")),
    h("ul", { id: "recent-rooms", class: "plain home-recent" }, rows),
  );
}
