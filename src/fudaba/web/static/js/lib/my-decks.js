/** This device's own decks, each with a name and one current version, and which one is chosen. */

import { load, save } from "./storage.js";
import { lang, nameOf, t } from "./text.js";
import { useLayoutEffect, useState } from "./view.js";

const MOST_VERSIONS = 100;

/**
 * @typedef {Record<string, string>} Row By column. A list has one name on each line.
 * @typedef {{ cards: Row[], yaku: Row[], back?: string }} Rows
 *
 * @typedef {object} MyDeck
 * @property {string} digest Of its current version.
 * @property {string} label Its first card and its size.
 * @property {number} at When it was last saved.
 * @property {string} [name] The first release gave none.
 * @property {string[]} [earlier] The digests that it had before, which links may still name.
 */

/** The latest first. @returns {MyDeck[]} */
export function myDecks() {
  const decks = load("decks", /** @type {MyDeck[]} */ ([]));
  return Array.isArray(decks) ? decks.filter((deck) => deck?.digest) : [];
}

/** The deck of which this is a version, current or not. @param {string} digest */
export function findDeck(digest) {
  const decks = myDecks();
  return decks.find((d) => d.digest === digest) ?? decks.find((d) => d.earlier?.includes(digest));
}

/** @param {number} at */
export const dateOf = (at) =>
  new Date(at).toLocaleString(lang, { dateStyle: "short", timeStyle: "short" });

/** @param {MyDeck} deck */
export const titleOf = (deck) => deck.name ?? `${deck.label} · ${dateOf(deck.at)}`;

/** What to call any deck. @param {string} digest Empty for the default deck. */
export function describeDeck(digest) {
  const deck = findDeck(digest);
  if (!deck) return t(digest ? "site-deck-linked" : "site-deck-standard");
  return deck.digest === digest ? titleOf(deck) : t("site-deck-earlier", { name: titleOf(deck) });
}

/** The digest of the deck that pages follow (see boot.js), or "" for the default one. */
export const chosenDeck = () => String(load("deck-chosen", ""));

/** @param {string} digest */
export function chooseDeck(digest) {
  save("deck-chosen", digest || null);
  announce();
}

/** This page's address, with another deck. @param {string} digest */
export function addressWith(digest) {
  const address = new URL(location.href);
  address.hash = "";
  if (digest) address.searchParams.set("deck", digest);
  else address.searchParams.delete("deck");
  return address.href;
}

/** @param {string} wanted @param {MyDeck[]} others */
function freeName(wanted, others) {
  const taken = new Set(others.map(titleOf));
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`;
  return name;
}

/**
 * Keeps a deck that the server has stored, and chooses it.
 * @param {string} digest
 * @param {Rows} rows
 * @param {{ name?: string, replaces?: MyDeck }} [as] A new deck's name, or the deck whose current
 *   version this becomes.
 */
export function keepDeck(digest, { cards, yaku }, { name, replaces } = {}) {
  const decks = myDecks();
  if (digest && !decks.some((deck) => deck.digest === digest)) {
    const first = nameOf({ name: cards[0].name, english: cards[0].english });
    const others = decks.filter((deck) => deck.digest !== replaces?.digest);
    const kept = {
      digest,
      label: t("house-deck-label", { name: first, pictures: cards.length, count: yaku.length }),
      at: Date.now(),
      name: freeName(replaces?.name ?? (name || t("house-deck-mine")), others),
      earlier: replaces && [replaces.digest, ...(replaces.earlier ?? [])].slice(0, MOST_VERSIONS),
    };
    save("decks", [kept, ...others]);
  }
  chooseDeck(digest);
}

/**
 * Brings back the deck that this version replaced, and makes the version a deck of its own.
 * @param {string} digest
 * @param {MyDeck} replaced
 */
export function keepBoth(digest, replaced) {
  const others = [replaced, ...myDecks().filter((deck) => deck.digest !== digest)];
  const deck = /** @type {MyDeck} */ (findDeck(digest));
  save("decks", [{ ...deck, name: freeName(titleOf(deck), others), earlier: [] }, ...others]);
  announce();
}

/** An empty name changes nothing. @param {string} digest @param {string} typed */
export function renameDeck(digest, typed) {
  if (!typed.trim()) return;
  const decks = myDecks();
  const name = freeName(
    typed.trim(),
    decks.filter((deck) => deck.digest !== digest),
  );
  save(
    "decks",
    decks.map((deck) => (deck.digest === digest ? { ...deck, name } : deck)),
  );
  announce();
}

/** The server keeps it, so links to it go on working. @param {string} digest */
export function removeDeck(digest) {
  save(
    "decks",
    myDecks().filter((deck) => deck.digest !== digest),
  );
  for (const kind of ["draft", "discarded"]) save(`deck-${kind}.${digest}`, null);
  chooseDeck(chosenDeck() === digest ? "" : chosenDeck());
}

/** Has whatever shows a deck's name drawn again. */
export const announce = () => void dispatchEvent(new Event("decks"));

/** The list, kept up with changes made here and in other tabs. */
export function useMyDecks() {
  const [decks, setDecks] = useState(myDecks);
  useLayoutEffect(() => {
    const events = ["decks", "storage", "pageshow"];
    const reread = () => setDecks(myDecks());
    for (const event of events) addEventListener(event, reread);
    return () => {
      for (const event of events) removeEventListener(event, reread);
    };
  }, []);
  return decks;
}
