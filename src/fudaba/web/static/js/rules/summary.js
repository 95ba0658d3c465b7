/** What differs from the standard game, for everyone at the table to read. */

import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";

/**
 * @param {import("./types.js").RuleForm} form
 * @param {string | null} deck Its digest, unless it is the default one.
 */
export function summaryOf(form, deck) {
  if (form.refusal) return [el("p", { class: "notice error" }, form.refusal)];
  const changes = form.changes.map((change) =>
    el(
      "li",
      null,
      el(
        "details",
        null,
        el("summary", null, el("span", null, change.label), el("b", null, change.value)),
        el("p", { class: "help" }, change.help),
        el("p", { class: "help" }, `${change.origin} · ${t("house-was", change)}`),
      ),
    ),
  );
  return [
    changes.length
      ? el("ul", { class: "plain rules-changes", "aria-label": t("house-differs") }, changes)
      : el("p", null, t("house-no-changes")),
    el("p", { class: "fine" }, sizesOf(form.sizes), form.deck && [" · ", deckOf(form, deck)]),
  ];
}

/** @param {number[]} sizes */
function sizesOf(sizes) {
  const [low, high] = [sizes[0], sizes[sizes.length - 1]];
  return low === high ? t("house-size", { low }) : t("house-sizes", { low, high });
}

/**
 * @param {import("./types.js").RuleForm} form
 * @param {string | null} deck
 */
function deckOf(form, deck) {
  const size = { pictures: form.deck?.cards.length ?? 0, count: form.yaku };
  const href = deck ? `/yaku?deck=${deck}` : "/yaku";
  return el(
    "a",
    { href, target: "_blank" },
    t(deck ? "house-deck-own" : "house-deck-default", size),
  );
}
