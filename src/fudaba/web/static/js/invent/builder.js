/** Building an invention as a sentence from menus. Each part takes its text and gives a new one. */

import { loadStyles } from "../lib/styles.js";
import { t } from "../lib/text.js";
import { h, icon, useLayoutEffect } from "../lib/view.js";
import {
  escaped,
  needsIn,
  needsText,
  partsOf,
  pickIn,
  pickText,
  plain,
  stepsIn,
  stepsText,
} from "./spelling.js";
import { valueWords } from "./wording.js";

await loadStyles("css/invent");

/**
 * @import { Child } from "../lib/view.js"
 * @import { Need, Pick, Step } from "./spelling.js"
 *
 * @typedef {object} Kit
 * @property {Record<string, any>} menus As `decks/inventing.py` has them.
 * @property {readonly Record<string, any>[]} faces The deck's cards.
 * @property {"card" | "pair"} [unit]
 *
 * @typedef {{ kit: Kit, text: string, onChange: (text: string) => void }} Props
 */

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 0];

/**
 * @param {string} label
 * @param {string} value
 * @param {(string | number)[][]} choices
 * @param {(value: string) => void} onChange
 */
function menu(label, value, choices, onChange) {
  const isListed = choices.some(([each]) => String(each) === value);
  const options = (isListed ? choices : [...choices, [value, value]]).map(([each, words]) =>
    h("option", { value: String(each) }, words),
  );
  return h(
    "select",
    { "aria-label": t(label), value, onChange: (event) => onChange(event.currentTarget.value) },
    options,
  );
}

/** @param {string} label @param {string} value @param {(value: string) => void} onChange */
const typed = (label, value, onChange, more = {}) =>
  h("input", {
    "aria-label": t(label),
    key: value,
    defaultValue: value,
    autocomplete: "off",
    onChange: (event) => onChange(event.currentTarget.value.normalize("NFC").trim()),
    ...more,
  });

/** @param {string} id @param {() => void} onClick */
const adder = (id, onClick) =>
  h(
    "button",
    { type: "button", class: "button small", "data-key": id, onClick },
    icon("plus"),
    t(id),
  );

/**
 * Rows that can each be changed or removed.
 * @template T
 * @param {T[]} items
 * @param {(items: T[]) => void} onChange
 * @param {(item: T, change: (item: T) => void) => Child} draw
 */
function rows(items, onChange, draw, look = "invent-row", least = 0) {
  return items.map((item, at) => {
    /** @param {T[]} instead */
    const swap = (instead) => onChange([...items.slice(0, at), ...instead, ...items.slice(at + 1)]);
    const remove = { class: "button quiet icon-only", "aria-label": t("invent-remove") };
    return h(
      "div",
      { key: at, class: look },
      h(
        "div",
        null,
        draw(item, (changed) => swap([changed])),
      ),
      items.length > least &&
        h("button", { type: "button", ...remove, onClick: () => swap([]) }, icon("trash")),
    );
  });
}

/** @param {Kit} kit @param {string} field */
function valuesOf({ faces }, field) {
  const values = [...new Set(faces.map((face) => String(face[field] ?? "")))].filter(Boolean);
  return field === "number" ? values.sort((a, b) => Number(a) - Number(b)) : values;
}

/** @param {Kit} kit @param {Pick} pick @param {(pick: Pick) => void} onChange */
function pickMenus(kit, { field, values }, onChange) {
  const words = (/** @type {string} */ value) =>
    valueWords(field, value, /** @type {any} */ (kit.faces));
  const fields = kit.menus.fields
    .filter((/** @type {string} */ each) => each === "any" || valuesOf(kit, each).length)
    .map((/** @type {string} */ each) => [each, t(`invent-field-${each}`)]);
  /** @param {string[]} changed */
  const set = (changed) => onChange({ field, values: changed });
  const all = valuesOf(kit, field);
  const chosen = values.map((value, at) => {
    const others = all.filter((each) => each === value || !values.includes(each));
    const drop = values.length > 1 ? [["", t("invent-drop", { name: words(value) })]] : [];
    return [
      at > 0 && h("span", null, t("invent-or")),
      menu(
        "invent-label-cards",
        value,
        [...others.map((each) => [each, words(each)]), ...drop],
        (next) => set(values.map((each) => (each === value ? next : each)).filter(Boolean)),
      ),
    ];
  });
  const more = all.filter((each) => !values.includes(each)).map((each) => [each, words(each)]);
  return [
    menu("invent-label-cards", field, fields, (next) =>
      onChange({ field: next, values: valuesOf(kit, next).slice(-1) }),
    ),
    ...chosen.flat(),
    more.length > 0 &&
      menu("invent-add-value", "", [["", t("invent-add-value")], ...more], (next) =>
        set([...values, next]),
      ),
  ];
}

/** @param {Kit} kit @param {number} nth @returns {Need} */
function newNeed(kit, nth) {
  const values = valuesOf(kit, "name")
    .slice(-1 - nth)
    .slice(0, 1);
  return { shape: "have", count: 1, pick: { field: "name", values } };
}

/** @param {Props & { least?: number }} props */
export function Pattern({ kit, text, onChange, least = 0 }) {
  const { menus, unit = "card" } = kit;
  const needs = needsIn(text);
  /** @param {Need[]} changed */
  const set = (changed) => onChange(needsText(changed));
  const isSum = (/** @type {string} */ shape) => shape.startsWith("sum");
  const shapes = menus.shapes.map((/** @type {string} */ each) => [
    each,
    t(`invent-shape-${each}`),
  ]);

  /** @param {Need} need @param {(need: Need) => void} change */
  function draw(need, change) {
    const { shape, count, pick } = need;
    const counts = COUNTS.filter((each) => each !== 1 || shape === "have").map((each) => [
      each,
      t(each ? "invent-so-many" : "invent-all", { count: each, unit }),
    ]);
    /** @param {string} next */
    const setCount = (next) => change({ ...need, count: Number(next.normalize("NFKC")) || 0 });
    /** @param {string} next */
    const setShape = (next) => {
      const kept = isSum(next) === isSum(shape) && count !== 1;
      const usual = { sum_from: 30, sum_to: 15, have: 1 }[next] ?? 3;
      change({ ...need, shape: next, count: kept && !isSum(next) ? count : usual });
    };
    return [
      pickMenus(kit, pick, (next) => change({ ...need, pick: next })),
      isSum(shape)
        ? typed("invent-label-count", String(count), setCount, { inputmode: "numeric", size: 4 })
        : menu("invent-label-count", String(count), counts, setCount),
      menu("invent-label-shape", shape, shapes, setShape),
    ];
  }
  const add = () => set([...needs, newNeed(kit, needs.length)]);
  return h(
    "div",
    { class: "invent" },
    rows(needs, set, draw, "invent-row", least),
    needs.length < menus.most.needs &&
      adder(needs.length ? "invent-add-need" : "invent-add-pattern", add),
  );
}

/** Its text is `NAME|STEPS`. @param {Props} props */
export function Effect({ kit: { menus }, text, onChange }) {
  const [name, listed] = text.split("|");
  const steps = stepsIn(listed);
  /** @param {Step[]} changed */
  const set = (changed) => onChange(`${name}|${stepsText(changed)}`);
  const deeds = Object.keys(menus.who).map((does) => [does, t(`invent-does-${does}`)]);

  /** @param {Step} step @param {(step: Step) => void} change */
  function draw(step, change) {
    const { who, does, amount } = step;
    /** @type {string[][]} */
    const [people, amounts] = [menus.who[does] ?? [], menus.amounts[does] ?? []];
    const words = (/** @type {string} */ each) =>
      does === "discard"
        ? t(`invent-amount-${each}`)
        : t(does === "skip" ? "invent-people" : "invent-so-many", {
            count: Number(each),
            unit: "card",
          });
    /** @param {string} next */
    function setDeed(next) {
      const kept = (/** @type {string[]} */ all, value = "") =>
        all.includes(value) ? value : all[0];
      change({
        does: next,
        who: kept(menus.who[next], who),
        amount: kept(menus.amounts[next], amount),
      });
    }
    return [
      menu(
        "invent-label-who",
        who,
        people.map((each) => [each, t(`invent-who-${each}`)]),
        (next) => change({ ...step, who: next }),
      ),
      menu("invent-label-does", does, deeds, setDeed),
      amounts.length > 1 &&
        menu(
          "invent-label-count",
          amount,
          amounts.map((each) => [each, words(each)]),
          (next) => change({ ...step, amount: next }),
        ),
    ];
  }
  const presets = Object.keys(menus.presets).map((each) => [each, t(`card-effect-${each}`)]);
  /** @param {string} preset */
  const copy = (preset) =>
    onChange(`${escaped(t(`card-effect-${preset}`))}|${menus.presets[preset]}`);
  /** @param {string} next */
  const rename = (next) => onChange(`${escaped(next) || name}|${listed}`);
  return h(
    "div",
    { class: "invent" },
    typed("invent-label-name", plain(name), rename, { maxlength: menus.most.name }),
    rows(steps, set, draw, "invent-row", 1),
    h(
      "div",
      { class: "cluster" },
      steps.length < menus.most.steps &&
        adder("invent-add-step", () => set([...steps, { who: "next", does: "draw", amount: "1" }])),
      menu("invent-like", "", [["", t("invent-like")], ...presets], copy),
    ),
  );
}

/** The value of a house rule. @param {Props & { kind: string, begins: boolean }} props */
export function Invention({ kind, kit, text, onChange, begins }) {
  useLayoutEffect(() => void (begins && !text && add()), []);
  const items = partsOf(text, ";");
  /** @param {string[]} changed */
  const set = (changed) => onChange(changed.join(";"));

  /** @param {string} item @param {(item: string) => void} change */
  function effect(item, change) {
    const [pick, ...rest] = item.split("|");
    const own = rest.join("|");
    return [
      pickMenus(kit, pickIn(pick), (next) => change(`${pickText(next)}|${own}`)),
      h(Effect, { kit, text: own, onChange: (next) => change(`${pick}|${next}`) }),
    ];
  }

  /** @param {string} item @param {(item: string) => void} change */
  function bonus(item, change) {
    const fields = item.split("|");
    const setter = (/** @type {number} */ at) => (/** @type {string} */ next) =>
      change(fields.map((each, place) => (place === at && next ? next : each)).join("|"));
    const name = { maxlength: kit.menus.most.name, size: 12 };
    return [
      typed("invent-label-name", plain(fields[0]), (next) => setter(0)(escaped(next)), name),
      typed("invent-label-points", fields[1], (next) => setter(1)(escaped(next)), { size: 4 }),
      h("span", null, t("invent-label-points")),
      h(Pattern, { kit: { ...kit, unit: "pair" }, text: fields[2], onChange: setter(2), least: 1 }),
    ];
  }

  function add() {
    if (kind === "pattern") return onChange(needsText([newNeed(kit, 0), newNeed(kit, 1)]));
    const nth = (/** @type {number} */ number) => escaped(t(`invent-new-${kind}`, { number }));
    // Two bonuses may not share a name, and one may have been removed from the middle.
    let number = items.length + 1;
    while (kind === "bonuses" && text.includes(`${nth(number)}|`)) number++;
    const name = nth(number);
    const free = kit.faces.filter((face) => !face.effect && !text.includes(escaped(face.name)));
    const card = `name=${escaped((free[free.length - 1] ?? kit.faces[0]).name)}`;
    set([
      ...items,
      kind === "effects" ? `${card}|${name}|next:draw:3` : `${name}|30|have:1:${card}`,
    ]);
  }
  if (kind === "pattern") return h(Pattern, { kit, text, onChange });
  return h(
    "div",
    { class: "invent" },
    rows(items, set, kind === "effects" ? effect : bonus, "invent-row invent-item"),
    items.length < kit.menus.most.items && adder(`invent-add-${kind}`, add),
  );
}
