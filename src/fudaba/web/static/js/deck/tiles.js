/** The draft as it is looked over: faces for the cards, a line for each yaku, and the remarks. */

import { cardFace } from "../lib/card.js";
import { el, fill } from "../lib/dom.js";
import { lang, t } from "../lib/text.js";
import { LISTS } from "./draft.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Entry} Entry
 * @typedef {import("./draft.js").Part} Part
 * @typedef {import("./draft.js").Remark} Remark
 */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Redraws only when what it shows has changed, so that faces do not flicker under typing.
 * @param {Element} parent
 * @param {unknown} shows
 * @param {() => import("../lib/dom.js").Child} draw
 */
export function refill(parent, shows, draw) {
  const text = JSON.stringify(shows);
  if (drawn.get(parent) === text) return;
  drawn.set(parent, text);
  fill(parent, draw());
}

/** @param {Entry} entry */
const titleOf = ({ cells }) =>
  (lang === "en" && cells.english) || cells.name || t("editor-unnamed");

/**
 * The real face, or a blank with the name while the card is unfinished or unknown.
 * @param {Draft} draft
 * @param {import("./draft.js").Mention} mention
 * @param {boolean} small
 */
export function faceOf(draft, mention, small) {
  const id = draft.cards.findIndex((card) => card.key === mention);
  const card = typeof mention === "number" && draft.faces.get(mention);
  if (card && id >= 0) return cardFace({ cards: Array(id + 1).fill(card) }, id, { small });
  const look = ["card", "editor-blank", small && "small", id < 0 && "unknown"];
  return el("span", { class: look }, el("span", null, draft.nameOf(mention) || "…"));
}

/** What `faceOf` depends on. @param {Draft} draft @param {import("./draft.js").Mention} mention */
export function faceState(draft, mention) {
  const id = draft.cards.findIndex((card) => card.key === mention);
  return [id, draft.faces.get(Number(mention)) ?? draft.nameOf(mention)];
}

/** @param {Draft} draft @param {Entry} entry */
function flagOf(draft, { key }) {
  if (draft.mistakes.some((remark) => remark.key === key)) return "mistake";
  return draft.warnings.some((remark) => remark.key === key) ? "warning" : "";
}

/** @param {string} flag */
const badge = (flag) =>
  flag &&
  el("span", { class: ["badge", flag === "mistake" ? "error" : flag] }, t(`editor-${flag}`));

/**
 * One list of buttons, each of which opens its entry.
 * @param {HTMLElement} list
 * @param {Draft} draft
 * @param {Part} part
 * @param {(entry: Entry) => void} open
 */
export function tileList(list, draft, part, open) {
  /** @type {WeakMap<Entry, HTMLElement>} */
  const items = new WeakMap();
  return () => {
    const wanted = draft[part].map((entry) => {
      const onclick = () => open(entry);
      const item = items.get(entry) ?? el("li", null, el("button", { type: "button", onclick }));
      items.set(entry, item);
      (part === "cards" ? drawCard : drawYaku)(item.children[0], draft, entry);
      return item;
    });
    const same = wanted.length === list.children.length;
    if (!same || wanted.some((item, at) => item !== list.children[at])) fill(list, wanted);
  };
}

/** @param {Element} tile @param {Draft} draft @param {Entry} entry */
function drawCard(tile, draft, entry) {
  const flag = flagOf(draft, entry);
  refill(tile, [faceState(draft, entry.key), flag], () => [
    faceOf(draft, entry.key, false),
    badge(flag),
  ]);
}

/** @param {Element} tile @param {Draft} draft @param {Entry} entry */
function drawYaku(tile, draft, entry) {
  const flag = flagOf(draft, entry);
  const odds = draft.odds.get(entry.key);
  const faces = LISTS.map((column) => entry.lists[column].map((m) => faceState(draft, m)));
  refill(tile, [entry.cells, faces, flag, odds], () => [
    el(
      "span",
      { class: "editor-yaku-head" },
      el("b", { class: "serif" }, titleOf(entry)),
      badge(flag),
      el("b", { class: "numeric" }, t("editor-points", { points: entry.cells.points || "–" })),
    ),
    el(
      "span",
      { class: "editor-yaku-lists" },
      LISTS.filter((column) => entry.lists[column].length).map((column) =>
        el(
          "span",
          { class: column },
          el("small", null, t(`editor-column-${column}`)),
          el(
            "span",
            { class: "card-row" },
            entry.lists[column].map((mention) => faceOf(draft, mention, true)),
          ),
        ),
      ),
    ),
    el("span", { class: "fine" }, odds),
  ]);
}

/**
 * Every mistake or warning at once, each leading to its place.
 * @param {Draft} draft
 * @param {"mistakes" | "warnings"} kind
 * @param {(part: Part, entry: Entry, column?: string) => void} open
 */
export function remarkList(draft, kind, open) {
  const items = draft[kind].map(({ text, part, key, column }) => {
    const entry = part && draft[part].find((candidate) => candidate.key === key);
    if (!part || !entry) return el("li", null, text);
    const where = {
      part,
      number: draft[part].indexOf(entry) + 1,
      name: titleOf(entry),
      column: column ? t(`editor-column-${column}`) : "",
    };
    const link = { type: "button", class: "editor-link", onclick: () => open(part, entry, column) };
    return el("li", null, el("button", link, column ? `${t("editor-where", where)}${text}` : text));
  });
  return (
    items.length > 0 &&
    el(
      "div",
      { class: ["notice", kind === "mistakes" ? "error" : "warning"] },
      el("b", null, t(`editor-${kind}`, { count: items.length })),
      el("ul", { class: "editor-remarks", tabindex: 0 }, items),
    )
  );
}
