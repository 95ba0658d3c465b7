/** The page's end of the worker that runs Fudaba's Python. */

import { link } from "../lib/link.js";

/** @import { Transport } from "../room/transport.js" */

/** What every browser that Pyodide is tested in has. The worker finds out about the rest. */
const NEEDED = ["Worker", "WebAssembly", "DecompressionStream", "BroadcastChannel"];

export const isSupported = NEEDED.every((name) => name in globalThis);

/** @type {Runtime | undefined} */
let current;

/** This page's one Python, which starts when it is first wanted, and anew after a failure. */
export function runtime() {
  if (!current || current.failure) current = new Runtime();
  return current;
}

/** It dispatches "change" when any of its public fields has changed. */
class Runtime extends EventTarget {
  /** How much has been downloaded, from 0 to 1. */
  progress = 0;
  isReady = false;
  /** The id of a message in the topic `offline`, once it has stopped for good. */
  failure = "";
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Parameters<Transport>[1]>} */
  #lines = new Map();
  /** @type {Map<number, { resolve: (answer: any) => void, reject: (error: Error) => void }>} */
  #asked = new Map();
  #count = 0;

  constructor() {
    super();
    if (!isSupported) {
      this.failure = "offline-unsupported";
      return;
    }
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    // A script that did not arrive has no message. One that has, an old browser could not read.
    this.#worker.onerror = ({ message }) => {
      if (this.isReady) this.#fail("offline-fault");
      else
        this.#fail(/SyntaxError/.test(message) ? "offline-unsupported" : "offline-not-downloaded");
    };
    const folder = link(document.documentElement.dataset.runtime ?? "");
    this.#worker.postMessage({ start: folder.replace(/\/*$/, "/") });
  }

  /**
   * For `pages-worker.js`. A failure's message is an id, as `failure` is.
   * @param {unknown} request
   * @returns {Promise<any>}
   */
  ask(request) {
    if (this.failure) return Promise.reject(new Error(this.failure));
    const ask = ++this.#count;
    this.#worker?.postMessage({ ask, request });
    return new Promise((resolve, reject) => this.#asked.set(ask, { resolve, reject }));
  }

  /**
   * In place of a socket. Wait until it is ready, or the connection will give the line up.
   * @type {Transport}
   */
  openLine = Object.assign(this.#openLine.bind(this), { isLocal: true });

  /** @param {string} code @param {Parameters<Transport>[1]} hear @returns {ReturnType<Transport>} */
  #openLine(code, hear) {
    const line = ++this.#count;
    const post = (/** @type {string} */ text) =>
      this.#worker?.postMessage({ line, text, at: Date.now() });
    this.#lines.set(line, hear);
    this.#worker?.postMessage({ line, open: code });
    queueMicrotask(() => this.#lines.has(line) && hear.onOpen());
    return {
      send: (message) => this.#lines.has(line) && post(JSON.stringify(message)),
      close: () => this.#lines.delete(line) && post(""),
    };
  }

  /** @param {any} data */
  #hear({ line, text, ask, answer, failed, progress = 1, ready = false }) {
    if (line) {
      if (text) this.#lines.get(line)?.onMessage(JSON.parse(text));
      else this.#lines.get(line)?.onClose();
    } else if (ask) {
      if (failed) this.#asked.get(ask)?.reject(new Error(failed));
      else this.#asked.get(ask)?.resolve(answer);
      this.#asked.delete(ask);
    } else if (failed) {
      this.#fail(failed);
    } else {
      Object.assign(this, { progress, isReady: ready });
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @param {string} failure */
  #fail(failure) {
    if (this.failure) return;
    this.failure = failure;
    this.#worker?.terminate();
    for (const { reject } of this.#asked.values()) reject(new Error(failure));
    this.dispatchEvent(new Event("change"));
  }
}
