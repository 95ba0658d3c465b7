/** What 死中求活 has for a returning player. */

import { link } from "../../../js/lib/link.js";
import { loadTopics, t } from "../../../js/lib/text.js";
import { collected } from "./collection.js";

await loadTopics("shichu_practice");

/** @param {string} deck @returns {import("../../../js/lib/practice.js").Practice[]} */
export function practice(deck) {
  const query = deck && `deck=${deck}`;
  const [made, stolen] = [collected(deck, "made").size, collected(deck, "stolen").size];
  return [
    {
      href: link("/yaku", query),
      title: t("shichu_practice-album"),
      note: t("shichu_practice-album-note", { made, stolen }),
      isDue: false,
    },
  ];
}
