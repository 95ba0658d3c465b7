/** Between games: how to join, who is here, and what comes next. */

import { t } from "../../lib/text.js";
import { h, useEffect } from "../../lib/view.js";
import { visibleLength } from "../../table/stage.js";
import { useRoom } from "../context.js";
import { avatar, isAbsent } from "../people.js";
import { ranked } from "../standings.js";
import { printed } from "../widgets.js";
import { loadForScreen } from "./shell.js";
import { NextStep, usePages } from "./standings.js";
import { Ticket } from "./ticket.js";

/** @import { MemberInfo } from "../../lib/protocol.js" */

const PEOPLE_A_PAGE = 12;

export function Lobby() {
  const { room, page } = useRoom();
  const { name, reading, tagline, players } = page.games[room.game];
  useEffect(() => {
    // Now, so that the deal is seen from its start. A failure shows itself then.
    loadForScreen(room.game).catch(() => {});
  }, [room.game]);
  const words = [
    h("p", { class: "eyebrow" }, t("screen-next-game")),
    h("h1", { style: { "--length": String(visibleLength(name)) } }, name),
    h("p", { class: "screen-reading" }, reading, h("span", { class: "badge" }, players)),
  ];
  return h(
    "div",
    { class: "screen-lobby" },
    h(Ticket),
    h(
      "section",
      { class: "screen-game" },
      h("div", null, words),
      printed(`picture-${room.game}`),
      h("p", { class: "screen-tagline" }, tagline),
    ),
    h(People),
    h(
      "footer",
      null,
      h(NextStep),
      !("wakeLock" in navigator) && h("p", { class: "fine" }, t("screen-may-sleep")),
    ),
  );
}

function People() {
  const { room } = useRoom();
  const leaders = ranked(room).filter((member) => room.members.includes(member));
  const everyone = [...leaders, ...room.members.filter(({ games }) => !games)];
  const [shown, pageMark] = usePages(everyone, PEOPLE_A_PAGE);
  /** @param {MemberInfo} member */
  function chip(member) {
    const { id, name, bot, games, points } = member;
    const note =
      (isAbsent(member) && t("room-offline")) ||
      (!room.lineup.includes(id) && t("screen-watches")) ||
      (bot && t(`room-level-${bot}`)) ||
      (member.program && t("room-program")) ||
      (id === room.host && t("room-host"));
    return h(
      "li",
      { key: id, class: [bot && "bot", isAbsent(member) && "absent"] },
      avatar(member),
      h("span", null, h("bdi", null, name), note && h("small", null, note)),
      games > 0 && h("b", null, t("table-points", { count: points })),
    );
  }
  return h(
    "section",
    { class: ["screen-people", everyone.length > 6 && "many"] },
    h("h2", { class: "eyebrow" }, t("screen-people", { count: everyone.length }), pageMark),
    h("ul", { class: "plain" }, shown.map(chip)),
  );
}
