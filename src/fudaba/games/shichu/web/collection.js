/** 役図鑑: the yaku that have been made and stolen on this device, for each deck. */

import { enter, ledger } from "../../../js/lib/ledger.js";
import { loadTopics, nameOf, t } from "../../../js/lib/text.js";
import { toast } from "../../../js/lib/toast.js";

const COLLECTION = "shichu.collection";

/** @typedef {"made" | "stolen"} Deed */

/** @param {string} deck Its digest, or "" for the default. @param {Deed} deed @param {string} name */
const idOf = (deck, deed, name) => `${deck}/${deed}/${name}`;

/** By a yaku's name, when that was first done. @param {string} deck @param {Deed} deed */
export function collected(deck, deed) {
  const start = idOf(deck, deed, "");
  const entries = Object.entries(ledger(COLLECTION));
  const ours = entries.filter(([id, at]) => id.startsWith(start) && Number.isFinite(at));
  return new Map(ours.map(([id, at]) => [id.slice(start.length), Number(at)]));
}

/**
 * A yaku is made once it counts as declared, even if it is then stolen.
 * @param {import("../../../js/table/types.js").Finish} finish
 */
export async function collect({ match, view, deck, seats }) {
  /** @type {import("./view.js").View} */
  const { showdowns } = view;
  const added = new Set();
  /** @param {Deed} deed @param {number | null} index */
  function add(deed, index) {
    if (index === null) return;
    const yaku = deck.yaku[index];
    const id = idOf(match.deck ?? "", deed, yaku.name);
    if (enter(COLLECTION, { [id]: match.at })) added.add(nameOf(yaku));
  }
  for (const { sides } of showdowns) {
    for (const seat of seats) {
      const theirs = sides[1 - seat].claim;
      add("made", sides[seat].claim.yaku);
      if (theirs.robbed_by !== null) add("stolen", theirs.yaku);
    }
  }
  if (!added.size) return;
  await loadTopics("shichu_practice");
  toast(t("shichu_practice-collected", { count: added.size }), "good");
}
