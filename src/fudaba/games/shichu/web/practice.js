/** What 死中求活 has for a returning player. */

import { link } from "../../../js/lib/link.js";
import { loadTopics, t } from "../../../js/lib/text.js";
import { Attempts } from "./attempts.js";
import { collected } from "./collection.js";
import { answers, streak, today } from "./days.js";

await loadTopics("shichu_practice");

/** @param {string} deck @returns {import("../../../js/lib/practice.js").Practice[]} */
export function practice(deck) {
  const query = deck && `deck=${deck}`;
  const isNew = !answers().has(today());
  const mistakes = new Attempts(deck).due().length;
  const [made, stolen] = [collected(deck, "made").size, collected(deck, "stolen").size];
  return [
    {
      href: "/daily",
      title: t("shichu_practice-daily"),
      note: t(`shichu_practice-daily-${isNew ? "new" : "done"}`, { count: streak(today()) }),
      isDue: isNew,
    },
    {
      href: `${link("/trainer", query)}#exchange`,
      title: t("shichu_practice-drill"),
      note: t("shichu_practice-drill-note", { count: mistakes }),
      isDue: mistakes > 0,
    },
    {
      href: link("/yaku", query),
      title: t("shichu_practice-album"),
      note: t("shichu_practice-album-note", { made, stolen }),
      isDue: false,
    },
  ];
}
