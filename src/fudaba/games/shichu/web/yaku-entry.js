/** One yaku: its points, the cards that make it, and the card that steals it. */

import { namedCard } from "../../../js/learn/cards.js";
import { lang, nameOf, t } from "../../../js/lib/text.js";
import { h } from "../../../js/lib/view.js";
import { Saying } from "./saying.js";

/**
 * Needs the topic "yaku".
 * @param {import("../../../js/lib/protocol.js").Deck} deck
 * @param {number} index
 * @param {string} [footnote]
 */
export function yakuEntry(deck, index, footnote) {
  const yaku = deck.yaku[index];
  const otherName = lang === "ja" || !yaku.english ? yaku.reading : yaku.name;
  /** @param {"all_of" | "one_of" | "weakness"} part */
  const group = (part) =>
    yaku[part].length > 0 &&
    h(
      "dl",
      { class: part },
      h("dt", null, t(`yaku-${part}`)),
      h(
        "dd",
        null,
        yaku[part].map((id) => namedCard(deck, id)),
      ),
    );
  /** @param {"pattern" | "weakness_pattern"} part */
  function said(part) {
    const [pattern, look] = [yaku[part], part === "pattern" ? "all_of" : "weakness"];
    const words = pattern && h("dd", null, h(Saying, { deck, pattern }));
    return words && h("dl", { class: look }, h("dt", null, t(`yaku-${look}`)), words);
  }
  return h(
    "article",
    { class: "yaku", "data-yaku": index },
    h(
      "header",
      null,
      h(
        "div",
        null,
        h("h2", null, nameOf(yaku)),
        h("p", { class: "fine" }, h("span", { lang: "ja" }, otherName)),
      ),
      h(
        "p",
        { class: "yaku-points" },
        h("b", null, t("yaku-points", { points: yaku.points })),
        footnote && h("span", { class: "fine" }, footnote),
      ),
    ),
    h(
      "div",
      { class: "yaku-cards" },
      h("div", null, group("all_of"), group("one_of"), said("pattern")),
      group("weakness"),
      said("weakness_pattern"),
    ),
  );
}
