/** Yaku at the table: those that are near, and those to declare from. */

import { isComposing } from "../../../js/lib/dom.js";
import { fold, nameOf, spellings, t } from "../../../js/lib/text.js";
import { h } from "../../../js/lib/view.js";
import { cardRow } from "../../../js/table/hand.js";
import { Saying } from "./saying.js";

/**
 * @import { Yaku } from "../../../js/lib/protocol.js"
 * @import { Child } from "../../../js/lib/view.js"
 * @import { Play } from "./table.js"
 */

/** @param {Yaku} yaku */
function title(yaku) {
  const points = h("small", null, t("table-points", { count: yaku.points }));
  return h("span", { class: "shichu-title" }, h("strong", null, nameOf(yaku)), points);
}

/** @param {Play} play @param {string} id @param {Child} content */
function labelled(play, id, content) {
  const look = ["shichu-part", id === "weakness" && "weak"];
  return h("span", { class: look }, h("small", null, play.word(id)), content);
}

/** @param {Play} play @param {string} id @param {number[]} cards */
const part = (play, id, cards) => cards.length > 0 && labelled(play, id, cardRow(cards, play.face));

/** @param {Play} play @param {Yaku} yaku */
const weakness = (play, yaku) =>
  play.options.weakness && [
    part(play, "weakness", yaku.weakness),
    said(play, "weakness", yaku.weakness_pattern),
  ];

/** @param {Play} play @param {string} id @param {string} [pattern] */
function said(play, id, pattern) {
  if (!pattern) return null;
  return labelled(play, id, h("span", { class: "said" }, h(Saying, { deck: play.deck, pattern })));
}

/** @param {Play} play */
export function nearYaku(play) {
  const rows = play.view.near.map(({ yaku: index, missing, needs_one_of, needs_pattern }) => {
    const yaku = play.deck.yaku[index];
    const isHeld = !missing.length && !needs_one_of && !needs_pattern;
    return h(
      "li",
      { class: ["shichu-yaku", isHeld && "held"] },
      title(yaku),
      isHeld && h("span", { class: "badge gold" }, play.word("held")),
      part(play, "missing", missing),
      needs_one_of && part(play, "one-of", yaku.one_of),
      needs_pattern && said(play, "missing", yaku.pattern),
      weakness(play, yaku),
    );
  });
  const attributes = { class: "shichu-list plain", tabindex: 0, "aria-label": play.word("near") };
  return h("ul", attributes, rows);
}

/**
 * @param {Play} play
 * @param {string} query
 * @param {(query: string) => void} setQuery
 */
export function declarer(play, query, setQuery) {
  const helped = play.options.declare_from === "held";
  const offered = play
    .legal("declare")
    .flatMap((action) =>
      action.number === undefined ? [] : [{ action, yaku: play.deck.yaku[action.number] }],
    );
  const found = offered.filter(({ yaku }) =>
    spellings(yaku).some((spelling) => spelling.includes(fold(query))),
  );
  if (helped) found.sort((a, b) => b.yaku.points - a.yaku.points);
  const buttons = found.map(({ action, yaku }) =>
    play.offer(action, [title(yaku), helped && weakness(play, yaku)], {
      class: "shichu-yaku",
      first: true,
    }),
  );
  const search = h("input", {
    type: "search",
    class: "shichu-search",
    value: query,
    placeholder: play.word("search"),
    "aria-label": play.word("search"),
    autocomplete: "off",
    "data-first": "",
    onInput: (event) => setQuery(event.currentTarget.value),
    onKeyDown(event) {
      const declares = event.key === "Enter" && !isComposing(event) && found.length === 1;
      if (declares) play.send(found[0].action);
    },
  });
  const none = h("p", { class: "shichu-none" }, play.word(helped ? "no-yaku" : "no-match"));
  const classes = ["shichu-list", "offered", !helped && "whole"];
  return [
    !helped && search,
    h("div", { class: classes, role: "group" }, buttons.length ? buttons : none),
  ];
}
