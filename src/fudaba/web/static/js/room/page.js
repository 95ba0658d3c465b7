/** The whole room page, from the session's state. */

import { t } from "../lib/text.js";
import { Fragment, h, useLayoutEffect, useState } from "../lib/view.js";
import { KnockButton } from "./admission.js";
import { Chat, ChatPreview, useUnread } from "./chat.js";
import { RoomContext, useInside } from "./context.js";
import { Door, isScreenAddress } from "./door.js";
import { Bar, barButton, Floor, Sheet, sheetToggle, useSide } from "./frame.js";
import { Guide } from "./games.js";
import { Lobby } from "./lobby.js";
import { Announcer, Log, useNarrator } from "./log.js";
import { Menu } from "./menu.js";
import { Play } from "./play.js";
import { Banner, useStatus } from "./status.js";
import { tablePlace } from "./table.js";
import { notLoaded, useLoaded } from "./widgets.js";

/**
 * @import { Room } from "../lib/protocol.js"
 * @import { Session } from "./session.js"
 */

/** @param {{ session: Session, offered: string, Entrance?: typeof Door }} props */
export function RoomPage({ session, offered, Entrance }) {
  const { shown: state, page } = session;
  useStatus(state, page);
  const [asScreen, setAsScreen] = useState(isScreenAddress() ? "linked" : "");
  const Screen = useLoaded(
    async () =>
      asScreen && (await import("./screen/page.js")).prepare(session, asScreen === "chosen"),
    [asScreen],
  );
  if (asScreen)
    return Screen ? h(Screen, { session }) : Screen === null ? notLoaded() : tablePlace();
  if (state.room) return h(Inside, { session, room: state.room });
  return h(
    Fragment,
    null,
    h(Bar, { title: t("site-name"), note: page.code, outside: !state.entering }),
    h(Banner, { session }),
    h(
      Floor,
      null,
      state.entering &&
        !(state.waiting || Entrance) &&
        h("p", { id: "entering", class: "room-entering" }, t("room-entering")),
      h(Entrance ?? Door, { session, offered, onScreen: () => setAsScreen("chosen") }),
    ),
  );
}

/** @param {{ session: Session, room: Room }} props */
function Inside({ session, room }) {
  const { shown: state, page } = session;
  const { deal } = state;
  const [inside, dialogs] = useInside(session, room);
  const side = useSide();
  const narrator = useNarrator(deal, state.log);
  const { count, latest } = useUnread(session, side.shows("chat"));
  const inLobby = room.phase === "lobby";
  useLayoutEffect(() => {
    if (inLobby && side.current === "log") side.open("");
  });

  const { results } = room;
  useLoaded(
    async () => results.length && (await import("./finished.js")).enterMatches(session.state),
    [results, session.state.deal],
  );

  const bar = h(
    Bar,
    {
      title: deal ? page.games[deal.game].name : t("site-name"),
      note: deal?.seat === null && !deal.shared ? t("room-watcher") : page.code,
      over: [
        h(KnockButton),
        !room.knocks.length && h(ChatPreview, { line: latest, onClick: () => side.open("chat") }),
      ],
    },
    barButton("rules", "book", t("room-rules"), () => inside.open(h(Guide))),
    !inLobby && sheetToggle(side, "log", "log", t("room-log")),
    sheetToggle(side, "chat", "chat", count ? t("room-chat-unread", { count }) : t("room-chat"), {
      badge: count > 9 ? "9+" : count,
    }),
    barButton("menu", "menu", t("site-menu"), () => inside.open(h(Menu))),
  );
  const sheets = [
    !inLobby && h(Sheet, { side, name: "log", title: t("room-log") }, h(Log, { narrator })),
    h(Sheet, { side, name: "chat", title: t("room-chat") }, h(Chat)),
  ];
  return h(
    RoomContext.Provider,
    { value: inside },
    bar,
    h(Banner, { session }),
    h(
      Floor,
      { side, sheets, label: t("room-side") },
      inLobby ? h(Lobby) : (session.device?.table() ?? h(Play)),
    ),
    h(Announcer, { narrator }),
    dialogs,
  );
}
