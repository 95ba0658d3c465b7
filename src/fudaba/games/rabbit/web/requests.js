/** Asking to hear an explanation again, calling a foul, and the menus of those and of stock lines. */

import { Dialog } from "../../../js/lib/dialog.js";
import { h, useLayoutEffect } from "../../../js/lib/view.js";
import { button } from "../../../js/table/controls.js";
import { inWords } from "./board.js";

/** @import { Play } from "./table.js" */

/** @param {{ play: Play, verb: string, close: () => void }} props */
export function Menu({ play, verb, close }) {
  const actions = play.legal(verb).sort((a, b) => (a.target ?? 3) - (b.target ?? 3));
  const buttons = actions.map((action) => {
    const { choice: phrase, target } = action;
    const words = phrase
      ? inWords(play, { seat: 0, part: "debate", phrase, target })
      : play.word(verb, { target });
    return play.offer(action, words, { autofocus: play.isHinted(action) });
  });
  useLayoutEffect(() => {
    if (!buttons.length) close();
  });
  const list = h(
    "div",
    {
      class: "stack tight rabbit-menu",
      role: "group",
      onClick: (event) => event.target !== event.currentTarget && close(),
    },
    buttons,
  );
  return h(Dialog, { title: play.word(`menu-${verb}`), onClose: close }, list);
}

/**
 * @param {Play} play
 * @param {(verb: string) => void} open
 */
export function requests(play, open) {
  const seconding = play
    .legal("void")
    .filter((action) => play.view.void_votes.some(([, target]) => target === action.target));
  const menus = ["ask_repeat", "void"]
    .filter((verb) => play.legal(verb).length)
    .map((verb) =>
      button({ key: verb, class: "button small" }, () => open(verb), play.word(`menu-${verb}`)),
    );
  const urgent = { class: "button small secondary" };
  return [
    play.offer(play.legal("repeat")[0], play.word("repeat"), urgent),
    ...seconding.map((action) => play.offer(action, play.word("second-void"), urgent)),
    h("div", { key: "requests", class: "rabbit-requests" }, menus),
  ];
}
