/**
 * One game on a shared device: whose hand is up, whom the cover asks for, and what the page is
 * shown meanwhile. Nothing private gets into that unless its owner has lifted the cover.
 */

import { clearToasts } from "../lib/toast.js";
import { move } from "./play.js";
import { announced } from "./state.js";

/**
 * @import { Event as GameEvent, Outbound, Room, Shared, Table, Update } from "../lib/protocol.js"
 * @import { Frame } from "../table/types.js"
 * @import { Command } from "./connection.js"
 * @import { Session } from "./session.js"
 * @import { State } from "./state.js"
 *
 * @typedef {object} Person
 * @property {number} member
 * @property {number} seat
 * @property {Update} update With all the events since the moment before.
 * @property {number} arrivedAt
 * @property {GameEvent[]} log
 * @property {boolean} moved Since the moment before.
 * @property {(command: Command) => Promise<Outbound | null>} send
 *
 * @typedef {{ room: Room, owner: Person, people: Person[] }} Moment The owner may not be seated.
 */

/** @param {GameEvent} event */
export const isPublic = ({ only }) => (only ?? null) === null;

/** People are awaited, but nobody needs the device to themselves. @param {Update["wait"]} wait */
export const isForAll = ({ kind, seats }) => !["turn", "sealed"].includes(kind) && seats.length > 0;

export class Passing {
  /** The seat whose hand is up. @type {number | null} */
  holder = null;
  /** What they had missed when they lifted the cover, or what their move brought. @type {GameEvent[]} */
  since = [];
  /** Someone who has asked to look out of turn. @type {number | null} */
  #chosen = null;
  /** They have tapped, and the room has yet to start their time. @type {number | null} */
  #lifting = null;
  #lastHolder = 0;
  /** By seat, the last line of their log that they have seen. @type {Map<number, GameEvent>} */
  #seen = new Map();
  /** By seat, what they were last told while covered. @type {Map<number, GameEvent[]>} */
  #secrets = new Map();
  /** Those whose look the room has not heard of yet. @type {Set<number>} */
  #looked = new Set();
  /** For everyone, but said only once, and while one of them was looking. @type {GameEvent[]} */
  #fleeting = [];
  #now = /** @type {Moment} */ (/** @type {unknown} */ (null));
  /** @type {Pick<State, "deal" | "log" | "announcements"> & { update: Update & Frame | null }} */
  #drawn = { deal: null, update: null, log: [], announcements: [] };
  #deal;
  #session;
  #redraw;

  /** @param {Table} deal @param {Session} session @param {() => void} redraw */
  constructor(deal, session, redraw) {
    this.number = deal.number;
    this.shared = /** @type {Shared} */ (deal.shared);
    /** With one player here there is nobody to hide a hand from. */
    this.covers = this.shared.seats.length > 1;
    this.#deal = { ...deal, log: [], missed: [] };
    this.#session = session;
    this.#redraw = redraw;
  }

  get people() {
    return this.#now.people;
  }

  get #update() {
    return this.#now.owner.update;
  }

  /** Those whom the clock waits for. */
  get unseen() {
    return (this.#update.passing?.unseen ?? []).filter((seat) => !this.#looked.has(seat));
  }

  /** Each has their own time, so even the public table would give the others a head start. */
  get isBlind() {
    return !this.shared.together && (this.unseen.length > 0 || this.#looking !== null);
  }

  get #looking() {
    return this.#update.passing?.looking ?? null;
  }

  /** A table counts down from when it is drawn, which here may be long after the update came. */
  get #remaining() {
    const { room, owner } = this.#now;
    const gone = room.paused || room.held ? 0 : performance.now() - owner.arrivedAt;
    return owner.update.remaining && Math.max(owner.update.remaining - gone, 0);
  }

  get isStill() {
    return this.#now.room.paused || this.#update.outcome !== null;
  }

  /** Who needs the device, in the order that it goes round. */
  get due() {
    const { kind, seats } = this.#update.wait;
    const isOwed = !this.shared.together && !this.isBlind && ["turn", "sealed"].includes(kind);
    const owing = this.#looking !== null ? [this.#looking] : isOwed ? seats : this.unseen;
    const away = this.#now.room.members.filter(({ away }) => away).map(({ id }) => id);
    const due = this.people
      .filter(({ seat, member }) => owing.includes(seat) && !away.includes(member))
      .map(({ seat }) => seat);
    const isPast = (/** @type {number} */ seat) => Number(seat < this.#lastHolder);
    return due.sort((a, b) => isPast(a) - isPast(b) || a - b);
  }

  /** Whom the cover lifts for. @returns {number | null} */
  get addressee() {
    return this.isStill ? null : (this.#chosen ?? this.due[0] ?? null);
  }

  get isChosen() {
    return this.#chosen !== null;
  }

  /** @param {State} state @returns {State} */
  show(state) {
    const announcements = [...state.announcements, ...this.#drawn.announcements];
    return { ...state, ...this.#drawn, announcements };
  }

  /** @param {Moment} now */
  advance(now) {
    const wait = this.#now?.owner.update.wait.id;
    const wasDue = this.#now && this.due.some((seat) => seat === this.holder);
    this.#now = now;
    const movedOn = wait !== this.#update.wait.id;
    if (movedOn || !this.#person(this.#chosen)) this.#chosen = null;
    for (const seat of this.#looked) {
      if (!this.#update.passing?.unseen.includes(seat)) this.#looked.delete(seat);
    }

    const held = this.#person(this.holder);
    if (!this.covers) this.holder = now.people[0]?.seat ?? null;
    else if (!held || !this.#keepsHand(held, wasDue, movedOn)) this.#cover();
    else if (held.moved) this.since = held.update.events;
    for (const { seat, update, log } of now.people) {
      const secrets = update.events.filter((event) => !isPublic(event));
      if (seat !== this.holder && secrets.length) this.#secrets.set(seat, secrets);
      else if (seat === held?.seat) this.#seen.set(seat, log[log.length - 1]);
    }
    if (this.#lifting !== null && this.#lifting === this.#looking) return this.#show(this.#lifting);

    const events = now.owner.update.events.filter(isPublic);
    if (this.holder !== null && this.shared.together) {
      this.#fleeting.push(...events.filter(({ fleeting }) => fleeting));
    }
    this.#draw(this.#person(this.holder)?.update.events ?? events);
  }

  /** @param {Person} held @param {boolean} wasDue @param {boolean} movedOn */
  #keepsHand({ seat, update, moved }, wasDue, movedOn) {
    if (this.isStill) return false;
    if (this.isBlind) return this.#looking === seat;
    if (this.due.includes(seat)) return true;
    if (this.shared.together) return !movedOn;
    const isOpen = isForAll(update.wait);
    // What a move has brought them, they see before they pass the device on.
    if (moved) return !isOpen && !update.events.every(isPublic);
    return !wasDue && !(movedOn && (isOpen || this.due.length > 0));
  }

  /** @param {number | null} seat Null goes back to whoever is due. */
  choose(seat) {
    this.#chosen = seat;
    this.#draw([]);
    this.#redraw();
  }

  /** @param {number} seat */
  async lift(seat) {
    if (this.isBlind && this.#looking !== seat) {
      this.#lifting = seat;
      if (!(await this.#look(seat))) this.#lifting = null;
      return;
    }
    this.#show(seat);
    this.#redraw();
  }

  /** The holder has seen enough. */
  finish() {
    const seat = this.holder;
    if (seat !== null && this.shared.together && this.unseen.includes(seat)) {
      this.#looked.add(seat);
      this.#look(seat).then((heard) => heard || (this.#looked.delete(seat) && this.choose(null)));
    }
    this.putDown();
  }

  putDown() {
    this.#lifting = null;
    if (!this.covers || this.holder === null) return;
    this.#cover();
    this.#draw([]);
    this.#redraw();
  }

  /**
   * Why a move was refused may tell of the hand, so that is never said once it has been covered.
   * @param {number | null} seat
   * @param {Command} command
   */
  async askAs(seat, command) {
    const wasUp = seat === this.holder;
    const answer = (await this.#person(seat)?.send(command)) ?? null;
    const isCovered = wasUp && seat !== this.holder;
    return isCovered && answer?.type === "refused" ? null : this.#session.heed(answer);
  }

  /** @param {number} seat @returns {NonNullable<import("../table/types.js").Setup["act"]>} */
  actAs(seat) {
    const ask = (/** @type {Command} */ command) => this.askAs(seat, command);
    return (action, wait, sure) =>
      move(ask, { type: "move", number: this.number, wait, action, sure });
  }

  /** @param {number} seat */
  #look(seat) {
    return this.askAs(seat, { type: "look", number: this.number, wait: this.#update.wait.id });
  }

  /** @param {number | null} seat */
  #person(seat) {
    return this.people.find((person) => person.seat === seat);
  }

  #cover() {
    if (this.holder !== null) clearToasts();
    this.holder = null;
    this.since = [];
  }

  /** @param {number} seat */
  #show(seat) {
    const log = this.#person(seat)?.log ?? [];
    const seen = this.#seen.get(seat);
    // After a reload nothing is known to have been seen.
    this.since = log.slice(seen ? log.indexOf(seen) + 1 : 0);
    this.#seen.set(seat, log[log.length - 1]);
    this.holder = this.#lastHolder = seat;
    this.#chosen = this.#lifting = null;
    this.#draw(this.#secrets.get(seat) ?? []);
    this.#secrets.delete(seat);
  }

  /** @param {GameEvent[]} events To perform. */
  #draw(events) {
    const held = this.#person(this.holder);
    const isSame = this.#drawn.deal?.seat === this.holder;
    const deal = isSame ? this.#drawn.deal : { ...this.#deal, seat: this.holder };
    const isBlank = !held && this.isBlind;
    const lasting = isBlank ? [] : events.filter(({ fleeting }) => !fleeting);
    const before = { announcements: isSame ? this.#drawn.announcements : [] };
    const frame = held ? { ...held.update, events } : this.#publicFrame(events);
    this.#drawn = {
      deal,
      update: { ...frame, remaining: this.#remaining },
      log: held?.log ?? (isBlank ? [] : this.#now.owner.log.filter(isPublic)),
      ...announced(before, lasting.length ? [{ type: "events", events: lasting }] : []),
    };
  }

  /** @param {GameEvent[]} events */
  #publicFrame(events) {
    const update = this.#update;
    const isOpen = this.shared.together && this.addressee === null;
    const people = this.people.map(({ seat, update, send }) => ({
      seat,
      consult: send,
      frame: update,
      act: this.actAs(seat),
      look: () => this.choose(seat),
    }));
    const shown = { view: update.passing?.public, legal: [], people: isOpen ? people : [] };
    return { ...update, ...shown, events: [...this.#fleeting.splice(0), ...events] };
  }
}
