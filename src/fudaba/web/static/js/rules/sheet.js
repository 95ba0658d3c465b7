/** The form's controls: presets first, the deck, then the options with the rare ones folded. */

import { el, fill, icon } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { deckPicker } from "./deck-picker.js";
import { fieldRow } from "./fields.js";

/**
 * @typedef {import("./types.js").Rules} Rules
 * @typedef {import("./types.js").RuleForm} RuleForm
 *
 * @typedef {object} Edits
 * @property {(name: string, value: import("./types.js").Value) => void} option
 * @property {(rules: Rules) => void} preset
 * @property {(digest: string | null) => void} deck
 * @property {() => void} undo
 */

/** @param {Rules} rules */
const spelled = (rules) => String(Object.entries(rules).sort());

/**
 * Built once for a game and then only updated, so that focus and typing are never disturbed.
 * @param {RuleForm} first
 * @param {Edits} edits
 * @param {boolean} folded Whether even the usual options start out of sight.
 */
export function ruleSheet(first, edits, folded) {
  const presets = first.presets.map(({ label, help, rules }) =>
    el(
      "button",
      { type: "button", class: "rules-preset", onclick: () => edits.preset(rules) },
      el("b", null, label),
      el("span", { class: "help" }, help),
    ),
  );
  const rows = new Map(
    first.fields.map((field) => {
      const { name } = field.words;
      return [name, fieldRow(field, (value) => edits.option(name, value))];
    }),
  );
  const [usual, rare] = [false, true].map((isRare) => {
    const names = first.fields.filter((f) => f.rare === isRare).map((f) => f.words.name);
    const members = names.map((name) => rows.get(name)?.element);
    return { names, ...fold(isRare ? "house-rare" : "house-options", members, !isRare && !folded) };
  });
  const picker = first.deck && deckPicker(edits.deck);
  const deck = picker && fold("house-deck", [picker.element], false);
  const presetList = el("div", { class: "rules-presets" }, presets);
  const cause = el("span", { role: "alert" });
  const undo = { type: "button", class: "button small", onclick: edits.undo };
  const refusal = el(
    "div",
    { class: "notice error rules-refusal" },
    cause,
    el("button", undo, icon("undo"), t("house-undo")),
  );

  /**
   * @param {RuleForm} form
   * @param {{ rules: Rules, deck: string | null, touched: string, editorQuery: string }} state
   */
  function show(form, state) {
    form.presets.forEach(({ rules }, at) => {
      presets[at].setAttribute("aria-pressed", String(spelled(rules) === spelled(form.rules)));
    });
    for (const field of form.fields) {
      const { name } = field.words;
      const row = rows.get(name);
      if (!row) continue;
      row.show(field, state.rules[name] ?? field.default, form.refused === name);
      row.element.hidden = !(name in form.rules || !field.needs || field.needs in form.rules);
    }
    for (const { names, badge } of [usual, rare]) {
      const count = names.filter((name) => name in form.rules).length;
      badge(count ? t("house-changed", { count }) : "");
    }
    if (form.deck) picker?.show(state.deck, form.deck, state.editorQuery);
    deck?.badge(state.deck ? t("house-deck-yours") : "");
    if (!form.refusal) return refusal.remove();
    // The reason goes where the person is looking: under the rule at fault, or the one just set.
    const blamed = form.refused ?? state.touched;
    const place = blamed === "deck" ? picker?.element : rows.get(blamed)?.element;
    if ((place ?? presetList).nextSibling !== refusal) (place ?? presetList).after(refusal);
    refusal.closest("details")?.setAttribute("open", "");
    if (cause.textContent !== form.refusal) fill(cause, form.refusal);
  }

  const element = el(
    "div",
    { class: "rules-sheet" },
    el(
      "div",
      { class: "stack tight", role: "group", "aria-label": t("house-presets") },
      el("p", { class: "rules-heading" }, t("house-presets")),
      presetList,
    ),
    deck?.element,
    [usual, rare].map((group) => group.names.length > 0 && group.element),
  );
  return { element, show };
}

/**
 * @param {string} title
 * @param {(Element | undefined)[]} members
 * @param {boolean} open
 */
function fold(title, members, open) {
  const mark = el("span", { class: "badge vermilion" });
  const summary = el("summary", null, t(title), mark);
  return {
    element: el("details", { class: "disclosure", open }, summary, members),
    /** @param {string} text */
    badge(text) {
      mark.textContent = text;
      mark.hidden = !text;
    },
  };
}
