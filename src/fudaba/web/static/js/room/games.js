/** Choosing the next game, and reading its rules without leaving the table. */

import { byId, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { liveDialog, roomDialog } from "./dialogs.js";
import { sideLink } from "./widgets.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function openGameChoice(session) {
  liveDialog(session, t("room-change-game"), (room, close) =>
    Object.entries(session.page.games).map(([game, { name, reading, tagline, players }]) => {
      const onclick = () => {
        close();
        if (game === session.room?.game) session.ask("lobby");
        else session.ask("arrange", { game, query: ownDeck(session) });
      };
      const current = game === room.game;
      return el(
        "button",
        { type: "button", class: "room-game", "data-key": game, "aria-current": current, onclick },
        byId(`picture-${game}`, HTMLTemplateElement).content.cloneNode(true),
        el(
          "span",
          null,
          el("strong", { class: "serif" }, name),
          el("span", { class: "fine" }, `${reading} · ${players}`),
          el("span", null, tagline),
        ),
      );
    }),
  );
}

/**
 * House rules belong to one game, but a deck goes with the company.
 * @param {Session} session
 */
function ownDeck({ room }) {
  const deck = new URLSearchParams(room?.query).get("deck");
  return deck ? `deck=${deck}` : "";
}

/**
 * Shows the rule page in a sheet. In a tab of its own, a phone would drop the connection.
 * @param {Session} session
 */
export async function openGuide(session) {
  const { game, query } = session.arrangement;
  const players = session.deal ? `&players=${session.deal.seats.length}` : "";
  const url = `/rules/${game}?${query}${players}`;
  const guide = el("div", { class: "room-guide" }, el("p", null, t("room-loading")));
  const page = el("p", { class: "dialog-actions" }, sideLink("room-rules-page", url));
  const title = t("room-rules-of", { game: session.page.games[game].name });
  roomDialog(session, title, [guide, page], { wide: true });
  try {
    fill(guide, await fetchGuide(`${url}&embed=1`));
  } catch {
    fill(guide, el("p", { class: "notice error" }, t("room-not-loaded")));
  }
}

/** @param {string} url */
async function fetchGuide(url) {
  const response = await fetch(url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const guide = page.querySelector("main");
  if (!response.ok || !guide) throw new Error(`no guide at ${url}`);

  for (const sheet of page.querySelectorAll("link[rel=stylesheet]")) {
    const href = sheet.getAttribute("href");
    if (document.querySelector(`link[href="${href}"]`)) continue;
    document.head.append(el("link", { rel: "stylesheet", href }));
  }
  for (const link of guide.querySelectorAll("a:not([href^='#'])")) {
    link.setAttribute("target", "_blank");
  }
  return [...guide.childNodes];
}
