/** What is asked of the lab, beyond a comparison: a wish, or values to try. */

import { t } from "../lib/text.js";
import { h, icon } from "../lib/view.js";

const MOST_TRIED = 3;

/**
 * @import { Field } from "../rules/rule-form.js"
 * @typedef {[name: string, values: string][]} Tries
 */

/** @param {{ wish: string, examples: string[], onChange: (wish: string) => void }} props */
export function Wish({ wish, examples, onChange }) {
  const parts = wish.split(/\s*[,、]\s*/).filter(Boolean);
  /** @param {string} example */
  function chip(example) {
    const isOn = parts.includes(example);
    const toggled = isOn ? parts.filter((each) => each !== example) : [...parts, example];
    const onClick = () => onChange(toggled.join(t("engine-list-separator")));
    return h(
      "button",
      { type: "button", class: "button small", "aria-pressed": isOn, onClick },
      example,
    );
  }
  return [
    h(
      "label",
      { class: "field" },
      h("span", null, t("lab-page-wish")),
      h("input", {
        name: "wish",
        value: wish,
        maxlength: 200,
        required: true,
        autocomplete: "off",
        placeholder: examples[0],
        onInput: (event) => onChange(event.currentTarget.value),
      }),
    ),
    h("div", { class: "cluster" }, examples.map(chip)),
  ];
}

/**
 * @param {{ fields: Field[], knobs: Record<string, string>, tries: Tries,
 *   onChange: (tries: Tries) => void }} props `knobs` has some values worth trying, by rule.
 */
export function Tries({ fields, knobs, tries, onChange }) {
  const usable = fields.filter(({ kind }) => ["switch", "number", "choice", "card"].includes(kind));
  const free = usable.filter(({ words }) => !tries.some(([name]) => name === words.name));
  /** @param {Field} field @returns {Tries[0]} */
  const begun = ({ words: { name }, kind, default: usual }) => [
    name,
    knobs[name] ?? (kind === "switch" ? "true,false" : String(usual)),
  ];

  /** @param {Tries[0]} tried @param {number} at */
  function row([name, values], at) {
    const field = usable.find(({ words }) => words.name === name);
    /** @param {Tries} instead */
    const swap = (instead) => onChange([...tries.slice(0, at), ...instead, ...tries.slice(at + 1)]);
    const choices = field ? [field, ...free] : [];
    const rule = h(
      "select",
      {
        "aria-label": t("lab-page-rule"),
        value: name,
        onChange: (event) => swap([begun(choices[event.currentTarget.selectedIndex])]),
      },
      choices.map(({ words }) => h("option", { key: words.name, value: words.name }, words.label)),
    );
    const remove = { class: "button quiet icon-only", "aria-label": t("lab-page-remove") };
    return h(
      "div",
      { key: at, class: "lab-try" },
      field ? rule : h("p", null, `${name}=${values}`),
      (tries.length > 1 || !field) &&
        h("button", { type: "button", ...remove, onClick: () => swap([]) }, icon("trash")),
      field && valuesOf(field, values, (next) => swap([[name, next]])),
    );
  }
  const next = free.find(({ words }) => words.name in knobs) ?? free[0];
  const onClick = () => onChange([...tries, begun(next)]);
  return [
    h("div", { class: "stack" }, tries.map(row)),
    next &&
      tries.length < MOST_TRIED &&
      h(
        "div",
        null,
        h("button", { type: "button", class: "button small", onClick }, [
          icon("plus"),
          t("lab-page-add-rule"),
        ]),
      ),
  ];
}

/** @param {Field} field @param {string} values @param {(values: string) => void} onChange */
function valuesOf({ kind, choices }, values, onChange) {
  if (kind === "number") {
    const onInput = (/** @type {any} */ event) => onChange(event.currentTarget.value);
    const input = h("input", { value: values, required: true, autocomplete: "off", onInput });
    return h("label", { class: "field" }, h("span", null, t("lab-page-values")), input);
  }
  const switches = [true, false].map((each) => [each, t(`engine-value-${each}`)]);
  const all = (kind === "switch" ? switches : choices).map(([is, words]) => [`${is}`, words]);
  const chosen = values.split(",");
  const chips = all.map(([value, words]) => {
    const kept = all.filter(([each]) => chosen.includes(`${each}`) !== (each === value));
    const onClick = () => kept.length && onChange(kept.map(([each]) => each).join());
    const state = { "aria-pressed": chosen.includes(`${value}`), onClick };
    return h("button", { type: "button", class: "button small", ...state }, `${words}`);
  });
  return h("div", { class: "cluster" }, chips);
}
