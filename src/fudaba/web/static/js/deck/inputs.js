/** The controls of one entry. */

import { attributeMark } from "../lib/cards.js";
import { useLate } from "../lib/late.js";
import { t } from "../lib/text.js";
import { ATTRIBUTES } from "../lib/types.js";
import { h, useRef, useState } from "../lib/view.js";
import { edited, isUntouched, LISTS, mentionOf, nameIn, PATTERNS } from "./draft.js";
import { CardImage } from "./picturing.js";
import { page } from "./state.js";
import { faceOf } from "./tiles.js";

/**
 * @import { Attributes, Child } from "../lib/view.js"
 * @import { Entry, Mention, Part } from "./draft.js"
 * @typedef {{ editing: import("./state.js").Editing, entry: Entry, column?: string }} Props
 */

const HAND = 5;

const loadBuilder = () => import("../invent/builder.js");

/** @param {Props["editing"]} editing */
const kitOf = ({ draft }) => ({ menus: page.menus, faces: draft.cards.map(({ cells }) => cells) });

/**
 * Real cards share names with the default deck's. So a known name brings its reading and English
 * name along, and takes them away when it is typed over.
 * @param {Entry} entry
 * @param {Part} part
 * @param {string} before The name that it had.
 * @param {string[]} open Further columns that the name may fill, since nobody has set them.
 * @returns {Record<string, string>} The cells to change.
 */
function companions({ cells }, part, before, open) {
  const known = page.digest ? [] : page.rows[part];
  const [left, taken] = [before, cells.name].map((n) => known.find((row) => row.name === n.trim()));
  if (left === taken) return {};
  const names = ["reading", "english"].filter((c) => !cells[c] || cells[c] === left?.[c]);
  const plain = (/** @type {string} */ column) => (column === "kind" ? "person" : "");
  return Object.fromEntries([...names, ...open].map((c) => [c, taken?.[c] ?? plain(c)]));
}

/** @param {Props} props @param {Part} part */
function useControls({ editing, entry }, part) {
  // An entry that has only been begun is not scolded for what it lacks.
  const [isFresh] = useState(isUntouched(entry));
  const settledName = useRef(entry.cells.name);
  const unset = useRef(new Set(isFresh && part === "cards" ? ["kind", "group", "effect"] : []));
  const mistakes = editing.report.mistakes.filter(
    (mistake) => mistake.key === entry.key && !(isFresh && mistake.is_unfilled),
  );
  /** @param {string} column */
  const about = (column) => mistakes.filter((m) => m.column === column).map((m) => m.text);
  /** @param {string} column */
  const error = (column) =>
    h("span", { class: "field-error", id: `error-${column}` }, about(column).join(" "));
  /** @param {Record<string, string>} cells */
  const set = (cells) => editing.change((draft) => edited(draft, entry.key, { cells }));
  /** @param {string} column */
  const bound = (column) => ({
    name: column,
    value: entry.cells[column] ?? "",
    "aria-describedby": `error-${column}`,
    /** @param {{ currentTarget: { value: string } }} event */
    onInput(event) {
      unset.current.delete(column);
      set({ [column]: event.currentTarget.value });
    },
  });
  /** @param {string} column */
  const cell = (column) => ({
    ...bound(column),
    id: `cell-${column}`,
    "aria-invalid": about(column).length > 0,
  });
  /** @param {string} column @param {Child} control */
  const field = (column, control) =>
    h(
      "div",
      { class: ["field", `editor-${column}`] },
      h("label", { for: `cell-${column}` }, t(`editor-column-${column}`)),
      control,
      error(column),
    );
  /** @param {string} column @param {Attributes<"input">} [more] */
  const text = (column, more) =>
    field(column, h("input", { ...cell(column), maxlength: page.most.name, ...more }));

  function settleName() {
    set(companions(entry, part, settledName.current, [...unset.current]));
    settledName.current = entry.cells.name;
  }

  return {
    error,
    set,
    text,
    name: text("name", { onChange: settleName }),
    /** @param {string} column @param {string[][]} choices */
    select(column, choices) {
      const { value } = bound(column);
      const all = choices.some(([v]) => v === value) ? choices : [...choices, [value, value]];
      const options = all.map(([v, words]) => h("option", { value: v }, words));
      return field(column, h("select", cell(column), options));
    },
    /** @param {string} column @param {readonly string[]} values @param {(value: any) => Child} show */
    segments(column, values, show) {
      const labels = values.map((value) => {
        const checked = entry.cells[column] === value;
        const radio = h("input", { ...bound(column), type: "radio", value, checked });
        return h("label", null, radio, h("span", null, show(value)));
      });
      return h(
        "fieldset",
        { class: `editor-${column}` },
        h("legend", null, t(`editor-column-${column}`)),
        h("div", { class: "segments" }, labels),
        error(column),
      );
    },
  };
}

/** @param {Props} props */
export function CardInputs(props) {
  const { editing, entry } = props;
  const { name, text, select, segments, set } = useControls(props, "cards");
  const groups = editing.draft.cards.map(
    ({ cells }) => cells.group || (cells.kind === "group" ? cells.name : ""),
  );
  const known = [...new Set(groups)].filter(Boolean).map((value) => h("option", { value }));
  const effects = page.effects.map((effect) => [effect, t(`card-effect-${effect}`)]);
  const isOwn = entry.cells.effect?.includes("|");
  const own = isOwn ? entry.cells.effect : `${t("editor-new-effect")}|next:draw:3`;
  const builder = useLate(isOwn, loadBuilder);
  return h(
    "div",
    { class: "editor-card-inputs" },
    h("div", { class: "editor-preview" }, faceOf(editing, entry.key, false)),
    name,
    text("number", { inputmode: "numeric" }),
    h(CardImage, { editing, entry }),
    segments("attribute", ATTRIBUTES, attributeMark),
    segments("kind", ["person", "group", "heroine"], (kind) => t(`card-kind-${kind}`)),
    select("effect", [["", t("editor-no-effect")], ...effects, [own, t("editor-own-effect")]]),
    builder &&
      isOwn &&
      h(builder.Effect, { kit: kitOf(editing), text: own, onChange: (effect) => set({ effect }) }),
    text("group", { list: "groups" }),
    text("reading"),
    text("english", { lang: "en" }),
    h("datalist", { id: "groups" }, known),
  );
}

/** A yaku's cards are tapped, never typed. @param {Props} props */
export function YakuInputs(props) {
  const { editing, entry } = props;
  const { draft, report } = editing;
  const { name, text, error, set: setCells } = useControls(props, "yaku");
  const [usesPatterns, setUsesPatterns] = useState(PATTERNS.some((column) => entry.cells[column]));
  const builder = useLate(usesPatterns, loadBuilder);
  const [active, setActive] = useState(LISTS.find((list) => list === props.column) ?? LISTS[0]);

  /** @param {string} column @param {Mention[]} mentions */
  const set = (column, mentions) =>
    editing.change((now) => edited(now, entry.key, { lists: { [column]: mentions } }));
  /** @param {string} words @param {string} column @param {Mention[]} mentions */
  const offer = (words, column, mentions) =>
    h(
      "button",
      { type: "button", class: "button small", onClick: () => set(column, mentions) },
      words,
    );

  const tabs = LISTS.map((column) => {
    const [checked, onChange] = [column === active, () => setActive(column)];
    const count = h("small", null, t("editor-card-count", { count: entry.lists[column].length }));
    const radio = h("input", { type: "radio", name: "list", value: column, checked, onChange });
    return h("label", null, radio, h("span", null, t(`editor-column-${column}`), count));
  });

  const picks = draft.cards.map(({ key }) => {
    const list = entry.lists[active];
    const isIn = list.includes(key);
    const onClick = () => set(active, isIn ? list.filter((m) => m !== key) : [...list, key]);
    const marks = LISTS.map((column) => {
      const count = entry.lists[column].filter((mention) => mention === key).length;
      const words = `${t(`editor-mark-${column}`)}${count > 1 ? `×${count}` : ""}`;
      return count > 0 && h("span", { class: column }, words);
    });
    return h(
      "button",
      { key, type: "button", "aria-pressed": isIn, onClick },
      faceOf(editing, key, true),
      h("span", { class: "editor-marks" }, marks),
    );
  });

  // A name from a file that is no card's can be swapped for the likely one, or dropped.
  const strays = LISTS.flatMap((column) =>
    entry.lists[column].flatMap((name, _, list) => {
      if (typeof name !== "string") return [];
      /** @param {Mention[]} instead */
      const swapped = (instead) => list.flatMap((m) => (m === name ? instead : [m]));
      const guess = report.mistakes.find((m) => m.key === entry.key && m.typed === name)?.guess;
      return [
        guess && offer(t("editor-swap", { guess }), column, swapped([mentionOf(draft, guess)])),
        offer(t("editor-drop", { name }), column, swapped([])),
      ];
    }),
  );

  // With several sets, a yaku may need the same picture more than once.
  const needed = entry.lists.all_of;
  const copies = [...new Set(needed)]
    .filter((key) => typeof key === "number" && needed.length < HAND)
    .map((key) =>
      offer(t("editor-another-copy", { name: nameIn(draft, key) }), "all_of", [...needed, key]),
    );

  const warnings = report.warnings
    .filter((remark) => remark.key === entry.key)
    .map((remark) => h("span", { class: "notice warning" }, remark.text));

  return h(
    "div",
    { class: "stack tight" },
    h("div", { class: "editor-pair wide-first" }, name, text("points", { inputmode: "numeric" })),
    h(
      "div",
      { class: "segments editor-lists", role: "radiogroup", "aria-label": t("editor-cards") },
      tabs,
    ),
    h("p", { class: "help" }, t(`editor-hint-${active}`)),
    LISTS.map(error),
    h("div", { class: "cluster" }, strays),
    h("div", { class: "editor-picks" }, picks),
    h(
      "details",
      {
        class: "disclosure",
        open: usesPatterns,
        onToggle: (event) => setUsesPatterns(event.currentTarget.open),
      },
      h("summary", null, t("editor-patterns")),
      PATTERNS.map((column) =>
        h(
          "fieldset",
          { class: `editor-${column}` },
          h("legend", null, t(`editor-column-${column}`)),
          builder &&
            h(builder.Pattern, {
              kit: kitOf(editing),
              text: entry.cells[column] ?? "",
              onChange: (pattern) => setCells({ [column]: pattern }),
            }),
          error(column),
        ),
      ),
    ),
    h("p", { class: "editor-odds", "aria-live": "polite" }, report.odds.get(entry.key), warnings),
    h("div", { class: "editor-pair" }, text("reading"), text("english", { lang: "en" })),
    h(
      "details",
      { class: "disclosure" },
      h("summary", null, t("editor-copies")),
      h("div", { class: "cluster" }, copies),
    ),
  );
}
