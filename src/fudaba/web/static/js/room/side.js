/** The log and the chat: a column beside a wide table, and on a phone a sheet under the bar. */

import { byId } from "../lib/dom.js";

const SHEETS = ["log", "chat"];
const MOST_LINES = 300;
const NEAR_THE_END_PX = 48;

export function mountSide() {
  const side = byId("side");

  /** @param {string} chosen */
  function open(chosen) {
    side.dataset.open = chosen;
    for (const sheet of SHEETS) {
      byId(`${sheet}-toggle`).setAttribute("aria-expanded", String(sheet === chosen));
      const lines = byId(`${sheet}-lines`);
      lines.scrollTop = lines.scrollHeight;
    }
  }

  for (const sheet of SHEETS) {
    const toggle = byId(`${sheet}-toggle`);
    toggle.addEventListener("click", () => open(side.dataset.open === sheet ? "" : sheet));
    byId(`${sheet}-close`).addEventListener("click", () => {
      open("");
      toggle.focus();
    });
  }
  addEventListener("keydown", (event) => {
    const sheet = side.dataset.open;
    if (sheet && event.key === "Escape" && !event.isComposing) byId(`${sheet}-close`).click();
  });
  byId("main").addEventListener("pointerdown", () => side.dataset.open && open(""));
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
