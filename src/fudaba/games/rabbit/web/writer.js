/** The field for one's own words, under what the referee makes of them. */

import { confirmAction } from "../../../js/lib/dialog.js";
import { isComposing } from "../../../js/lib/dom.js";
import { loadStyles } from "../../../js/lib/styles.js";
import { has, loadTopics, t } from "../../../js/lib/text.js";
import { h, useEffect, useState } from "../../../js/lib/view.js";
import { button, inLine } from "../../../js/table/controls.js";
import { useStateFor } from "../../../js/table/play.js";

/**
 * @import { Action } from "../../../js/lib/protocol.js"
 * @import { Child } from "../../../js/lib/view.js"
 * @import { Play } from "./table.js"
 *
 * @typedef {object} Preview As in `drafts.py`.
 * @property {string} understood Empty if the words were not read.
 * @property {number | null} cost
 * @property {string[]} warnings
 * @property {string[]} answers
 *
 * @typedef {object} Props
 * @property {Play} play
 * @property {string} part
 * @property {Action[]} actions In an explanation, one for each cost that can still be paid.
 * @property {string} draft
 * @property {(change: (draft: string) => string) => void} setDraft
 * @property {Child} [before]
 */

const MAX_TEXT = 200;
const TYPING_PAUSE_MS = 300;

export const ready = Promise.all([
  loadTopics("rabbit_writer"),
  loadStyles("games/rabbit/web/writer"),
]);

/** A tap beside the field leaves the focus in it, and a phone's keyboard up. */
const besideField = { onMouseDown: (/** @type {Event} */ event) => event.preventDefault() };

/**
 * Asks once the typing pauses, and one at a time. A null `preview` means that no answer came.
 * @param {Play} play
 * @param {string} text
 * @param {Action["target"]} target
 */
function usePreview(play, text, target) {
  const question = JSON.stringify([text, target, play.wait.id]);
  const [known, setKnown] = useState({ question: "", preview: /** @type {Preview?} */ (null) });
  const [isBusy, setIsBusy] = useState(false);
  const isFresh = known.question === question;
  async function check() {
    if (isBusy || isFresh) return;
    setIsBusy(true);
    const answer = await play.setup.consult?.({ type: "draft", text, target });
    setKnown({ question, preview: answer?.type === "consulted" ? answer.answer : null });
    setIsBusy(false);
  }
  useEffect(() => {
    // Asking about an empty field also gets the reader loaded before the first word.
    const timer = setTimeout(check, text ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [question, isBusy]);
  return { preview: known.preview, isFresh, check };
}

/** @param {Props} props */
export function Writer({ play, part, actions, draft, setDraft, before }) {
  const text = draft.trim();
  const { preview, isFresh, check } = usePreview(play, text, actions[0].target);
  /** Sending was tried before there was a reading to see. */
  const [wasEarly, setWasEarly] = useStateFor(text, false);
  const meaning = text && `${preview?.understood} ${preview?.cost}`;
  const [overruled, overrule] = useStateFor(meaning, /** @type {Action["number"]} */ (undefined));

  const dearest = actions[actions.length - 1];
  const left = dearest.number;
  const cost = overruled ?? preview?.cost ?? 1;
  const action = actions.find((each) => each.number === cost) ?? dearest;
  const isTooCostly = left !== undefined && cost > left;
  const warnings = [
    ...(preview?.warnings ?? []),
    ...(isTooCostly ? [t("rabbit_writer-too-costly", { cost, left })] : []),
  ];

  /** Words that are refused, or thought better of, stay in the field. */
  async function send() {
    if (!text) return;
    if (!isFresh) {
      setWasEarly(true);
      return check();
    }
    const isSure = () =>
      confirmAction(t("room-caution"), warnings.join(" "), t("rabbit_writer-say-anyway"));
    if (warnings.length && !(await isSure())) return;
    if (!(await play.send({ ...action, text }, preview !== null))) return;
    setDraft((now) => (now.startsWith(draft) ? now.slice(draft.length) : now));
  }

  function reading() {
    if (preview?.understood)
      return [h("small", null, t("rabbit_writer-read-as")), preview.understood];
    if (!isFresh) return h("small", null, t("rabbit_writer-reading"));
    const hasBots = play.roster.seats.some(({ bot, away }) => bot || away);
    return h(
      "small",
      null,
      t(`rabbit_writer-${!preview ? "no-referee" : hasBots ? "unread-by-bots" : "unread"}`),
    );
  }

  const costs = (left === undefined ? [] : actions).map(({ number: count }) =>
    button(
      {
        key: `cost-${count}`,
        class: "button small",
        label: play.word("cost", { count }),
        pressed: count === cost,
        ...besideField,
      },
      () => overrule(count),
      count,
    ),
  );
  const isUnread = isFresh && !preview?.understood;
  const ruling = h(
    "div",
    { key: "ruling", class: "rabbit-ruling", hidden: !text, "aria-busy": !isFresh },
    h(
      "div",
      { role: "status", class: isUnread && "unread" },
      h("p", null, reading()),
      warnings.map((warning) => h("p", { class: "warning" }, warning)),
      wasEarly && isFresh && h("p", { class: "again" }, t("rabbit_writer-again")),
    ),
    left !== undefined &&
      h(
        "div",
        { class: "rabbit-costs" },
        h("small", null, t("rabbit_writer-cost")),
        h("div", null, costs),
      ),
  );

  // Where the question was a phrase, the table offers its answers already.
  const answers = (text || play.legal("answer").length ? [] : (preview?.answers ?? [])).map(
    (answer) =>
      button(
        { key: answer, class: "button small", ...besideField },
        () => setDraft(() => answer),
        answer,
      ),
  );
  const purpose = t(`rabbit_writer-write-${part}`);
  const example = `rabbit_writer-example-${part}`;
  const field = h("input", {
    key: "field",
    type: "text",
    value: draft,
    maxlength: MAX_TEXT,
    placeholder: has(example) ? t(example) : purpose,
    "aria-label": purpose,
    autocomplete: "off",
    enterkeyhint: "send",
    "data-first": play.options.talk === "text" ? "" : null,
    onInput: ({ currentTarget: { value } }) => setDraft(() => value),
    onKeyDown(event) {
      if (event.key !== "Enter" || isComposing(event)) return;
      // Or the same press would go on to cancel the warning that it opens.
      event.preventDefault();
      if (!event.repeat) send();
    },
  });
  const say = { key: "say", class: "button secondary small", ...besideField };
  return inLine(
    answers.length > 0 &&
      h(
        "div",
        { key: "answers", class: "rabbit-suggested" },
        h("div", { class: "rabbit-row" }, answers),
      ),
    ruling,
    h(
      "div",
      { key: "writer", class: "rabbit-row rabbit-writer" },
      inLine(before, field, button(say, send, t("rabbit_writer-say"))),
    ),
  );
}
