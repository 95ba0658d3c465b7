/** Players' places. They run clockwise from the viewer: up the left, across, down the right. */

import { cardBack, crest } from "../lib/cards.js";
import { t } from "../lib/text.js";
import { h, icon } from "../lib/view.js";

/**
 * @import { Child } from "../lib/view.js"
 * @import { Play } from "./play.js"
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
  const { away, offline } = play.roster.seats[seat] ?? {};
  const { kind, seats } = play.wait;
  const owed = ["turn", "sealed", "pause"].includes(kind) && seats.includes(seat);
  const absence = (away && t("table-away")) || (offline && t("table-offline"));
  const name = h(
    "span",
    { class: "table-name" },
    play.view.dealer === seat && dealerSeal(),
    botMark(play, seat),
    h("bdi", { title: play.names[seat] }, play.names[seat]),
    youTag(play, seat),
  );
  return h(
    "div",
    {
      key: seat,
      class: ["table-seat", owed && `awaited ${kind}`, seat === play.seat && "own"],
      "data-key": seat,
      "data-anchor": `seat:${seat}`,
    },
    name,
    content,
    absence && h("span", { class: "table-absence" }, absence),
    owed && h("span", { class: "table-owed", role: "img", "aria-label": t("table-awaited") }),
  );
}

/** @param {Play} play @param {number} seat */
export function botMark(play, seat) {
  const { bot, program, away, character } = play.roster.seats[seat] ?? {};
  const mark = character ? crest(character) : icon("bot");
  return (
    (bot || program || away) && [mark, h("span", { class: "visually-hidden" }, t("table-bot"))]
  );
}

/**
 * Someone who went straight to the table has never seen the name that the room gave them.
 * @param {Play} play
 * @param {number} seat
 */
export function youTag(play, seat) {
  const isYou = seat === play.seat && !play.setup.replay;
  return isYou && h("span", { class: "table-you" }, t("table-you"));
}

function dealerSeal() {
  const label = t("table-dealer");
  return h(
    "span",
    { class: "table-dealer", role: "img", "aria-label": label },
    t("table-dealer-seal"),
  );
}

/**
 * Face-down cards and their number.
 * @param {number} count
 */
export function fan(count) {
  const shown = Math.min(count, MOST_FANNED);
  const backs = Array.from({ length: shown }, (_, index) =>
    cardBack({ style: { "--spread": index - (shown - 1) / 2 } }),
  );
  return h(
    "span",
    { class: "table-fan", role: "img", "aria-label": t("table-cards", { count }) },
    h("span", { class: "table-backs", "aria-hidden": true }, backs),
    h("b", null, count),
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
  return h("span", attributes, cardBack({ "data-anchor": anchor }));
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
    h("div", { class: "table-left" }, plates.slice(0, side)),
    h("div", { class: "table-across" }, plates.slice(side, end)),
    h("div", { class: "table-right" }, plates.slice(end)),
  ];
}

/**
 * What only the layout can tell: where the seats down the sides do not fit, every seat gives up its
 * fan and keeps the number, and the centre learns how much room is left.
 * @param {HTMLElement} arena
 */
export function fitArena(arena) {
  arena.classList.remove("squeezed");
  const lowest = arena.querySelector(".table-right > :last-child")?.getBoundingClientRect();
  if (lowest && lowest.bottom > arena.getBoundingClientRect().bottom)
    arena.classList.add("squeezed");
  const centre = /** @type {HTMLElement} */ (arena.lastElementChild);
  arena.style.setProperty("--room-w", `${centre.clientWidth}px`);
  arena.style.setProperty("--room-h", `${centre.clientHeight}px`);
}

/**
 * One of the facts along the table's edge.
 * @param {Child} content
 * @param {string | false} [tone]
 */
export function fact(content, tone) {
  return h("span", { class: ["table-fact", tone] }, content);
}
