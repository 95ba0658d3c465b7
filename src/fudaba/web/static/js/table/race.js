/** The browser's side of a race: the time from painting the cards to the press. */

import { button } from "./controls.js";
import { actionKey } from "./play.js";

/** How long after a race has been decided a finger may still be on its way. */
const LATE_MS = 700;

export class Race {
  /**
   * @param {import("./play.js").Play} play
   * @param {(ms: number) => void} onLate A press came just after the race was decided.
   */
  constructor(play, onLate) {
    this.play = play;
    this.onLate = onLate;
    /** A press counts between these two times, and only once. */
    this.paintedAt = Number.POSITIVE_INFINITY;
    this.closesAt = 0;
    this.frame = 0;
  }

  /** Call it as each new wait is drawn. */
  reset() {
    cancelAnimationFrame(this.frame);
    if (this.play.wait.kind !== "race") {
      this.closesAt = Math.min(this.closesAt, performance.now() + LATE_MS);
      return;
    }
    this.paintedAt = this.closesAt = Number.POSITIVE_INFINITY;
    // This runs as the frame with the cards in it is painted, however long that was put off.
    this.frame = requestAnimationFrame(() => {
      this.paintedAt = performance.now();
    });
  }

  /**
   * @param {import("./types.js").Action} action
   * @param {Event} event Its time stamp is the device's, not that of its turn in the queue.
   */
  press(action, { timeStamp }) {
    const { wait } = this.play;
    if (timeStamp < this.paintedAt || timeStamp > this.closesAt) return;
    const ms = Math.round(timeStamp - this.paintedAt);
    this.closesAt = 0;
    if (wait.kind !== "race") this.onLate(ms);
    else this.play.send({ ...action, ms: Math.min(ms, Math.floor(wait.seconds * 1000)) });
  }

  /**
   * A finger, a mouse button and a key all count at the moment they go down.
   * @param {import("./types.js").Action} action
   * @param {import("./controls.js").ButtonOptions} options
   * @param {...import("./types.js").Child} content
   */
  button(action, options, ...content) {
    const press = (/** @type {Event} */ event) => this.press(action, event);
    const attributes = {
      "aria-disabled": !this.play.frame.legal.some((each) => actionKey(each) === actionKey(action)),
    };
    // What is left for a click is a hotkey or a screen reader. A pointer's click is a release.
    const onclick = (/** @type {Event} */ event) => {
      if (!(event instanceof MouseEvent && event.detail)) press(event);
    };
    return Object.assign(button({ ...options, attributes }, onclick, ...content), {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (event.button === 0) press(event);
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (!event.repeat) press(event);
      },
    });
  }
}
