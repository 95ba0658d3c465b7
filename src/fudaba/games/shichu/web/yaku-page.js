/** The yaku list, with its search and its filter by card. Its stamps make it the 役図鑑. */

import { CardPicker } from "../../../js/learn/cards.js";
import { byId, pageData } from "../../../js/lib/dom.js";
import { Form } from "../../../js/lib/form.js";
import { useOtherTabs } from "../../../js/lib/kept.js";
import { fold, lang, loadTopics, spellings, t } from "../../../js/lib/text.js";
import { h, icon, render, useState } from "../../../js/lib/view.js";
import { collected } from "./collection.js";
import { yakuEntry } from "./yaku-entry.js";

await loadTopics("yaku");

/**
 * @type {{ deck: import("../../../js/lib/protocol.js").Deck, digest: string, chances: string[],
 *   picked: Record<string, number[]> }}
 */
const { deck, digest, chances, picked } = pageData("page");

const entries = deck.yaku
  .map((yaku, index) => {
    const uses = [...yaku.all_of, ...yaku.one_of, ...(picked[yaku.pattern ?? ""] ?? [])];
    const thieves = [...yaku.weakness, ...(picked[yaku.weakness_pattern ?? ""] ?? [])];
    const words = [yaku, ...uses.map((id) => deck.cards[id])].flatMap(spellings);
    const tree = yakuEntry(deck, index, t("yaku-chance", { percent: chances[index] }));
    return { yaku, uses, thieves, words, tree };
  })
  .sort((a, b) => a.yaku.points - b.yaku.points);

const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });

/** For each deed, the yaku that allow it and those with which it has been done. */
const deedsSoFar = () => [
  { deed: "made", open: deck.yaku, done: collected(digest, "made") },
  {
    deed: "stolen",
    open: deck.yaku.filter((yaku) => yaku.weakness.length || yaku.weakness_pattern),
    done: collected(digest, "stolen"),
  },
];

/** @param {ReturnType<typeof deedsSoFar>} deeds */
function collection(deeds) {
  const bars = deeds.map(({ deed, open, done }) =>
    h(
      "label",
      { "data-deed": deed },
      h("span", null, t(`yaku-count-${deed}`, { count: done.size, total: open.length })),
      h("progress", { max: open.length || 1, value: done.size }),
    ),
  );
  const isEmpty = deeds.every(({ done }) => !done.size);
  return h(
    "section",
    { id: "collection", class: "yaku-collection", "aria-label": t("yaku-collection") },
    isEmpty ? h("p", { class: "fine" }, t("yaku-collection-help")) : bars,
  );
}

/** @param {ReturnType<typeof deedsSoFar>} deeds @param {(typeof deck.yaku)[number]} yaku */
function stamps(deeds, yaku) {
  if (deeds.every(({ done }) => !done.size)) return null;
  const marks = deeds.map(({ deed, open, done }) => {
    const at = done.get(yaku.name);
    if (at === undefined) return open.includes(yaku) && h("li", null, t(`yaku-not-${deed}`));
    const seal = h("span", { class: "seal" }, t(`yaku-${deed}`));
    return h("li", { class: deed }, seal, dates.format(at));
  });
  return h("ul", { class: "plain fine yaku-stamps" }, marks);
}

function YakuList() {
  useOtherTabs();
  const deeds = deedsSoFar();
  const [search, setSearch] = useState("");
  const [role, setRole] = useState("uses");
  const [cards, setCards] = useState(/** @type {number[]} */ ([]));
  const terms = search.split(/\s+/).map(fold);
  const found = entries.filter(({ uses, thieves, words }) => {
    const hasCards =
      role === "weakness"
        ? !cards.length || cards.some((id) => thieves.includes(id))
        : cards.every((id) => uses.includes(id));
    return hasCards && terms.every((term) => words.some((word) => word.includes(term)));
  });

  function clear() {
    setSearch("");
    setCards([]);
  }

  const roles = ["uses", "weakness"].map((value) => {
    const radio = { name: "role", value, checked: role === value, onChange: () => setRole(value) };
    const words = h("span", null, t(`yaku-role-${value}`));
    return h("label", null, h("input", { type: "radio", ...radio }), words);
  });
  const byCard = h(
    "details",
    { class: "disclosure" },
    h(
      "summary",
      null,
      t("yaku-by-card"),
      cards.length > 0 && h("span", { class: "badge" }, t("yaku-chosen", { count: cards.length })),
    ),
    h(
      "div",
      { class: "stack tight" },
      h(
        "fieldset",
        { class: "segments yaku-search" },
        h("legend", { class: "visually-hidden" }, t("yaku-by-card")),
        roles,
      ),
      h(CardPicker, {
        deck,
        isPressed: (id) => cards.includes(id),
        onPick: (id) =>
          setCards(cards.includes(id) ? cards.filter((card) => card !== id) : [...cards, id]),
      }),
    ),
  );
  const count = t("yaku-found", { count: found.length, total: entries.length });
  return [
    collection(deeds),
    h(
      Form,
      // Submitting puts a phone's keyboard away, so that the list can be seen.
      {
        id: "filters",
        class: "stack tight",
        role: "search",
        onSubmit: () => byId("search").blur(),
      },
      h(
        "label",
        { class: "field yaku-search" },
        h("span", null, t("yaku-search")),
        h("input", {
          id: "search",
          type: "search",
          placeholder: t("yaku-search-hint"),
          autocomplete: "off",
          enterkeyhint: "search",
          value: search,
          onInput: (event) => setSearch(event.currentTarget.value),
        }),
      ),
      byCard,
      h(
        "p",
        { class: "cluster yaku-found" },
        h("span", { id: "found", class: "muted", role: "status" }, count),
        (search || cards.length > 0) &&
          h(
            "button",
            { id: "clear", type: "button", class: "button quiet small", onClick: clear },
            icon("close"),
            t("yaku-clear"),
          ),
      ),
    ),
    h(
      "ul",
      { id: "list", class: "plain grid yaku-list" },
      entries.map((entry) =>
        h(
          "li",
          { class: "panel", hidden: !found.includes(entry) },
          entry.tree,
          stamps(deeds, entry.yaku),
        ),
      ),
    ),
  ];
}

render(h(YakuList), byId("yaku"));
