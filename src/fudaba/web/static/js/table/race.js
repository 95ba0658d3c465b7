/** The browser's side of a race: the time from painting the cards to the press. */

import { button } from "./controls.js";
import { actionKey } from "./play.js";

export class Race {
  /** @param {import("./play.js").Play} play */
  constructor(play) {
    this.play = play;
    /** Until the cards have been painted, and again after a press, nothing counts. */
    this.paintedAt = Number.POSITIVE_INFINITY;
    this.frame = 0;
  }

  /** Call it as each new wait is drawn. */
  reset() {
    cancelAnimationFrame(this.frame);
    this.paintedAt = Number.POSITIVE_INFINITY;
    if (this.play.wait.kind !== "race") return;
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
    const { play } = this;
    if (timeStamp < this.paintedAt || !play.isAwaited) return;
    const ms = Math.min(
      Math.round(timeStamp - this.paintedAt),
      Math.floor(play.wait.seconds * 1000),
    );
    this.paintedAt = Number.POSITIVE_INFINITY;
    play.send({ ...action, ms });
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
