/** The home page: starting a table, and going back to one. The server has drawn the rest. */

import { showDialog } from "../lib/dialog.js";
import { byId, isComposing, pageData } from "../lib/dom.js";
import { LEDGERS } from "../lib/ledger.js";
import { isStatic, link, seatCodeIn } from "../lib/link.js";
import { openRoom } from "../lib/open-room.js";
import { PREFIX } from "../lib/storage.js";
import { loadTopics, t } from "../lib/text.js";
import { h, render } from "../lib/view.js";
import { NewTable } from "./new-table.js";
import { RecentRooms } from "./recent.js";

/** @type {import("./new-table.js").Page} */
const page = pageData("page");
// Before the buttons work, so that it cannot push one from under a finger.
await Promise.all([showNextStep(), loadTopics("home", "room")]);
addEventListener("pageshow", ({ persisted }) => persisted && showNextStep());

/** The page can do without it. */
async function showNextStep() {
  try {
    if (!Object.keys(localStorage).some((key) => key.startsWith(PREFIX + LEDGERS))) return;
    const { nextStep } = await import("./next-step.js");
    render(await nextStep(page), byId("next-place"));
  } catch (error) {
    console.warn(error);
  }
}

for (const button of document.querySelectorAll("button")) {
  const { game, start } = button.dataset;
  if (!game) continue;
  const enable = () => button.removeAttribute("disabled");
  enable();
  addEventListener("pageshow", enable);
  button.addEventListener("click", async () => {
    if (start === "guided") {
      // A second tap would make a second room.
      button.disabled = true;
      const { query } = page.tables[game];
      if (!(await openRoom({ game, start: true, guided: true, level: "easy" }, query))) enable();
    } else {
      const title = t(`home-${start}-title`, { game: page.games[game].name });
      showDialog(title, () => h(NewTable, { page, game, withBots: start === "bots" }));
    }
  });
}
const joinForm = isStatic ? null : byId("join-form", HTMLFormElement);
joinForm?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && isComposing(event)) event.preventDefault();
});
joinForm?.addEventListener("submit", (event) => {
  const typed = String(new FormData(joinForm).get("code")).normalize("NFKC");
  const seat = seatCodeIn(typed);
  if (!seat) return;
  // That code is worth a seat, so it goes on in the fragment, which no log keeps.
  event.preventDefault();
  location.assign(link(`/join?code=${encodeURIComponent(typed.split("#seat=")[0])}#seat=${seat}`));
});
render(h(RecentRooms, { games: page.games }), byId("recent-place"));
