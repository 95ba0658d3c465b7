/** A room's socket, which mends itself. Commands are kept until answered, and count once. */

/** @typedef {import("./types.js").Message} Message */

// The room pings every ten seconds. After a longer silence we ask, and then give the socket up.
const QUIET_MS = 12_000;
const UNANSWERED_MS = 2500;
const PROBE_MS = 4000;
const OPENING_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {() => Record<string, string>} hello The fields of each new socket's `Hello`.
 * @property {(message: Message) => void} onMessage
 * @property {(online: boolean) => void} onLink
 */

/**
 * Plain HTTP has no crypto.randomUUID.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, { command: Message, resolve: (answer: Message | null) => void }>} */
  #unanswered = new Map();
  #wanted = false;
  #welcomed = false;
  #probing = false;
  #failures = 0;
  #timer = 0;
  #sent = 0;
  #idPrefix = randomHex(7);
  #url;
  #listener;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#url = `${location.origin.replace(/^http/, "ws")}/r/${code}/socket`;
    this.#listener = listener;
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", (event) => event.persisted && this.wake());
    addEventListener("offline", () => this.#socket && this.#retry());
    document.addEventListener("visibilitychange", () => !document.hidden && this.wake());
  }

  start() {
    this.#wanted = true;
    this.#open();
  }

  /** Something has changed that may have killed the socket unnoticed, or let a new one through. */
  wake() {
    if (!this.#wanted) return;
    if (!this.#welcomed) this.#open();
    else if (!this.#probing) this.#probe();
  }

  /**
   * Sends a command, now or once the connection is back.
   * @param {Message} command
   * @returns {Promise<Message | null>} Its answer, or null if we are out of the room by then.
   */
  send(command) {
    if (!this.#wanted) return Promise.resolve(null);
    return new Promise((resolve) => {
      const numbered = { ...command, id: this.#newId() };
      this.#unanswered.set(numbered.id, { command: numbered, resolve });
      if (!this.#welcomed) return;
      this.#write(numbered);
      if (this.#unanswered.size === 1 && !this.#probing) this.#watch();
    });
  }

  #newId() {
    this.#sent += 1;
    return `${this.#idPrefix}-${this.#sent}`;
  }

  /** @param {Message} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #open() {
    this.#discard();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.#write({ type: "hello", ...this.#listener.hello() });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#after(OPENING_MS, () => this.#retry());
  }

  /** A dead socket may never report its close, so we stop listening rather than wait for it. */
  #discard() {
    const socket = this.#socket;
    this.#socket = null;
    this.#welcomed = this.#probing = false;
    clearTimeout(this.#timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #retry() {
    this.#discard();
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LONGEST_RETRY_MS);
    this.#failures += 1;
    // Spread out, so that a restarted server is not met by everyone in the same instant.
    this.#after(longest * (0.5 + Math.random() / 2), () => this.#open());
    this.#listener.onLink(false);
  }

  #watch() {
    this.#probing = false;
    this.#after(this.#unanswered.size ? UNANSWERED_MS : QUIET_MS, () => this.#probe());
  }

  #probe() {
    this.#probing = true;
    this.#write({ type: "probe", id: this.#newId() });
    this.#after(PROBE_MS, () => this.#retry());
  }

  /** @param {Message} message */
  #receive(message) {
    // First of all: the round trip is this player's allowance in a race.
    if (message.type === "ping") this.#write({ type: "pong", n: message.n });
    if (message.type === "bye" && message.retry) return this.#retry();
    if (message.type === "bye") this.#stop();
    if (message.type === "welcome") this.#resume();

    const asked = this.#unanswered.get(message.ack);
    this.#unanswered.delete(message.ack);
    asked?.resolve(message);
    if (this.#welcomed) this.#watch();
    this.#listener.onMessage(message);
  }

  #resume() {
    this.#welcomed = true;
    this.#failures = 0;
    for (const { command } of this.#unanswered.values()) this.#write(command);
    this.#listener.onLink(true);
  }

  #stop() {
    this.#wanted = false;
    this.#discard();
    for (const { resolve } of this.#unanswered.values()) resolve(null);
    this.#unanswered.clear();
  }
}
