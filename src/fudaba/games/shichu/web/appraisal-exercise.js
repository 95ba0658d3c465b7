/** Asks for an exchange, and then says how good it was. */

import { sorted } from "../../../js/lib/cards.js";
import { beforeChange } from "../../../js/lib/taps.js";
import { t } from "../../../js/lib/text.js";
import { h, useLayoutEffect, useRef, useState } from "../../../js/lib/view.js";
import { because, choiceOf, discards, handOf, opponent, position } from "./appraisal-parts.js";
import { Ranking } from "./appraisal-ranking.js";

/**
 * @import { Deck } from "../../../js/lib/protocol.js"
 * @import { Child } from "../../../js/lib/view.js"
 * @import { Choice, Lesson } from "./lesson.js"
 */

/**
 * With `given`, the cards of an earlier answer, it asks nothing. Its children follow the verdict.
 * @param {{ deck: Deck, lesson: Lesson, given?: readonly number[] | null,
 *   onAnswer?: (choice: Choice) => void, children?: Child }} props
 */
export function Exercise({ deck, lesson, given, onAnswer, children }) {
  const [picked, setPicked] = useState(/** @type {number[]} */ ([]));
  const [answered, setAnswered] = useState(/** @type {Choice | undefined} */ (undefined));
  const verdict = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => void (answered && verdict.current?.focus()), [answered]);

  const played = (given && choiceOf(lesson, given)) || answered;
  if (played) {
    const [best] = lesson.choices;
    const { grade } = played;
    const words = t(`shichu_coach-verdict-${grade}`, { loss: Math.round(1000 * played.loss) / 10 });
    const look = { class: "appraisal-verdict", "data-grade": grade, tabindex: -1 };
    const label = h("b", null, t("shichu_coach-best-is"));
    return h(
      "div",
      { class: "appraisal" },
      position(deck, lesson, played.cards),
      h("p", { ...look, ref: verdict }, words),
      because(deck, played),
      grade !== "best" &&
        h(
          "div",
          { class: "appraisal-best" },
          h("p", { class: "appraisal-known" }, label, discards(deck, best)),
          because(deck, best),
        ),
      children,
      h(Ranking, { deck, lesson, played }),
    );
  }

  const hand = sorted(deck, lesson.hand);
  const [fewest, most] = lesson.sizes;
  const cards = picked.map((place) => hand[place]);
  const choice = choiceOf(lesson, cards);
  /** @param {number} place */
  const toggle = (place) =>
    setPicked(
      picked.includes(place) ? picked.filter((each) => each !== place) : [...picked, place],
    );
  function answer() {
    if (!choice) return;
    beforeChange();
    onAnswer?.(choice);
    setAnswered(choice);
  }
  const asking = t(fewest === most ? "shichu_coach-ask-exactly" : "shichu_coach-ask-up-to", {
    count: most,
  });
  return h(
    "div",
    { class: "appraisal" },
    opponent(deck, lesson),
    handOf(deck, hand, picked, toggle),
    h("p", { class: ["appraisal-asking", cards.length > most && "too-many"] }, asking),
    h(
      "button",
      { type: "button", class: "button primary block", disabled: !choice, onClick: answer },
      t("shichu_coach-answer", { count: cards.length || fewest }),
    ),
  );
}
