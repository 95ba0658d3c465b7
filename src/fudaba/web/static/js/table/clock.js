/** The time left of a wait, as a number and a burning fuse. */

import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { cue } from "./sound.js";

const URGENT_SECONDS = 5;

export class Clock {
  constructor() {
    this.digits = el("span", { class: "table-clock", role: "timer", hidden: true });
    this.fuse = el("span", { class: "table-fuse" });
    this.timer = 0;
  }

  /**
   * It moves in steps, because a smooth one would keep a phone drawing all evening.
   * @param {import("./types.js").Wait} wait
   * @param {number | null} remaining
   * @param {{ paused: boolean, owed: boolean }} state
   */
  set(wait, remaining, { paused, owed }) {
    this.stop();
    const shown = remaining !== null && wait.seats.length > 0;
    this.fuse.hidden = !shown;
    this.digits.hidden = !shown || wait.kind === "race";
    if (!shown) return;

    const step = wait.seconds > URGENT_SECONDS ? 1000 : 200;
    const end = performance.now() + remaining;
    const tick = (/** @type {boolean} */ aloud) => {
      const left = Math.max(end - performance.now(), 0);
      const seconds = Math.ceil(left / 1000);
      const urgent = seconds <= URGENT_SECONDS;
      this.fuse.style.transform = `scaleX(${Math.min(left / 1000 / wait.seconds, 1)})`;
      this.digits.textContent = inDigits(seconds);
      this.digits.setAttribute("aria-label", t("table-seconds-left", { count: seconds }));
      this.digits.classList.toggle("urgent", urgent);
      if (aloud && urgent && seconds) cue("tick");
      if (left && !paused) this.timer = setTimeout(tick, (left % step) + 10, owed && step === 1000);
    };
    tick(false);
  }

  stop() {
    clearTimeout(this.timer);
  }
}

/** @param {number} seconds */
function inDigits(seconds) {
  if (seconds < 100) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
