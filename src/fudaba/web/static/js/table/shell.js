/** The parts of the table that every game shares, drawn round the scene that its view gives. */

import { preload } from "../lib/card.js";
import { el, icon } from "../lib/dom.js";
import { has, t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { janken } from "./ceremony.js";
import { Clock } from "./clock.js";
import { button, Keyboard } from "./controls.js";
import { patch } from "./patch.js";
import { Play } from "./play.js";
import { around, fitSeats, plate } from "./seats.js";
import { isOn, setSetting, settings } from "./settings.js";
import { guideNote, introSheet, pauseVeil, resultSheet, verdict } from "./sheets.js";
import { Stage } from "./stage.js";

/** @typedef {import("./types.js").Frame} Frame */

const PEEK_MS = 5000;
const DOUBLE_TAP = { ms: 320, px: 24 };
const WIDE = 700;
const LOW = 430;
const WIDEST_HAND = 980;

/**
 * Whether the game waits for this seat. A race or an open floor is nobody's move.
 * @param {Pick<Frame, "wait">} frame
 * @param {number | null} seat
 */
export function isYourMove({ wait }, seat) {
  return seat !== null && wait.seats.includes(seat) && !["race", "floor"].includes(wait.kind);
}

export class Shell {
  /**
   * @param {HTMLElement} element
   * @param {import("./types.js").Setup} setup
   * @param {Frame} frame
   * @param {(play: Play) => import("./types.js").GameView} createView
   */
  constructor(element, setup, frame, createView) {
    this.setup = setup;
    this.ending = new AbortController();
    const { signal } = this.ending;
    this.root = el("div", {
      class: ["table", (setup.seat === null || setup.replay) && "onlooking"],
      "data-game": setup.game,
      "data-seat": setup.seat,
    });
    this.stage = new Stage(this.root);
    this.clock = new Clock();
    this.keyboard = new Keyboard(this.root, signal);
    const page = { redraw: () => this.draw(), onSend: () => this.onSend() };
    this.play = new Play(setup, frame, this.stage, page);
    this.play.peek = () => this.peek();
    this.view = createView(this.play);

    /** @type {Frame | undefined} */
    this.shown = undefined;
    this.shownAt = 0;
    this.guiding = Boolean(setup.guided) && setup.seat !== null;
    /** @type {"intro" | "result" | null} */
    this.sheet = this.guiding && frame.events.length ? "intro" : null;
    this.peeking = 0;
    this.lastTap = { timeStamp: 0, clientX: 0, clientY: 0, sent: false };

    this.arena = el("div", { class: "table-arena cloth" });
    this.tip = el("div");
    this.prompt = el("p", { class: "table-prompt", role: "status", "data-anchor": "prompt" });
    this.tools = el("div", { class: "table-tools" });
    const { digits, fuse } = this.clock;
    this.bar = el("div", { class: "table-bar" }, this.prompt, digits, this.tools, fuse);
    this.tray = el("div", { class: "table-tray" });
    this.dock = el("div", { class: "table-dock" }, this.tip, this.bar, this.tray);
    this.cover = el("div", { class: "table-cover" });
    this.root.append(this.arena, this.dock, this.stage.air, this.cover, this.stage.voice);
    element.replaceChildren(this.root);

    this.root.addEventListener("click", (event) => this.onTap(event), true);
    settings.addEventListener("change", () => this.draw(), { signal });
    this.resizing = new ResizeObserver(() => this.draw());
    this.resizing.observe(this.root);
    this.measure();
    preload(this.view.faces?.() ?? []);
  }

  /**
   * @param {Frame} frame
   * @param {number} arrivedAt
   */
  show(frame, arrivedAt) {
    const { play, stage, shown: last } = this;
    const isNewWait = last?.wait.id !== frame.wait.id;
    play.frame = this.shown = frame;
    this.shownAt = arrivedAt;
    if (isNewWait || frame.events.length) play.hinted = null;
    if (this.setup.replay || (isNewWait && frame.wait.kind === "race")) stage.clear();
    if (!frame.outcome && this.sheet === "result") this.sheet = null;
    this.view.notice?.(isNewWait);
    this.setClock();
    stage.begin(() => this.draw());

    if (isNewWait && this.isYours && frame.wait.kind !== "pause") stage.cue("turn");
    for (const event of frame.events) {
      if (event.fleeting) stage.announce(play.narrator.event(event));
      if (event.code === "janken") janken(play, /** @type {any} */ (event.args));
      // A replay with all hands open also carries what only the other seats were told.
      if ((event.only ?? play.seat) === play.seat) this.view.perform[event.code]?.(event.args);
    }
    if (frame.outcome && !last?.outcome && !this.setup.replay) this.conclude(frame, frame.outcome);
    stage.at = 0;
  }

  /** @param {import("./types.js").Company} company */
  showCompany(company) {
    const { paused } = this.play.company;
    this.play.company = company;
    if (company.paused !== paused) this.setClock();
    this.draw();
  }

  destroy() {
    this.ending.abort();
    this.resizing.disconnect();
    this.clock.stop();
    this.stage.clear();
    clearTimeout(this.peeking);
    this.root.remove();
  }

  get isYours() {
    return !this.setup.replay && isYourMove(this.play.frame, this.play.seat);
  }

  setClock() {
    const { frame, company } = this.play;
    const gone = company.paused ? 0 : performance.now() - this.shownAt;
    const remaining = frame.remaining === null ? null : Math.max(frame.remaining - gone, 0);
    this.clock.set(frame.wait, remaining, { paused: company.paused, owed: this.isYours });
  }

  /**
   * The result comes up once the last cards have been seen to fall.
   * @param {Frame} frame
   * @param {import("./types.js").Outcome} outcome
   */
  conclude(frame, outcome) {
    const { stage, seat } = this.play;
    const isLive = frame.events.length > 0;
    stage.at = isLive && stage.moves ? stage.at + 900 : 0;
    if (isLive) stage.cue(seat === null || outcome.ranks[seat] === 1 ? "win" : "lose");
    if (!stage.at) return this.open("result");
    stage.reveal("prompt");
    stage.later(() => this.open("result"));
  }

  /** @param {Shell["sheet"]} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.keyboard.spent = true;
    this.draw();
  }

  peek() {
    clearTimeout(this.peeking);
    this.peeking = setTimeout(() => {
      this.peeking = 0;
      this.draw();
    }, PEEK_MS);
    this.draw();
  }

  /**
   * The second half of a double tap would land on whatever the move brought under the finger.
   * @param {MouseEvent} event
   */
  onTap(event) {
    const { timeStamp, clientX, clientY } = event;
    const last = this.lastTap;
    const near = Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP.px;
    if (event.detail && last.sent && near && timeStamp - last.timeStamp < DOUBLE_TAP.ms) {
      event.stopPropagation();
      event.preventDefault();
    } else this.lastTap = { timeStamp, clientX, clientY, sent: false };
  }

  onSend() {
    this.lastTap.sent = this.keyboard.spent = true;
    if (this.sheet === "intro") this.sheet = null;
  }

  async askHint() {
    const { play } = this;
    const { id } = play.wait;
    const action = await this.setup.hint?.();
    if (play.wait.id !== id || action === undefined) return;
    if (!action) return toast(t("table-hint-wait"));
    play.hinted = action;
    this.view.follow?.(action);
    if (play.handHidden) this.peek();
    else this.draw();
    this.root.querySelector(".table-hinted")?.closest("button")?.focus();
  }

  measure() {
    const { clientWidth: width, clientHeight: height } = this.root;
    const low = height < LOW && width > height * 1.5;
    const wide = width >= WIDE && !low;
    this.root.dataset.shape = low ? "low" : wide ? "wide" : "narrow";
    this.root.style.setProperty("--table-h", `${height}px`);
    const dock = Math.max(Math.min(this.dock.clientWidth - 16, WIDEST_HAND), 200);
    this.play.size = { width, height, dock, wide };
  }

  draw() {
    if (this.ending.signal.aborted || !this.shown) return;
    const { play, root } = this;
    this.measure();
    play.handHidden = isOn("hideHand") && !this.peeking && !this.setup.replay;
    const scene = this.view.draw();
    const { outcome } = play.frame;
    root.dataset.wait = play.wait.name;
    root.dataset.waitId = String(play.wait.id);
    root.classList.toggle("crowded", play.seats.length > 5);
    root.classList.toggle("yours", this.isYours);

    const centre = el("div", { class: "table-centre", "data-anchor": "centre" }, scene.centre);
    const facts = el("div", { class: "table-facts" }, scene.facts);
    patch(this.arena, facts, scene.seat && around(play, scene.seat), centre);
    patch(this.prompt, this.promptFor(scene));
    patch(this.tools, this.toolsFor(scene));
    const endGuide = () => {
      this.guiding = false;
      this.draw();
    };
    patch(this.tip, this.guiding && !outcome && scene.tip && guideNote(scene.tip, endGuide));
    const showResult = { key: "result", class: "button secondary", first: true };
    const controls = outcome
      ? button(showResult, () => this.open("result"), t("table-see-result"))
      : scene.controls;
    const nearest = play.seat === null && scene.seat && plate(play, 0, scene.seat(0));
    patch(
      this.tray,
      el("div", { class: "table-controls", role: "group" }, controls),
      nearest && el("div", { class: "table-nearest cloth" }, nearest),
      scene.hand,
    );
    this.drawCover();
    fitSeats(this.arena);

    const room = /** @type {HTMLElement} */ (this.arena.lastElementChild);
    this.arena.style.setProperty("--room-w", `${room.clientWidth}px`);
    this.arena.style.setProperty("--room-h", `${room.clientHeight}px`);
    this.keyboard.settle();
  }

  /** A sheet does not change while it is up, and the result holds the page's own buttons. */
  drawCover() {
    const { play, cover } = this;
    const { outcome } = play.frame;
    const wanted = play.company.paused && !outcome ? "pause" : (this.sheet ?? "");
    if (cover.dataset.shows === wanted) return;
    cover.dataset.shows = wanted;
    const close = () => this.open(null);
    if (wanted === "pause") cover.replaceChildren(pauseVeil());
    else if (wanted === "intro") cover.replaceChildren(introSheet(play, close));
    else if (wanted === "result" && outcome) {
      cover.replaceChildren(resultSheet(play, outcome, this.view.reckon(outcome), close));
    } else cover.replaceChildren();
  }

  /** @param {import("./types.js").Scene} scene */
  promptFor(scene) {
    const { play } = this;
    const { name } = play.wait;
    const { game } = this.setup;
    if (play.frame.outcome) return el("b", null, verdict(play, play.frame.outcome));
    const yours = play.isAwaited && has(`${game}_table-you-${name}`) && play.word(`you-${name}`);
    const whose = this.whoseMove();
    const words = scene.prompt || yours || t(`${game}-wait-${name}`);
    return [whose && el("b", null, whose), " ", el("span", null, words)];
  }

  whoseMove() {
    const { narrator, wait, isAwaited } = this.play;
    const { kind, seats } = wait;
    if (kind === "race" || kind === "floor" || !seats.length) return "";
    if (isAwaited) return kind === "pause" ? "" : t("table-your-move");
    if (kind === "turn") return narrator.say("table-move-of", { seats });
    return narrator.say("table-waiting-for", { seats, count: seats.length });
  }

  /** @param {import("./types.js").Scene} scene */
  toolsFor(scene) {
    const { play } = this;
    const { kind } = play.wait;
    const tool = "button quiet icon-only";
    const mayAsk = play.company.hints && play.isAwaited && kind !== "race" && kind !== "pause";
    const hint = { key: "hint", class: tool, label: t("table-hint") };
    const hidden = isOn("hideHand");
    const eye = {
      key: "eye",
      class: tool,
      label: t(hidden ? "table-show-hand" : "table-hide-hand"),
    };
    return [
      mayAsk && button(hint, () => this.askHint(), icon("help")),
      Boolean(scene.hand) &&
        !this.setup.replay &&
        button(eye, () => setSetting("hideHand", !hidden), icon(hidden ? "hide" : "eye")),
    ];
  }
}
