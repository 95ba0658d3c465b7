/** The house rules of a room: the host's form, or the summary of what differs. */

import { el, fill } from "../lib/dom.js";
import { loadTopics, t } from "../lib/text.js";

/**
 * An element that follows the room until `stop` is called. The form is loaded only when needed.
 * @param {import("./session.js").Session} session
 * @param {{ editable: boolean }} options
 */
export function houseRules(session, { editable }) {
  const [summary, controls] = [el("div"), el("div")];
  const element = el("div", { class: editable && "stack" }, summary, controls);
  /** @type {ReturnType<typeof import("../rules/form.js").mountRules> | undefined} */
  let form;

  /** @param {{ game: string, query: string }} chosen */
  const onChange = async ({ game, query }) =>
    Boolean(await session.ask("arrange", { game, query }));

  /** If the connection was down, this tries again with the room's next message. */
  async function show() {
    try {
      const [{ mountRules }] = await Promise.all([import("../rules/form.js"), loadTopics("house")]);
      if (!form) fill(summary);
      form ??= mountRules(controls, { onChange, summary });
      if (session.room) form.show({ ...session.arrangement, editable });
    } catch {
      if (!form) fill(summary, el("p", { class: "notice error" }, t("room-not-loaded")));
    }
  }

  show();
  return { element, stop: session.on(["room"], show) };
}
