/** One frame of a replay at a time: the table, its caption and the story around it. */

import { reason } from "../lib/ask.js";
import { byId, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { mountTable } from "../table/table.js";
import { markInWords, Review } from "./review.js";

/** @typedef {import("./source.js").Frame} Frame */

const PREFETCH_WITHIN = 20;

export class Viewer {
  /** The frame that is wanted. The one on the page may still be an earlier choice. */
  at = 0;
  viewpoint = { seat: 0, open: true };
  /** @type {import("../table/types.js").Table | null} */
  #table = null;
  /** @type {{ at: number, frames: Frame[], viewpoint: object } | null} */
  #shown = null;
  #loading = false;

  /**
   * @param {import("./source.js").Source} source
   * @param {import("./source.js").Outline} outline
   * @param {(frame: number) => void} onPick A frame was chosen from one of the lists.
   */
  constructor(source, outline, onPick) {
    this.source = source;
    this.outline = outline;
    this.onPick = onPick;
    this.last = outline.frames - 1;
    const page = { goTo: onPick, onFound: () => this.#caption() };
    this.review = new Review(source, outline.frames, page);
  }

  /** What the frame on the page says. */
  get lines() {
    return this.#shown?.frames[this.#shown.at % this.outline.window].lines ?? [];
  }

  /** @param {import("./source.js").Viewpoint} viewpoint */
  lookFrom(viewpoint) {
    this.viewpoint = viewpoint;
    if (!this.outline.warning) this.review.follow(viewpoint.seat);
    return this.goTo(this.at);
  }

  /**
   * While frames are on their way, only the latest wish is kept, so dragging stays cheap.
   * @param {number} frame
   */
  async goTo(frame) {
    this.at = Math.max(0, Math.min(frame, this.last));
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (this.#shown?.at !== this.at || this.#shown.viewpoint !== this.viewpoint) {
        await this.#load();
      }
    } catch (error) {
      toast(reason(error), "error");
      this.at = this.#shown?.at ?? 0;
    }
    this.#loading = false;
  }

  async #load() {
    const { at, viewpoint } = this;
    const start = at - (at % this.outline.window);
    const next = start + this.outline.window;
    const frames = await this.source.window(viewpoint, start);
    if (next - at < PREFETCH_WITHIN && next <= this.last) this.source.window(viewpoint, next);

    const before = this.#shown;
    this.#shown = { at, frames, viewpoint };
    if (before?.viewpoint !== viewpoint) this.#mount(viewpoint.seat);
    if (before?.frames !== frames) this.#tell(frames, start);
    const { table } = frames[at - start];
    const events = table && before?.at === at - 1 ? table.events : [];
    if (table) this.#table?.show({ ...table, events, legal: [], remaining: null });
    this.#caption();
    this.#pointAt(at);
  }

  /** @param {number} seat */
  #mount(seat) {
    const { game, deck, options, names, warning } = this.outline;
    this.#table?.destroy();
    if (warning) return;
    this.#table = mountTable(byId("table"), { game, deck, options, names, seat, replay: true });
  }

  /**
   * @param {Frame[]} frames
   * @param {number} start
   */
  #tell(frames, start) {
    const entries = frames.map(({ lines }, index) => {
      const frame = start + index;
      const attributes = { type: "button", tabindex: -1, "data-frame": frame };
      const words = lines.map((line) => el("span", null, line));
      const onclick = () => this.onPick(frame);
      return lines.length > 0 && el("li", null, el("button", { ...attributes, onclick }, words));
    });
    fill(byId("story"), entries);
  }

  /** @param {number} frame */
  #pointAt(frame) {
    const story = byId("story");
    story.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const entry = story.querySelector(`[data-frame="${frame}"]`);
    entry?.setAttribute("aria-current", "step");
    entry?.scrollIntoView({ block: "nearest" });
    document.body.dataset.frame = String(frame);
  }

  #caption() {
    const marks = this.review.marks.filter(({ frame }) => frame === this.#shown?.at);
    const paragraphs = [
      ...marks.map((mark) => el("p", { class: "marked" }, markInWords(mark))),
      el("p", null, this.lines.join(t("replay-line-separator"))),
    ];
    const caption = byId("caption");
    const text = paragraphs.map((paragraph) => paragraph.textContent).join("");
    if (caption.textContent !== text) fill(caption, paragraphs);
  }
}
