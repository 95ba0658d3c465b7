/** The board and each post's page: starting a table, and what only an author may do. */

import { ask, reason } from "../lib/ask.js";
import { confirmAction } from "../lib/dialog.js";
import { pageData } from "../lib/dom.js";
import { openRoom } from "../lib/open-room.js";
import { loadTopics, t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { copyLink } from "../rules/copy-link.js";
import { composePost, keepSecret, secretOf } from "./compose.js";

const { site } = pageData("page");

/** @param {string} id */
async function remove(id) {
  if (!(await confirmAction(t("board-remove"), t("board-remove-sure"), t("board-remove")))) return;
  await ask(`/board/${id}`, { secret: secretOf(id) }, "DELETE");
  keepSecret(id, null);
  location.assign("/board");
}

/** An author's link carries the secret after "#", which no server or log sees. @param {string} id */
async function acceptAuthorLink(id) {
  const secret = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  try {
    await ask(`/board/${id}/author`, { secret });
    keepSecret(id, secret);
  } catch (error) {
    toast(reason(error), "error");
  }
}

await loadTopics("house", "board");
for (const post of document.querySelectorAll("article")) {
  const { id = "", game = "", query = "" } = post.dataset;
  if (location.pathname === `/board/${id}`) await acceptAuthorLink(id);
  for (const part of post.querySelectorAll("[data-author]")) {
    part.toggleAttribute("hidden", !secretOf(id));
  }
  /** @type {Record<string, () => unknown>} */
  const actions = {
    play: () => openRoom({ game, query, start: true }),
    invite: () => openRoom({ game, query }),
    copy: () => copyLink(`${site}/board/${id}`),
    "author-link": () => copyLink(`${site}/board/${id}#secret=${secretOf(id)}`),
    edit: () => composePost({ game, query }, id),
    remove: () => remove(id),
  };
  for (const button of post.querySelectorAll("button")) {
    let busy = false;
    button.disabled = false;
    button.addEventListener("click", async () => {
      if (busy) return;
      busy = true;
      try {
        await actions[button.name]();
      } catch (error) {
        toast(reason(error), "error");
      }
      busy = false;
    });
  }
}
