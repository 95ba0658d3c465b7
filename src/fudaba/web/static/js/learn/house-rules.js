/** The button by which a helper's house rules and deck are changed. */

import { openDialog } from "../lib/dialog.js";
import { byId, el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { mountRules } from "../rules/form.js";

/**
 * The page loads again under the new rules. What was entered is in storage, and comes back.
 * @param {string} game
 * @param {string} query
 */
export function offerHouseRules(game, query) {
  const button = byId("change-rules", HTMLButtonElement);
  button.disabled = false;
  button.addEventListener("click", () => {
    let chosen = query;
    const form = el("div");
    const rules = mountRules(form, { onChange: (change) => (chosen = change.query) });
    const done = el("button", { type: "button", class: "button primary" }, t("learn-use-rules"));
    const content = [form, el("div", { class: "dialog-actions helper-use-rules" }, done)];
    const onClose = async () => {
      await rules.settled();
      if (chosen !== query) location.replace(`${location.pathname}?${chosen}`);
    };
    const dialog = openDialog(t("house-summary"), content, { wide: true, onClose });
    done.addEventListener("click", dialog.close);
    rules.show({ game, query, editable: true });
  });
}
