/** A game's scene as a screen shows it: everyone round the cards, and nothing to press. */

import { preload } from "../../lib/cards.js";
import { t } from "../../lib/text.js";
import { h, icon, useLayoutEffect, useRef, useState } from "../../lib/view.js";
import { usePerformance } from "../../table/ceremony.js";
import { Clock } from "../../table/clock.js";
import { usePlay } from "../../table/play.js";
import { fitArena, plate } from "../../table/seats.js";
import { resultRows, verdict } from "../../table/sheets.js";
import { prompt } from "../../table/shell.js";
import { loadStyles, loadTable } from "../../table/table.js";
import { useRoom } from "../context.js";
import { NextStep, useStandings } from "./standings.js";
import { SmallTicket } from "./ticket.js";

/**
 * @import { Play } from "../../table/play.js"
 * @import { GameTable, Scene } from "../../table/types.js"
 */

/** How long the last cards lie in sight before the result covers them. */
const LAST_LOOK_MS = 3500;
const MOST_DETAILED = 4;
const FITS = [1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.56, 0.48, 0.4];

/** @param {string} name */
export async function loadForScreen(name) {
  const game = await loadTable(name);
  // In this order, since each overrides the one before.
  await loadStyles("css/table/screen");
  if (game.withScreen) await loadStyles(`games/${name}/web/screen`);
  return game;
}

/** @type {typeof import("../../table/shell.js").Shell} */
export function ScreenShell({ game, arrivedAt, ...showing }) {
  const { setup, frame, roster, stage } = showing;
  const { outcome, wait } = frame;
  const { room, page } = useRoom();
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [isOver, setIsOver] = useState(false);
  const size = { ...showing.size, shape: "wide", wide: true };
  const play = usePlay({ ...showing, size }, () => {});
  const scene = game.useScene(play);
  useLayoutEffect(() => {
    root.current?.append(stage.air, stage.voice);
    preload(game.faces(play));
  }, []);
  usePerformance(play, game, () =>
    stage.later(() => setIsOver(true), frame.events.length ? LAST_LOOK_MS : 0),
  );

  const paused = roster.paused || Boolean(roster.held);
  const why = room.paused ? "table-paused" : "screen-standing-still";
  const veil = h("p", { class: "table-veil" }, icon("pause"), t(why));
  const result = isOver && outcome && h(Result, { play, game, outcome });
  const cover = result || (roster.paused && !outcome && veil);
  return h(
    "div",
    {
      ref: root,
      class: ["table on-screen", play.seats.length > 6 && "crowded", cover && "covered"],
      style: { "--table-h": `${size.height}px` },
      "data-game": setup.game,
      "data-shape": size.shape,
      "data-wait": wait.name,
      "data-wait-id": wait.id,
    },
    h(
      "header",
      { "data-remarks": "" },
      h("h1", null, page.games[setup.game].name),
      h("div", { class: "table-facts" }, scene.facts, scene.aside),
    ),
    h(Arena, { play, scene }),
    h("div", { class: "screen-cover" }, cover),
    h(
      "footer",
      { class: "table-bar" },
      result
        ? h(NextStep)
        : h(
            "p",
            { class: "table-prompt", role: "status", "data-anchor": "prompt" },
            prompt(play, scene),
          ),
      h(Clock, { frame, arrivedAt, paused, owed: wait.kind === "turn" }),
      h(SmallTicket),
    ),
  );
}

/** @param {Element} box */
function spills(box) {
  const { bottom, height } = box.getBoundingClientRect();
  if (!height) return false;
  const inset = Number.parseFloat(getComputedStyle(box).paddingBottom) / 2;
  return [...box.children].some((part) => part.getBoundingClientRect().bottom > bottom - inset + 1);
}

/**
 * Nobody scrolls here, so `--fit` shrinks until each section, and each part marked
 * `data-fits`, holds its content.
 * @param {HTMLElement} place
 */
function shrinkToFit(place) {
  const boxes = [place, ...place.querySelectorAll("section, [data-fits]")];
  for (const fit of FITS) {
    place.style.setProperty("--fit", String(fit));
    if (!boxes.some(spills)) return;
  }
}

/** The players run clockwise, in two banks. @param {{ play: Play, scene: Scene }} props */
function Arena({ play, scene: { seat: before, centre } }) {
  const arena = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    fitArena(/** @type {HTMLElement} */ (arena.current));
    shrinkToFit(/** @type {HTMLElement} */ (arena.current));
  });
  const plates = before ? play.seats.map((seat) => plate(play, seat, before(seat))) : [];
  const half = Math.ceil(plates.length / 2);
  return h(
    "div",
    { ref: arena, class: "screen-arena", style: { "--bank": String(half) } },
    before && h("div", { class: "screen-bank first" }, plates.slice(0, half)),
    before && h("div", { class: "screen-bank second" }, plates.slice(half)),
    h("div", { class: "table-centre", "data-anchor": "centre" }, centre),
  );
}

/** @param {{ play: Play, game: GameTable, outcome: import("../../lib/protocol.js").Outcome }} props */
function Result({ play, game, outcome }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => shrinkToFit(/** @type {HTMLElement} */ (box.current)));
  const { score, detail, summary } = game.reckon(play, outcome);
  const standings = useStandings();
  const isSmall = play.seats.length <= MOST_DETAILED;
  return h(
    "div",
    { ref: box, class: "screen-over" },
    h(
      "section",
      { class: "screen-result" },
      h(
        "header",
        null,
        h("span", { class: "seal", "aria-hidden": true }, t("table-result-seal")),
        h("h2", null, verdict(play, outcome)),
        h("p", null, t(`${play.setup.game}-reason-${outcome.reason}`)),
      ),
      resultRows(play, outcome, { score, detail: isSmall ? detail : undefined }),
      isSmall && summary,
    ),
    standings,
  );
}
