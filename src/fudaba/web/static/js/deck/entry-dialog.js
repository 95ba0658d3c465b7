/** One card or yaku at a time, with Enter leading on to the next, so that a deck is typed in a run. */

import { Dialog } from "../lib/dialog.js";
import { isComposing } from "../lib/dom.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/text.js";
import { h, icon, useLayoutEffect, useRef } from "../lib/view.js";
import { isUntouched, resolved, without } from "./draft.js";
import { CardInputs, YakuInputs } from "./inputs.js";
import { page } from "./state.js";

/**
 * @param {object} props
 * @param {import("./state.js").Editing} props.editing
 * @param {import("./draft.js").Part} props.part
 * @param {import("./draft.js").Entry} props.entry
 * @param {string} [props.column] The one to begin in.
 * @param {(entry?: import("./draft.js").Entry) => void} props.onMove To that entry, or to a new one.
 * @param {() => void} props.onClose
 */
export function EntryDialog({ editing, part, entry, column, onMove, onClose }) {
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const entries = editing.draft[part];
  const at = entries.indexOf(entry);
  const isLast = at === entries.length - 1;

  /** @param {string} selector */
  const find = (selector) =>
    /** @type {HTMLInputElement | null} */ (form.current?.querySelector(selector));

  useLayoutEffect(() => {
    form.current?.parentElement?.scrollTo(0, 0);
    // On a phone, focus raises the keyboard, which someone who is only looking does not want.
    const isTyping = isUntouched(entry) || matchMedia("(hover: hover)").matches;
    find(`[name="${column ?? (isTyping ? "name" : "")}"]`)?.focus();
  }, [entry.key]);

  const leave = () =>
    editing.change((draft) => resolved(isUntouched(entry) ? without(draft, entry.key) : draft));

  function close() {
    leave();
    onClose();
  }

  function remove() {
    editing.mark();
    editing.change((draft) => without(draft, entry.key));
    onClose();
  }

  /** @param {number} by */
  function step(by) {
    if (!entries[at + by] && isUntouched(entry)) return close();
    leave();
    onMove(entries[at + by]);
  }

  /** Enter goes to what is still needed before it goes on to the next entry. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    if (isComposing(event) || !entry.cells.name) return;
    const figure = part === "cards" ? "number" : "points";
    if (
      entry.cells[figure] &&
      (part === "cards" || entry.lists.all_of.length || entry.cells.pattern)
    )
      return;
    event.preventDefault();
    find(entry.cells[figure] ? ".editor-picks button" : `#cell-${figure}`)?.focus();
  }

  /** @param {string} name @param {string} label @param {import("../lib/view.js").Attributes<"button">} more */
  const iconButton = (name, label, more) =>
    h("button", { type: "button", "aria-label": t(label), ...more }, icon(name));
  const steps = h(
    "div",
    { class: "editor-steps" },
    iconButton("trash", "editor-remove", {
      class: "button quiet danger icon-only",
      onClick: remove,
    }),
    h("span", { class: "fine" }, `${at + 1} / ${entries.length}`),
    iconButton("left", "editor-previous", {
      class: "button icon-only",
      disabled: at <= 0,
      "data-repeats": true,
      onClick: () => step(-1),
    }),
    h("button", { type: "button", class: "button", onClick: close }, t("editor-done")),
    h(
      "button",
      {
        class: "button primary",
        "data-repeats": !isLast || null,
        disabled: isLast && entries.length >= page.most[part],
      },
      t(isLast ? "editor-add-next" : "editor-next"),
    ),
  );
  const Inputs = part === "cards" ? CardInputs : YakuInputs;
  return h(
    Dialog,
    { title: t(`editor-edit-${part}`), onClose: close },
    h(
      Form,
      { ref: form, class: "editor-entry", autocomplete: "off", onSubmit: () => step(1) },
      h("div", { onKeyDown }, h(Inputs, { key: entry.key, editing, entry, column })),
      steps,
    ),
  );
}
