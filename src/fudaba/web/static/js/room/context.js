/** What every part of the page is given, once we are in the room. */

import { createContext, h, useContext, useState } from "../lib/view.js";

/**
 * @import { MemberInfo, Room } from "../lib/protocol.js"
 * @import { Tree } from "../lib/view.js"
 * @import { Page, Session } from "./session.js"
 */

/**
 * @typedef {object} Reach
 * @property {Room} room
 * @property {Page} page
 * @property {boolean} isHost
 * @property {(id: number) => MemberInfo | undefined} member
 * @property {Session["ask"]} ask
 * @property {Session["send"]} send Unlike `ask`, it shows no refusal.
 * @property {(id?: number) => unknown} openSharer The dialog for someone on this device, or for
 *   adding a person to it.
 * @property {(dialog: Tree) => void} open Shows a `RoomDialog`.
 * @property {() => void} close Closes the dialog that this part is in.
 *
 * @typedef {import("./state.js").State & Reach} Inside
 */

export const RoomContext = createContext(/** @type {Inside | null} */ (null));

export const useRoom = () => /** @type {Inside} */ (useContext(RoomContext));

/**
 * @param {Session} session
 * @param {Room} room
 * @returns {[Inside, dialogs: Tree[]]}
 */
export function useInside(session, room) {
  const [dialogs, setDialogs] = useState(/** @type {Tree[]} */ ([]));
  /** @type {Inside} */
  const inside = {
    ...session.shown,
    room,
    page: session.page,
    isHost: room.host === session.shown.me,
    member: (id) => room.members.find((member) => member.id === id),
    ask: (command) => session.ask(command),
    send: (command) => session.send(command),
    async openSharer(id) {
      const dialog = await (await session.share())?.dialog(id);
      if (dialog) inside.open(dialog);
    },
    open: (dialog) => setDialogs((all) => [...all, dialog]),
    close: () => {},
  };
  /** @param {Tree} dialog */
  const opened = (dialog) => {
    const close = () => setDialogs((all) => all.filter((other) => other !== dialog));
    return h(RoomContext.Provider, { key: dialog, value: { ...inside, close } }, dialog);
  };
  return [inside, dialogs.map(opened)];
}
