/** One house rule as a row: its name, origin, explanation and control. */

import { useLate } from "../lib/late.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useMemo, useState } from "../lib/view.js";

/**
 * @import { Field, RuleForm } from "./rule-form.js"
 * @import { Value } from "./use-rules.js"
 * @typedef {{ field: Field, value: Value, onChange: (value: Value) => void }} Props
 * @typedef {{ id: string, name: string, "aria-describedby": string, "aria-invalid": boolean }} Shared
 */

let rows = 0;

/** @param {Props & { hidden: boolean, idle: boolean, refused: boolean, form: RuleForm }} props */
export function FieldRow({ field, value, onChange, hidden, idle, refused, form }) {
  const { name, label, help, origin, standard } = field.words;
  const id = useMemo(() => `rule-${++rows}`, []);
  const shared = { id, name, "aria-describedby": `${id}-help`, "aria-invalid": refused };
  const Control = field.kind === "switch" ? Switch : field.choices.length ? Choice : Typed;
  const invents = ["pattern", "effects", "bonuses"].includes(field.kind);
  const changed = String(value) !== String(field.default);
  const look = ["rules-row", `rules-${field.kind}`, field.needs && "dependent"];
  return h(
    "div",
    { class: [...look, changed && "changed"], hidden },
    h("label", { for: id }, label),
    !invents && h(Control, { field, value, onChange, shared }),
    h("p", { class: "help", id: `${id}-help` }, help),
    invents && h(Invented, { field, value, onChange, shared, form }),
    h(
      "p",
      { class: "rules-origin" },
      h("span", { class: ["badge", field.origin === "variation" && "gold"] }, origin),
      changed && h("span", { class: "rules-standard" }, t("house-was", { standard })),
      idle && h("span", { class: "badge" }, t("house-idle")),
    ),
  );
}

/** The menus come when they are wanted. @param {Props & { shared: Shared, form: RuleForm }} props */
function Invented({ field, value, onChange, shared, form }) {
  const [isWanted, setWanted] = useState(false);
  const builder = useLate(isWanted || Boolean(value), () => import("../invent/builder.js"));
  const said = form.changes.find(({ name }) => name === shared.name)?.value;
  const kit = { menus: form.menus, faces: form.deck?.cards ?? [] };
  const onClick = () => setWanted(true);
  if (!builder) {
    return h(
      "button",
      { ...shared, type: "button", class: "button small", onClick },
      t("house-invent"),
    );
  }
  return h(
    "div",
    { class: "invent", role: "group", id: shared.id, "aria-label": field.words.label },
    said && h("p", { class: "notice as-typed", role: "status" }, said),
    h(builder.Invention, {
      kind: field.kind,
      kit,
      text: String(value),
      onChange,
      begins: isWanted,
    }),
  );
}

/** @param {Props & { shared: Shared }} props */
function Switch({ value, onChange, shared }) {
  return h("input", {
    ...shared,
    type: "checkbox",
    role: "switch",
    class: "switch",
    checked: value === true,
    onChange: (event) => onChange(event.currentTarget.checked),
  });
}

/** A value that was refused is listed too. @param {Props & { shared: Shared }} props */
function Choice({ field: { choices }, value, onChange, shared }) {
  const text = String(value);
  const isListed = choices.some(([choice]) => String(choice) === text);
  const listed = isListed ? choices : [...choices, [text, text]];
  return h(
    "select",
    { ...shared, value: text, onChange: (event) => onChange(event.currentTarget.value) },
    listed.map(([choice, words]) => h("option", { value: String(choice) }, words)),
  );
}

/** @param {Props & { shared: Shared }} props */
function Typed({ field, value, onChange, shared }) {
  const [low, high] = field.span;
  // What is half typed stays, unless the value really changes under it.
  const [typing, setTyping] = useState(/** @type {string | null} */ (null));
  useLayoutEffect(() => setTyping(null), [String(value)]);
  // Not type="number", which drops full-width digits. The numeric keypad has no minus sign.
  const number = { inputmode: low < 0 ? "text" : "numeric", placeholder: `${low}–${high}` };
  return h("input", {
    ...shared,
    ...(field.kind === "text" ? { maxlength: high } : number),
    autocomplete: "off",
    value: typing ?? String(value),
    onInput: (event) => setTyping(event.currentTarget.value),
    onChange(event) {
      setTyping(null);
      onChange(event.currentTarget.value.trim() || field.default);
    },
  });
}
