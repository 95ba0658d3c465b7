/** Points that fit each yaku's rarity, in one tap, and the way to the lab's measure of them. */

import { setAddress } from "../lib/back.js";
import { isStatic, link } from "../lib/link.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { h, useLayoutEffect } from "../lib/view.js";
import { edited } from "./draft.js";
import { page } from "./state.js";

/** The lab's button opens the editor with this. */
const AT_ONCE = "#suggested-points";

/**
 * @param {{ editing: import("./state.js").Editing, hidden: boolean, onShow: () => void,
 *   save: (then: (digest: string) => void) => void }} props
 */
export function Balancing({ editing, hidden, onShow, save }) {
  const { draft, report } = editing;
  const moved = draft.yaku.filter(
    ({ key, cells }) => report.suggested.has(key) && report.suggested.get(key) !== +cells.points,
  );

  function apply() {
    editing.mark();
    for (const { key } of moved) {
      const cells = { points: String(report.suggested.get(key)) };
      editing.change((now) => edited(now, key, { cells }));
    }
    toast(t("editor-balance-applied", { count: moved.length }), "good");
  }
  useLayoutEffect(() => {
    // Only the first report counts, or points that are typed later would be written over.
    if (location.hash !== AT_ONCE || !report.faces.size) return;
    setAddress(location.pathname + location.search);
    onShow();
    if (moved.length) apply();
  }, [report]);

  if (hidden || !draft.yaku.length || report.mistakes.length) return null;
  /** @param {string} game */
  const measure = (game) => () =>
    save((deck) => location.assign(link(`/lab/${game}`, deck && `deck=${deck}`, "ask=balance")));
  /** @param {string} id @param {() => void} onClick */
  const button = (id, onClick) => h("button", { type: "button", class: "button", onClick }, t(id));
  return h(
    "section",
    { class: "stack tight" },
    h("h2", { class: "ruled" }, t("editor-balance")),
    h("p", { class: "help" }, t("editor-balance-help", { count: moved.length })),
    h(
      "div",
      { class: "cluster" },
      moved.length > 0 && button("editor-balance-apply", apply),
      !isStatic && page.balanced.map((game) => button("editor-balance-measure", measure(game))),
    ),
  );
}
