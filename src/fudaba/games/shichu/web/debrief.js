/** A match looked back on: accuracy, luck and skill, and each exchange to study or try again. */

import { showDialog } from "../../../js/lib/dialog.js";
import { useLate } from "../../../js/lib/late.js";
import { lang, t } from "../../../js/lib/text.js";
import { Fragment, h } from "../../../js/lib/view.js";
import { useDebrief } from "../../../js/table/debriefing.js";
import { Exercise, loadAppraisal } from "./appraisal.js";
import { choiceOf, discards, gradeBadge, percent } from "./appraisal-parts.js";

/**
 * @import { Deck } from "../../../js/lib/protocol.js"
 * @import { Choice, Move, Tally } from "./lesson.js"
 * @typedef {import("../../../js/table/debriefing.js").Debrief<Move, Tally>} Debrief
 */

export const load = loadAppraisal;

/** @param {Move} move */
const playedIn = ({ lesson, played }) => /** @type {Choice} */ (choiceOf(lesson, played));

/** @param {Debrief} debrief @param {keyof Tally} name */
const sum = ({ tallies }, name) => tallies.reduce((total, tally) => total + tally[name], 0);

/** @param {string} id @param {() => void} onClick */
const button = (id, onClick, look = "") =>
  h(
    "button",
    { type: "button", class: ["button small", look], "data-key": id, onClick },
    t(`shichu_coach-${id}`),
  );

/** The line on a match's result. @param {{ play: import("./table.js").Play }} props */
export function Marks({ play: { deck, roster, seat } }) {
  const hasWords = useLate(true, load);
  const { debrief, failure, retry } = useDebrief(`/replay/${roster.replay}`, undefined, seat);
  if (!hasWords) return null;
  const open = () =>
    debrief && showDialog(t("shichu_coach-debrief"), () => h(Summary, { deck, debrief }));
  return h(
    "div",
    { class: "debrief-marks" },
    debrief ? accuracy(debrief) : h("p", { class: "fine" }, failure || t("shichu_coach-working")),
    debrief ? button("look-back", open) : failure && button("retry", retry),
  );
}

/** @param {Debrief} debrief */
function accuracy(debrief) {
  const moves = debrief.moves.map(({ move }) => move);
  if (!moves.length) return h("p", null, t("shichu_coach-luck-and-skill"));
  const lost = sum(debrief, "exchanges");
  const count = moves.filter((move) => playedIn(move).grade === "mistake").length;
  return h(
    "p",
    { class: "debrief-accuracy" },
    h("span", null, t("shichu_coach-accuracy")),
    h("b", null, percent(lost ? Math.max(1 - lost / sum(debrief, "at_random"), 0) : 1)),
    h("span", null, t("shichu_coach-mistakes", { count })),
    moves.some(({ lesson }) => !lesson.exact) &&
      h("span", { class: "badge" }, t("shichu_coach-estimate")),
  );
}

/** @param {{ deck: Deck, debrief: Debrief }} props */
export function Summary({ deck, debrief }) {
  const entries = debrief.moves.map(({ move }) => {
    const played = playedIn(move);
    return h(
      "li",
      null,
      h(
        "span",
        null,
        h("span", null, t("shichu_coach-game", { game: move.game })),
        gradeBadge(played),
      ),
      discards(deck, played),
      played.grade === "best" ? moveButton(deck, move) : tryButton(deck, move),
    );
  });
  return h(
    "div",
    { class: "appraisal debrief" },
    entries.length > 0 && [
      accuracy(debrief),
      h("p", { class: "fine" }, t("shichu_coach-accuracy-note")),
      h("ol", { class: "plain debrief-moves" }, entries),
    ],
    sum(debrief, "even") > 0 && luckAndSkill(debrief),
  );
}

/** @param {Debrief} debrief */
function luckAndSkill(debrief) {
  // In hundredths, so that the lines add up as they are shown.
  const [even, won, deal, exchanges, declarations] = /** @type {const} */ ([
    ...["even", "won", "deal", "exchanges", "declarations"],
  ]).map((name) => Math.round(100 * sum(debrief, /** @type {keyof Tally} */ (name))));
  const draws = won - even - deal + exchanges + declarations;
  const parts = { deal, draws, exchanges: -exchanges, declarations: -declarations };
  /** @param {string} id @param {number} value @param {"auto" | "exceptZero"} signDisplay */
  function line(id, value, signDisplay) {
    const wins = (value / 100).toLocaleString(lang, { minimumFractionDigits: 2, signDisplay });
    const figure = h("dd", null, t("shichu_coach-wins", { wins: wins.replace("-", "−") }));
    return h("div", { "data-part": id }, h("dt", null, t(`shichu_coach-${id}`)), figure);
  }
  return h(
    Fragment,
    null,
    h("h3", { class: "ruled" }, t("shichu_coach-luck-and-skill")),
    h(
      "dl",
      { class: "debrief-sum" },
      line("even", even, "auto"),
      Object.entries(parts).map(([id, value]) => line(id, value, "exceptZero")),
      line("won", won, "auto"),
    ),
  );
}

/** @param {Deck} deck @param {Move} move @param {number[]} [given] */
const showMove = (deck, { game, lesson }, given) =>
  showDialog(t("shichu_coach-game", { game }), () => h(Exercise, { deck, lesson, given }));

/** Opens the ranking, with the move that was made. @param {Deck} deck @param {Move} move */
export const moveButton = (deck, move) =>
  button("see-ranking", () => showMove(deck, move, move.played));

/** @param {Deck} deck @param {Move} move */
const tryButton = (deck, move) => button("try-again", () => showMove(deck, move), "primary");
