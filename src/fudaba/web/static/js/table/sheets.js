/** What is laid over the table: the result, a first game's introduction, and a pause. */

import { t } from "../lib/text.js";
import { h, icon } from "../lib/view.js";
import { button } from "./controls.js";
import { botMark, youTag } from "./seats.js";
import { isOn } from "./settings.js";

/**
 * @import { Outcome } from "../lib/protocol.js"
 * @import { Play } from "./play.js"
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
 */
export function resultRows(play, { ranks }, { score, detail }) {
  // A crowded result has no room for them.
  const hasRemarks = isOn("remarks") && ranks.length <= 8;
  const rows = [...play.seats]
    .sort((a, b) => ranks[a] - ranks[b])
    .map((seat) => {
      const { bot } = play.roster.seats[seat] ?? {};
      const level = bot && h("small", { class: "badge" }, t(`room-level-${bot}`));
      const name = [botMark(play, seat), h("bdi", null, play.names[seat]), level];
      const remark = hasRemarks && play.frame.remarks?.find((each) => each.seat === seat);
      return h(
        "li",
        { class: ["table-rank", ranks[seat] === 1 && "first", seat === play.seat && "own"] },
        h("span", { class: "table-place" }, t("table-rank", { rank: ranks[seat] })),
        h("span", { class: "table-name" }, name, youTag(play, seat)),
        h("b", null, score(seat)),
        remark && h("p", { class: "table-detail" }, h("q", null, remark.text)),
        detail && h("div", { class: "table-detail" }, detail(seat)),
      );
    });
  return h("ol", { class: "plain" }, rows);
}

/**
 * @param {Play} play
 * @param {Outcome} outcome
 * @param {import("./types.js").Reckoning} reckoning
 * @param {() => void} close
 */
export function resultSheet(play, outcome, reckoning, close) {
  const closing = { key: "close", class: "button quiet icon-only", label: t("table-see-table") };
  const { resultActions } = play.roster;
  return h(
    "section",
    { class: "table-sheet table-result", "data-key": "result" },
    h(
      "header",
      null,
      h("span", { class: "seal", "aria-hidden": true }, t("table-result-seal")),
      h("h2", null, verdict(play, outcome)),
      button(closing, close, icon("down")),
      h("p", null, t(`${play.setup.game}-reason-${outcome.reason}`)),
    ),
    h(
      "div",
      { class: "table-sheet-body", ...scrolling(t("table-result")), "data-first": "" },
      resultRows(play, outcome, reckoning),
      reckoning.summary,
    ),
    resultActions && h("footer", null, resultActions),
  );
}

/**
 * @param {Play} play
 * @param {() => void} close
 */
export function introSheet(play, close) {
  const { game } = play.setup;
  const [goal, ...steps] = play.word("intro").split("\n");
  const list = steps.map((step) => h("li", null, step));
  const begin = { key: "begin", class: "button primary block", first: true };
  return h(
    "section",
    { class: "table-sheet table-intro", "data-key": "intro" },
    h(
      "header",
      null,
      h("span", { class: "seal", "aria-hidden": true }, t("table-guide-seal")),
      h("h2", null, t(`${game}-name`)),
      h("p", null, goal),
    ),
    h("div", { class: "table-sheet-body", tabindex: 0 }, h("ol", null, list)),
    h("footer", null, button(begin, close, t("table-begin"))),
  );
}

/**
 * @param {string} tip
 * @param {() => void} close
 */
export function guideNote(tip, close) {
  const closing = { key: "close", class: "button quiet icon-only", label: t("table-end-guide") };
  return h(
    "aside",
    { class: "table-tip", "aria-label": t("table-guide") },
    h("span", { class: "seal", "aria-hidden": true }, t("table-guide-seal")),
    h("p", { "aria-live": "polite" }, tip),
    button(closing, close, icon("close")),
  );
}

export function pauseVeil() {
  return h("div", { class: "table-veil" }, h("p", null, icon("pause"), t("table-paused")));
}

/**
 * The attributes that let a keyboard scroll a box.
 * @param {string} label
 */
export function scrolling(label) {
  return /** @type {const} */ ({ tabindex: 0, role: "region", "aria-label": label });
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
    h(
      "div",
      null,
      h("dt", null, label),
      h("dd", null, typeof points === "number" ? signed(points) : points),
    ),
  );
  return h("dl", { class: "table-sum" }, rows);
}
