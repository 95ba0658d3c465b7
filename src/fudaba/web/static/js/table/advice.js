/** A hint at the table: the mark, a line that says why, and the way to a fuller account. */

import { loadStyles } from "../lib/styles.js";
import { loadTopics, t } from "../lib/text.js";
import { h, icon } from "../lib/view.js";
import { button } from "./controls.js";
import { reasonLine } from "./reason.js";

/**
 * @import { Hinted } from "../lib/protocol.js"
 * @import { Play } from "./play.js"
 * @import { Scene } from "./types.js"
 */

/** @param {{ current: { play: Play, scene: Scene } }} latest The table moves on meanwhile. */
export async function askHint(latest) {
  const { setup, wait } = latest.current.play;
  const [hint] = await Promise.all([setup.hint?.(), loadStyles("css/table/advice")]);
  if (hint?.reason) await loadTopics(`${setup.game}_coach`);
  const { play, scene } = latest.current;
  if (!hint || play.wait.id !== wait.id) return;
  const { action } = hint;
  const close = () => play.setHint({ action, note: null });
  play.setHint({ action, note: (hint.reason || !action) && adviceNote(play, hint, close) });
  if (action) scene.follow?.(action);
  if (play.handHidden) play.peek();
}

/** @param {Play} play @param {Hinted} hint @param {() => void} close */
function adviceNote(play, { reason, appraisal }, close) {
  async function showMore() {
    const own = await import(`../../games/${play.setup.game}/web/appraisal.js`);
    own.showAppraisal(play, appraisal);
  }
  const closing = { key: "close", class: "button quiet icon-only", label: t("table-hint-close") };
  return h(
    "aside",
    { class: "table-advice", "aria-label": t("table-hinted") },
    h("p", { role: "status" }, reason ? reasonLine(play.narrator, reason) : t("table-hint-wait")),
    appraisal && button({ key: "more", class: "button small" }, showMore, t("table-hint-more")),
    button(closing, close, icon("close")),
  );
}
