/** Buttons, and what makes the whole table playable from a keyboard. */

import { el, isComposing } from "../lib/dom.js";

/**
 * @typedef {object} ButtonOptions
 * @property {string} key Tells it from its siblings between frames.
 * @property {string | (string | false | undefined)[]} [class]
 * @property {string} [label] For screen readers, where the content does not say it.
 * @property {boolean} [first] Where the keyboard's focus goes when it has nowhere to be.
 * @property {string} [hotkey] A capital letter or a digit.
 * @property {boolean} [pressed]
 * @property {Record<string, any>} [attributes]
 */

/**
 * @param {ButtonOptions} options
 * @param {(event: Event) => void} onclick
 * @param {...import("./types.js").Child} content
 */
export function button(options, onclick, ...content) {
  const attributes = {
    type: "button",
    class: options.class ?? "button",
    "data-key": options.key,
    "data-first": options.first,
    "aria-label": options.label,
    "aria-keyshortcuts": options.hotkey,
    "aria-pressed": options.pressed,
    ...options.attributes,
  };
  const keycap = options.hotkey && el("kbd", { "aria-hidden": true }, options.hotkey);
  return Object.assign(el("button", attributes, ...content, keycap), { onclick });
}

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {EventTarget | null} target */
const isTyping = (target) => target instanceof Element && target.matches("input, textarea, select");
const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** Whether the last input was a key. It outlasts a table, so that a rematch starts in focus. */
let usesKeys = false;
addEventListener("keydown", () => (usesKeys = true), true);
addEventListener("pointerdown", () => (usesKeys = false), true);

export class Keyboard {
  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    /** The focused control has done its job, so focus may move on to the next choice. */
    this.spent = false;
    const onKey = (/** @type {KeyboardEvent} */ event) => this.onKey(event);
    document.addEventListener("keydown", onKey, { signal });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || isComposing(event) || isTyping(event.target) || isDialogOpen()) return;
    const inside = event.target instanceof Node && this.root.contains(event.target);
    if (event.repeat && event.key === "Enter" && inside) event.preventDefault();
    const step = STEPS[event.key];
    if (step && inside) this.step(event, step);
    if (event.key === "Tab" || step) this.spent = false;

    const hotkey = /^(?:Key|Digit|Numpad)(\w)$/.exec(event.code)?.[1];
    const control = hotkey && this.root.querySelector(`[aria-keyshortcuts="${hotkey}"]`);
    if (control instanceof HTMLElement && !event.repeat) {
      event.preventDefault();
      // The key's own event, not a click made from it: a race reads its time.
      control.onclick?.(/** @type {any} */ (event));
    }
  }

  /**
   * Arrow keys go round a group of buttons.
   * @param {KeyboardEvent} event
   * @param {number} step
   */
  step(event, step) {
    const group = document.activeElement?.closest('[role="group"]');
    if (!group) return;
    event.preventDefault();
    const buttons = [...group.querySelectorAll("button")];
    const index = buttons.findIndex((each) => each.matches(":focus"));
    buttons[(index + step + buttons.length) % buttons.length].focus();
  }

  /** After drawing. It never takes focus from a field, a dialog or the rest of the page. */
  settle() {
    const active = document.activeElement;
    const isFree = active === document.body || (this.spent && this.root.contains(active));
    if (!usesKeys || !isFree || isTyping(active) || isDialogOpen()) return;
    const first =
      this.root.querySelector(".table-sheet [data-first]") ??
      this.root.querySelector("[data-first]");
    if (!(first instanceof HTMLElement)) return;
    first.focus();
    this.spent = false;
  }
}
