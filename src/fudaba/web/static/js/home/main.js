/** The home page: starting a table, and going back to one. */

import { openDialog } from "../lib/dialog.js";
import { byId, el, fill, icon, onSubmit, pageData } from "../lib/dom.js";
import { forgetRoom, knownRooms, myName, rememberName } from "../lib/memory.js";
import { openRoom } from "../lib/open-room.js";
import { load, save } from "../lib/storage.js";
import { lang, loadTopics, t } from "../lib/text.js";

const MOST_RECENT = 3;
const MINUTE_MS = 60_000;

await loadTopics("home");
/** @type {Record<string, import("../room/types.js").GameWords>} */
const games = pageData("games");

/**
 * @param {HTMLButtonElement} pressed Kept from a second tap, which would make a second room.
 * @param {Parameters<typeof openRoom>[0]} wish
 */
async function open(pressed, wish) {
  pressed.disabled = true;
  pressed.disabled = await openRoom(wish);
  addEventListener("pageshow", () => pressed.removeAttribute("disabled"), { once: true });
}

/**
 * Asks for what the table needs, with last time's answers filled in.
 * @param {string} game
 * @param {"bots" | "friends"} company
 */
function ask(game, company) {
  const template = byId(`${company}-form-${game}`, HTMLTemplateElement);
  const form = /** @type {HTMLFormElement} */ (template.content.children[0].cloneNode(true));
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const start = company === "bots";
  field("nickname").value = myName();
  if (start) field("level").value = load("level", "normal");
  onSubmit(form, () => {
    rememberName(field("nickname").value);
    const bots = start && { level: field("level").value, players: Number(field("players").value) };
    if (bots) save("level", bots.level);
    open(/** @type {HTMLButtonElement} */ (form.querySelector("button")), { game, start, ...bots });
  });
  openDialog(t(`home-${company}-title`, { game: games[game].name }), form);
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

/** @param {import("../lib/memory.js").KnownRoom} room */
function recentRoom({ code, game, people, at }) {
  const company = people.length ? people.join(t("home-name-separator")) : t("home-alone");
  const onclick = () => {
    forgetRoom(code);
    showRecent();
  };
  const forget = { type: "button", "aria-label": t("home-forget", { code }), onclick };
  return el(
    "li",
    null,
    el(
      "a",
      { href: `/r/${code}` },
      el("strong", { class: "serif" }, games[game]?.name ?? code),
      el("span", { class: "fine" }, `${code} · ${ago(at)}`),
      el("span", { class: "fine home-recent-people" }, company),
    ),
    el("button", { class: "button quiet icon-only", ...forget }, icon("close")),
  );
}

function showRecent() {
  const rooms = knownRooms().slice(0, MOST_RECENT);
  byId("recent").hidden = !rooms.length;
  fill(byId("recent-rooms"), rooms.map(recentRoom));
}

for (const button of document.querySelectorAll("button")) {
  const { game, start } = button.dataset;
  if (!game) continue;
  button.disabled = false;
  button.addEventListener("click", () => {
    if (start === "bots" || start === "friends") ask(game, start);
    else open(button, { game, start: true, guided: true, level: "easy" });
  });
}
const joinForm = byId("join-form", HTMLFormElement);
onSubmit(joinForm, () => joinForm.submit());
addEventListener("pageshow", showRecent);
showRecent();
