/** An arrangement's own page: the form, and everything that can be done with the result. */

import { composePost, secretOf } from "../board/compose.js";
import { byId, pageData } from "../lib/dom.js";
import { openRoom } from "../lib/open-room.js";
import { loadTopics } from "../lib/text.js";
import { copyLink } from "./copy-link.js";
import { mountRules } from "./form.js";

const { game, site } = pageData("page");
const arrived = new URLSearchParams(location.search);
/** The author's own post that these rules came from. */
const post = secretOf(arrived.get("post") ?? "") ? arrived.get("post") : null;
const ours = [...arrived].filter(([key]) => key.startsWith("rule.") || key === "deck");
let query = String(new URLSearchParams(ours));
let works = false;

/** @param {string} path @param {string} pairs */
const joined = (path, pairs) => (pairs ? `${path}${path.includes("?") ? "&" : "?"}${pairs}` : path);

/** @type {Record<string, () => unknown>} */
const actions = {
  play: () => openRoom({ game, query, start: true }),
  invite: () => openRoom({ game, query }),
  copy: () => copyLink(joined(`${site}/a/${game}`, query)),
  post: () => composePost({ game, query }),
  update: () => composePost({ game, query }, post),
};

function showLinks() {
  for (const link of document.querySelectorAll("a")) {
    const { onward, game: other, languageSwitch } = link.dataset;
    const deck = new URLSearchParams(query).get("deck");
    if (onward) {
      link.setAttribute("aria-disabled", String(!works));
      if (works) link.href = joined(onward, query);
      else link.removeAttribute("href");
    } else if (other === game) link.href = joined(`/a/${game}`, query);
    else if (other) link.href = joined(`/a/${other}`, deck ? `deck=${deck}` : "");
    else if (languageSwitch !== undefined) link.href = joined(`?lang=${link.lang}`, query);
  }
  for (const id of Object.keys(actions)) byId(id, HTMLButtonElement).disabled = !works;
}

await loadTopics("house", "board");
const form = mountRules(byId("form"), {
  summary: byId("summary"),
  onChange(chosen) {
    query = chosen.query;
    history.replaceState(null, "", joined(joined(`/a/${game}`, query), post ? `post=${post}` : ""));
    form.show({ game, query, editable: true });
    showLinks();
  },
  onVerdict(verdict) {
    works = verdict;
    showLinks();
  },
});
form.show({ game, query, editable: true });

byId("update").hidden = !post;
for (const [id, action] of Object.entries(actions)) {
  let busy = false;
  byId(id).addEventListener("click", async () => {
    if (busy) return;
    busy = true;
    // Tapping a button is also what ends the typing of a number.
    await form.settled();
    if (works) await action();
    busy = false;
  });
}
