/** Players' places. They run clockwise from the viewer: up the left, across, down the right. */

import { cardBack } from "../lib/card.js";
import { el, icon } from "../lib/dom.js";
import { t } from "../lib/text.js";

/**
 * @typedef {import("./play.js").Play} Play
 * @typedef {import("./types.js").Child} Child
 */

const MOST_ACROSS = 5;
const MOST_FANNED = 6;

/**
 * Every seat, starting from the viewer's. A watcher sits behind the first.
 * @param {Play} play
 */
export function clockwise(play) {
  return play.seats.map((step) => ((play.seat ?? 0) + step) % play.seats.length);
}

/**
 * @param {Play} play
 * @param {number} seat
 * @param {...Child} content
 */
export function plate(play, seat, ...content) {
  const { bot, away, offline } = play.company.seats[seat] ?? {};
  const { kind, seats } = play.wait;
  const owed = ["turn", "sealed", "pause"].includes(kind) && seats.includes(seat);
  const absence = (away && t("table-away")) || (offline && t("table-offline"));
  const name = el(
    "span",
    { class: "table-name" },
    play.view.dealer === seat && dealerSeal(),
    (bot || away) && [icon("bot"), el("span", { class: "visually-hidden" }, t("table-bot"))],
    el("bdi", { title: play.names[seat] }, play.names[seat]),
    youTag(play, seat),
  );
  return el(
    "div",
    {
      class: ["table-seat", owed && `awaited ${kind}`, seat === play.seat && "own"],
      "data-key": seat,
      "data-anchor": `seat:${seat}`,
    },
    name,
    ...content,
    absence && el("span", { class: "table-absence" }, absence),
    owed && el("span", { class: "table-owed", role: "img", "aria-label": t("table-awaited") }),
  );
}

/**
 * Someone who went straight to the table has never seen the name that the room gave them.
 * @param {Play} play
 * @param {number} seat
 */
export function youTag(play, seat) {
  const isYou = seat === play.seat && !play.setup.replay;
  return isYou && el("span", { class: "table-you" }, t("table-you"));
}

function dealerSeal() {
  const attributes = { class: "table-dealer", role: "img", "aria-label": t("table-dealer") };
  return el("span", attributes, t("table-dealer-seal"));
}

/**
 * Face-down cards and their number.
 * @param {number} count
 */
export function fan(count) {
  const shown = Math.min(count, MOST_FANNED);
  const backs = Array.from({ length: shown }, (_, index) => {
    const back = cardBack();
    back.style.setProperty("--spread", String(index - (shown - 1) / 2));
    return back;
  });
  return el(
    "span",
    { class: "table-fan", role: "img", "aria-label": t("table-cards", { count }) },
    el("span", { class: "table-backs", "aria-hidden": true }, backs),
    el("b", null, count),
  );
}

/**
 * A face-down pile, thicker the more it holds.
 * @param {number} count
 * @param {string} anchor
 */
export function pile(count, anchor) {
  const style = { "--depth": String(Math.min(Math.ceil(count / 6), 5)) };
  const attributes = { class: ["table-pile", !count && "bare"], style, "aria-hidden": true };
  const back = cardBack();
  back.dataset.anchor = anchor;
  return el("span", attributes, back);
}

/**
 * The other players, on three sides of the table.
 * @param {Play} play
 * @param {(seat: number) => Child} content
 */
export function around(play, content) {
  const others = clockwise(play).slice(1);
  const plates = others.map((seat) => plate(play, seat, content(seat)));
  const side = play.size.wide
    ? Math.floor(others.length / 3)
    : Math.max(Math.ceil((others.length - MOST_ACROSS) / 2), 0);
  const end = others.length - side;
  return [
    el("div", { class: "table-left" }, plates.slice(0, side)),
    el("div", { class: "table-across" }, plates.slice(side, end)),
    el("div", { class: "table-right" }, plates.slice(end)),
  ];
}

/**
 * Where the seats down the sides do not fit, every seat gives up its fan and keeps the number.
 * @param {HTMLElement} arena
 */
export function fitSeats(arena) {
  arena.classList.remove("squeezed");
  const lowest = arena.querySelector(".table-right > :last-child");
  if (!lowest) return;
  const overflows = lowest.getBoundingClientRect().bottom > arena.getBoundingClientRect().bottom;
  arena.classList.toggle("squeezed", overflows);
}

/**
 * One of the facts along the table's edge.
 * @param {Child} content
 * @param {string | false} [tone]
 */
export function fact(content, tone) {
  return el("span", { class: ["table-fact", tone] }, content);
}
