/** 今日の一手: the day's exchange, one attempt at it, and a result to pass on. */

import { ask, reason } from "../../../js/lib/ask.js";
import { copyText } from "../../../js/lib/clipboard.js";
import { byId, pageData } from "../../../js/lib/dom.js";
import { useOtherTabs } from "../../../js/lib/kept.js";
import { link } from "../../../js/lib/link.js";
import { lang, loadTopics, t } from "../../../js/lib/text.js";
import { h, icon, render, useEffect, useRef, useState } from "../../../js/lib/view.js";
import { Exercise, loadAppraisal } from "./appraisal.js";
import { answerOnce, answers, startOf, streak, today } from "./days.js";

/** @type {{ deck: import("../../../js/lib/protocol.js").Deck }} */
const { deck } = pageData("page");

const WEEK = 7;
/** As a teacher marks, so that they differ by more than colour. @type {Record<string, string>} */
const MARKS = { best: "◎", close: "○", mistake: "△", none: "・" };
const inJapan = /** @type {const} */ ({ timeZone: "Asia/Tokyo" });
const dates = new Intl.DateTimeFormat(lang, { ...inJapan, dateStyle: "long" });
const weekdays = new Intl.DateTimeFormat(lang, { ...inJapan, weekday: "short" });
const times = new Intl.DateTimeFormat(lang, { timeStyle: "short" });

/** The week that ends on that day. @param {number} last */
function weekTo(last) {
  const given = answers();
  const days = Array.from({ length: WEEK }, (_, at) => last + 1 - WEEK + at);
  return days.map((day) => ({ day, grade: given.get(day)?.grade ?? "none" }));
}

/** It names no card, nor how many were thrown. @param {number} day */
function resultOf(day) {
  const week = weekTo(day);
  const played = week.slice(week.findIndex(({ grade }) => grade !== "none"));
  return [
    t("daily-share-title", { date: dates.format(startOf(day)) }),
    `${t(`daily-grade-${week[WEEK - 1].grade}`)} ${t("daily-streak", { count: streak(day) })}`,
    played.map(({ grade }) => MARKS[grade]).join(""),
    new URL(link("/daily"), location.href).href,
  ].join("\n");
}

function Daily() {
  const redraw = useOtherTabs();
  const [day, setDay] = useState(today);
  // Midnight does not take the cards from someone who is thinking, but a return finds the new day.
  useEffect(() => {
    const look = () => document.hidden || setDay(today());
    const midnight = setTimeout(redraw, startOf(day + 1) - Date.now());
    document.addEventListener("visibilitychange", look);
    return () => {
      clearTimeout(midnight);
      document.removeEventListener("visibilitychange", look);
    };
  }, [day]);

  const run = streak(day);
  const onClick = () => setDay(today());
  return [
    h(
      "section",
      { id: "stage", class: "cloth daily-stage", "aria-label": t("daily-title") },
      h(
        "p",
        { class: "daily-date" },
        h("span", null, dates.format(startOf(day))),
        run > 0 && h("b", { id: "streak" }, t("daily-streak", { count: run })),
      ),
      h(Puzzle, { key: day, day, onAnswered: redraw }),
    ),
    today() === day
      ? h("p", { class: "fine" }, t("daily-next", { time: times.format(startOf(day + 1)) }))
      : h("button", { type: "button", class: "button primary", onClick }, t("daily-new")),
    week(day),
    h(
      "p",
      { class: "cluster" },
      h("a", { class: "button small", href: "/trainer#exchange" }, t("daily-more")),
      h("a", { class: "button quiet small", href: "/yaku?deck=" }, icon("search"), t("daily-yaku")),
      h(
        "a",
        { class: "button quiet small", href: "/rules/shichu" },
        icon("book"),
        t("site-nav-rules"),
      ),
    ),
  ];
}

/** @param {{ day: number, onAnswered: () => void }} props */
function Puzzle({ day, onAnswered }) {
  const [{ lesson, failure }, setFound] = useState(
    /** @type {{ lesson?: import("./lesson.js").Lesson, failure?: string }} */ ({}),
  );
  function fetchLesson() {
    setFound({});
    ask("/daily/lesson", { day }).then(
      (lesson) => setFound({ lesson }),
      (error) => setFound({ failure: reason(error) }),
    );
  }
  useEffect(fetchLesson, []);
  if (!lesson) {
    const retry = { type: /** @type {const} */ ("button"), class: "button", onClick: fetchLesson };
    const words = h("p", { role: "status" }, failure ?? t("daily-dealing"));
    return h("div", { class: "empty" }, words, failure && h("button", retry, t("daily-retry")));
  }

  const { hand, thrown } = lesson;
  /** @param {import("./lesson.js").Choice} choice */
  function onAnswer({ cards, grade }) {
    answerOnce(day, { at: Date.now(), hand, thrown, cards, grade });
    onAnswered();
  }
  const given = answers().get(day)?.cards;
  return h(Exercise, { deck, lesson, given, onAnswer }, given && h(Share, { text: resultOf(day) }));
}

/** Plain HTTP has neither a clipboard nor a share sheet. @param {{ text: string }} props */
function Share({ text }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [outcome, setOutcome] = useState("");

  async function copy() {
    const shown = /** @type {HTMLTextAreaElement} */ (field.current);
    shown.hidden = false;
    setOutcome((await copyText(text, () => shown)) ? "daily-copied" : "daily-copy-by-hand");
  }
  /** Closing the share sheet rejects too. */
  async function share() {
    try {
      await navigator.share({ text });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) await copy();
    }
  }
  const onClick = "share" in navigator ? share : copy;
  return h(
    "div",
    { class: "stack tight daily-share" },
    h(
      "button",
      { type: "button", class: "button primary", onClick },
      icon("share"),
      t("daily-share"),
    ),
    h("p", { class: "fine", role: "status" }, t(outcome || "daily-no-spoilers")),
    h("textarea", {
      ref: field,
      rows: 5,
      readonly: true,
      hidden: !outcome,
      "aria-label": t("daily-share"),
      value: text,
    }),
  );
}

/** @param {number} last */
function week(last) {
  const given = [...answers().values()];
  const best = given.filter(({ grade }) => grade === "best").length;
  const days = weekTo(last).map(({ day, grade }) =>
    h(
      "li",
      { class: grade },
      h("span", { class: "fine" }, weekdays.format(startOf(day))),
      h("b", { role: "img", "aria-label": t(`daily-grade-${grade}`) }, MARKS[grade]),
    ),
  );
  return h(
    "section",
    { class: "stack tight", "aria-labelledby": "week-title", hidden: !given.length },
    h("h2", { id: "week-title", class: "ruled" }, t("daily-week")),
    h("ol", { class: "plain daily-week" }, days),
    h("p", { class: "fine" }, t("daily-totals", { count: given.length, best })),
  );
}

await Promise.all([loadTopics("daily"), loadAppraisal()]);
render(h(Daily), byId("daily"));
