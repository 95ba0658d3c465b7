/** The trainer: the choice of a drill, and those of yaku, with the progress made in them. */

import { useAttention } from "../../../js/learn/attention.js";
import { ask, reason } from "../../../js/lib/ask.js";
import { setAddress } from "../../../js/lib/back.js";
import { confirmAction, showDialog } from "../../../js/lib/dialog.js";
import { byId, pageData } from "../../../js/lib/dom.js";
import { useOtherTabs } from "../../../js/lib/kept.js";
import { load, save } from "../../../js/lib/storage.js";
import { loadTopics, nameOf, t } from "../../../js/lib/text.js";
import { h, render, useLayoutEffect, useRef, useState } from "../../../js/lib/view.js";
import { ExchangeDrill } from "./exchange-drill.js";
import { LEARNED, Progress } from "./progress.js";
import { loadPictures, Question, verdictOf } from "./question.js";
import { progressSection, stage, welcome } from "./trainer-parts.js";
import { yakuEntry } from "./yaku-entry.js";

/**
 * @typedef {{ asked?: import("./question.js").Asked, failure?: string }} Stage
 * @type {{ deck: import("../../../js/lib/protocol.js").Deck, digest: string, query: string,
 *   askable: Record<string, number[]>, seconds: number }}
 */
const { deck, digest, query, askable, seconds } = pageData("page");
const DRILLS = Object.keys(askable);
const CHOICES = [...DRILLS, "exchange"];

/** @param {string} drill */
const progressOf = (drill) => new Progress(`trainer.${digest}.${drill}`, askable[drill]);

/** @param {string} drill */
function learnedIn(drill) {
  const runs = [...progressOf(drill).runs().values()];
  const count = runs.filter((run) => run === LEARNED).length;
  return t("trainer-learned", { count, total: runs.length });
}

function Trainer() {
  const [drill, setDrill] = useState(() => {
    const wishes = [location.hash.slice(1), load("trainer.drill", "")];
    return wishes.find((wish) => CHOICES.includes(wish)) ?? DRILLS[0];
  });
  useOtherTabs();
  const drills = CHOICES.map((value) => {
    function onChange() {
      save("trainer.drill", value);
      setAddress(location.href.split("#")[0]);
      setDrill(value);
    }
    const radio = { name: "drill", value, checked: value === drill, onChange };
    const words = h("span", null, t(`trainer-drill-${value}`));
    return h("label", null, h("input", { type: "radio", ...radio }), words);
  });
  return [
    h(
      "fieldset",
      { id: "drills", class: "segments trainer-drills" },
      h("legend", { class: "visually-hidden" }, t("trainer-drill")),
      drills,
    ),
    drill in askable ? h(YakuDrill, { key: drill, drill }) : h(ExchangeDrill, { deck, query }),
  ];
}

/** @param {{ drill: string }} props */
function YakuDrill({ drill }) {
  const [timed, setTimed] = useState(load("trainer.timed", true));
  const [streak, setStreak] = useState(0);
  const [{ asked, failure }, setStage] = useState(/** @type {Stage} */ ({}));
  /** Counts changes of stage, so that a question which arrives after one is dropped. */
  const scene = useRef(0);
  const lead = useAttention();

  function rest() {
    scene.current++;
    setStage({});
  }

  async function next() {
    const mine = ++scene.current;
    const wish = { drill, yaku: progressOf(drill).next(), seed: Math.floor(Math.random() * 1e9) };
    try {
      const answer = await ask(`/trainer/question?deck=${digest}`, wish);
      const asked = { ...wish, ...answer, seconds: drill === "name" && timed ? seconds : 0 };
      await loadPictures(deck, asked);
      if (mine !== scene.current) return;
      setStage({ asked: { ...asked, key: mine } });
      lead({ focus: "#stage", show: "#stage" });
    } catch (error) {
      if (mine === scene.current) setStage({ failure: reason(error) });
    }
  }

  /** @param {number | null} given */
  function onAnswer(given) {
    if (!asked) return;
    progressOf(drill).record(asked.yaku, given === asked.answer);
    setStreak(given === asked.answer ? streak + 1 : 0);
    setStage({ asked: { ...asked, given } });
  }

  async function forget() {
    const action = t("trainer-forget");
    if (!(await confirmAction(action, t("trainer-forget-help"), action))) return;
    for (const name of DRILLS) progressOf(name).forget();
    setStreak(0);
    rest();
  }

  // Looking away is no mistake: the question is withdrawn before its clock runs out.
  useLayoutEffect(() => {
    if (!asked?.seconds || asked.given !== undefined) return;
    document.addEventListener("visibilitychange", rest);
    return () => document.removeEventListener("visibilitychange", rest);
  }, [asked]);

  const timing = h("input", {
    id: "timed",
    type: "checkbox",
    class: "switch",
    checked: timed,
    onChange() {
      save("trainer.timed", !timed);
      setTimed(!timed);
      rest();
    },
  });
  const score = h(
    "p",
    { class: "trainer-score" },
    h("span", null, learnedIn(drill)),
    streak > 1 && h("b", null, t("trainer-streak", { count: streak })),
  );
  const canAsk = askable[drill].length > 0;
  const about = failure ?? t(canAsk ? `trainer-about-${drill}` : "trainer-no-question");
  return [
    h(
      "div",
      { class: "stack tight" },
      stage(
        asked
          ? [score, h(Question, { key: asked.key, deck, asked, onAnswer, onNext: next })]
          : welcome(about, canAsk && t(failure ? "house-retry" : "trainer-start"), next),
      ),
      h("p", { class: "visually-hidden", role: "status" }, asked && verdictOf(deck, asked)),
      h(
        "label",
        { class: "check", hidden: drill !== "name" },
        timing,
        t("trainer-timed", { seconds }),
      ),
    ),
    progressSection(query, forget, progress(drill)),
  ];
}

/** @param {string} drill */
function progress(drill) {
  const bars = DRILLS.map((name) => {
    const runs = [...progressOf(name).runs().values()];
    const value = runs.reduce((sum, run) => sum + (run ?? 0), 0);
    return h(
      "label",
      { class: "trainer-bar", "data-drill": name },
      h("b", null, t(`trainer-drill-${name}`)),
      h("span", { class: "fine" }, learnedIn(name)),
      h("progress", { max: LEARNED * runs.length || 1, value }),
    );
  });
  const chips = [...progressOf(drill).runs()].map(([yaku, run]) => {
    const state = run === undefined ? "new" : run === LEARNED ? "learned" : run ? "once" : "missed";
    const name = nameOf(deck.yaku[yaku]);
    const onClick = () => showDialog(t("yaku-title"), () => yakuEntry(deck, yaku));
    const mark = h("span", { class: "fine" }, t(`trainer-state-${state}`));
    return h("li", null, h("button", { type: "button", class: state, onClick }, name, mark));
  });
  return [
    ...bars,
    h("p", { class: "fine" }, t("trainer-how", { count: LEARNED })),
    h("ul", { class: "plain trainer-yaku" }, chips),
  ];
}

await loadTopics("yaku", "trainer", "house");
render(h(Trainer), byId("trainer"));
