/** This device's place in a room: it keeps the state and the seat's token, and carries commands. */

import { setAddress } from "../lib/back.js";
import { amendRoom, forgetRoom, knownRoom, rememberRoom } from "../lib/memory.js";
import { lang, t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { Connection, randomHex } from "./connection.js";
import { after, isShared, OUTSIDE, withoutTable } from "./state.js";

/**
 * @import { Hello, Outbound } from "../lib/protocol.js"
 * @import { State } from "./state.js"
 */

/**
 * What the template tells the room page.
 *
 * @typedef {{ name: string, reading: string, tagline: string, players: string,
 *   about_levels: string }} GameWords
 * @typedef {object} Page
 * @property {string} code
 * @property {string} link
 * @property {boolean} [shareable] Whether its owner, if that is us, could let others reach it.
 * @property {boolean} [claimsOwner] Until the server has refused our key.
 * @property {import("./sharing.js").Sharing} [sharing] Once the server has taken us for its owner.
 * @property {Record<string, GameWords>} games
 * @property {string} default_name
 * @property {number} max_name
 * @property {number} max_chat
 */

const SEAT_GONE = ["unknown-token", "removed", "left", "moved", "code-changed"].map(
  (cause) => `server-${cause}`,
);

export class Session {
  /** The owner's. What the page may draw is `shown`. */
  state = OUTSIDE;
  /** @type {import("./device.js").Device | null} */
  device = null;
  /** @type {Promise<Session["device"]> | undefined} */
  #sharing;
  #transport;
  /** @type {Omit<Hello, "type">} */
  #identity = {};
  /** The latest command, until it is answered. */
  #asking = "";
  /** What we asked to be called, until the room has said what we are called. */
  #wantedName = "";
  #connection;
  #onChange;

  /**
   * @param {Page} page
   * @param {import("./transport.js").Transport} transport
   * @param {() => void} onChange Called for every change: the table must perform each update.
   */
  constructor(page, transport, onChange) {
    /** @type {Page} */
    this.page = page;
    this.#onChange = onChange;
    this.#transport = transport;
    this.#connection = new Connection(transport, {
      code: () => this.page.code,
      hello: () => ({ type: "hello", lang, ...this.#identity }),
      onMessage: (message) => this.#receive(message),
      onLink: (online) => this.#become({ ...this.state, online }),
    });
  }

  /** @param {Pick<Hello, "token" | "name" | "same_name" | "handoff" | "screen">} identity */
  enter(identity) {
    this.#identity = identity.token ? identity : { ...identity, new_token: randomHex(24) };
    this.#wantedName = identity.name?.trim() ?? "";
    this.#become({ ...this.state, entering: true });
    this.#connection.start();
  }

  /** Back to the door as it first was. */
  giveUp() {
    this.#connection.stop();
    this.#become(OUTSIDE);
  }

  /** @param {Partial<Page>} news */
  amendPage(news) {
    this.page = { ...this.page, ...news };
    this.#onChange();
  }

  reconnect() {
    this.#connection.wake();
    this.device?.wake();
  }

  get token() {
    return this.#identity.token;
  }

  /** @returns {State} */
  get shown() {
    const { device, state } = this;
    return device?.shown ?? (isShared(state) ? { ...withoutTable(state), room: null } : state);
  }

  /** Makes ready for others on this device. Null if that could not be loaded. */
  share() {
    this.#sharing ??= import("./device.js")
      .then(async ({ Device, load }) => {
        await load();
        this.device = new Device(this, this.#transport, this.#onChange);
        this.device.follow();
        this.#onChange();
        return this.device;
      })
      .catch(() => {
        this.#sharing = undefined;
        toast(t("room-not-loaded"), "error");
        return null;
      });
    return this.#sharing;
  }

  /** @param {import("./connection.js").Command} command */
  send(command) {
    return this.#connection.send(command);
  }

  /**
   * Sends a command, and shows the reason if it is refused. The same one again, before the first
   * has been answered, is an impatient tap and does nothing.
   * @param {import("./connection.js").Command} command
   * @returns {Promise<Outbound | null>} The answer, or null if nothing was done.
   */
  async ask(command) {
    const spelled = JSON.stringify(command);
    if (spelled === this.#asking) return null;
    this.#asking = spelled;
    const answer = await this.send(command);
    if (spelled === this.#asking) this.#asking = "";
    return this.heed(answer);
  }

  /** Shows why a command was refused, if it was. @param {Outbound | null} answer */
  heed(answer) {
    if (answer?.type !== "refused") return answer;
    toast(answer.text, "error");
    return null;
  }

  /** @param {Outbound} message */
  #receive(message) {
    const { code } = this.page;
    const { me, room } = this.state;
    const { screen } = this.#identity;
    switch (message.type) {
      case "welcome":
        if (message.token) this.#identity = { token: message.token, screen };
        if (!screen) rememberRoom(code, { token: this.#identity.token });
        break;
      case "room": {
        if (screen) break;
        const others = message.members.filter(({ id, bot }) => !bot && id !== me);
        const people = others.map(({ name }) => name);
        rememberRoom(code, { token: this.#identity.token, game: message.game, people });
        if (room && room.host !== me && message.host === me) {
          toast(t(message.absent_host ? "room-you-stand-in" : "room-you-are-host"));
        }
        const name = message.members.find(({ id }) => id === me)?.name ?? "";
        if (this.#wantedName && name !== this.#wantedName)
          toast(t("room-you-are-called", { name }));
        this.#wantedName = "";
        break;
      }
      case "moved":
        this.#follow(message.code);
        break;
      case "bye": {
        // Another tab may have joined afresh since this one read its token.
        const ours = knownRoom(code)?.token === this.#identity.token;
        if (ours && SEAT_GONE.includes(message.code)) forgetRoom(code);
        break;
      }
      case "refused":
        if (message.ack === null) toast(message.text, "error");
    }
    this.#become(after(this.state, message));
  }

  /** @param {string} code The room's new one. */
  #follow(code) {
    const known = knownRoom(this.page.code);
    if (known && known.code !== code) {
      amendRoom(known.code, { code, earlier: [...(known.earlier ?? []), known.code] });
    }
    this.page = { ...this.page, code, link: new URL(code, this.page.link).href };
    setAddress(`/r/${code}`);
    this.#onChange();
  }

  /** @param {State} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    if (isShared(state)) this.share();
    this.device?.follow();
    this.#onChange();
  }
}
