/** The card table, for players, watchers and replays. A game's part of it is loaded by its name. */

import { loadStyles } from "../lib/styles.js";
import { loadTopics } from "../lib/text.js";
import { h, render } from "../lib/view.js";
import { Shell } from "./shell.js";
import { Stage } from "./stage.js";

export { loadStyles } from "../lib/styles.js";
export { isYourMove } from "./play.js";

/** @import { Frame, GameTable, Roster, Setup, Table } from "./types.js" */

const WIDE = 700;
const LOW = 430;
const WIDEST_HAND = 980;

/**
 * Fetches a game's script, styles and words. Called ahead, it spares a timed deal the wait.
 * @param {string} game
 * @param {boolean} [together] For several people at one screen.
 * @returns {Promise<GameTable>}
 */
export async function loadTable(game, together) {
  const shared = ["table", "seats", "cards", "ceremony"].map((name) => `css/table/${name}`);
  const [module, own] = await Promise.all([
    import(`../../games/${game}/web/table.js`),
    together && import(`../../games/${game}/web/together.js`),
    loadTopics("engine", "table", game, `${game}_table`),
    ...[...shared, `games/${game}/web/table`].map(loadStyles),
    together && loadStyles(`games/${game}/web/together`),
  ]);
  return { ...module, ...own };
}

/**
 * On a low screen the dock lies at the `side`, this wide. `dock` is the width that a hand may take.
 * @param {HTMLElement} element
 */
export function measure({ clientWidth: width, clientHeight: height }) {
  const shape = height < LOW && width > height * 1.5 ? "low" : width >= WIDE ? "wide" : "narrow";
  const side = Math.max(width * 0.46, 290);
  const room = shape === "low" ? Math.round(side) : width;
  const dock = Math.max(Math.min(room - 16, WIDEST_HAND), 200);
  return { width, height, side, dock, shape, wide: shape === "wide" };
}

/**
 * Fills `element`, which must have a height of its own. Each frame is drawn as it is shown, because
 * a frame that was skipped would take its events with it.
 * @param {HTMLElement} element
 * @param {Setup} setup
 * @returns {Table}
 */
export function mountTable(element, setup) {
  const stage = new Stage(element);
  const resizing = new ResizeObserver(draw);
  /** @type {GameTable | undefined} */
  let game;
  /** @type {Frame | undefined} */
  let frame;
  let arrivedAt = 0;
  /** @type {Roster} */
  let roster = { seats: [], paused: false, hints: false };
  /** They wait until the table has loaded, and the player has begun. @type {Frame["events"]} */
  let unperformed = [];
  let destroyed = false;

  function draw() {
    if (!game || !frame || destroyed) return;
    const size = measure(element);
    render(
      h(setup.Shell ?? Shell, { game, setup, frame, arrivedAt, roster, size, stage }),
      element,
    );
  }

  /** @param {Frame} next @param {number} at */
  function perform(next, at) {
    const startsRace = next.wait.kind === "race" && next.wait.id !== frame?.wait.id;
    if (setup.replay || startsRace) stage.clear();
    const events = [...unperformed, ...next.events];
    const mustWait = !game || roster.held;
    unperformed = mustWait ? events : [];
    frame = { ...next, events: mustWait ? [] : events };
    arrivedAt = at;
    stage.leave();
    draw();
  }

  resizing.observe(element);
  return {
    ready: loadTable(setup.game, setup.together).then((loaded) => {
      game = loaded;
      if (frame && !destroyed) perform(frame, arrivedAt);
    }),
    show: (next) => perform(next, performance.now()),
    showRoster(next) {
      const begins = roster.held && !next.held;
      roster = next;
      if (begins && frame) perform(frame, performance.now());
      else draw();
    },
    destroy() {
      destroyed = true;
      resizing.disconnect();
      stage.clear();
      render(null, element);
    },
  };
}
