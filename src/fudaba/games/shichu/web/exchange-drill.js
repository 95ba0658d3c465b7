/** The trainer's drill of exchanges: the player's own mistakes first, and then new positions. */

import { useAttention } from "../../../js/learn/attention.js";
import { ask, reason } from "../../../js/lib/ask.js";
import { confirmAction } from "../../../js/lib/dialog.js";
import { link } from "../../../js/lib/link.js";
import { t } from "../../../js/lib/text.js";
import { h, useRef, useState } from "../../../js/lib/view.js";
import { Exercise, loadAppraisal } from "./appraisal.js";
import { Attempts, LEVELS, TOPICS } from "./attempts.js";
import { progressSection, stage, welcome } from "./trainer-parts.js";

/**
 * @typedef {object} Asked
 * @property {number} key Tells it from the one before.
 * @property {import("./lesson.js").Lesson} lesson
 * @property {string} rules
 * @property {string} [from] Where it was a mistake.
 * @property {number} [topic] Of a new position.
 */

/** @param {{ deck: import("../../../js/lib/protocol.js").Deck, query: string }} props */
export function ExchangeDrill({ deck, query }) {
  const attempts = new Attempts(new URLSearchParams(query).get("deck") ?? "");
  const [{ asked, failure }, setStage] = useState(
    /** @type {{ asked?: Asked, failure?: string }} */ ({}),
  );
  const [isDealing, setDealing] = useState(false);
  /** A mistake that could not be set up must not stand in the way of the rest. */
  const refused = useRef(new Set()).current;
  const lead = useAttention();

  async function question() {
    const mistake = attempts.due().find(({ at }) => !refused.has(at));
    if (mistake) {
      const { hand, thrown, rules, from, at } = mistake;
      refused.add(at);
      const lesson = await ask(link("/trainer/position", query), { hand, thrown, rules });
      refused.delete(at);
      return { lesson, rules, from };
    }
    const topic = attempts.nextTopic();
    const wish = {
      ...TOPICS[topic],
      level: attempts.level(),
      seed: Math.floor(Math.random() * 1e9),
    };
    return { lesson: await ask(link("/trainer/exchange", query), wish), rules: "", topic };
  }

  async function next() {
    setDealing(true);
    try {
      const [found] = await Promise.all([question(), loadAppraisal()]);
      setStage({ asked: { ...found, key: (asked?.key ?? 0) + 1 } });
      lead({ focus: "#stage", show: "#stage" });
    } catch (error) {
      setStage({ failure: reason(error) });
    }
    setDealing(false);
  }

  /** @param {Asked} asked */
  function exercise({ key, lesson, rules, from, topic }) {
    /** @param {import("./lesson.js").Choice} choice */
    function onAnswer({ grade }) {
      const { hand, thrown } = lesson;
      attempts.record({ hand, thrown, rules, topic, right: grade !== "mistake" });
      setStage({ asked });
    }
    const onward = { class: "button primary", disabled: isDealing, onClick: next };
    return [
      h(
        "p",
        { class: "trainer-score" },
        h("span", null, levelOf(attempts)),
        from && h("b", null, t(`trainer-again-${from}`)),
      ),
      rules &&
        h(
          "p",
          { class: "fine trainer-rules" },
          h(
            "a",
            { href: link("/rules/shichu", rules, query), target: "_blank" },
            t("trainer-rules"),
          ),
        ),
      h(
        Exercise,
        { key, deck, lesson, onAnswer },
        h("button", { type: "button", ...onward }, t("trainer-next")),
      ),
    ];
  }

  async function forget() {
    const action = t("trainer-forget");
    if (!(await confirmAction(action, t("trainer-forget-exchanges"), action))) return;
    attempts.forget();
    setStage({});
  }

  const about = failure ?? t("trainer-about-exchange", { count: attempts.due().length });
  const start = t(failure ? "house-retry" : "trainer-start");
  return [
    stage(asked ? exercise(asked) : welcome(about, start, next, isDealing)),
    progressSection(query, forget, progress(attempts)),
  ];
}

/** @param {Attempts} attempts */
const levelOf = (attempts) => t("trainer-level", { level: attempts.level(), most: LEVELS });

/** @param {Attempts} attempts */
function progress(attempts) {
  const bars = attempts.scores().map(({ count, total }, topic) => {
    const { deals, has_yaku } = TOPICS[topic];
    return h(
      "label",
      { class: "trainer-bar", "data-topic": topic },
      h("b", null, t(`trainer-topic-${deals ? "dealer" : "second"}-${has_yaku ? "yaku" : "buta"}`)),
      h("span", { class: "fine" }, t("trainer-recent", { count, total })),
      h("progress", { max: total || 1, value: count }),
    );
  });
  const open = t("trainer-open-mistakes", { count: attempts.mistakes().length });
  return [
    h("p", { id: "standing" }, h("b", null, levelOf(attempts)), " · ", open),
    ...bars,
    h("p", { class: "fine" }, t("trainer-how-exchanges")),
  ];
}
