/** Under the result of a course's step, the way back to the course. */

import { lastStarted, passes } from "../lib/course.js";
import { loadTopics, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { matchOf } from "./finished.js";

/** @param {import("../lib/protocol.js").Result} result @param {import("./context.js").Inside} inside */
export async function onward(result, { room, me }) {
  const [goal, match] = [lastStarted(), matchOf(result, room, me)];
  const isStep = match && goal?.game === match.game && goal.preset === match.preset;
  if (!isStep || match.opponents.includes(null)) return null;
  await loadTopics("progress");
  const isPassed = passes(goal, match);
  const look = isPassed ? "button secondary" : "button small";
  const words = t(isPassed ? "progress-onward" : "progress-back");
  return h("a", { id: "onward", class: look, href: "/progress" }, words);
}
