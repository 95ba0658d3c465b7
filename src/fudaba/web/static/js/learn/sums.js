/** What both helpers share: asking the server for a score, and setting out its arithmetic. */

import { ask, reason } from "../lib/ask.js";
import { el } from "../lib/dom.js";
import { lang, t } from "../lib/text.js";

/** @typedef {{ label: string, amount: string }} Term */

/** @param {number} points */
export const figure = (points) => points.toLocaleString(lang).replace("-", "−");

/**
 * @param {Term[]} terms
 * @param {string} label
 * @param {number} total
 */
export function sumTable(terms, label, total) {
  /** @param {Term} term @param {string} [kind] */
  const line = ({ label, amount }, kind) =>
    el("div", { class: kind }, el("dt", null, label), el("dd", null, amount));
  const lines = terms.map((term) => line(term));
  return el("dl", { class: "sum" }, lines, line({ label, amount: figure(total) }, "sum-total"));
}

/**
 * Requests to one address, of which only the latest is heard back from.
 * @param {string} url
 * @param {(answer: any) => void} onAnswer
 * @param {(notice: HTMLElement) => void} onTrouble
 */
export function asker(url, onAnswer, onTrouble) {
  let latest = 0;
  /** @param {object} body */
  async function send(body) {
    const mine = ++latest;
    let answer;
    try {
      answer = await ask(url, body);
    } catch (error) {
      const retry = { type: "button", class: "button small", onclick: () => send(body) };
      const notice = { class: "notice error cluster spread" };
      if (mine !== latest) return;
      onTrouble(el("p", notice, reason(error), el("button", retry, t("house-retry"))));
      return;
    }
    if (mine === latest) onAnswer(answer);
  }
  return { send, cancel: () => ++latest };
}

/**
 * Redraws part of the page, and returns focus to the control with the same `data-key`.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  const again = key && document.querySelector(`[data-key="${key}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
