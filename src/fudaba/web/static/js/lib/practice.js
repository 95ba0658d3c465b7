/** What games list in their `web/practice.js`, for the home page and the progress page. */

import { loadStyles } from "./styles.js";
import { h, icon } from "./view.js";

/**
 * @typedef {object} Offers
 * @property {string} deck The page's digest, or "" for the default deck.
 * @property {Record<string, import("./course.js").Step[]>} courses By game.
 * @property {string[]} practice The games that have some.
 *
 * @typedef {object} Practice A game exports `practice(deck)`, which gives these, the best first.
 * @property {string} href
 * @property {string} title
 * @property {string} note Where the player stands.
 * @property {boolean} isDue Something is waiting there today.
 */

/** @param {Offers} offers @returns {Promise<() => (Practice & { game: string })[]>} */
export async function loadPractice({ practice, deck }) {
  /** @type {Promise<{ practice: (deck: string) => Practice[] }>[]} */
  const modules = practice.map((game) => import(`../../games/${game}/web/practice.js`));
  const [games] = await Promise.all([Promise.all(modules), loadStyles("css/practice")]);
  return () =>
    games.flatMap((each, at) => each.practice(deck).map((it) => ({ ...it, game: practice[at] })));
}

/** What goes inside a link or a button of the class `practice`. @param {string[]} lines */
export const practiceLabel = ([above, title, note]) => [
  h("span", { class: "eyebrow" }, above),
  h("strong", { class: "serif" }, title),
  h("span", { class: "fine" }, note),
  icon("right"),
];

/** @param {Practice} practice @param {string} game Its name. */
export const practiceLink = ({ href, title, note, isDue }, game) =>
  h("a", { class: ["practice", isDue && "due"], href }, practiceLabel([game, title, note]));
