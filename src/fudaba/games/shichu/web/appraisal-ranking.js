/** A position's exchanges from best to worst, and what the opponent's discards suggest. */

import { nameOf, t } from "../../../js/lib/text.js";
import { Fragment, h, useState } from "../../../js/lib/view.js";
import { discards, gradeBadge, percent, picture, pictures } from "./appraisal-parts.js";

/**
 * @import { Deck } from "../../../js/lib/protocol.js"
 * @import { Choice, Lesson, Reading } from "./lesson.js"
 */

const FIGURES = /** @type {const} */ (["win", "yaku", "robbed", "steals"]);
const SHOWN_AT_FIRST = 3;

/** @param {{ deck: Deck, lesson: Lesson, played?: Choice }} props */
export function Ranking({ deck, lesson, played }) {
  const { choices, exact, reading } = lesson;
  const [showsAll, setShowsAll] = useState(choices.length <= SHOWN_AT_FIRST + 1);
  // Where weakness cards are off, two columns would be all zeros.
  const steals = choices.some((choice) => choice.robbed || choice.steals);
  const figures = steals ? FIGURES : FIGURES.slice(0, 2);

  /** @param {Choice} choice @param {number} index */
  function row(choice, index) {
    if (!showsAll && index >= SHOWN_AT_FIRST && choice !== played) return null;
    const notes = [
      gradeBadge(choice),
      choice === played && h("b", null, t("shichu_coach-played")),
      choice.aim !== null &&
        h("span", null, t("shichu_coach-aim", { yaku: nameOf(deck.yaku[choice.aim]) })),
    ];
    return h(
      "tbody",
      { key: index, class: choice === played && "played" },
      h(
        "tr",
        null,
        h("td", { rowspan: 2, class: "appraisal-place" }, index + 1),
        h("th", { rowspan: 2, scope: "rowgroup" }, discards(deck, choice)),
        figures.map((name) => h("td", { "data-figure": name }, percent(choice[name]))),
      ),
      h("tr", null, h("td", { colspan: figures.length, class: "appraisal-notes" }, notes)),
    );
  }

  const kind = exact ? "exact" : "estimate";
  const heads = figures.map((name) => h("th", { scope: "col" }, t(`shichu_coach-${name}`)));
  const head = h("tr", null, h("th", { colspan: 2, scope: "col" }, t("shichu_coach-throw")), heads);
  const all = { type: /** @type {const} */ ("button"), class: "button small quiet" };
  return h(
    Fragment,
    null,
    h(
      "table",
      { class: "appraisal-ranking", "aria-label": t("shichu_coach-title") },
      h("thead", null, head),
      choices.map(row),
    ),
    !showsAll &&
      h(
        "button",
        { ...all, onClick: () => setShowsAll(true) },
        t("shichu_coach-show-all", { count: choices.length }),
      ),
    h(
      "p",
      { class: "fine", "data-basis": kind },
      h("span", { class: "badge" }, t(`shichu_coach-${kind}`)),
      ` ${t(`shichu_coach-${kind}-note`)} `,
      lesson.of_match && t("shichu_coach-of-match"),
    ),
    h("h3", { class: "ruled" }, t("shichu_coach-reading")),
    reading
      ? read(deck, reading, steals)
      : h("p", { class: "fine" }, t("shichu_coach-reading-none")),
  );
}

/** @param {Deck} deck @param {Reading} reading @param {boolean} steals */
function read(deck, { cards, yaku }, steals) {
  const likely = cards.map(([card, chance]) =>
    h("li", null, picture(deck, card), h("span", null, percent(chance))),
  );
  const made = yaku.map(([index, chance]) => {
    const { weakness } = deck.yaku[index];
    return h(
      "li",
      null,
      h("b", null, percent(chance)),
      h("span", null, nameOf(deck.yaku[index])),
      steals &&
        weakness.length > 0 && [
          h("small", null, t("shichu_coach-weakness")),
          pictures(deck, weakness),
        ],
    );
  });
  return [
    h("h4", null, t("shichu_coach-reading-cards")),
    h("ul", { class: "plain appraisal-likely" }, likely),
    h("h4", null, t("shichu_coach-reading-yaku")),
    made.length
      ? h("ul", { class: "plain appraisal-made" }, made)
      : h("p", { class: "fine" }, t("shichu_coach-reading-no-yaku")),
  ];
}
