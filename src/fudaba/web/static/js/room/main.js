/** The room page. */

import { byId, pageData } from "../lib/dom.js";
import { loadTopics } from "../lib/text.js";
import { mountChat } from "./chat.js";
import { mountDoor } from "./door.js";
import { openGuide } from "./games.js";
import { mountLobby } from "./lobby.js";
import { mountLog } from "./log.js";
import { openMenu } from "./menu.js";
import { mountPlay } from "./play.js";
import { Session } from "./session.js";
import { mountSide } from "./side.js";
import { mountStatus } from "./status.js";

await loadTopics("room", "engine", "table");
const session = new Session(pageData("page"));

// Status comes first: it shows the part of the page that the others then measure and fill.
for (const mount of [mountStatus, mountPlay, mountLobby, mountLog, mountChat]) mount(session);
const openSheet = mountSide(["log", "chat"]);
session.on(
  ["room"],
  ({ phase }) => phase === "lobby" && byId("log").matches(".open") && openSheet(""),
);
byId("menu-toggle").addEventListener("click", () => openMenu(session));
byId("rules-toggle").addEventListener("click", () => openGuide(session));
mountDoor(session);
