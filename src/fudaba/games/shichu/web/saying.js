/** A yaku's pattern in words. Few decks have one, so the wording is fetched only then. */

import { useLate } from "../../../js/lib/late.js";

/** @param {{ deck: import("../../../js/lib/protocol.js").Deck, pattern: string }} props */
export function Saying({ deck, pattern }) {
  const wording = useLate(true, () => import("../../../js/invent/wording.js"));
  return wording?.patternWords(pattern, deck.cards) ?? "…";
}
