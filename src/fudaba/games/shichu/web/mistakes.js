/** The player's own mistakes, kept for the exchange drill. */

import { enter } from "../../../js/lib/ledger.js";
import { fetchDebrief } from "../../../js/table/debriefing.js";
import { choiceOf } from "./appraisal-parts.js";

/** @param {import("../../../js/table/types.js").Finish} finish */
export async function keepMistakes({ id, match, seats: [seat] }) {
  // On a shared device, nobody can say whose drill it is.
  if (match.shared) return;
  /** @type {import("./debrief.js").Debrief | null} The result sheet says why not. */
  const debrief = await fetchDebrief(`/replay/${id}`, undefined, seat).catch(() => null);
  const { at, query } = match;
  for (const { step, move } of debrief?.moves ?? []) {
    const { lesson, played, plain, deck } = move;
    const choice = choiceOf(lesson, played);
    if (!plain || choice?.grade !== "mistake") continue;
    const { hand, thrown } = lesson;
    const mistake = { at, deck, query, hand, thrown, played, loss: choice.loss };
    enter("shichu.mistakes", { [`${id}/${step}`]: mistake });
  }
}
