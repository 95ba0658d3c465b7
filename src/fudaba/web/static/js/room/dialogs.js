/** Dialogs over a table at which play goes on. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { isYourMove } from "../table/table.js";
import { button, redraw } from "./widgets.js";

/**
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {import("./session.js").Session} Session
 */

/**
 * A dialog that says when a move falls due behind it, and closes if we are out of the room.
 * @param {Session} session
 * @param {string} title
 * @param {Child} content
 * @param {{ wide?: boolean, onClose?: () => void }} [options]
 * @returns {() => void} Closes it.
 */
export function roomDialog(session, title, content, { wide, onClose } = {}) {
  const moment = () => `${session.deal?.number}/${session.update?.wait.id}`;
  const openedAt = moment();
  const back = button("room-your-move-return", () => close(), { look: "primary room-dialog-turn" });
  const stop = session.on(["room", "table", "update", "bye"], () => {
    const { room, deal, update } = session;
    back.hidden = !(deal && update && moment() !== openedAt && isYourMove(update, deal.seat));
    if (!room) close();
  });
  const finish = () => {
    stop();
    onClose?.();
  };
  const { element, close } = openDialog(title, content, { wide, onClose: finish });
  back.hidden = true;
  element.append(back);
  return close;
}

/**
 * A dialog that is drawn again whenever the room changes.
 * @param {Session} session
 * @param {string} title
 * @param {(room: import("./types.js").Room, close: () => void) => Child} draw
 * @param {Child} [foot] Shown below, and never redrawn.
 */
export function liveDialog(session, title, draw, foot) {
  const body = el("div", { class: "stack" });
  const show = () => session.room && redraw(body, draw(session.room, close));
  const onClose = session.on(["room", "table"], show);
  const close = roomDialog(session, title, el("div", { class: "stack" }, body, foot), { onClose });
  show();
  return close;
}
