/**
 * What lies round a table, in a room and in a replay: the bar, and sheets such as the log. Those
 * are a column beside a wide table, and on a phone one at a time over it.
 */

import { useBack } from "../lib/back.js";
import { assetVersion, byId } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { h, icon, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { printed } from "./widgets.js";

/**
 * @typedef {import("../lib/view.js").Child} Child
 * @typedef {ReturnType<typeof useSide>} Side
 */

/** As in side.css. */
const WIDE = matchMedia("(min-width: 64rem)");
const NEAR_THE_END_PX = 48;

/** The page's root, without what the template showed while the scripts were loading. */
export function emptyFrame() {
  byId("frame").replaceChildren();
  return byId("frame");
}

export function useSide() {
  const [current, open] = useState("");
  useBack(current !== "", () => open(""));
  return { current, open, shows: (/** @type {string} */ name) => WIDE.matches || name === current };
}

/**
 * @param {{ title: string, note: string, outside?: boolean, over?: Child, children?: Child }} props
 */
export function Bar({ title, note, outside, over, children }) {
  const mark = h("img", {
    src: `/static/${assetVersion}/mark.svg`,
    alt: "",
    width: 28,
    height: 28,
  });
  return h(
    "header",
    { class: "cloth room-bar", "data-remarks": "" },
    h("a", { class: "button quiet icon-only", href: "/", "aria-label": t("site-go-home") }, mark),
    h("h1", null, h("span", { id: "bar-game" }, title), " ", h("span", { id: "bar-note" }, note)),
    over,
    outside ? printed("switches") : h("div", { class: "room-bar-inside" }, children),
  );
}

/**
 * @param {string} name
 * @param {string} symbol
 * @param {string} label
 * @param {() => void} onClick
 * @param {import("../lib/view.js").Attributes<"button">} [more]
 * @param {Child} [badge]
 */
export function barButton(name, symbol, label, onClick, more, badge) {
  const named = { id: `${name}-toggle`, "aria-label": label, title: label };
  const look = "button quiet icon-only";
  return h(
    "button",
    { type: "button", class: look, ...named, onClick, ...more },
    icon(symbol),
    badge,
  );
}

/**
 * @param {Side} side
 * @param {string} name
 * @param {string} symbol
 * @param {string} label
 * @param {{ badge?: number | string }} [options]
 */
export function sheetToggle(side, name, symbol, label, { badge } = {}) {
  const isOpen = side.current === name;
  const state = { "aria-expanded": isOpen, "aria-controls": name };
  const count = h("span", { id: `${name}-count`, class: "room-count", hidden: !badge }, badge);
  return barButton(name, symbol, label, () => side.open(isOpen ? "" : name), state, count);
}

/** @param {{ side?: Side, sheets?: Child, label?: string, children?: Child }} props */
export function Floor({ side, sheets, label, children }) {
  const aside = { id: "side", class: ["side", side?.current && "open"], "aria-label": label };
  return h(
    "div",
    { class: "room-floor" },
    h("main", { id: "main", onPointerDown: () => side?.open("") }, children),
    side && h("aside", aside, sheets),
  );
}

/** @param {{ side: Side, name: string, title: string, children?: Child }} props */
export function Sheet({ side, name, title, children }) {
  const isOpen = side.current === name;
  useLayoutEffect(() => {
    if (!isOpen) return;
    byId(`${name}-close`).focus();
    const latest = "[aria-current=step], [data-follows] > :last-child";
    byId(name).querySelector(latest)?.scrollIntoView({ block: "nearest" });
  }, [isOpen, name]);
  function close() {
    side.open("");
    byId(`${name}-toggle`).focus();
  }
  const closer = { id: `${name}-close`, "aria-label": t("site-close"), onClick: close };
  return h(
    "section",
    {
      id: name,
      class: ["side-sheet", isOpen && "open"],
      "aria-labelledby": `${name}-title`,
      onKeyDown: (event) => isOpen && event.key === "Escape" && !event.isComposing && close(),
    },
    h(
      "div",
      { class: "side-head" },
      h("h2", { id: `${name}-title` }, title),
      h("button", { type: "button", class: "button quiet icon-only", ...closer }, icon("close")),
    ),
    children,
  );
}

/**
 * A sheet's list, which follows its latest line unless the reader has scrolled back.
 * @param {{ name: string, look?: string | false, empty?: string, latest: unknown, jump?: unknown,
 *   children?: Child }} props A new `jump` goes to the end even so.
 */
export function Lines({ name, look, empty, latest, jump, children }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const following = useRef(true);
  useLayoutEffect(() => {
    if (jump) following.current = true;
  }, [jump]);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [latest, jump]);
  return h(
    "ol",
    {
      ref: list,
      id: `${name}-lines`,
      class: ["plain side-lines", `${name}-lines`, look],
      "data-follows": "",
      "data-empty": empty,
      tabindex: 0,
      "aria-labelledby": `${name}-title`,
      onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
      },
    },
    children,
  );
}
