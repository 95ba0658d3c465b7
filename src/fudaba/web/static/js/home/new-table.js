/** Asks for what a new table needs, with last time's answers filled in. */

import { Form } from "../lib/form.js";
import { myName, rememberName } from "../lib/memory.js";
import { openRoom } from "../lib/open-room.js";
import { load, save } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { OneDevice } from "./one-device.js";
import { usePageShown } from "./recent.js";

/**
 * @typedef {object} Page
 * @property {Record<string, import("../room/session.js").GameWords>} games
 * @property {Record<string, { sizes: number[], usual: number, most_sharing: number,
 *   why_no_more: string | null, query: string }>} tables By game.
 * @property {import("../lib/practice.js").Offers} offers
 * @property {string} default_name
 * @property {number} max_name
 * @property {boolean} online Whether friends can join from devices of their own.
 */

const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);

/** @param {string} label @param {import("../lib/view.js").Tree[]} choices */
const segments = (label, choices) =>
  h("fieldset", null, h("legend", null, t(label)), h("div", { class: "segments" }, choices));

/** @type {(name: string, value: string, label: string, checked: boolean, onChange: () => void) => import("../lib/view.js").Tree} */
const segment = (name, value, label, checked, onChange) =>
  h(
    "label",
    null,
    h("input", { type: "radio", name, value, checked, onChange }),
    h("span", null, t(label)),
  );

/** Those who shared this device last time, as far as they fit. @param {number} least @param {number} most */
function lastPeople(least, most) {
  const names = [load("people", /** @type {string[]} */ ([]))].flat();
  const length = Math.min(Math.max(names.length, least), most);
  return Array.from({ length }, (_, index) => String(names[index] ?? ""));
}

/** @param {{ page: Page, game: string, withBots: boolean }} props */
export function NewTable({ page, game, withBots }) {
  const { sizes, usual, most_sharing, query } = page.tables[game];
  const [players, setPlayers] = useState(usual);
  const [level, setLevel] = useState(() =>
    load("level", /** @type {(typeof LEVELS)[number]} */ ("normal")),
  );
  const [name, setName] = useState(myName);
  const [shares, setShares] = useState(!withBots && !page.online);
  /** Of the others on this device. */
  const [people, setPeople] = useState(() => lastPeople(sizes[0] - 1, most_sharing - 1));
  const [opening, setOpening] = useState(false);
  usePageShown(() => setOpening(false));

  async function open() {
    rememberName(name);
    if (withBots) save("level", level);
    if (shares) save("people", people);
    setOpening(true);
    const wish = withBots ? { start: true, level, players } : shares && { start: true, people };
    // A full table round one device has a way of its own to play.
    const isAllHere = shares && people.length + 1 >= sizes[0];
    setOpening(await openRoom({ game, ...wish }, isAllHere ? "" : query));
  }

  /** @param {string} label @param {import("../lib/view.js").Tree} control */
  const field = (label, control) =>
    h("label", { class: "field" }, h("span", null, t(label)), control);
  const size = h(
    "select",
    { name: "players", value: players, onChange: (e) => setPlayers(Number(e.currentTarget.value)) },
    sizes.map((count) =>
      h("option", { value: count }, t("home-table-of", { count, bots: count - 1 })),
    ),
  );
  const aboutLevels = page.games[game].about_levels;
  const levels = LEVELS.map((value) =>
    segment("level", value, `room-level-${value}`, value === level, () => setLevel(value)),
  );
  const devices = [
    segment("devices", "own", "home-own-devices", !shares, () => setShares(false)),
    segment("devices", "one", "home-one-device", shares, () => setShares(true)),
  ];
  /** @param {string[]} names */
  function setNames([own, ...others]) {
    setName(own);
    setPeople(others);
  }
  const nickname = h("input", {
    name: "nickname",
    value: name,
    onInput: (event) => setName(event.currentTarget.value),
    maxlength: page.max_name,
    autocomplete: "nickname",
    placeholder: page.default_name,
    enterkeyhint: "go",
  });
  return h(
    Form,
    { class: "stack", onSubmit: open },
    withBots && sizes.length > 1 && field("home-table-size", size),
    withBots ? segments("room-level", levels) : page.online && segments("home-devices", devices),
    withBots && aboutLevels && h("p", { class: "help" }, aboutLevels),
    !withBots && !shares && h("p", null, t("home-friends-help")),
    shares
      ? h(OneDevice, { page, game, names: [name, ...people], setNames })
      : field("home-name", nickname),
    h(
      "button",
      { class: "button primary large block", disabled: opening },
      t(withBots || shares ? "home-deal" : "home-make-room"),
    ),
  );
}
