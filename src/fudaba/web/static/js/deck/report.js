/** What the server says of the draft. It is asked once for each wording, and one at a time. */

import { ask, reason } from "../lib/ask.js";
import { useEffect, useRef, useState } from "../lib/view.js";
import { rowsOf, textOf } from "./draft.js";

const PAUSE_MS = 400;
const MOST_KEPT = 20;

/**
 * @import { Card } from "../lib/protocol.js"
 * @import { Draft } from "./draft.js"
 * @import { Report as Answer } from "./answers.js"
 * @typedef {Answer["mistakes"][0] & { key?: number }} Remark With the key of its entry.
 * @typedef {{ faces: Map<number, Card | null>, odds: Map<number, string>, mistakes: Remark[],
 *   warnings: Remark[], overall: string, suggested: Map<number, number> }} Report
 */

/** @type {Report} */
const NO_REPORT = {
  faces: new Map(),
  odds: new Map(),
  mistakes: [],
  warnings: [],
  overall: "",
  suggested: new Map(),
};

/** By the draft's text, the oldest first. @type {Map<string, Answer>} */
const answers = new Map();

/** @param {Draft} draft @returns {Promise<Report>} */
async function reportOn(draft) {
  const text = textOf(draft);
  /** @type {Answer} */
  const answer = answers.get(text) ?? (await ask("/deck/check", rowsOf(draft)));
  answers.set(text, answer);
  if (answers.size > MOST_KEPT) answers.delete([...answers.keys()][0]);
  /** @param {Remark} remark */
  const keyed = (remark) => ({
    ...remark,
    key: remark.part ? draft[remark.part][remark.index ?? 0].key : undefined,
  });
  return {
    faces: new Map(draft.cards.map(({ key }, at) => [key, answer.cards[at]])),
    odds: new Map(draft.yaku.map(({ key }, at) => [key, answer.odds[at]])),
    mistakes: answer.mistakes.map(keyed),
    warnings: answer.warnings.map(keyed),
    overall: answer.overall,
    suggested: new Map(answer.suggested.map((points, at) => [draft.yaku[at].key, points])),
  };
}

/** @param {Draft} draft */
export function useReport(draft) {
  const [report, setReport] = useState(NO_REPORT);
  const [failure, setFailure] = useState("");
  const latest = useRef(draft);
  latest.current = draft;
  const queue = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));

  /** Of the draft as it is when its turn comes. @returns {Promise<Report | null>} */
  function check() {
    const turn = queue.current.then(async () => {
      try {
        const fresh = await reportOn(latest.current);
        setReport(fresh);
        setFailure("");
        return fresh;
      } catch (error) {
        setFailure(reason(error));
        return null;
      }
    });
    queue.current = turn;
    return turn;
  }

  useEffect(() => {
    const isFree = report === NO_REPORT || answers.has(textOf(draft));
    const timer = setTimeout(check, isFree && !failure ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return { report, failure, check };
}
