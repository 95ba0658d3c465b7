/** Who said what: each player's claims about their cards, and the debate. */

import { cardPicture } from "../../../js/lib/cards.js";
import { t } from "../../../js/lib/text.js";
import { h } from "../../../js/lib/view.js";
import { clockwise, plate } from "../../../js/table/seats.js";
import { scrolling } from "../../../js/table/sheets.js";
import { Speakers } from "./speakers.js";

/**
 * @import { Child } from "../../../js/lib/view.js"
 * @import { Play } from "./table.js"
 * @import { Said } from "./view.js"
 */

const JOKER = 0;
const HAND = 4;
const ROOM_FOR_BACKS = 620;

export const back = () => cardPicture("rabbit-back", t("card-face-down"), { variant: "back" });

/** The twelve have no small face. @type {Play["face"]} */
export function face(number, { small: _, ...attributes } = {}) {
  const label = number === JOKER ? t("card-joker") : t("rabbit-card", { number });
  return cardPicture(`rabbit-${number}`, label, attributes);
}

function faceDown() {
  const backs = Array.from({ length: HAND }, back);
  return h("span", { class: "table-row rabbit-backs", "aria-hidden": true }, backs);
}

/** @param {Play} play @param {Said} said */
export function inWords(play, { seat, part, phrase, text, target, remark, quotes }) {
  if (remark) return play.narrator.remark({ seat, remark, target, quotes });
  if (!phrase) return text || play.word("aloud");
  if (part !== "debate") return t(`rabbit-phrase-${phrase}`);
  return play.narrator.say(`rabbit-line-${phrase}`, { target: target ?? null });
}

/** A phrase without its full stop, for a chip or a button. @param {string} phrase */
export function label(phrase) {
  return t(`rabbit-phrase-${phrase}`).replace(/[。.]$/, "");
}

/**
 * Pieces of information, as dots.
 * @param {Play} play
 * @param {number} count
 */
export function pips(play, count) {
  const cost = play.word("cost", { count });
  const dots = Array.from({ length: count }, () => h("i"));
  return h("span", { class: "rabbit-pips", role: "img", "aria-label": cost }, dots);
}

/**
 * @param {number[]} cards
 * @param {number} [seat] Makes them places that cards can be turned at.
 */
export function shownCards(cards, seat) {
  const faces = cards.map((number, index) =>
    face(number, { "data-anchor": seat === undefined ? null : `card:${seat}:${index}` }),
  );
  return h("span", { class: "table-row" }, faces);
}

/** @param {Play} play @param {number[]} cards */
export function role(play, cards) {
  return play.word(cards.includes(JOKER) ? "wolf" : "rabbit");
}

/** @param {Play} play @param {Said} question */
function asking(play, question) {
  const words = play.word("asked", { seat: question.seat, words: inWords(play, question) });
  return h("small", { class: "as-typed" }, words);
}

/**
 * @param {Play} play
 * @param {Said[]} said
 * @param {number} seat
 */
export function claims(play, said, seat) {
  const { question } = play.view;
  /** @param {Said} asked */
  const isAnswered = (asked) =>
    said.some(({ part, target }) => part === "answer" && target === asked.seat);
  const items = said.map((each) => {
    if (each.part === "question") {
      const isOpen = question?.seat === each.seat;
      // The prompt shows one that is being answered. One that must be remembered just goes.
      const isShown = isOpen ? play.wait.name !== "answer" : play.view.said.includes(each);
      return (
        each.target === seat &&
        isShown &&
        !isAnswered(each) &&
        h(
          "li",
          { class: "unanswered" },
          asking(play, each),
          h("b", null, play.word(isOpen ? "to-reword" : "unanswered")),
        )
      );
    }
    if (each.seat !== seat || each.part === "debate") return null;
    const asked = said.find((other) => other.part === "question" && other.seat === each.target);
    // A phrase carries its question in it. Someone's own "yes" does not.
    const context = !each.phrase && (asked?.phrase || asked?.text) && asking(play, asked);
    return h(
      "li",
      { class: each.part },
      each.part === "answer" &&
        (context || h("small", null, play.word("to", { target: each.target }))),
      h("span", { class: "as-typed" }, each.phrase ? label(each.phrase) : inWords(play, each)),
      Boolean(each.cost) && pips(play, each.cost ?? 0),
    );
  });
  return h("ul", { class: "rabbit-claims plain" }, items);
}

/**
 * @param {Play} play
 * @param {Said[]} said
 * @param {number} seat
 * @param {Child} [account]
 */
function speaker(play, said, seat, account) {
  const { accusing, confirmed, shown, doubted } = play.view;
  const cards = shown[seat] ?? play.frame.hands?.[seat];
  const target = accusing[seat];
  const accusers = accusing.filter((each) => each === seat).length;
  const stance = confirmed[seat] ? "confirmed" : "accuses";
  const roleBadge = { class: "badge gold", "data-anchor": `role:${seat}` };
  return h(
    "section",
    {
      key: seat,
      class: ["rabbit-speaker", (accusers === 2 || doubted === seat) && "cornered"],
      "data-key": seat,
    },
    h(
      "header",
      null,
      plate(play, seat),
      cards && h("span", roleBadge, role(play, cards)),
      target !== null &&
        !shown.length &&
        h("span", { class: "badge vermilion" }, play.word(stance, { target })),
    ),
    cards ? shownCards(cards, seat) : play.size.height > ROOM_FOR_BACKS && faceDown(),
    account ?? claims(play, said, seat),
  );
}

/**
 * @param {Play} play
 * @param {Said[]} said
 * @param {(seat: number) => Child} [accountOf] Once the game is over.
 */
export function board(play, said, accountOf) {
  const [own, ...others] = clockwise(play);
  const { doubted } = play.view;
  // The Doubt must be in sight however small the screen.
  const isUp = (/** @type {number} */ seat) => Number(seat === doubted && !play.size.wide);
  const seats = [...others, own].sort((a, b) => isUp(b) - isUp(a));
  const speakers = seats.map((seat) => speaker(play, said, seat, accountOf?.(seat)));
  const debate = said.filter((each) => each.part === "debate");
  const lines = debate.map((each) =>
    h(
      "li",
      { class: each.seat === play.seat && "own" },
      h("bdi", null, play.names[each.seat]),
      h("span", { class: "as-typed" }, inWords(play, each)),
    ),
  );
  return h(
    "div",
    { class: "rabbit-board" },
    h(Speakers, { play }, speakers),
    lines.length > 0 &&
      (play.size.wide || !play.frame.outcome) &&
      h(
        "div",
        { class: "rabbit-debate", ...scrolling(play.word("part-debate")) },
        h("ol", { class: "plain" }, lines),
      ),
  );
}
