/** What a game's scene knows and can do: the frame, the words, the moves and the stage. */

import { cardFace, useBackOf } from "../lib/cards.js";
import { Narrator } from "../lib/narrator.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useMemo, useState } from "../lib/view.js";
import { button } from "./controls.js";
import { useSetting } from "./settings.js";

/**
 * @import { Action } from "../lib/protocol.js"
 * @import { Attributes, Child, Tree } from "../lib/view.js"
 * @import { Frame, Roster, Setup } from "./types.js"
 *
 * @typedef {(card: number, options?: { small?: boolean } & Attributes<"span">) => Tree} Face
 *
 * @typedef {object} Showing
 * @property {Setup} setup
 * @property {Frame} frame
 * @property {Roster} roster
 * @property {import("./types.js").Size} size
 * @property {import("./stage.js").Stage} stage
 */

/**
 * @template [View=any]
 * @typedef {Omit<ReturnType<typeof usePlay>, "view"> & { view: View }} Play
 */

const PEEK_MS = 5000;

/**
 * An action's meaning, without what the mover fills in.
 * @param {Action} action
 */
export function actionKey({ verb, cards = [], target, choice, number }) {
  return [verb, [...cards].sort((a, b) => a - b).join("+"), target, choice, number].join("/");
}

/**
 * Whether the game waits for this seat. A race or an open floor is nobody's move.
 * @param {Pick<Frame, "wait">} frame
 * @param {number | null} seat
 */
export function isYourMove({ wait }, seat) {
  return seat !== null && wait.seats.includes(seat) && !["race", "floor"].includes(wait.kind);
}

/**
 * State that starts afresh whenever `moment` changes, such as a choice that lasts for one wait.
 * @template T
 * @param {unknown} moment
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useStateFor(moment, initial) {
  const now = useMemo(() => Symbol(), [moment]);
  const [kept, keep] = useState({ since: now, value: initial });
  return [kept.since === now ? kept.value : initial, (value) => keep({ since: now, value })];
}

/**
 * @param {Showing} showing
 * @param {() => void} onSend
 */
export function usePlay(showing, onSend) {
  const { setup, frame, stage } = showing;
  const { deck, names, seat, replay } = setup;
  const { wait } = frame;
  const narrator = new Narrator(setup.game, deck, names);

  const [hint, setHint] = useState(/** @type {{ action: Action | null, note: Child }?} */ (null));
  const hinted = hint?.action ?? null;
  useLayoutEffect(() => setHint(null), [wait.id]);
  useLayoutEffect(() => {
    if (frame.events.length) setHint(null);
  }, [frame]);
  const isHinted = (/** @type {Action} */ action) =>
    hinted !== null && actionKey(hinted) === actionKey(action);

  const hidesHand = useSetting("hideHand");
  const [peeking, setPeeking] = useState(false);
  useLayoutEffect(() => {
    const timer = peeking ? setTimeout(setPeeking, PEEK_MS, false) : undefined;
    return () => clearTimeout(timer);
  }, [peeking]);

  /** Moves that the room has not answered yet. */
  const [sending] = useState(() => new Set());
  const [isSending, setIsSending] = useState(false);

  /**
   * Whether the move was made. One that is already on its way is not sent twice.
   * @param {Action} action
   * @param {boolean} [sure] The player has seen any warning already.
   */
  async function send(action, sure) {
    const key = `${wait.id} ${actionKey(action)}`;
    if (!setup.act || sending.has(key)) return false;
    sending.add(key);
    setIsSending(true);
    onSend();
    const made = await setup.act(action, wait.id, sure);
    sending.delete(key);
    setIsSending(sending.size > 0);
    if (!made) stage.cue("refused");
    return made;
  }

  /**
   * A button that sends a legal action, or nothing where there is none.
   * @param {Action | undefined} action
   * @param {Child} content
   * @param {Partial<import("./controls.js").ButtonOptions>} [options]
   */
  function offer(action, content, options) {
    if (!action) return null;
    const all = { key: actionKey(action), "data-move": action.verb, ...options };
    return button(all, () => send(action), content, isHinted(action) && hintMark());
  }

  /**
   * One of the game's own words for its table.
   * @param {string} id
   * @param {Record<string, any>} [args] Seats, cards and yaku are named, as in events.
   */
  const word = (id, args) => narrator.say(`${setup.game}_table-${id}`, args);
  useBackOf(deck);
  /** Without its effect. @type {Face} */
  const face = (card, options) => cardFace(deck, card, { effect: null, ...options });

  return {
    ...showing,
    ...{ deck, names, seat, wait, view: frame.view, options: setup.options },
    ...{ narrator, word, face, send, isSending, offer, hinted, setHint, isHinted },
    advice: hint?.note,
    seats: names.map((_, each) => each),
    isAwaited: !replay && seat !== null && wait.seats.includes(seat),
    isYours: !replay && isYourMove(frame, seat),
    legal: (/** @type {string} */ verb) => frame.legal.filter((action) => action.verb === verb),
    handHidden: hidesHand && !peeking && !replay,
    /** Shows a hidden hand for a moment. */
    peek: () => setPeeking(true),
  };
}

export function hintMark() {
  return h("span", { class: "table-hinted" }, t("table-hinted"));
}
