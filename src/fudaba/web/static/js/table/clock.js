/** The time left of a wait, as a number and a burning fuse. */

import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { cue } from "./sound.js";

const URGENT_SECONDS = 5;
/** A shorter wait is only the game's own pace. */
const WORTH_COUNTING = 3;

export class Clock {
  constructor() {
    this.digits = el("span", { class: "table-clock", role: "timer", hidden: true });
    this.fuse = el("span", { class: "table-fuse" });
    this.timer = 0;
    /** @type {Animation | undefined} */
    this.burning = undefined;
  }

  /**
   * @param {import("./types.js").Wait} wait
   * @param {number | null} remaining
   * @param {{ paused: boolean, owed: boolean }} state
   */
  set(wait, remaining, { paused, owed }) {
    this.stop();
    const shown = remaining !== null && wait.seats.length > 0;
    this.fuse.hidden = !shown;
    this.digits.hidden = !shown || wait.kind === "race" || wait.seconds < WORTH_COUNTING;
    if (!shown) return;

    const share = Math.min(remaining / (wait.seconds * 1000), 1);
    this.burning = this.fuse.animate(
      { transform: [`scaleX(${share})`, "scaleX(0)"] },
      { duration: Math.max(remaining, 1), fill: "forwards" },
    );
    if (paused) this.burning.pause();
    if (this.digits.hidden) return;

    const end = performance.now() + remaining;
    const tick = (/** @type {boolean} */ aloud) => {
      const left = Math.max(end - performance.now(), 0);
      const seconds = Math.ceil(left / 1000);
      const urgent = seconds <= URGENT_SECONDS;
      this.digits.textContent = inDigits(seconds);
      this.digits.setAttribute("aria-label", t("table-seconds-left", { count: seconds }));
      this.digits.classList.toggle("urgent", urgent);
      if (aloud && urgent && seconds) cue("tick");
      if (left && !paused) this.timer = setTimeout(tick, (left % 1000) + 10, owed);
    };
    tick(false);
  }

  stop() {
    clearTimeout(this.timer);
    this.burning?.cancel();
  }
}

/** @param {number} seconds */
function inDigits(seconds) {
  if (seconds < 100) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
