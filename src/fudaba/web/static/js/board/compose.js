/** Writing a post, or changing one. An author is whoever holds the post's secret. */

import { ask, reason } from "../lib/ask.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill, onSubmit } from "../lib/dom.js";
import { myName } from "../lib/memory.js";
import { load, save } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";

/** @param {string} id @returns {string} */
export const secretOf = (id) => load(`post.${id}`, "");

/** @param {string} id @param {string | null} secret */
export const keepSecret = (id, secret) => save(`post.${id}`, secret);

/**
 * @param {{ game: string, query: string }} arrangement
 * @param {string | null} [id] The post to change.
 */
export async function composePost(arrangement, id = null) {
  const draftKey = `post-draft.${id ?? "new"}`;
  let words = { title: "", description: "", author: myName() };
  try {
    words = load(draftKey, null) ?? (id ? await ask(`/board/${id}/words.json`) : words);
  } catch (error) {
    toast(reason(error), "error");
    return;
  }
  const fields = {
    title: el("input", { name: "title", required: true, maxlength: 60, value: words.title }),
    description: el("textarea", {
      name: "description",
      rows: 5,
      maxlength: 1000,
      placeholder: t("board-description-example"),
      value: words.description,
    }),
    author: el("input", { name: "author", maxlength: 30, value: words.author }),
  };
  const typed = () => Object.fromEntries(Object.entries(fields).map(([k, f]) => [k, f.value]));
  const refusal = el("p", { class: "field-error", role: "alert" });
  const send = el("button", { class: "button primary" }, t(id ? "board-save" : "board-send"));
  const form = el(
    "form",
    { class: "stack", autocomplete: "off" },
    Object.entries(fields).map(([name, field]) =>
      el("label", { class: "field" }, el("span", null, t(`board-field-${name}`)), field),
    ),
    el("p", { class: "help" }, t("board-public")),
    refusal,
    send,
  );
  form.addEventListener("input", () => save(draftKey, typed()));
  onSubmit(form, async () => {
    send.disabled = true;
    try {
      const post = { ...arrangement, ...typed() };
      const answer = id
        ? await ask(`/board/${id}`, { ...post, secret: secretOf(id) }, "PUT")
        : await ask("/board", post);
      if (!id) keepSecret(answer.id, answer.secret);
      save(draftKey, null);
      location.assign(`/board/${answer.id}`);
    } catch (error) {
      fill(refusal, reason(error));
      send.disabled = false;
    }
  });
  openDialog(t(id ? "board-edit-heading" : "board-compose"), form);
  fields.title.focus();
}
