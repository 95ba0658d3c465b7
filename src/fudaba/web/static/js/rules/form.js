/**
 * The house-rule form, and the summary of what differs. The server derives it from the game's
 * schema and judges every change, so nothing here knows any one game. Needs css/rules-form.css.
 */

import { ask, reason } from "../lib/ask.js";
import { el, fill } from "../lib/dom.js";
import { loadTopics, t } from "../lib/text.js";
import { ruleSheet } from "./sheet.js";
import { summaryOf } from "./summary.js";

/**
 * @typedef {import("./types.js").Rules} Rules
 * @typedef {import("./types.js").RuleForm} RuleForm
 * @typedef {{ game: string, query: string, rules: Rules, deck: string | null }} Chosen
 *
 * @typedef {object} Shown
 * @property {string} game
 * @property {string} query As `Arrangement.query()` gives it.
 * @property {number} [players] Rules that this many cannot play are refused.
 * @property {boolean} editable Otherwise there is only the summary.
 *
 * @typedef {object} Hooks
 * @property {(chosen: Chosen) => unknown} [onChange] For each new combination that can work. If
 *   it resolves to false, the page did not take the change, and the form goes back.
 * @property {(works: boolean) => void} [onVerdict] Whether the form as it stands can be played.
 * @property {HTMLElement} [summary] A place for the summary. Without one it follows the form,
 *   and the options start folded.
 */

/**
 * @param {HTMLElement} root
 * @param {Hooks} [hooks]
 */
export function mountRules(root, { onChange, onVerdict, summary: place } = {}) {
  const summary = el("div", { class: "rules-summary stack tight", "aria-live": "polite" });
  const controls = el("div");
  root.classList.add("rules");
  fill(root, controls, !place && summary);
  place?.append(summary);

  /** @type {Shown | undefined} */
  let shown;
  /** @type {RuleForm | undefined} */
  let form;
  /** @type {ReturnType<typeof ruleSheet> | undefined} */
  let sheet;
  /** What is entered, including options that wait on another. @type {Rules} */
  let rules = {};
  /** @type {string | null} */
  let deck = null;
  let touched = "";
  let lastGood = "";
  /** Our own changes, which the page may yet send back to `show`. @type {string[]} */
  let sent = [];
  let asked = 0;
  /** @type {Promise<unknown>} */
  let checking = Promise.resolve();

  /** @param {string} name @param {() => void} change */
  function edit(name, change) {
    touched = name;
    change();
    check(entered(), false);
  }

  /** @type {import("./sheet.js").Edits} */
  const edits = {
    option: (name, value) => edit(name, () => Object.assign(rules, { [name]: value })),
    preset: (chosen) => edit("", () => (rules = { ...chosen })),
    deck: (digest) => edit("deck", () => (deck = digest)),
    undo: () => check(lastGood, true),
  };

  function entered() {
    const query = new URLSearchParams();
    const fields = new Map(form?.fields.map((field) => [field.words.name, field]));
    /** @param {string} name */
    const differs = (name) => name in rules && `${rules[name]}` !== `${fields.get(name)?.default}`;
    for (const [name, { needs }] of fields) {
      if (differs(name) && (!needs || differs(needs))) query.set(`rule.${name}`, `${rules[name]}`);
    }
    if (deck) query.set("deck", deck);
    return String(query);
  }

  /**
   * @param {string} query
   * @param {boolean} adopt Whether the query replaces what is entered.
   */
  function check(query, adopt) {
    const turn = ++asked;
    const { game, players = "" } = /** @type {Shown} */ (shown);
    checking = loadTopics("house")
      .then(() => ask(`/a/${game}/form.json?${query}&players=${players}`))
      .then((answer) => turn === asked && receive(answer, query, adopt))
      .catch((error) => turn === asked && fail(error, () => check(query, adopt)));
  }

  /**
   * @param {RuleForm} answer
   * @param {string} query
   * @param {boolean} adopt
   */
  function receive(answer, query, adopt) {
    const { game, editable, query: theirs } = /** @type {Shown} */ (shown);
    form = answer;
    rules = adopt ? { ...form.rules } : { ...rules, ...form.rules };
    deck = new URLSearchParams(form.refusal ? query : form.query).get("deck");
    // Safari does not hold the page still when the summary grows above the person's finger.
    const before = controls.getBoundingClientRect().top;
    fill(summary, summaryOf(form, deck));
    const moved = controls.getBoundingClientRect().top - before;
    if (sheet && moved) (root.closest(".dialog-body") ?? window).scrollBy(0, moved);
    if (!editable) return;
    if (!sheet) {
      sheet = ruleSheet(form, edits, !place);
      fill(controls, sheet.element);
    }
    sheet.show(form, { rules, deck, touched, editorQuery: `game=${game}&${query}` });
    onVerdict?.(!form.refusal);
    if (form.refusal) return;
    lastGood = form.query;
    if (form.query === (sent[sent.length - 1] ?? theirs)) return;
    sent.push(form.query);
    const taking = onChange?.({ game, query: form.query, rules: form.rules, deck });
    Promise.resolve(taking).then((taken) => {
      if (taken !== false || !shown) return;
      sent = [];
      check(shown.query, true);
    });
  }

  /** @param {unknown} error @param {() => void} onclick */
  function fail(error, onclick) {
    const again = el(
      "button",
      { type: "button", class: "button small", onclick },
      t("house-retry"),
    );
    fill(summary, el("p", { class: "notice error rules-refusal" }, reason(error), again));
    onVerdict?.(false);
  }

  return {
    /** May be called as often as the page likes. @param {Shown} next */
    show(next) {
      const before = shown;
      shown = { ...next };
      const isNew = next.game !== before?.game || next.editable !== before.editable;
      if (isNew) {
        sheet = form = undefined;
        lastGood = touched = "";
        fill(controls);
      }
      const echo = isNew ? -1 : sent.indexOf(next.query);
      sent = sent.slice(echo + 1);
      if (isNew || (echo < 0 && next.query !== before.query)) {
        sent = [];
        check(next.query, true);
      } else if (next.players !== before.players) {
        if (sheet) check(entered(), false);
        else check(next.query, true);
      }
    },

    /** Resolves once the latest change has been judged, so that a button can act on it. */
    settled: () => checking,
  };
}
