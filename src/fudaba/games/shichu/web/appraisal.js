/** The coach's account of an exchange, wherever it is shown. Call `loadAppraisal` first. */

import { showDialog } from "../../../js/lib/dialog.js";
import { loadStyles } from "../../../js/lib/styles.js";
import { loadTopics, t } from "../../../js/lib/text.js";
import { h } from "../../../js/lib/view.js";
import { Exercise } from "./appraisal-exercise.js";
import { because, position } from "./appraisal-parts.js";
import { Ranking } from "./appraisal-ranking.js";

export { Exercise };

/**
 * @import { Deck } from "../../../js/lib/protocol.js"
 * @import { Lesson } from "./lesson.js"
 */

export const loadAppraisal = () =>
  Promise.all([
    loadTopics("engine", "shichu_coach"),
    ...["css/table/advice", "games/shichu/web/appraisal"].map(loadStyles),
  ]);

/** For the hand in play. @param {{ deck: Deck }} play @param {Lesson} lesson */
export async function showAppraisal({ deck }, lesson) {
  await loadAppraisal();
  const [best] = lesson.choices;
  const parts = [position(deck, lesson, best.cards), because(deck, best)];
  showDialog(t("shichu_coach-title"), () =>
    h("div", { class: "appraisal" }, parts, h(Ranking, { deck, lesson })),
  );
}
