/** The parts of the table that every game shares, drawn round the scene that the game gives. */

import { useBack } from "../lib/back.js";
import { preload } from "../lib/cards.js";
import { beforeChange } from "../lib/taps.js";
import { has, t } from "../lib/text.js";
import { h, icon, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { usePerformance } from "./ceremony.js";
import { Clock } from "./clock.js";
import { button, inLine, useKeyboard } from "./controls.js";
import { usePlay } from "./play.js";
import { around, fitArena, plate } from "./seats.js";
import { setSetting, useSetting } from "./settings.js";
import { guideNote, introSheet, pauseVeil, resultSheet, verdict } from "./sheets.js";

/**
 * @import { Play, Showing } from "./play.js"
 * @import { GameTable, Scene } from "./types.js"
 */

/** @param {Showing & { game: GameTable, arrivedAt: number }} props */
export function Shell({ game, arrivedAt, ...showing }) {
  const { setup, frame, roster, stage } = showing;
  const share = setup.seat !== null && game.withScreen?.hand;
  const screen = (share && roster.withScreen) || null;
  const handOnly = useSetting("handOnly") && screen;
  const size = handOnly ? handOnly.enlarged(showing.size, Number(share)) : showing.size;
  const { outcome, wait } = frame;
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [guiding, setGuiding] = useState(Boolean(setup.guided) && setup.seat !== null);
  const [sheet, setSheet] = useState(
    guiding && (roster.held || frame.events.length) ? "intro" : "",
  );
  const moveFocusOn = useKeyboard(root);
  const play = usePlay({ ...showing, size }, () => {
    moveFocusOn();
    if (sheet === "intro") setSheet("");
  });
  const scene = game.useScene(play);
  const askHint = useHint(play, scene);

  /** @param {string} name */
  function open(name) {
    if (sheet === "intro" && roster.held) setup.begin?.();
    moveFocusOn();
    setSheet(name);
  }

  useLayoutEffect(() => {
    root.current?.append(stage.air, stage.voice);
    preload(game.faces(play));
  }, []);
  useLayoutEffect(() => {
    if (!outcome && sheet === "result") setSheet("");
  });
  usePerformance(play, game, () => {
    beforeChange();
    open("result");
  });

  const showResult = { key: "result", class: "button secondary", first: true };
  const controls = outcome
    ? button(showResult, () => open("result"), t("table-see-result"))
    : scene.controls;
  const nearest = play.seat === null && scene.seat && plate(play, 0, scene.seat(0));
  const tip = guiding && !outcome && scene.tip;
  const covering = roster.paused && !outcome ? "pause" : sheet;
  const close = () => open("");
  useBack(Boolean(sheet), close);
  return h(
    "div",
    {
      ref: root,
      class: [
        "table",
        (setup.seat === null || setup.replay) && "onlooking",
        play.seats.length > 5 && "crowded",
        play.isYours && "yours",
        handOnly && "hand-only",
      ],
      style: { "--table-h": `${size.height}px`, "--dock-w": `${size.side}px` },
      "data-game": setup.game,
      "data-seat": setup.seat,
      "data-shape": size.shape,
      "data-wait": wait.name,
      "data-wait-id": wait.id,
      "data-sending": play.isSending ? "" : null,
    },
    handOnly ? h(handOnly.Arena, { scene }) : h(Arena, { play, scene }, screen?.toggle(false)),
    h(
      "div",
      { class: "table-dock" },
      h("div", null, play.advice || (tip && guideNote(tip, () => setGuiding(false)))),
      h(
        "div",
        { class: "table-bar" },
        h(
          "p",
          { class: "table-prompt", role: "status", "data-anchor": "prompt" },
          prompt(play, scene),
        ),
        h(Clock, {
          frame,
          arrivedAt,
          paused: roster.paused || Boolean(roster.held),
          owed: play.isYours,
        }),
        h(Tools, { play, hasHand: Boolean(scene.hand), askHint }),
      ),
      h(
        "div",
        { class: "table-tray" },
        h("div", { class: "table-controls", role: "group" }, inLine(controls)),
        nearest && h("div", { class: "table-nearest cloth" }, nearest),
        scene.hand,
      ),
    ),
    h(
      "div",
      { class: "table-cover", "data-shows": covering },
      covering === "pause" && pauseVeil(),
      covering === "intro" && introSheet(play, close),
      covering === "result" &&
        outcome &&
        resultSheet(play, outcome, game.reckon(play, outcome), close),
    ),
    scene.dialog,
  );
}

/** @param {{ play: Play, scene: Scene, children?: import("../lib/view.js").Child }} props */
function Arena({ play, scene, children }) {
  const arena = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => fitArena(/** @type {HTMLElement} */ (arena.current)));
  return h(
    "div",
    { ref: arena, class: "table-arena cloth" },
    h("div", { class: "table-facts" }, scene.facts, children),
    scene.seat && around(play, scene.seat),
    h("div", { class: "table-centre", "data-anchor": "centre" }, scene.centre),
  );
}

/** @param {{ play: Play, hasHand: boolean, askHint: () => void }} props */
function Tools({ play, hasHand, askHint }) {
  const { kind } = play.wait;
  const hidden = useSetting("hideHand");
  const tool = "button quiet icon-only";
  const mayAsk = play.roster.hints && play.isAwaited && kind !== "race" && kind !== "pause";
  const hint = { key: "hint", class: tool, label: t("table-hint") };
  const eye = { key: "eye", class: tool, label: t(hidden ? "table-show-hand" : "table-hide-hand") };
  return h(
    "div",
    { class: "table-tools" },
    mayAsk && button(hint, askHint, icon("help")),
    hasHand &&
      !play.setup.replay &&
      button(eye, () => setSetting("hideHand", !hidden), icon(hidden ? "hide" : "eye")),
  );
}

/**
 * Returns what asks for a hint, and leads the player to it.
 * @param {Play} play
 * @param {Scene} scene
 */
function useHint(play, scene) {
  const latest = useRef({ play, scene });
  useLayoutEffect(() => {
    latest.current = { play, scene };
  });
  useLayoutEffect(() => {
    play.stage.root.querySelector(".table-hinted")?.closest("button")?.focus();
  }, [play.hinted]);
  return async () => (await import("./advice.js")).askHint(latest);
}

/** @param {Play} play @param {Scene} scene */
export function prompt(play, scene) {
  const { name } = play.wait;
  const { game } = play.setup;
  if (play.frame.outcome) return h("b", null, verdict(play, play.frame.outcome));
  const yours = play.isAwaited && has(`${game}_table-you-${name}`) && play.word(`you-${name}`);
  const whose = whoseMove(play);
  const words = scene.prompt || yours || t(`${game}-wait-${name}`);
  return [whose && h("b", null, whose), " ", h("span", null, words)];
}

/** @param {Play} play */
function whoseMove({ narrator, wait, isAwaited }) {
  const { kind, seats } = wait;
  if (kind === "race" || kind === "floor" || !seats.length) return null;
  if (isAwaited) return kind === "pause" ? null : t("table-your-move");
  if (kind === "turn") return narrator.say("table-move-of", { seats });
  return narrator.say("table-waiting-for", { seats, count: seats.length });
}
