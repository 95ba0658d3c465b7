/** One house rule as a row: its name, origin, explanation and control. */

import { el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";

/**
 * @typedef {import("./types.js").Field} Field
 * @typedef {import("./types.js").Value} Value
 */

let rows = 0;

/**
 * @param {Field} field
 * @param {(value: Value) => void} onChange
 */
export function fieldRow(field, onChange) {
  const { name, label, help, origin } = field.words;
  const id = `rule-${++rows}`;
  const shared = { id, name, "aria-describedby": `${id}-help` };
  const control = controlFor(field, shared);
  const isSwitch = control instanceof HTMLInputElement && field.kind === "switch";
  let shown = field.default;
  control.addEventListener("change", () => {
    shown = isSwitch ? control.checked : control.value.trim() || field.default;
    if (!isSwitch) control.value = String(shown);
    onChange(shown);
  });
  const standard = el("span", { class: "rules-standard" }, t("house-was", field.words));
  const element = el(
    "div",
    { class: ["rules-row", `rules-${field.kind}`, field.needs && "dependent"] },
    el("label", { for: id }, label),
    control,
    el("p", { class: "help", id: `${id}-help` }, help),
    el(
      "p",
      { class: "rules-origin" },
      el("span", { class: ["badge", field.origin === "variation" && "gold"] }, origin),
      standard,
    ),
  );
  let listed = "";

  /**
   * @param {Field} latest Its choices follow the deck.
   * @param {Value} value
   * @param {boolean} refused
   */
  function show(latest, value, refused) {
    const text = String(value);
    if (control instanceof HTMLSelectElement) {
      const isListed = latest.choices.some(([choice]) => String(choice) === text);
      const choices = isListed ? latest.choices : [...latest.choices, [text, text]];
      if (listed !== JSON.stringify(choices)) {
        listed = JSON.stringify(choices);
        fill(
          control,
          choices.map(([choice, words]) => el("option", { value: choice }, words)),
        );
      }
      control.value = text;
    } else if (isSwitch) control.checked = value === true;
    // What is half typed stays, unless the value has really changed under it.
    else if (control !== document.activeElement || text !== String(shown)) control.value = text;
    shown = value;
    standard.hidden = text === String(field.default);
    element.classList.toggle("changed", !standard.hidden);
    control.setAttribute("aria-invalid", String(refused));
  }

  return { element, show };
}

/**
 * @param {Field} field
 * @param {Record<string, string>} shared
 */
function controlFor({ kind, choices, span: [low, high] }, shared) {
  if (kind === "switch") {
    return el("input", { ...shared, type: "checkbox", role: "switch", class: "switch" });
  }
  if (choices.length) return el("select", shared);
  if (kind === "text") return el("input", { ...shared, maxlength: high, autocomplete: "off" });
  // Not type="number", which drops full-width digits. The numeric keypad has no minus sign.
  const inputmode = low < 0 ? "text" : "numeric";
  return el("input", { ...shared, inputmode, placeholder: `${low}–${high}`, autocomplete: "off" });
}
