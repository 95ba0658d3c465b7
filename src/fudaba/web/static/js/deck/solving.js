/** Having the server solve a game on the deck, and watching it go. */

import { ask, reason } from "../lib/ask.js";
import { isStatic, link } from "../lib/link.js";
import { t } from "../lib/text.js";
import { h, useEffect, useState } from "../lib/view.js";
import { page } from "./state.js";

const POLL_MS = 2000;

/** @typedef {{ state: string, text: string, share?: number }} Standing */

/** The rules that the person came with, if they are this game's. @param {string} game */
function rulesOf(game) {
  const query = new URLSearchParams(location.search);
  const rules = [...query].filter(([key]) => key.startsWith("rule."));
  return query.get("game") === game ? String(new URLSearchParams(rules)) : "";
}

/**
 * `digest` is null while the draft differs from the stored deck, which `save` mends.
 * @param {{ game: string, digest: string | null, save: (then: (digest: string) => void) => void }} props
 */
export function Solving({ game, digest, save }) {
  const [known, setKnown] = useState(/** @type {Record<string, Standing>} */ ({}));
  const rules = rulesOf(game);

  /** @param {string} deck */
  async function learn(deck, method = "GET") {
    const address = link(`/solve/${game}`, rules, deck && `deck=${deck}`);
    const standing = await ask(address, undefined, method).catch((error) => ({
      state: "unsolved",
      text: reason(error),
    }));
    setKnown((before) => ({ ...before, [deck]: standing }));
  }

  const standing = digest === null ? undefined : known[digest];
  const isWorking = standing?.state === "working";
  useEffect(() => {
    if (isStatic || digest === null || (standing && !isWorking)) return;
    const timer = setTimeout(learn, standing ? POLL_MS : 0, digest);
    return () => clearTimeout(timer);
  }, [digest, standing]);

  const isShipped = digest === "" && !rules;
  const here = isShipped ? "solve-shipped" : "solve-needs-install";
  const words = isStatic ? t(here) : digest === null ? t("solve-not-yet") : standing?.text;
  const canStart = !isStatic && (digest === null || standing?.state === "unsolved");
  const onClick = () => save((deck) => learn(deck, "POST"));
  const title = t(rules ? "solve-title-rules" : "solve-title", { game: page.games[game] });
  return h(
    "section",
    { class: "stack tight", "data-solving": standing?.state ?? "" },
    h("h2", { class: "ruled" }, title),
    h("p", { class: "help" }, t("solve-about")),
    h("p", { role: "status" }, words),
    isWorking && h("progress", { value: standing.share, "aria-label": title }),
    canStart &&
      h("div", null, h("button", { type: "button", class: "button", onClick }, t("solve-start"))),
  );
}
