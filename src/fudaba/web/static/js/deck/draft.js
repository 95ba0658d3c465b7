/** The deck being typed, as a value: every change gives a new draft. */

import { escaped } from "../invent/spelling.js";

/**
 * @import { Row, Rows } from "../lib/my-decks.js"
 * @typedef {"cards" | "yaku"} Part
 * @typedef {number | string} Mention A card's key, so that it follows a new name; or a name from
 *   a file that is no card's.
 * @typedef {{ key: number, cells: Row, lists: Record<string, Mention[]>, knownAs?: string }} Entry
 *   Patterns know a card by its last name that was neither empty nor another's.
 * @typedef {Record<Part, Entry[]> & { isNew?: boolean, back?: string }} Draft One that was begun from nothing,
 *   or from another deck's file, is saved as a new deck. Any other is the open deck's next version.
 */

export const PARTS = /** @type {const} */ (["cards", "yaku"]);
export const LISTS = /** @type {const} */ (["all_of", "one_of", "weakness"]);
export const PATTERNS = ["pattern", "weakness_pattern"];

/** A row has these only while they say something. */
const LATER = [...PATTERNS, "image", "framed"];

let lastKey = 0;

/** As the server compares names. @param {string} name */
export const nameKey = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** @param {Part} part @param {Row} row @returns {Entry} */
function entryOf(part, row) {
  /** @type {Entry} */
  const entry = { key: ++lastKey, cells: { ...row }, lists: {} };
  for (const column of part === "yaku" ? LISTS : []) {
    entry.lists[column] = (row[column] ?? "").split("\n").filter(Boolean);
    delete entry.cells[column];
  }
  return entry;
}

/** @param {Rows & { isNew?: boolean }} rows */
export function draftOf(rows) {
  const [cards, yaku] = PARTS.map((part) => rows[part].map((row) => entryOf(part, row)));
  return resolved({ cards, yaku, isNew: rows.isNew, back: rows.back });
}

/** @param {Draft} draft @returns {Rows} */
export function rowsOf(draft) {
  /** @param {Entry} entry */
  const row = ({ cells, lists }) => {
    const names = Object.entries(lists).map(([column, mentions]) => [
      column,
      mentions.map((mention) => nameIn(draft, mention)).join("\n"),
    ]);
    const said = Object.entries(cells).filter(([column, is]) => is || !LATER.includes(column));
    return Object.fromEntries([...said, ...names]);
  };
  return { cards: draft.cards.map(row), yaku: draft.yaku.map(row), back: draft.back };
}

/** Equal for drafts that say the same. @param {Draft} draft */
export const textOf = (draft) => JSON.stringify(rowsOf(draft));

/** @param {Draft} draft @param {Mention} mention */
export function nameIn(draft, mention) {
  if (typeof mention === "string") return mention;
  return draft.cards.find((card) => card.key === mention)?.cells.name ?? "";
}

/** @param {Draft} draft @param {string} name @returns {Mention} */
export function mentionOf(draft, name) {
  return draft.cards.find((card) => nameKey(card.cells.name) === nameKey(name))?.key ?? name;
}

/** @param {Draft} draft @param {(mention: Mention) => Mention} swap @returns {Draft} */
function withMentions(draft, swap) {
  const yaku = draft.yaku.map((entry) => {
    const lists = LISTS.map((column) => [column, entry.lists[column].map(swap).filter(Boolean)]);
    return { ...entry, lists: Object.fromEntries(lists) };
  });
  return { ...draft, yaku };
}

/** Turns names that a card has come to have into that card. @param {Draft} draft */
export const resolved = (draft) =>
  withMentions(draft, (m) => (typeof m === "string" ? mentionOf(draft, m) : m));

/**
 * @param {Draft} draft
 * @param {number} key
 * @param {Partial<Entry>} news The cells and lists that differ.
 * @returns {Draft}
 */
export function edited(draft, key, { cells, lists }) {
  /** @param {Entry} entry */
  const edit = (entry) =>
    entry.key === key
      ? { ...entry, cells: { ...entry.cells, ...cells }, lists: { ...entry.lists, ...lists } }
      : entry;
  const [cards, yaku] = [draft.cards.map(edit), draft.yaku.map(edit)];
  const at = cells?.name === undefined ? -1 : cards.findIndex((card) => card.key === key);
  if (at < 0) return { ...draft, cards, yaku };
  const [old, name] = [cards[at].knownAs ?? draft.cards[at].cells.name, cards[at].cells.name];
  const isOwn = name.trim() && cards.filter((card) => card.cells.name === name).length === 1;
  cards[at].knownAs = isOwn ? name : old;
  return { ...draft, cards, yaku: isOwn ? yaku.map((each) => renamedIn(each, old, name)) : yaku };
}

/** @param {Entry} yaku @param {string} old @param {string} name */
function renamedIn(yaku, old, name) {
  const cells = { ...yaku.cells };
  const swap = (/** @type {string} */ each) => (each === escaped(old) ? escaped(name) : each);
  for (const column of PATTERNS) {
    cells[column] &&= cells[column].replace(
      /:name=([^,]*)/g,
      (_, names) => `:name=${names.split("/").map(swap).join("/")}`,
    );
  }
  return { ...yaku, cells };
}

/**
 * A yaku that needed the card keeps its name, as a mistake to mend.
 * @param {Draft} draft
 * @param {number} key
 * @returns {Draft}
 */
export function without(draft, key) {
  const { cards, yaku } = withMentions(draft, (m) => (m === key ? nameIn(draft, m) : m));
  const stays = (/** @type {Entry} */ entry) => entry.key !== key;
  return { ...draft, cards: cards.filter(stays), yaku: yaku.filter(stays) };
}

/** A new card starts from the last one, as a sorted pile does. @param {Draft} draft @param {Part} part */
export function newEntry(draft, part) {
  const names = { name: "", reading: "", english: "" };
  if (part === "yaku") return entryOf(part, { ...names, points: "" });
  const attribute = draft.cards[draft.cards.length - 1]?.cells.attribute ?? "snow";
  return entryOf(part, { ...names, kind: "person", group: "", attribute, number: "", effect: "" });
}

/**
 * Whether cards could be a version of these others: most are there by name.
 * @param {Row[]} cards
 * @param {Row[]} others
 */
export function areAlike(cards, others) {
  const names = new Set(cards.map((card) => nameKey(card.name)));
  return 2 * others.filter((card) => names.has(nameKey(card.name))).length > others.length;
}

/** @param {Entry} entry */
export function isUntouched({ cells, lists }) {
  const typed = ["name", "reading", "english", "number", "points", "pattern", "image"].some(
    (column) => cells[column],
  );
  return !typed && Object.values(lists).every((list) => !list.length);
}
