/** All that a player has on this device, as one file. Reading one back only ever adds. */

import { enter, LEDGERS } from "../lib/ledger.js";
import { knownRooms } from "../lib/memory.js";
import { findDeck, myDecks } from "../lib/my-decks.js";
import { load, PREFIX, save } from "../lib/storage.js";
import { CODE_LETTERS, database, ofRoom } from "./store.js";

const FORMAT = "fudaba-backup";
const VERSION = 1;
const HEAD_BYTES = 200;

/**
 * @typedef {Record<string, any>} Row
 * @typedef {Record<keyof typeof ROWS, Row[]>} Stores
 * @typedef {{ format: string, version: number, keys: Record<string, any>, stores: Stores }} Backup
 * @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Writing
 */

/** Its message is the id of what to tell the player. */
export class BadBackup extends Error {}

/** @typedef {(value: any) => boolean} Test */
/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isCode = (value) => isText(value) && /^[0-9A-Z]{6}$/.test(value);
/** @type {Test} */
const isObject = (value) => value?.constructor === Object;
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || value === null || test(value);
/** @type {(fields: Record<string, Test>) => Test} */
const having = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([name, test]) => test(value[name]));
/** @type {(fields: Record<string, Test>) => Test} */
const rowsOf = (fields) => listOf(having(fields));

const { isInteger, isFinite: isNumber } = Number;
const ROWS = {
  entries: rowsOf({ room: isCode, sequence: isInteger, kind: isText, body: isText }),
  wishes: rowsOf({ room: isCode, wish: having({ game: isText }), token: isText, lang: isText }),
  records: rowsOf({ room: isCode, number: isInteger, key: optional(isText), body: isText }),
  decks: rowsOf({ digest: isText, body: isText }),
};
const STORES = Object.keys(ROWS);
const isWhole = having({
  stores: having(ROWS),
  keys: having({
    rooms: optional(rowsOf({ code: isText, token: isText, people: listOf(isText), at: isNumber })),
    decks: optional(
      rowsOf({
        digest: isText,
        at: isNumber,
        name: optional(isText),
        earlier: optional(listOf(isText)),
      }),
    ),
  }),
});

function keptKeys() {
  // What a full localStorage refused is in the other.
  const names = [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
  const ours = names.filter((name) => name.startsWith(PREFIX));
  const keys = ours.map((name) => name.slice(PREFIX.length));
  return keys.map((key) => [key, load(key, null)]).filter(([, value]) => value !== null);
}

export async function exportAll() {
  const reading = (await database()).transaction(STORES);
  const stores = STORES.map(async (name) => [name, await reading.objectStore(name).getAll()]);
  const backup = {
    format: FORMAT,
    version: VERSION,
    keys: Object.fromEntries(keptKeys()),
    stores: Object.fromEntries(await Promise.all(stores)),
  };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** @param {Blob} file @returns {Promise<Backup>} */
async function read(file) {
  // Before all of it is read, since it may be a video.
  const head = await file.slice(0, HEAD_BYTES).text();
  if (!head.includes(`"${FORMAT}"`)) throw new BadBackup("offline-backup-not-ours");
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.version > VERSION) throw new BadBackup("offline-backup-newer");
  if (!isWhole(backup)) throw new BadBackup("offline-backup-damaged");
  return backup;
}

/** @param {Stores} stores */
function roomsIn({ entries, wishes, records }) {
  /** @type {Map<string, { wished: Row, log: Row[], records: Row[] }>} */
  const rooms = new Map(wishes.map((wished) => [wished.room, { wished, log: [], records: [] }]));
  for (const entry of entries) {
    const length = rooms.get(entry.room)?.log.push(entry);
    if (length !== entry.sequence) throw new BadBackup("offline-backup-damaged");
  }
  for (const record of records) {
    if (!rooms.get(record.room)?.records.push(record))
      throw new BadBackup("offline-backup-damaged");
  }
  return rooms;
}

/**
 * Where a room from the file belongs: under its own code, unless the one here has gone another
 * way since. Then both stay, and the same file finds the same copy again.
 * @param {Writing} writing
 * @param {Row} wished
 * @param {Row[]} log
 */
async function placeFor(writing, wished, log) {
  for (let code = wished.room, tries = 1; ; tries++) {
    const token = (await writing.objectStore("wishes").get(code))?.token;
    const here = await writing.objectStore("entries").getAll(ofRoom(code));
    const agrees = log.slice(0, here.length).every(({ body }, at) => body === here[at].body);
    if (agrees && (token ?? wished.token) === wished.token) {
      return { code, length: here.length, isNew: !token };
    }
    const letter = (CODE_LETTERS.indexOf(code[0]) + tries) % CODE_LETTERS.length;
    code = code.slice(1) + CODE_LETTERS[letter];
  }
}

/** All of it or none. @param {Stores} stores */
async function mergeStores(stores) {
  const rooms = roomsIn(stores);
  const writing = (await database()).transaction(STORES, "readwrite", { durability: "strict" });
  /** @param {string} name @param {IDBValidKey} key @param {Row} row */
  const addIfAbsent = async (name, key, row) =>
    (await writing.objectStore(name).count(key)) || writing.objectStore(name).add(row);

  const merged = { codes: new Map(), rooms: 0, copies: 0 };
  async function merge() {
    for (const [given, { wished, log, records }] of rooms) {
      const { code: room, length, isNew } = await placeFor(writing, wished, log);
      await addIfAbsent("wishes", room, { ...wished, room });
      const entries = writing.objectStore("entries");
      await Promise.all(log.slice(length).map((entry) => entries.add({ ...entry, room })));
      for (const record of records) {
        await addIfAbsent("records", [room, record.number], { ...record, room });
      }
      merged.codes.set(given, room);
      merged.rooms += Number(isNew || log.length > length);
      merged.copies += Number(isNew && room !== given);
    }
    for (const deck of stores.decks) await addIfAbsent("decks", deck.digest, deck);
  }
  await Promise.all([merge(), writing.done]);
  return merged;
}

/**
 * @param {Blob} file
 * @returns {Promise<Record<"rooms" | "copies" | "decks" | "others" | "differing", number>>} How
 *   many were added, and how many settings and drafts differ from the file's and were left alone.
 */
export async function importAll(file) {
  const { keys, stores } = await read(file);
  const { codes, rooms, copies } = await mergeStores(stores);
  const { rooms: seats, decks: named, ...rest } = keys;

  const known = knownRooms();
  const listed = /** @type {typeof known} */ (seats ?? [])
    .map((seat) => ({ ...seat, code: codes.get(seat.code) }))
    .filter(({ code }) => code && !known.some((room) => room.code === code));
  const latestFirst = [...known, ...listed].sort((a, b) => b.at - a.at);
  save("rooms", latestFirst);

  const decks = /** @type {Row[]} */ (named ?? []).filter(({ digest }) => !findDeck(digest));
  save("decks", [...myDecks(), ...decks]);

  let [others, differing] = [0, 0];
  for (const [key, value] of Object.entries(rest)) {
    if (key.startsWith(LEDGERS)) {
      others += Number(isObject(value) && enter(key.slice(LEDGERS.length), value));
      continue;
    }
    const here = load(key, null);
    if (here === null) save(key, value);
    others += Number(here === null);
    differing += Number(here !== null && JSON.stringify(here) !== JSON.stringify(value));
  }
  return { rooms, copies, decks: decks.length, others, differing };
}
