/** What differs from the standard game, for everyone at the table to read. */

import { t } from "../lib/text.js";
import { h } from "../lib/view.js";

/**
 * @import { Described, RuleForm } from "./rule-form.js"
 * @import { Rules } from "./use-rules.js"
 */

/** @param {{ rules: Rules }} props */
export function RuleSummary({ rules }) {
  const { form, deck, idle, failure } = rules;
  return h(
    "div",
    { class: "rules-summary stack tight", "aria-live": "polite" },
    failure
      ? h(
          "p",
          { class: "notice error rules-refusal" },
          failure.cause,
          h(
            "button",
            { type: "button", class: "button small", onClick: failure.retry },
            t("house-retry"),
          ),
        )
      : form && (form.refusal ? refusalOf(form.refusal, rules) : summaryOf(form, deck, idle)),
  );
}

/** A link's fault may lie far down the form, so the way on is here too. @param {string} cause @param {Rules} rules */
function refusalOf(cause, { isBadLink, undo }) {
  const leaveOut = h(
    "button",
    { type: "button", class: "button small", onClick: undo },
    t("house-leave-out"),
  );
  return h("p", { class: "notice error cluster spread" }, cause, isBadLink && leaveOut);
}

/** @param {RuleForm} form @param {string | null} deck @param {string[]} idle */
function summaryOf(form, deck, idle) {
  const list = { class: "plain rules-changes", "aria-label": t("house-differs") };
  return [
    form.changes.length
      ? h(
          "ul",
          list,
          form.changes.map((change) => changeItem(change, idle.includes(change.name))),
        )
      : h("p", null, t("house-no-changes")),
    h("p", { class: "fine" }, sizesOf(form.sizes), form.deck && [" · ", deckLink(form, deck)]),
  ];
}

/** A longer value is a sentence, and goes under its label. */
const MOST_BESIDE = 24;

/** @param {Described} change @param {boolean} idle */
function changeItem({ name, label, value, help, origin, standard }, idle) {
  return h(
    "li",
    { key: name },
    h(
      "details",
      null,
      h(
        "summary",
        { class: value.length > MOST_BESIDE && "is-long" },
        h("span", null, label, idle && [" ", h("span", { class: "badge" }, t("house-idle"))]),
        h("b", null, value),
      ),
      h("p", { class: "help" }, help),
      h("p", { class: "help" }, `${origin} · ${t("house-was", { standard })}`),
    ),
  );
}

/** @param {number[]} sizes */
function sizesOf(sizes) {
  const [low, high] = [sizes[0], sizes[sizes.length - 1]];
  return low === high ? t("house-size", { low }) : t("house-sizes", { low, high });
}

/** @param {RuleForm} form @param {string | null} deck */
function deckLink(form, deck) {
  const size = { pictures: form.deck?.cards.length ?? 0, count: form.yaku };
  const href = `/yaku?deck=${deck ?? ""}`;
  const words = t(deck ? "house-deck-own" : "site-deck-standard", size);
  return h("a", { href, target: "_blank" }, words);
}
