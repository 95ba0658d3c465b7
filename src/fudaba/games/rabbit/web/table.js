/** ラビット・フール at the table. Only the faces in the hand depend on who is the wolf. */

import { useLate } from "../../../js/lib/late.js";
import { t } from "../../../js/lib/text.js";
import { h, useLayoutEffect, useState } from "../../../js/lib/view.js";
import { dealOthers } from "../../../js/table/ceremony.js";
import { inLine } from "../../../js/table/controls.js";
import { hand } from "../../../js/table/hand.js";
import { fact } from "../../../js/table/seats.js";
import { back, board, claims, face, inWords, pips, role, shownCards } from "./board.js";
import { useTalk } from "./talk.js";

/**
 * @import { Said } from "./view.js"
 * @import { Choreography, Reckoning, Scene } from "../../../js/table/types.js"
 * @typedef {import("../../../js/table/play.js").Play<import("./view.js").View>} Play
 */

const CARDS = 12;
const INFORMATION = 3;
const PARTS = ["explain", "question", "debate"];
/** How long words that must be remembered stay up. */
const LEARN_MS = { least: 8000, perLetter: 80 };

/**
 * @param {Play} play
 * @returns {Scene}
 */
export function useScene(play) {
  const { main, side, dialog, follow } = useTalk(play);
  const said = useSaid(play);
  const isOver = play.frame.outcome !== null;
  const account = useAccount(play);
  const held = play.view.hand.map((card) => ({ card }));
  const foot = play.seat !== null &&
    !isOver && [
      hand(play, held, face, { back, beside: true }),
      h("div", { class: "rabbit-side", role: "group" }, inLine(side)),
    ];
  return {
    facts: facts(play),
    // At a live table it would tell the wolf before the cards have turned, so the result has it.
    centre: board(play, said, play.setup.replay ? account?.of : undefined),
    controls: main,
    hand: foot && h("div", { class: "rabbit-foot" }, foot),
    dialog,
    prompt: prompt(play),
    tip: !isOver && play.word(`tip-${play.wait.name}`),
    follow,
  };
}

/**
 * All that is on the board: what lasts, and what was heard lately and is about to go.
 * @param {Play} play
 */
function useSaid(play) {
  const [fleeting, setFleeting] = useState(/** @type {Said[]} */ ([]));
  useLayoutEffect(() => {
    const { events } = play.frame;
    if (play.setup.replay || events.some(({ code }) => code === "voided")) setFleeting([]);
    for (const { code, args } of events.filter((event) => event.fleeting)) {
      const said = /** @type {Said} */ ({ ...args, part: code.split("_")[0] });
      setFleeting((heard) => [...heard, said]);
      const forget = () => setFleeting((heard) => heard.filter((each) => each !== said));
      setTimeout(forget, LEARN_MS.least + LEARN_MS.perLetter * inWords(play, said).length);
    }
  }, [play.frame]);
  const key = (/** @type {Said} */ said) => [said.seat, said.part, inWords(play, said)].join();
  const known = new Set(play.view.said.map(key));
  return [
    ...play.view.said,
    ...fleeting.filter((said) => !known.has(key(said)) && known.add(key(said))),
  ];
}

/** @param {Play} play */
function useAccount(play) {
  const { outcome, account } = play.frame;
  const hasWords = play.view.said.some(({ phrase, text }) => phrase || text);
  const isKnown = Boolean(outcome && hasWords && (account || play.setup.consult));
  const fetched = useLate(isKnown, async () => (await import("./account.js")).fetchAccount(play));
  return isKnown ? fetched : null;
}

/** @param {{ play: Play, seat: number }} props */
function Statements({ play, seat }) {
  return useAccount(play)?.of(seat) ?? claims(play, play.view.said, seat);
}

/** @param {Play} play */
function facts(play) {
  const part = play.wait.name === "answer" ? "question" : play.wait.name.replace("_order", "");
  const steps = PARTS.map((name) =>
    fact(play.word(`part-${name}`), name === part ? "gold" : "faint"),
  );
  const isExplaining = play.wait.name === "explain";
  const left = isExplaining ? INFORMATION - play.view.spent[play.wait.seats[0]] : 0;
  return [steps, left > 0 && fact([play.word("left"), pips(play, left)])];
}

/** @param {Play} play */
function prompt(play) {
  const { question, order } = play.view;
  const { name } = play.wait;
  if (question) return play.word("asks", { seat: question.seat, words: inWords(play, question) });
  if (name.endsWith("_order") && !play.isAwaited) return play.word("order", { seats: order });
  const speaksAloud = play.options.talk === "aloud" && play.isAwaited && name === "explain";
  return speaksAloud && play.word("explain-aloud");
}

/**
 * @param {Play} play
 * @returns {Choreography}
 */
export function choreograph(play) {
  const { stage } = play;

  const speak = () => stage.cue("speak");

  /** @param {string} name */
  function openPart(name) {
    stage.banner(play.word(`part-${name}`), { tone: "ink", ms: 1000 });
    stage.cue("call");
  }

  /** @type {Choreography} */
  const choreography = {
    dealt() {
      dealOthers(play, "centre", back);
      // Face down, so that the deal looks the same over anyone's shoulder.
      for (const card of play.view.hand) {
        stage.fly(back(), "centre", `hand:${card}`, { lands: true });
        stage.cue("card");
        stage.pause(70);
      }
    },
    question_order: () => openPart("question"),
    debate: () => openPart("debate"),
    voided: () => stage.banner(play.word("voided"), { tone: "ink" }),
    accused({ seat, target }) {
      stage.bubble(target, play.word("accused-by", { seat }), { tone: "seal" });
      stage.cue("call");
    },
    confirmed: () => stage.cue("drum"),
    asked_to_repeat: ({ seat, target }) =>
      stage.bubble(seat, play.word("again-please", { target })),
    void_proposed: ({ seat, target }) =>
      stage.bubble(seat, play.word("foul", { target }), { tone: "seal" }),
    no_question: ({ seat }) => stage.bubble(seat, play.word("asked-nothing")),
    no_answer: ({ seat }) => stage.bubble(seat, play.word("no-answer")),
    doubt({ target }) {
      stage.banner(t("rabbit-call"), { note: play.names[target], ms: 1400 });
      stage.cue("slash");
      stage.pause(1200);
    },
    shown({ seat }) {
      const slowly = seat === play.view.doubted;
      // From the right, which leaves the joker for last.
      for (const index of [...play.view.shown[seat].keys()].reverse()) {
        stage.turn(`card:${seat}:${index}`, back());
        if (slowly) stage.cue("card");
        stage.pause(slowly ? 420 : 40);
      }
      stage.reveal(`role:${seat}`);
      stage.pause(slowly ? 600 : 100);
    },
  };
  for (const name of [...PARTS, "answer"]) {
    for (const form of ["phrase", "text", "line", "remark"])
      choreography[`${name}_${form}`] = speak;
  }
  return choreography;
}

/**
 * @param {Play} play
 * @returns {Reckoning}
 */
export function reckon(play) {
  const { shown } = play.view;
  return {
    score: (seat) => role(play, shown[seat]),
    detail: (seat) => [shownCards(shown[seat]), h(Statements, { play, seat })],
  };
}

/** All of them for everyone: neither a request nor a delay may mark the wolf. */
export const faces = () => [back(), ...Array.from({ length: CARDS }, (_, number) => face(number))];

export const withScreen = { hand: 0.24 };
