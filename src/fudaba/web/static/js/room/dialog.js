/** Dialogs over a table at which play goes on. */

import { Dialog } from "../lib/dialog.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { h, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { isYourMove } from "../table/table.js";
import { useRoom } from "./context.js";
import { button } from "./widgets.js";

/** @param {import("../lib/protocol.js").Knock} knock */
export const knockInWords = ({ name, screen, program }) =>
  t(screen ? "room-knock-screen" : program ? "room-knock-program" : "room-knock", { name });

/**
 * Says when a move falls due behind it, or someone knocks.
 * @param {{ title: string, wide?: boolean, stale?: boolean,
 *   children?: import("../lib/view.js").Child }} props It closes itself once it is `stale`.
 */
export function RoomDialog({ title, wide, stale, children }) {
  const { room, deal, update, close } = useRoom();
  const moment = `${deal?.number}/${update?.wait.id}`;
  const [openedAt] = useState(moment);
  useLayoutEffect(() => {
    if (stale) close();
  });
  // The bar, where a knock shows, is dimmed behind this.
  const count = room.knocks.length;
  const knocked = useRef(count);
  useLayoutEffect(() => {
    if (count > knocked.current) toast(knockInWords(room.knocks[count - 1]));
    knocked.current = count;
  }, [count]);
  const isDue = deal && update && moment !== openedAt && isYourMove(update, deal.seat);
  const foot =
    isDue && button("room-your-move-return", close, { look: "primary room-dialog-turn" });
  return h(Dialog, { title, wide, foot, onClose: close }, h("div", { class: "stack" }, children));
}
