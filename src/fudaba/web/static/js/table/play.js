/** What a game's view knows and can do: the frame, the words, the moves and the stage. */

import { el } from "../lib/dom.js";
import { Narrator } from "../lib/narrator.js";
import { t } from "../lib/text.js";
import { button } from "./controls.js";

/**
 * @typedef {import("./types.js").Action} Action
 * @typedef {import("./types.js").Child} Child
 */

/**
 * An action's meaning, without what the mover fills in.
 * @param {Action} action
 */
export function actionKey({ verb, cards = [], target, choice, number }) {
  return [verb, [...cards].sort((a, b) => a - b).join("+"), target, choice, number].join("/");
}

/** @template [View=any] */
export class Play {
  /**
   * @param {import("./types.js").Setup} setup
   * @param {import("./types.js").Frame<View>} frame
   * @param {import("./stage.js").Stage} stage
   * @param {{ redraw: () => void, onSend: () => void }} page
   */
  constructor(setup, frame, stage, page) {
    this.setup = setup;
    this.deck = setup.deck;
    this.options = setup.options;
    this.names = setup.names;
    this.seat = setup.seat;
    this.seats = setup.names.map((_, seat) => seat);
    this.frame = frame;
    this.stage = stage;
    this.redraw = page.redraw;
    this.onSend = page.onSend;
    this.narrator = new Narrator(setup.game, setup.deck, setup.names);
    /** @type {import("./types.js").Company} */
    this.company = { seats: [], paused: false, hints: false };
    /** Of the whole table, except `dock`, which is the width that a hand may take. */
    this.size = { width: 0, height: 0, dock: 0, wide: false };
    /** @type {Action | null} */
    this.hinted = null;
    this.handHidden = false;
    /** Shows a hidden hand for a moment. */
    this.peek = () => {};
    /** Moves that the room has not answered yet. @type {Set<string>} */
    this.sending = new Set();
  }

  get view() {
    return this.frame.view;
  }

  get wait() {
    return this.frame.wait;
  }

  get isAwaited() {
    return !this.setup.replay && this.seat !== null && this.wait.seats.includes(this.seat);
  }

  /**
   * One of the game's own words for its table.
   * @param {string} id
   * @param {Record<string, any>} [args] Seats, cards and yaku are named, as in events.
   */
  word(id, args) {
    return this.narrator.say(`${this.setup.game}_table-${id}`, args);
  }

  /** @param {string} verb */
  legal(verb) {
    return this.frame.legal.filter((action) => action.verb === verb);
  }

  /** @param {Action} action */
  isHinted(action) {
    return this.hinted !== null && actionKey(this.hinted) === actionKey(action);
  }

  /**
   * Whether the move was made. One that is already on its way is not sent twice.
   * @param {Action} action
   */
  async send(action) {
    const key = `${this.wait.id} ${actionKey(action)}`;
    if (!this.setup.act || this.sending.has(key)) return false;
    this.sending.add(key);
    this.onSend();
    this.stage.root.toggleAttribute("data-sending", true);
    const made = await this.setup.act(action, this.wait.id);
    this.sending.delete(key);
    this.stage.root.toggleAttribute("data-sending", this.sending.size > 0);
    if (!made) this.stage.cue("refused");
    return made;
  }

  /**
   * A button that sends a legal action, or nothing where there is none.
   * @param {Action | undefined} action
   * @param {Child} content
   * @param {Partial<import("./controls.js").ButtonOptions>} [options]
   */
  offer(action, content, options = {}) {
    if (!action) return null;
    const attributes = { "data-move": action.verb, ...options.attributes };
    const all = { key: actionKey(action), ...options, attributes };
    return button(all, () => this.send(action), content, this.isHinted(action) && hintMark());
  }
}

export function hintMark() {
  return el("span", { class: "table-hinted" }, t("table-hinted"));
}
