/** Sheets such as the log: a column beside a wide table, and on a phone one at a time over it. */

import { byId } from "../lib/dom.js";

const MOST_LINES = 300;
const NEAR_THE_END_PX = 48;

/**
 * @param {string[]} sheets Each has the elements NAME, NAME-toggle and NAME-close.
 * @returns {(sheet: string) => void} Opens one, or with "" none.
 */
export function mountSide(sheets) {
  let current = "";

  /** @param {string} chosen */
  function open(chosen) {
    current = chosen;
    byId("side").classList.toggle("open", chosen !== "");
    for (const sheet of sheets) {
      byId(sheet).classList.toggle("open", sheet === chosen);
      byId(`${sheet}-toggle`).setAttribute("aria-expanded", String(sheet === chosen));
    }
    if (!chosen) return;
    byId(`${chosen}-close`).focus();
    const latest = "[aria-current=step], [data-follows] > :last-child";
    byId(chosen).querySelector(latest)?.scrollIntoView({ block: "nearest" });
  }

  for (const sheet of sheets) {
    const toggle = byId(`${sheet}-toggle`);
    toggle.addEventListener("click", () => open(current === sheet ? "" : sheet));
    byId(`${sheet}-close`).addEventListener("click", () => {
      open("");
      toggle.focus();
    });
  }
  byId("side").addEventListener("keydown", (event) => {
    if (current && event.key === "Escape" && !event.isComposing) byId(`${current}-close`).click();
  });
  byId("main").addEventListener("pointerdown", () => open(""));
  return open;
}

/**
 * Adds lines to a list, which follows them unless the reader has scrolled back.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} lines
 */
export function addLines(list, lines) {
  if (!lines.length) return;
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END_PX;
  list.append(...lines);
  while (list.children.length > MOST_LINES) list.firstElementChild?.remove();
  if (following) list.scrollTop = list.scrollHeight;
}
