/** What a returning player could do now. A newcomer's page never loads this. */

import { lastStarted, standing, useStart } from "../lib/course.js";
import { useOtherTabs } from "../lib/kept.js";
import { matches } from "../lib/matches.js";
import { loadPractice, practiceLabel, practiceLink } from "../lib/practice.js";
import { loadTopics, t } from "../lib/text.js";
import { h } from "../lib/view.js";

/** @import { Page } from "./new-table.js" */

const MOST = 2;

/** @param {Page} page */
export async function nextStep(page) {
  const [practice] = await Promise.all([loadPractice(page.offers), loadTopics("progress")]);
  return h(NextStep, { page, practice });
}

/** @param {{ page: Page, practice: Awaited<ReturnType<typeof loadPractice>> }} props */
function NextStep({ page: { games, offers }, practice }) {
  useOtherTabs();
  const start = useStart();

  /** @param {string} game */
  function course(game = "") {
    const step = offers.courses[game] && standing(offers.courses[game]).next;
    if (!step) return null;
    const above = t("progress-course-of", { game: games[game].name });
    return h(
      "button",
      { type: "button", class: "practice due", disabled: !start, onClick: () => start?.(step) },
      practiceLabel([above, step.title, step.help]),
    );
  }

  /** @param {boolean} isDue */
  const links = (isDue) =>
    practice()
      .filter((each) => each.isDue === isDue)
      .map((each) => practiceLink(each, games[each.game].name));
  // A course under way comes first. Otherwise that of the game last played is only suggested.
  const begun = course(lastStarted()?.game);
  const pressing = [begun, ...links(true), !begun && course(matches().pop()?.game)].filter(Boolean);
  const steps = pressing.length ? pressing : links(false);
  return h(
    "section",
    { id: "next", class: "stack tight", "aria-labelledby": "next-title" },
    h(
      "div",
      { class: "practice-head" },
      h("h2", { id: "next-title", class: "ruled" }, t("progress-next")),
      h("a", { class: "button quiet small", href: "/progress" }, t("site-nav-progress")),
    ),
    h("div", { class: "practice-list" }, steps.slice(0, MOST)),
  );
}
