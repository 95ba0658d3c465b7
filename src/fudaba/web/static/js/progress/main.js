/** The progress page: the courses, and each game's own practice. */

import { lastStarted, standing, useStart } from "../lib/course.js";
import { byId, pageData } from "../lib/dom.js";
import { useOtherTabs } from "../lib/kept.js";
import { loadPractice, practiceLink } from "../lib/practice.js";
import { loadTopics, t } from "../lib/text.js";
import { h, icon, render, useState } from "../lib/view.js";

/** @type {{ games: Record<string, string>, offers: import("../lib/practice.js").Offers }} */
const { games, offers } = pageData("page");
const COURSES = Object.keys(offers.courses);
const [practice] = await Promise.all([loadPractice(offers), loadTopics("progress", "room")]);

/** @param {string} name @param {...import("../lib/view.js").Child} content */
const section = (name, ...content) =>
  h(
    "section",
    { id: name, class: "stack tight", "aria-labelledby": `${name}-title` },
    h("h2", { id: `${name}-title`, class: "ruled" }, t(`progress-${name}`)),
    ...content,
  );

function Progress() {
  useOtherTabs();
  const [game, setGame] = useState(COURSES.find((it) => it === lastStarted()?.game) ?? COURSES[0]);
  const choices = COURSES.map((value) => {
    const radio = { name: "game", value, checked: value === game, onChange: () => setGame(value) };
    return h("label", null, h("input", { type: "radio", ...radio }), h("span", null, games[value]));
  });
  const legend = h("legend", { class: "visually-hidden" }, t("site-games"));
  const links = practice().map((each) => practiceLink(each, games[each.game]));
  return [
    section(
      "course",
      h("fieldset", { class: "segments" }, legend, choices),
      h(Course, { steps: offers.courses[game] }),
    ),
    section("practice", h("div", { class: "practice-list" }, links)),
  ];
}

/** @param {{ steps: import("../lib/course.js").Step[] }} props */
function Course({ steps }) {
  const start = useStart();
  const { passed, next } = standing(steps);
  const rows = steps.map((step, at) =>
    h(
      "li",
      { "data-step": step.preset, "aria-current": step === next && "step" },
      passed[at]
        ? h(
            "span",
            { class: "seal", role: "img", "aria-label": t("progress-passed") },
            icon("check"),
          )
        : h("span", { class: "course-number", "aria-hidden": true }, at + 1),
      h("h3", { id: `step-${at}` }, step.title),
      h("p", { class: "fine" }, step.help),
      h("p", { class: "fine" }, t("progress-against", { level: t(`room-level-${step.level}`) })),
      h(
        "button",
        {
          type: "button",
          class: ["button small", step === next && "primary"],
          "aria-describedby": `step-${at}`,
          disabled: !start,
          onClick: () => start?.(step),
        },
        t(passed[at] ? "progress-again" : "progress-start"),
      ),
    ),
  );
  const count = t("progress-count", { count: passed.filter(Boolean).length, total: steps.length });
  return [
    next
      ? h("p", { class: "fine" }, h("b", null, count), " · ", t("progress-course-help"))
      : h("p", { class: "notice good" }, t("progress-course-done")),
    h("ol", { class: "plain course" }, rows),
  ];
}

render(h(Progress), byId("progress"));
