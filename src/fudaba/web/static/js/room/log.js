/** The game in words, on the page and for screen readers. */

import { Narrator } from "../lib/narrator.js";
import { loadTopics, t } from "../lib/text.js";
import { h, useMemo } from "../lib/view.js";
import { useSetting } from "../table/settings.js";
import { newsInWords } from "./chat.js";
import { useRoom } from "./context.js";
import { Lines } from "./frame.js";
import { useLoaded } from "./widgets.js";

/**
 * Null while the game's words are loading.
 * @param {import("../lib/protocol.js").Table | null} deal
 * @param {import("../lib/protocol.js").Event[]} [log]
 */
export function useNarrator(deal, log = []) {
  const worded = useLoaded(async () => deal && loadTopics(deal.game).then(() => deal.game), [deal]);
  const hasRemarks = log.some(({ args }) => args.remark);
  const voice = async () => hasRemarks && loadTopics(`${deal?.game}_voice`).then(() => true);
  const voiced = useLoaded(voice, [deal, hasRemarks]);
  return useMemo(
    () => (deal && worded === deal.game ? new Narrator(deal.game, deal.deck, deal.names) : null),
    [deal, worded, voiced],
  );
}

/** @param {{ narrator: Narrator | null }} props */
export function Log({ narrator }) {
  const { log } = useRoom();
  const discreet = useSetting("hideHand");
  const lines = useMemo(
    () =>
      narrator &&
      log.map((event) =>
        h(
          "li",
          { key: event, class: event.only !== undefined && "private" },
          narrator.event(event),
        ),
      ),
    [log, narrator],
  );
  return h(Lines, { name: "log", look: discreet && "discreet", latest: lines }, lines);
}

/** @param {{ narrator: Narrator | null }} props */
export function Announcer({ narrator }) {
  /** @param {import("./state.js").Announcement} item */
  function words(item) {
    if (item.type === "news") return newsInWords(item);
    if (item.type === "said") return t("room-said", { name: item.name, text: item.text });
    return narrator && item.events.map((event) => narrator.event(event)).join(" ");
  }
  const lines = useRoom().announcements.map((item) => h("p", { key: item }, words(item)));
  const named = { id: "announcer", class: "visually-hidden", "aria-label": t("room-log") };
  return h("div", { ...named, role: "log", "aria-live": "polite" }, lines);
}
