/** The lab page: choose house rules, run, and show the report. */

import { setAddress } from "../lib/back.js";
import { byId, pageData } from "../lib/dom.js";
import { Form } from "../lib/form.js";
import { link } from "../lib/link.js";
import { openRoom } from "../lib/open-room.js";
import { breakPhrases } from "../lib/phrases.js";
import { lang, loadTopics, t } from "../lib/text.js";
import { h, icon, render, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { RuleSheet } from "../rules/sheet.js";
import { RuleSummary } from "../rules/summary.js";
import { useRules } from "../rules/use-rules.js";
import { Tries, Wish } from "./questions.js";
import { useRun } from "./run.js";

/**
 * @typedef {Record<string, string | number>} Settings
 * @type {{ game: string, query: string, settings: Settings, seats: number[], levels: string[],
 *   efforts: string[], presets: [name: string, label: string][], asks: string[], wishes: string[],
 *   knobs: Record<string, string> }}
 * @typedef {{ ask: string, wish: string, tries: import("./questions.js").Tries }} Question
 */
const { game, query: arrived, settings: usual, ...offered } = pageData("lab-data");
const { seats, levels, efforts, presets, asks, wishes, knobs } = offered;

/** @returns {Question} */
function questionInAddress() {
  const query = new URLSearchParams(location.search);
  const tries = [...query].filter(([key]) => key.startsWith("try."));
  return {
    ask: asks.find((ask) => ask === query.get("ask")) ?? asks[0],
    wish: query.get("wish") ?? "",
    tries: tries.length
      ? tries.map(([key, values]) => [key.slice("try.".length), values])
      : Object.entries(knobs).slice(0, 1),
  };
}

/** @param {Question} question @returns {Settings} */
function asked({ ask, wish, tries }) {
  if (ask === "compare") return {};
  const tried = Object.fromEntries(tries.map(([name, values]) => [`try.${name}`, values]));
  return { ask, ...{ wish: { wish }, sweep: tried }[ask] };
}

/** @param {Settings} settings */
const spelled = (settings) =>
  String(new URLSearchParams(Object.entries(settings).map(([name, is]) => [name, `${is}`])));

/** @param {string} query */
const hasRules = (query) => [...new URLSearchParams(query).keys()].some((name) => name !== "deck");

// A link with rules or a deck has asked the question already, unless the deck has only followed:
// then the page before was the lab too, another game's or this one before boot.js added the deck.
const isFollowed = document.referrer.startsWith(new URL(link("/lab/"), location.href).href);
const isAsked =
  { compare: hasRules(arrived) || (!!arrived && !isFollowed), balance: true }[
    questionInAddress().ask
  ] ?? false;

/**
 * What these rules and this deck can be compared with, in words. The first changes one thing only.
 * @param {string} query
 * @returns {Record<string, string>}
 */
function baselinesFor(query) {
  const hasDeck = new URLSearchParams(query).has("deck");
  /** @type {Record<string, string>} */
  let own = { alike: t("lab-page-baseline-standard") };
  if (hasDeck && hasRules(query)) {
    own = {
      alike: t("lab-page-baseline-rules"),
      deck: t("lab-page-baseline-deck"),
      standard: t("lab-page-baseline-both"),
    };
  } else if (hasDeck) {
    own = { alike: t("lab-page-baseline-default-deck") };
  }
  for (const [preset, name] of presets) {
    own[`preset.${preset}`] = t("lab-page-baseline-preset", { name });
  }
  return own;
}

/** A baseline that this query does not offer gives way. @param {string} query @param {Settings} chosen */
const fitting = (query, chosen) =>
  chosen.baseline in baselinesFor(query) ? chosen : { ...chosen, baseline: "alike" };

function Lab() {
  const [settings, setSettings] = useState(() => fitting(arrived, usual));
  const [question, setQuestion] = useState(questionInAddress);
  const { ask } = question;
  const run = useRun();
  const rules = useRules({
    game,
    query: arrived,
    players: Number(settings.players),
    onChange: ({ query }) => changed(query, settings),
  });
  const start = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const cancel = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const isRunning = run.progress !== null;

  /** The address follows, so that a reload or a shared link has the same. */
  function changed(/** @type {string} */ query, /** @type {Settings} */ wished, put = question) {
    const chosen = fitting(query, wished);
    const { effort, ...shared } = chosen;
    setAddress(link("", query, spelled({ ...shared, ...asked(put) })));
    setQuestion(put);
    setSettings(chosen);
    run.outdate(put.ask !== ask);
  }

  /** @param {string | null} query */
  function begin(query) {
    if (query === null) return;
    run.start(
      link(
        `/lab/${game}/run`,
        query,
        spelled({ ...fitting(query, settings), ...asked(question), lang }),
      ),
    );
  }

  useLayoutEffect(() => begin(isAsked ? arrived : null), []);
  const wasCancelFocused = !!cancel.current && document.activeElement === cancel.current;
  useLayoutEffect(() => {
    if (isRunning) cancel.current?.focus();
    else if (wasCancelFocused) start.current?.focus({ preventScroll: true });
  }, [isRunning]);

  /**
   * @template {string | number} T
   * @param {string} name @param {T[]} values @param {(value: T) => string} words
   */
  const choice = (name, values, words) =>
    values.length > 1 &&
    h(
      "label",
      { class: ["field", `lab-choose-${name}`] },
      h("span", null, t(`lab-page-${name}`)),
      h(
        "select",
        {
          name,
          value: settings[name],
          onChange: (event) =>
            changed(rules.query, { ...settings, [name]: event.currentTarget.value }),
        },
        values.map((value) => h("option", { value }, words(value))),
      ),
    );

  const baselines = baselinesFor(rules.query);
  const isUsual = settings.baseline === "alike" && !rules.deck;
  const comparing = isUsual ? (rules.query ? "compare" : "measure") : "compare-chosen";
  const action = ask === "compare" ? comparing : `start-${ask}`;
  /** @param {Partial<Question>} news */
  const put = (news) => changed(rules.query, settings, { ...question, ...news });
  const tabs = asks.map((each) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        "aria-selected": each === ask,
        onClick: () => put({ ask: each }),
      },
      t(`lab-page-ask-${each}`),
    ),
  );
  const fields = rules.form?.fields ?? [];
  const form = h(
    Form,
    { id: "lab-form", class: "stack", onSubmit: () => rules.settled().then(begin) },
    ask === "wish" &&
      h(Wish, { wish: question.wish, examples: wishes, onChange: (wish) => put({ wish }) }),
    ask === "sweep" &&
      h(Tries, { fields, knobs, tries: question.tries, onChange: (tries) => put({ tries }) }),
    h(
      "div",
      { class: "lab-settings" },
      ask === "compare" && choice("baseline", Object.keys(baselines), (name) => baselines[name]),
      choice("players", seats, (count) => t("lab-page-player-count", { count })),
      choice("bots", levels, (level) => t(`room-level-${level}`)),
      ask === "compare" && choice("effort", efforts, (name) => t(`lab-page-effort-${name}`)),
    ),
    h(
      "div",
      { class: "cluster" },
      h(
        "button",
        {
          class: "button primary",
          id: "lab-start",
          ref: start,
          disabled: isRunning || !rules.works,
        },
        t(`lab-page-${action}`),
      ),
      h(
        "a",
        { class: "button quiet", id: "lab-play", href: link(`/a/${game}`, rules.query) },
        t("lab-page-play"),
      ),
    ),
  );
  const running = h(
    "div",
    { class: "lab-progress", id: "lab-running" },
    h("progress", { max: 1, value: run.progress ?? 0, "aria-label": t("lab-playing") }),
    h(
      "button",
      {
        type: "button",
        class: "button secondary",
        id: "lab-cancel",
        ref: cancel,
        onClick: run.stop,
      },
      t("lab-page-cancel"),
    ),
  );
  return [
    h("div", { class: "tabs lab-asks", role: "tablist" }, tabs),
    h(
      "section",
      { class: "panel stack", "aria-label": t("lab-page-setup") },
      ask !== "compare" && h("p", { class: "help" }, t(`lab-page-about-${ask}`)),
      h(RuleSummary, { rules }),
      h(
        "details",
        { class: "disclosure", open: !isAsked && ask === "compare" },
        h("summary", null, t("lab-page-rules")),
        h("div", { id: "lab-rules" }, h(RuleSheet, { rules })),
      ),
      form,
      isRunning && running,
      h("p", { id: "lab-status", class: "muted", role: "status" }, run.status || null),
      run.error && h("p", { id: "lab-error", class: "notice error", role: "alert" }, run.error),
    ),
    h(Report, { report: run.report, isStale: run.isStale }),
  ];
}

/** @param {{ report: import("./run.js").Report | null, isStale: boolean }} props */
function Report({ report, isStale }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!report) return;
    if (ref.current) breakPhrases(ref.current);
    ref.current?.scrollIntoView();
    // After the form has had its say on where the focus goes.
    queueMicrotask(() => ref.current?.querySelector("h2")?.focus({ preventScroll: true }));
  }, [report]);
  /** @param {string} form */
  const download = (form) => {
    const href = `/lab/${game}/report.${form}?${report?.query}`;
    const attributes = { class: "button secondary", "data-form": form, href, rel: "nofollow" };
    return h("a", attributes, icon("download"), t(`lab-page-download-${form}`));
  };
  return [
    h("div", {
      id: "lab-result",
      ref,
      onClick: ({ target }) => {
        const query = /** @type {Element} */ (target)
          .closest("[data-play]")
          ?.getAttribute("data-play");
        if (typeof query === "string") openRoom({ game, query });
      },
      "data-stale": isStale ? "" : undefined,
      // The server's template made it, and escaped all that users wrote.
      dangerouslySetInnerHTML: { __html: report?.html ?? "" },
    }),
    report?.query &&
      h("div", { class: "cluster", id: "lab-downloads" }, ["html", "csv", "json"].map(download)),
  ];
}

await loadTopics("engine", "lab", "room");
render(h(Lab), byId("lab"));
