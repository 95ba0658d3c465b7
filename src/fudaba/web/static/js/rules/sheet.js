/** The form's controls: presets first, the deck, then the options with the rare ones folded. */

import { t } from "../lib/text.js";
import { Fragment, h, icon, useLayoutEffect, useRef } from "../lib/view.js";
import { DeckPicker } from "./deck-picker.js";
import { FieldRow } from "./fields.js";

/**
 * @import { Child } from "../lib/view.js"
 * @import { Field, RuleForm } from "./rule-form.js"
 * @import { Rules } from "./use-rules.js"
 */

/** @param {RuleForm["rules"]} rules */
const spelled = (rules) => String(Object.entries(rules).sort());

/** @param {{ rules: Rules, folded?: boolean }} props Folded, even the usual options start hidden. */
export function RuleSheet({ rules, folded }) {
  const { form, deck } = rules;
  if (!form) return null;
  // The reason goes where the person is looking: under the rule at fault, or the one just set.
  const blamed = form.refused ?? rules.touched;
  const refusal =
    form.refusal && h(Refusal, { cause: form.refusal, urged: rules.urged, onUndo: rules.undo });
  const hasPlace = blamed === "deck" || form.fields.some(({ words }) => words.name === blamed);

  /** @param {Field} field */
  const row = (field) => {
    const { name } = field.words;
    return h(
      Fragment,
      { key: name },
      h(FieldRow, {
        field,
        form,
        value: rules.entered[name] ?? field.default,
        hidden: rules.idle.includes(name) && !(name in form.rules),
        idle: !form.refusal && rules.idle.includes(name),
        refused: form.refused === name,
        onChange: (value) => rules.setOption(name, value),
      }),
      blamed === name && refusal,
    );
  };
  const groups = [false, true].map((rare) => {
    const fields = form.fields.filter((field) => field.rare === rare);
    const count = fields.filter(({ words }) => words.name in form.rules).length;
    const title = t(rare ? "house-rare" : "house-options");
    const badge = count > 0 && t("house-changed", { count });
    return fields.length > 0 && fold(title, badge, !rare && !folded, fields.map(row));
  });
  const presets = form.presets.map((preset) =>
    h(
      "button",
      {
        type: "button",
        class: "rules-preset",
        "aria-pressed": spelled(preset.rules) === spelled(form.rules),
        onClick: () => rules.setPreset(preset.rules),
      },
      h("b", null, preset.label),
      h("span", { class: "help" }, preset.help),
    ),
  );
  return h(
    "div",
    { class: "rules-sheet", ref: rules.sheetRef },
    h(
      "div",
      { class: "stack tight", role: "group", "aria-label": t("house-presets") },
      h("p", { class: "rules-heading" }, t("house-presets")),
      h("div", { class: "rules-presets" }, presets),
      !hasPlace && refusal,
    ),
    form.deck &&
      fold(t("house-deck"), !!deck && t("house-deck-yours"), false, [
        h(DeckPicker, {
          digest: deck,
          deck: form.deck,
          editorQuery: `game=${rules.game}&${rules.asked}`,
          onChange: rules.setDeck,
        }),
        blamed === "deck" && refusal,
      ]),
    groups,
  );
}

/** @param {string} title @param {string | false} badge @param {boolean} open @param {Child} content */
function fold(title, badge, open, content) {
  const summary = h(
    "summary",
    null,
    title,
    badge && h("span", { class: "badge vermilion" }, badge),
  );
  return h("details", { class: "disclosure", open }, summary, content);
}

/**
 * It unfolds whatever it is in.
 * @param {{ cause: string, urged: number, onUndo: () => void }} props
 */
function Refusal({ cause, urged, onUndo }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => ref.current?.closest("details")?.setAttribute("open", ""), [cause, urged]);
  useLayoutEffect(() => {
    if (!urged) return;
    ref.current?.scrollIntoView({ block: "center" });
    ref.current?.focus({ preventScroll: true });
  }, [urged]);
  return h(
    "div",
    { class: "notice error rules-refusal", tabindex: -1, ref },
    h("span", { role: "alert" }, cause),
    h(
      "button",
      { type: "button", class: "button small", onClick: onUndo },
      icon("undo"),
      t("house-undo"),
    ),
  );
}
