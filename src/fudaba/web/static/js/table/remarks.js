/** A line from a bot's character. It shows above the table, so it covers no card and no call. */

import { crest } from "../lib/cards.js";
import { loadStyles } from "../lib/styles.js";
import { h, toElement } from "../lib/view.js";
import { isOn } from "./settings.js";

const STAY_MS = 3600;
const TIME_TO_READ_MS = 1600;
/** What follows a pause that runs by itself may be a race. */
const CLEAR_AHEAD_MS = 600;

/** A shared device draws a frame again for each person who takes it. */
let shown = "";

/**
 * @param {import("./play.js").Play} play
 * @param {number} began When the frame was drawn.
 * @param {number} after Milliseconds of ceremony to come, whose ending it must not give away.
 */
export async function showRemark({ frame, roster, names, stage, wait }, began, after) {
  const [{ seat, text }] = frame.remarks ?? [];
  const { character } = roster.seats[seat];
  const which = `${wait.id} ${text}`;
  if (!character || !isOn("remarks") || shown === which || !frame.events.length) return;
  shown = which;

  await loadStyles("css/table/remarks");
  const gone = performance.now() - began;
  const limit = wait.seats.length ? Infinity : (frame.remaining ?? 0) - CLEAR_AHEAD_MS - gone;
  if (limit < TIME_TO_READ_MS / 2) return;
  const from = Math.max(Math.min(after - gone, limit - TIME_TO_READ_MS), 0);

  const stay = Math.min(STAY_MS, limit - from);
  const words = h("span", null, h("b", null, names[seat]), " ", text);
  const style = { "--stay": `${stay}ms` };
  const look = { class: "table-remark", style, onClick: () => remark.remove() };
  const remark = toElement(h("p", look, crest(character), words));
  stage.later(() => {
    document.querySelector(".table-remark")?.remove();
    document.querySelector("[data-remarks]")?.append(remark);
    setTimeout(() => remark.remove(), stay);
  }, from);
}
