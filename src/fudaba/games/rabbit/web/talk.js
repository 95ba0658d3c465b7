/** What a player can say now, built from the legal actions: by phrase, in writing or aloud. */

import { useLate } from "../../../js/lib/late.js";
import { t } from "../../../js/lib/text.js";
import { h, icon, useLayoutEffect, useState } from "../../../js/lib/view.js";
import { button, inLine } from "../../../js/table/controls.js";
import { useStateFor } from "../../../js/table/play.js";
import { label, pips } from "./board.js";
import { Menu, requests } from "./requests.js";

/**
 * @import { Action } from "../../../js/lib/protocol.js"
 * @import { Child } from "../../../js/lib/view.js"
 * @import { ButtonOptions } from "../../../js/table/controls.js"
 * @import { Play } from "./table.js"
 */

/** @param {Action} action */
const traitOf = (action) => action.choice?.split("-")[0] ?? "";

/** @param {string} name @param {...Child} content */
const row = (name, ...content) =>
  h("div", { key: name, class: ["rabbit-row", name], "data-key": name }, inLine(...content));

/**
 * A button that changes what is offered, and sends nothing.
 * @param {ButtonOptions} options
 * @param {() => void} change
 * @param {...Child} content
 */
const choose = (options, change, ...content) =>
  button({ class: "button small", ...options }, change, ...content);

/** @param {Play} play */
export function useTalk(play) {
  const { id, name } = play.wait;
  /** What the next phrase is about. */
  const [trait, setTrait] = useStateFor(id, "");
  const [usesPhrases, setUsesPhrases] = useStateFor(id, play.options.talk !== "aloud");
  const [rephrasing, setRephrasing] = useStateFor(id, false);
  /** Whom the question is for. */
  const [asked, setAsked] = useState(/** @type {Action["target"]} */ (undefined));
  /** By field. Each outlasts its wait, as a question may be reworded while its answer is typed. */
  const [drafts, setDrafts] = useState(/** @type {Record<string, string>} */ ({}));
  /** Where words are typed, the keyboard's focus goes to the field instead of a button. */
  const isLeading = play.options.talk !== "text";
  const [menu, setMenu] = useState("");
  const mayWrite = play.options.talk === "text" ? name !== "explain_order" : name === "debate";
  const writing = useLate(mayWrite && play.setup.act && play.seat !== null, async () => {
    const module = await import("./writer.js");
    await module.ready;
    return module;
  });
  const fieldFor = (/** @type {string} */ part) =>
    part === "answer" ? `answer-${play.view.position}` : part;

  useLayoutEffect(() => {
    const hasSpoken = play.frame.events.some(
      ({ code, args }) => code === "explain_phrase" && args.seat === play.seat,
    );
    if (hasSpoken) setTrait("");
    if (play.frame.events.some(({ code }) => code === "voided")) setDrafts({});
  }, [play.frame]);

  /** Opens the builder where a hinted phrase is. @param {Action} action */
  function follow(action) {
    if (action.verb === "line") return setMenu("line");
    if (!action.choice) return;
    setUsesPhrases(true);
    setTrait(traitOf(action));
    setAsked(action.target);
  }

  /** Two taps: what it is about, then what to say of it. @param {Action[]} legal */
  function builder(legal) {
    // Saying it again is allowed, but would only waste a dot.
    const actions = legal.filter(
      ({ verb, choice }) =>
        verb !== "state" ||
        !play.view.said.some(({ seat, phrase }) => seat === play.seat && phrase === choice),
    );
    const phrases = actions.filter((action) => traitOf(action) === trait);
    if (!phrases.length) {
      const traits = [...new Set(actions.map(traitOf))].map((trait) =>
        choose(
          { key: trait, class: "button small rabbit-trait", first: isLeading },
          () => setTrait(trait),
          play.word(`trait-${trait}`),
          h("small", null, play.word(`members-${trait}`)),
        ),
      );
      return row("rabbit-traits", traits);
    }
    const back = { key: "back", class: "button quiet small" };
    return row(
      "rabbit-phrases",
      phrases.map((action) => phrase(action)),
      choose(back, () => setTrait(""), icon("left"), play.word("back")),
    );
  }

  /** @param {Action} action */
  function phrase(action) {
    const words = [label(action.choice ?? ""), action.number ? pips(play, action.number) : null];
    return play.offer(action, words, {
      class: "button small rabbit-phrase",
      first: isLeading || Boolean(trait),
    });
  }

  /** @param {string} part @param {Action[]} actions @param {Child} [before] */
  function writer(part, actions, before) {
    if (!actions.length || writing === undefined) return null;
    if (!writing) return choose({ key: "reload" }, () => location.reload(), t("room-reload"));
    const key = fieldFor(part);
    /** @param {(draft: string) => string} change */
    const setDraft = (change) => setDrafts((all) => ({ ...all, [key]: change(all[key] ?? "") }));
    const draft = drafts[key] ?? "";
    return h(writing.Writer, { key, play, part, actions, draft, setDraft, before });
  }

  /**
   * Phrases, and where words may be typed, the field. The phrases are then only suggestions.
   * @param {string} part
   * @param {Child} phrases
   * @param {Action[]} typed
   */
  function either(part, phrases, typed) {
    if (!typed.length) return phrases;
    const isShown = phrases && (!drafts[fieldFor(part)]?.trim() || play.hinted?.choice);
    const named = {
      key: "suggested",
      class: "rabbit-suggested",
      "aria-label": play.word("menu-line"),
    };
    return inLine(isShown && h("div", { ...named, role: "group" }, phrases), writer(part, typed));
  }

  /** Where players talk aloud, phrases remain for talking to bots. */
  function switchWay() {
    if (play.options.talk !== "aloud") return null;
    const options = { key: "way", pressed: usesPhrases };
    return choose(options, () => setUsesPhrases(!usesPhrases), play.word("menu-line"));
  }

  /** @param {string} words */
  function done(words) {
    const isMain = play.options.talk === "aloud" && words !== "no-question";
    const look = { class: ["button small", isMain && "primary"], first: isMain };
    return play.offer(play.legal("done")[0], play.word(words), look);
  }

  function explanation() {
    return {
      main: either("explain", usesPhrases && builder(play.legal("state")), play.legal("say")),
      side: [switchWay(), done("end-explanation")],
    };
  }

  function question() {
    const asks = play.legal("ask");
    const targets = [...new Set(asks.map((action) => action.target))];
    const target = targets.includes(asked) ? asked : targets[0];
    const aimed = (/** @type {Action} */ action) => action.target === target;
    const whom = targets.map((seat) =>
      choose(
        { key: String(seat), pressed: seat === target },
        () => setAsked(seat),
        h("bdi", null, play.word("ask-whom", { seat })),
      ),
    );
    const aloud = asks.find((action) => aimed(action) && !action.choice);
    const phrases = usesPhrases
      ? builder(asks.filter((action) => aimed(action) && action.choice))
      : play.offer(aloud, play.word("ask-aloud"), { class: "button primary", first: true });
    const what = either("question", phrases, play.legal("say").filter(aimed));
    return {
      main: [row("rabbit-whom", whom), what],
      side: [switchWay(), done("no-question")],
    };
  }

  function answer() {
    if (!play.isAwaited) {
      if (!play.legal("ask").length) return {};
      const options = { key: "rephrase", pressed: rephrasing };
      const toggle = choose(options, () => setRephrasing(!rephrasing), play.word("rephrase"));
      const { main, side } = question();
      return rephrasing ? { main, side: [...side, toggle] } : { side: [toggle] };
    }
    const phrases = play.legal("answer").map((action) => phrase(action));
    return {
      main: either(
        "answer",
        phrases.length > 0 && row("rabbit-phrases", phrases),
        play.legal("say"),
      ),
      side: [done(play.options.talk === "aloud" ? "answered" : "no-answer")],
    };
  }

  function debate() {
    const accused = play.view.accusing[play.seat ?? 0];
    const stances = play.seats.map((seat) => {
      const action =
        seat === accused
          ? play.legal("withdraw")[0]
          : play.legal("accuse").find((each) => each.target === seat);
      const words = h("bdi", null, play.word(seat === accused ? "withdraw" : "accuse", { seat }));
      const look = ["button small", seat === accused ? "secondary" : "danger"];
      return play.offer(action, words, { key: String(seat), class: look, first: isLeading });
    });
    const [confirm] = play.legal("confirm");
    const final = confirm && [
      play.word("confirm"),
      h("bdi", null, play.word("doubt", { target: confirm.target })),
    ];
    const lines = button(
      { key: "lines", class: "button small" },
      () => setMenu("line"),
      play.word("menu-line"),
    );
    return {
      main: [writer("debate", play.legal("say"), lines), row("rabbit-whom", stances)],
      side: [play.offer(confirm, final, { class: "button primary small rabbit-confirm" })],
    };
  }

  /** @returns {{ main?: Child, side?: Child }} */
  function offered() {
    if (!play.frame.legal.length) return {};
    if (name.endsWith("_order")) return order(play);
    if (name === "answer") return answer();
    if (name === "debate") return debate();
    if (!play.isAwaited) return {};
    return name === "explain" ? explanation() : question();
  }

  const { main, side } = offered();
  return {
    main,
    side: inLine(side, requests(play, setMenu)),
    dialog: menu && h(Menu, { play, verb: menu, close: () => setMenu("") }),
    follow,
  };
}

/** @param {Play} play */
function order(play) {
  const { order } = play.view;
  const places = order.map((seat, index) => {
    const moved = [...order];
    moved.splice((index + order.length - 1) % order.length, 0, ...moved.splice(index, 1));
    const action = play.legal("order").find((each) => each.choice === moved.join(""));
    const effect = h(
      "span",
      { class: "visually-hidden" },
      play.word(index ? "move-earlier" : "move-last"),
    );
    const words = [h("b", null, index + 1), h("bdi", null, play.names[seat]), effect];
    return play.offer(action, words, { key: String(seat), class: "button small" });
  });
  const ready = play.offer(play.legal("ready")[0], play.word("ready"), {
    class: "button primary",
    first: true,
  });
  return { main: row("rabbit-order", places), side: [ready] };
}
