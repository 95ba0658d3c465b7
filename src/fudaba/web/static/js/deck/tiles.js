/** The draft as it is looked over: faces for the cards, a line for each yaku, and the remarks. */

import { cardFace } from "../lib/cards.js";
import { lang, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { LISTS, nameIn } from "./draft.js";
import { knownFaces } from "./state.js";
import { listNotice } from "./upload.js";

/**
 * @import { Entry, Mention, Part } from "./draft.js"
 * @import { Editing } from "./state.js"
 * @typedef {(part: Part, entry: Entry, column?: string) => void} Open
 */

/** @param {Entry} entry */
const titleOf = ({ cells }) =>
  (lang === "en" && cells.english) || cells.name || t("editor-unnamed");

/**
 * The real face, or a blank with the name while the card is unfinished or unknown.
 * @param {Editing} editing
 * @param {Mention} mention
 * @param {boolean} small
 */
export function faceOf({ draft, report }, mention, small) {
  const id = draft.cards.findIndex((card) => card.key === mention);
  const entry = draft.cards[id];
  const card =
    entry && (knownFaces.get(JSON.stringify(entry.cells)) ?? report.faces.get(entry.key));
  // The others are there for the name of its group.
  const cards = /** @type {any[]} */ (draft.cards.map(({ cells }) => cells));
  if (card) return cardFace({ cards: cards.fill(card, id, id + 1) }, id, { small });
  const look = ["card", "editor-blank", small && "small", id < 0 && "unknown"];
  return h("span", { key: "blank", class: look }, h("span", null, nameIn(draft, mention) || "…"));
}

/** @param {Editing} editing @param {Entry} entry */
function badge({ report }, { key }) {
  if (report.mistakes.some((remark) => remark.key === key)) {
    return h("span", { class: "badge error" }, t("editor-mistake"));
  }
  const isDoubted = report.warnings.some((remark) => remark.key === key);
  return isDoubted && h("span", { class: "badge warning" }, t("editor-warning"));
}

/** @param {Editing} editing @param {Entry} entry */
const cardTile = (editing, entry) => [faceOf(editing, entry.key, false), badge(editing, entry)];

/** @param {Editing} editing @param {Entry} entry */
function yakuTile(editing, entry) {
  const points = t("editor-points", { points: entry.cells.points || "–" });
  const lists = LISTS.filter((column) => entry.lists[column].length).map((column) => {
    const faces = entry.lists[column].map((mention) => faceOf(editing, mention, true));
    const heading = h("small", null, t(`editor-column-${column}`));
    return h("span", { class: column }, heading, h("span", { class: "card-row" }, faces));
  });
  return [
    h(
      "span",
      { class: "editor-yaku-head" },
      h("b", { class: "serif" }, titleOf(entry)),
      badge(editing, entry),
      h("b", { class: "numeric" }, points),
    ),
    h("span", { class: "editor-yaku-lists" }, lists),
    h("span", { class: "fine" }, editing.report.odds.get(entry.key)),
  ];
}

/**
 * One list of buttons, each of which opens its entry.
 * @param {{ editing: Editing, part: Part, open: Open }} props
 */
export function Tiles({ editing, part, open }) {
  const [tile, look] =
    part === "cards" ? [cardTile, "editor-cards"] : [yakuTile, "editor-yaku-list"];
  const items = editing.draft[part].map((entry) => {
    const onClick = () => open(part, entry);
    return h(
      "li",
      { key: entry.key },
      h("button", { type: "button", onClick }, tile(editing, entry)),
    );
  });
  return h("ul", { id: part, class: ["plain", look] }, items);
}

/**
 * Every mistake or warning at once, each leading to its place.
 * @param {{ editing: Editing, kind: "mistakes" | "warnings", open: Open }} props
 */
export function Remarks({ editing: { draft, report }, kind, open }) {
  const lines = report[kind].map(({ text, part, key, column }) => {
    const entry = part && draft[part].find((candidate) => candidate.key === key);
    if (!part || !entry) return text;
    const where = {
      part,
      number: draft[part].indexOf(entry) + 1,
      name: titleOf(entry),
      column: column ? t(`editor-column-${column}`) : "",
    };
    return h(
      "button",
      { type: "button", class: "editor-link", onClick: () => open(part, entry, column) },
      column ? `${t("editor-where", where)}${text}` : text,
    );
  });
  const look = ["notice", kind === "mistakes" ? "error" : "warning"];
  return listNotice(t(`editor-${kind}`, { count: lines.length }), lines, { class: look });
}
