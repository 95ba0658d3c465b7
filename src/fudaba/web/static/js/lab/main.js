/** The lab page: choose house rules, run, and show the report. */

import { byId, pageData } from "../lib/dom.js";
import { loadTopics, t } from "../lib/text.js";
import { mountRules } from "../rules/form.js";
import { Refused, runLab } from "./run.js";

await loadTopics("lab");

/** @type {{ game: string, query: string }} */
const arrangement = pageData("lab-data");
const form = byId("lab-form", HTMLFormElement);
const start = byId("lab-start", HTMLButtonElement);
const progress = byId("lab-progress", HTMLProgressElement);
const result = byId("lab-result");
/** @type {AbortController | null} */
let running = null;
let rulesWork = true;

const rules = mountRules(byId("lab-rules"), {
  summary: byId("lab-summary"),
  onChange({ query }) {
    arrangement.query = query;
    changed();
  },
  onVerdict(works) {
    rulesWork = works;
    start.disabled = !works || !!running;
  },
});

/** The arrangement's query, with the settings added. */
function fullQuery() {
  const query = new URLSearchParams(arrangement.query);
  for (const [name, value] of new FormData(form)) query.set(name, String(value));
  return query;
}

function showRules() {
  const players = Number(fullQuery().get("players")) || undefined;
  rules.show({ ...arrangement, players, editable: true });
}

/** The address and links follow the settings, so a reload or a shared link has the same. */
function changed() {
  running?.abort();
  const query = fullQuery();
  query.delete("effort");
  history.replaceState(null, "", `?${query}`);
  for (const link of document.querySelectorAll("a[data-language-switch]")) {
    link.setAttribute("href", `?${query}&lang=${link.getAttribute("hreflang")}`);
  }
  byId("lab-play", HTMLAnchorElement).search = arrangement.query;
  start.textContent = t(arrangement.query ? "lab-page-compare" : "lab-page-measure");
  result.toggleAttribute("data-stale", true);
  tell(result.firstChild ? t("lab-page-stale") : "");
  showRules();
}

/** @param {string} status */
function tell(status, error = "") {
  byId("lab-status").textContent = status;
  byId("lab-error").textContent = error;
  byId("lab-error").hidden = !error;
}

/** @param {{ html: string, query: string }} report */
function show({ html, query }) {
  // The server's template made it, and escaped all that users wrote.
  result.innerHTML = html;
  result.toggleAttribute("data-stale", false);
  const downloads = byId("lab-downloads");
  for (const link of downloads.querySelectorAll("a")) link.search = query;
  downloads.hidden = false;
  tell("");
  result.scrollIntoView();
  result.querySelector("h2")?.focus({ preventScroll: true });
}

async function run() {
  if (running) return;
  running = new AbortController();
  const { signal } = running;
  progress.value = 0;
  byId("lab-running").hidden = false;
  start.disabled = true;
  byId("lab-cancel").focus();
  tell(t("lab-page-running"));
  try {
    const url = `/lab/${arrangement.game}/run?${fullQuery()}&lang=${document.documentElement.lang}`;
    show(
      await runLab(url, signal, (share) => {
        progress.value = share;
      }),
    );
  } catch (error) {
    if (signal.aborted) tell(t("lab-page-cancelled"));
    else tell("", error instanceof Refused ? error.message : t("lab-page-failed"));
  }
  running = null;
  start.disabled = !rulesWork;
  if (document.activeElement === byId("lab-cancel")) start.focus();
  byId("lab-running").hidden = true;
}

form.addEventListener("change", changed);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await rules.settled();
  if (rulesWork) run();
});
byId("lab-cancel").addEventListener("click", () => running?.abort());

showRules();
// Whoever came with house rules has asked the question already.
if (arrangement.query) run();
