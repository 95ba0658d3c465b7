/** Puts each game on the table, carries moves to the room, and offers what comes next. */

import { confirmAction } from "../lib/dialog.js";
import { t } from "../lib/text.js";
import { h, useEffect, useMemo, useRef, useState } from "../lib/view.js";
import { RoomContext, useRoom } from "./context.js";
import { RoomDialog } from "./dialog.js";
import { GameChoice } from "./games.js";
import { isAbsent } from "./people.js";
import { replayLink, Standings } from "./standings.js";
import { MountedTable, tablePlace } from "./table.js";
import { button, listed, sideLink, useLoaded } from "./widgets.js";

/**
 * @import { Move, Table } from "../lib/protocol.js"
 * @import { Inside } from "./context.js"
 */

export function Play() {
  const inside = useRoom();
  const { room, deal, update, ask } = inside;
  const [failed, setFailed] = useState(false);
  const hasScreen = !deal?.shared && room.screens.some(({ online }) => online);
  const withScreen = useLoaded(async () => hasScreen && import("./screen/phone.js"), [hasScreen]);
  const roster = useMemo(
    () => (deal ? { ...rosterOf(inside, deal), withScreen } : undefined),
    [room, deal, withScreen],
  );
  if (failed) return h(NotLoaded);
  if (!deal) return tablePlace();

  const { number, game, deck, options, names, seat } = deal;
  /** @type {import("../table/types.js").Setup} */
  const setup = {
    ...{ game, deck, options, names, seat },
    guided: room.guided,
    together: Boolean(deal.shared?.together && deal.shared.seats.length > 1),
    begin: () => ask({ type: "begin" }),
    act: (action, wait, sure) => move(ask, { type: "move", number, wait, action, sure }),
    consult: inside.send,
    async hint() {
      const answer = await ask({ type: "hint" });
      return answer?.type === "hinted" ? answer : undefined;
    },
  };
  // After a reconnection the same table goes on, with whatever was half typed or chosen in it.
  const key = `${number}/${seat}`;
  return h(MountedTable, { key, setup, frame: update, roster, onFail: () => setFailed(true) });
}

/**
 * @param {Inside} inside
 * @param {Table} deal
 * @returns {import("../table/types.js").Roster}
 */
function rosterOf(inside, deal) {
  const { phase, paused, held, hints, results } = inside.room;
  const seats = seatsOf(inside, deal);
  // The table draws this in a tree of its own, which our context does not reach.
  const next = h(
    RoomContext.Provider,
    { value: inside },
    phase === "over" && h(WhatNext, { deal }),
  );
  const replay = results.find(({ number }) => number === deal.number)?.replay;
  return {
    seats,
    paused,
    held,
    hints,
    replay,
    resultActions: h("div", { class: "room-next" }, next),
  };
}

/** @param {Inside} inside @param {Table} deal */
export function seatsOf(inside, deal) {
  return deal.seats.map(inside.member).map((member, seat) => {
    if (!member) return { away: true };
    const { bot, program, away, name, character } = member;
    // A change of level brings another character, who is seated at the next deal.
    return {
      bot,
      program,
      away,
      offline: isAbsent(member),
      character: name === deal.names[seat] && character,
    };
  });
}

/** A browser does not try a module again once it has failed to load, so only a reload mends that. */
export function NotLoaded() {
  const { online } = useRoom();
  const reload = () => location.reload();
  const wasCut = useRef(false);
  useEffect(() => {
    if (online && wasCut.current) reload();
    wasCut.current = !online;
  }, [online]);
  const words = h("p", null, t("room-not-loaded"));
  return tablePlace({
    children: h("div", { class: "empty" }, words, button("room-reload", reload)),
  });
}

/**
 * @param {Inside["ask"]} ask
 * @param {Omit<Move, "id">} command
 * @returns {Promise<boolean>}
 */
export async function move(ask, command) {
  const answer = await ask(command);
  if (answer?.type !== "caution") return Boolean(answer);
  const sure = await confirmAction(t("room-caution"), answer.text, t("room-caution-go"));
  return sure && move(ask, { ...command, sure });
}

/**
 * The host's button that deals, or for the others, whom they are waiting for.
 * @param {{ id: string }} props
 */
export function Start({ id }) {
  const { room, isHost, member, ask } = useRoom();
  if (isHost) return button(id, () => ask({ type: "start" }), { look: "primary large" });
  const name = member(room.host)?.name ?? "";
  return h("p", { class: "room-waiting", role: "status" }, t("room-waiting-for-host", { name }));
}

/** @param {{ deal: Table }} props */
function WhatNext({ deal }) {
  const inside = useRoom();
  const { room, isHost, member, ask, open } = inside;
  const rotates = room.lineup.some((id) => !deal.seats.includes(id));
  const names = listed(room.lineup.map((id) => member(id)?.name ?? ""));
  const showStandings = () => open(h(RoomDialog, { title: t("room-standings") }, h(Standings)));
  const result = room.results.find(({ number }) => number === deal.number);
  const onward = useLoaded(
    async () => result && (await import("./onward.js")).onward(result, inside),
    [result?.number],
  );
  const look = "small";
  const missing = room.members.filter((each) => deal.seats.includes(each.id) && isAbsent(each));
  const leftOut = listed(missing.map(({ name }) => name));
  return [
    onward,
    leftOut && h("p", { class: "fine as-typed" }, t("room-next-without", { names: leftOut })),
    rotates && h("p", { class: "fine as-typed" }, t("room-next-lineup", { names })),
    h(Start, { id: rotates ? "room-next-game" : "room-rematch" }),
    isHost && button("room-change-game", () => open(h(GameChoice)), { look }),
    isHost && button("room-to-lobby", () => ask({ type: "lobby" }), { look }),
    button("room-standings", showStandings, { look }),
    result && sideLink("room-replay", replayLink(inside, result), { look }),
  ];
}
