/** Where a better move existed. The server judges a seat's moves a few at a time. */

import { reason } from "../lib/ask.js";
import { byId, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @typedef {import("./source.js").Mark} Mark */

/** @param {Mark} mark */
export const markInWords = ({ made, better, gain }) => t("replay-mark", { made, better, gain });

export class Review {
  /** @type {Map<number, { marks: Mark[], resume: number | null }>} */
  #bySeat = new Map();
  #seat = -1;
  #running = false;

  /**
   * @param {import("./source.js").Source} source
   * @param {number} frames
   * @param {{ goTo: (frame: number) => void, onFound: () => void }} page
   */
  constructor(source, frames, page) {
    this.source = source;
    this.frames = frames;
    this.page = page;
  }

  get marks() {
    return this.#bySeat.get(this.#seat)?.marks ?? [];
  }

  /** @param {number} seat */
  async follow(seat) {
    this.#seat = seat;
    this.#show(t("replay-reviewing", { percent: 0 }));
    if (this.#running) return;
    this.#running = true;
    try {
      while (await this.#judgeMore());
      this.#show(t("replay-reviewed", { count: this.marks.length }));
    } catch (error) {
      this.#show(reason(error));
    }
    this.#running = false;
  }

  async #judgeMore() {
    const seat = this.#seat;
    const known = this.#bySeat.get(seat) ?? { marks: [], resume: 0 };
    if (known.resume === null) return false;
    const { marks, resume, steps } = await this.source.get("review", { seat, start: known.resume });
    this.#bySeat.set(seat, { marks: [...known.marks, ...marks], resume });
    this.#show(t("replay-reviewing", { percent: Math.floor((100 * (resume ?? steps)) / steps) }));
    return true;
  }

  /** @param {string} status */
  #show(status) {
    const { marks } = this;
    byId("review-status").textContent = status;
    byId("notes-count").hidden = !marks.length;
    byId("notes-count").textContent = String(marks.length);
    const place = (/** @type {Mark} */ { frame }) => `${(100 * frame) / (this.frames - 1)}%`;
    const ticks = marks.map((mark) => el("span", { style: { left: place(mark) } }));
    fill(byId("ticks"), ticks);

    const list = byId("marks");
    if (list.dataset.seat !== String(this.#seat)) list.replaceChildren();
    list.dataset.seat = String(this.#seat);
    for (const mark of marks.slice(list.children.length)) {
      const heading = el("strong", null, t("replay-frame", { number: mark.frame }));
      const onclick = () => this.page.goTo(mark.frame);
      list.append(
        el("li", null, el("button", { type: "button", onclick }, heading, markInWords(mark))),
      );
    }
    this.page.onFound();
  }
}
