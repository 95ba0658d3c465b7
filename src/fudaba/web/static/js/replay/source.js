/** A record as the server lays it out: a room's finished game, or a file that was opened. */

import { ask } from "../lib/ask.js";

/**
 * @typedef {object} Outline
 * @property {string} game
 * @property {string} title
 * @property {string[]} names
 * @property {import("../lib/protocol.js").Deck} deck
 * @property {Record<string, any>} options
 * @property {number} frames
 * @property {number} window How many frames come at a time.
 * @property {boolean} [debriefs] The game has a `web/debrief.js`.
 * @property {string} [warning] Why there is only the story, and no table.
 *
 * @typedef {Omit<import("../table/types.js").Frame, "legal" | "remaining">} Tabled
 * @typedef {{ lines: string[], table: Tabled | null }} Frame
 * @typedef {{ frame: number, made: string, better: string, gain: string }} Mark
 * @typedef {{ seat: number, open: boolean }} Viewpoint
 */

const MOST_WINDOWS_KEPT = 12;

export class Source {
  /** @type {Map<string, Promise<Frame[]>>} */
  #windows = new Map();

  /**
   * @param {string} path
   * @param {Blob} [file]
   */
  constructor(path, file) {
    this.path = path;
    this.file = file;
  }

  /**
   * Rejects with an error whose message is for the visitor.
   * @param {"outline" | "frames" | "review" | "debrief"} part
   * @param {Record<string, number>} [asked]
   */
  get(part, asked = {}) {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(asked)) query.set(name, String(value));
    return ask(`${this.path}/${part}?${query}`, this.file);
  }

  /**
   * @param {Viewpoint} viewpoint
   * @param {number} start
   */
  window({ seat, open }, start) {
    const key = `${seat}/${open}/${start}`;
    let frames = this.#windows.get(key);
    if (!frames) {
      frames = this.get("frames", { seat, open: Number(open), start });
      frames.catch(() => this.#windows.delete(key));
      this.#windows.set(key, frames);
      const [oldest] = this.#windows.keys();
      if (this.#windows.size > MOST_WINDOWS_KEPT) this.#windows.delete(oldest);
    }
    return frames;
  }
}
