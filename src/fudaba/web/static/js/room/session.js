/** This device's place in a room: what it knows, and what it can ask for. */

import { forgetRoom, knownRoom, rememberRoom } from "../lib/memory.js";
import { lang } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { Connection, randomHex } from "./connection.js";

/**
 * @typedef {import("./types.js").Message} Message
 * @typedef {"welcome" | "room" | "table" | "update" | "said" | "bye" | "link"} Topic
 */

const SEAT_GONE = ["server-unknown-token", "server-removed", "server-left", "server-moved"];

export class Session {
  me = -1;
  /** Null until the first attempt to connect has ended. @type {boolean | null} */
  online = null;
  /** @type {import("./types.js").Room | null} */
  room = null;
  /** @type {import("./types.js").Deal | null} */
  deal = null;
  /** @type {import("./types.js").Update | null} */
  update = null;
  /** @type {Set<{ topics: Topic[], hear: (message: any) => void }>} */
  #listeners = new Set();
  /** @type {Record<string, string>} */
  #identity = {};
  #connection;

  /** @param {import("./types.js").Page} page */
  constructor(page) {
    this.page = page;
    this.#connection = new Connection(page.code, {
      hello: () => ({ lang, ...this.#identity }),
      onMessage: (message) => this.#receive(message),
      onLink: (online) => {
        this.online = online;
        this.#tell({ type: "link" });
      },
    });
  }

  get isHost() {
    return this.room?.host === this.me;
  }

  /** @param {number} id */
  member(id) {
    return this.room?.members.find((member) => member.id === id);
  }

  /** The game on the table, or else the next one, with its house rules and deck. */
  get arrangement() {
    const { game = "", query = "" } = this.deal ?? this.room ?? {};
    return { game, query };
  }

  /**
   * @param {Topic[]} topics
   * @param {(message: any) => void} hear
   * @returns {() => void} Stops listening.
   */
  on(topics, hear) {
    const listener = { topics, hear };
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @param {{ token: string } | { name: string } | { handoff: string }} identity */
  enter(identity) {
    this.#identity = "token" in identity ? identity : { ...identity, new_token: randomHex(24) };
    this.#connection.start();
  }

  reconnect() {
    this.#connection.wake();
  }

  /**
   * Sends a command, and shows the reason if it is refused.
   * @param {string} type
   * @param {Record<string, any>} [fields]
   * @returns {Promise<Message | null>} The answer, or null if nothing was done.
   */
  async ask(type, fields) {
    const answer = await this.#connection.send({ type, ...fields });
    if (answer?.type !== "refused") return answer;
    toast(answer.text, "error");
    return null;
  }

  /** @param {any} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        this.me = message.member;
        if (message.token) this.#identity = { token: message.token };
        rememberRoom(this.page.code, { token: this.#identity.token });
        break;
      case "room":
        this.#takeRoom(message);
        break;
      case "table":
        this.deal = message;
        this.update = message.update;
        break;
      case "update":
        this.update = message;
        break;
      case "bye":
        this.#takeLeave(message.code);
        break;
      case "refused":
        if (message.ack === null) toast(message.text, "error");
    }
    this.#tell(message);
  }

  /** @param {import("./types.js").Room} room */
  #takeRoom(room) {
    this.room = room;
    if (room.phase === "lobby") this.deal = this.update = null;
    const others = room.members.filter(({ id, bot }) => !bot && id !== this.me);
    const people = others.map(({ name }) => name);
    rememberRoom(this.page.code, { token: this.#identity.token, game: room.game, people });
  }

  /** @param {string} cause */
  #takeLeave(cause) {
    // Another tab may have joined afresh since this one read its token.
    const ours = knownRoom(this.page.code)?.token === this.#identity.token;
    if (ours && SEAT_GONE.includes(cause)) forgetRoom(this.page.code);
    this.room = this.deal = this.update = this.online = null;
  }

  /** @param {Message} message */
  #tell(message) {
    for (const { topics, hear } of [...this.#listeners]) {
      if (topics.some((topic) => topic === message.type)) hear(message);
    }
  }
}
