/** What is laid over the table: the result, a first game's introduction, and a pause. */

import { el, icon } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "./controls.js";
import { youTag } from "./seats.js";

/**
 * @typedef {import("./play.js").Play} Play
 * @typedef {import("./types.js").Outcome} Outcome
 */

/**
 * @param {Play} play
 * @param {Outcome} outcome
 */
export function verdict(play, { ranks }) {
  const winners = play.seats.filter((seat) => ranks[seat] === 1);
  if (winners.length === ranks.length) return t("table-drawn");
  const isWinner = !play.setup.replay && winners.some((seat) => seat === play.seat);
  return isWinner ? t("table-you-win") : play.narrator.say("table-winners", { seats: winners });
}

/**
 * @param {Play} play
 * @param {Outcome} outcome
 * @param {import("./types.js").Reckoning} reckoning
 * @param {() => void} close
 */
export function resultSheet(play, outcome, { score, detail, summary }, close) {
  const { ranks } = outcome;
  const rows = [...play.seats]
    .sort((a, b) => ranks[a] - ranks[b])
    .map((seat) =>
      el(
        "li",
        { class: ["table-rank", ranks[seat] === 1 && "first", seat === play.seat && "own"] },
        el("span", { class: "table-place" }, t("table-rank", { rank: ranks[seat] })),
        el("span", { class: "table-name" }, el("bdi", null, play.names[seat]), youTag(play, seat)),
        el("b", null, score(seat)),
        detail && el("div", { class: "table-detail" }, detail(seat)),
      ),
    );
  const closing = { key: "close", class: "button quiet icon-only", label: t("table-see-table") };
  const label = t("table-result");
  const body = { class: "table-sheet-body", tabindex: 0, role: "region", "aria-label": label };
  const sheet = el(
    "section",
    { class: "table-sheet table-result", "data-key": "result" },
    el(
      "header",
      null,
      el("span", { class: "seal", "aria-hidden": true }, t("table-result-seal")),
      el("h2", null, verdict(play, outcome)),
      button(closing, close, icon("down")),
      el("p", null, t(`${play.setup.game}-reason-${outcome.reason}`)),
    ),
    el("div", { ...body, "data-first": true }, el("ol", { class: "plain" }, rows), summary),
  );
  if (play.setup.resultActions) sheet.append(el("footer", null, play.setup.resultActions));
  return sheet;
}

/**
 * @param {Play} play
 * @param {() => void} close
 */
export function introSheet(play, close) {
  const { game } = play.setup;
  const [goal, ...steps] = play.word("intro").split("\n");
  const list = steps.map((step) => el("li", null, step));
  const begin = { key: "begin", class: "button primary block", first: true };
  return el(
    "section",
    { class: "table-sheet table-intro", "data-key": "intro" },
    el(
      "header",
      null,
      el("span", { class: "seal", "aria-hidden": true }, t("table-guide-seal")),
      el("h2", null, t(`${game}-name`)),
      el("p", null, goal),
    ),
    el("div", { class: "table-sheet-body", tabindex: 0 }, el("ol", null, list)),
    el("footer", null, button(begin, close, t("table-begin"))),
  );
}

/**
 * @param {string} tip
 * @param {() => void} close
 */
export function guideNote(tip, close) {
  const closing = { key: "close", class: "button quiet icon-only", label: t("table-end-guide") };
  return el(
    "aside",
    { class: "table-tip", "aria-label": t("table-guide") },
    el("span", { class: "seal", "aria-hidden": true }, t("table-guide-seal")),
    el("p", { "aria-live": "polite" }, tip),
    button(closing, close, icon("close")),
  );
}

export function pauseVeil() {
  return el("div", { class: "table-veil" }, el("p", null, icon("pause"), t("table-paused")));
}

/** @param {number} points */
export function signed(points) {
  return `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
}

/**
 * A score, term by term.
 * @param {[label: string, points: number | string][]} terms
 */
export function sum(terms) {
  const rows = terms.map(([label, points]) =>
    el(
      "div",
      null,
      el("dt", null, label),
      el("dd", null, typeof points === "number" ? signed(points) : points),
    ),
  );
  return el("dl", { class: "table-sum" }, rows);
}
