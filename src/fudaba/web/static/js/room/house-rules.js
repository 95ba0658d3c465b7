/** The house rules of a room: the host's form, or the summary of what differs. */

import { el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";

/**
 * An element that follows the room until `stop` is called. The form is loaded only when needed.
 * @param {import("./session.js").Session} session
 * @param {{ editable: boolean }} options
 */
export function houseRules(session, { editable }) {
  const [summary, controls] = [el("div"), el("div")];
  const element = el("div", { class: editable && "stack" }, summary, controls);
  let show = () => {};
  const stop = session.on(["room"], () => show());

  /** @param {{ game: string, query: string }} chosen */
  const onChange = async ({ game, query }) =>
    Boolean(await session.ask("arrange", { game, query }));

  import("../rules/form.js").then(
    ({ mountRules }) => {
      const form = mountRules(controls, { onChange, summary });
      show = () => session.room && form.show({ ...session.arrangement, editable });
      show();
    },
    () => fill(element, el("p", { class: "notice error" }, t("room-not-loaded"))),
  );
  return { element, stop };
}
