/** Writing a post, or changing one. An author is whoever holds the post's secret. */

import { ask, reason } from "../lib/ask.js";
import { confirmAction, showDialog } from "../lib/dialog.js";
import { Form } from "../lib/form.js";
import { useKept } from "../lib/kept.js";
import { link } from "../lib/link.js";
import { myName } from "../lib/memory.js";
import { load, save } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";

/**
 * @typedef {{ game: string, query: string }} Arrangement
 * @typedef {{ title: string, description: string, author: string }} Words
 *
 * @typedef {object} Progress
 * @property {Words} [base] The post's words when the change to them was begun.
 * @property {{ id: string, secret: string }} [ticket] Sending again with it makes no second post.
 * @property {boolean} [mayShare] The poster has said that they may share the deck's pictures.
 * @typedef {Words & Progress} Draft
 *
 * @typedef {object} Writing
 * @property {string} draftKey
 * @property {Draft} blank
 * @property {boolean} hasImages
 * @property {string} [otherKey] A draft that may be wanted here, but is not taken unasked.
 * @property {string} action The words on the button.
 * @property {(draft: Draft, note: (news: Progress) => boolean) => Promise<string>} send Gives the
 *   post's id.
 */

/** @param {string} id @returns {string} */
export const secretOf = (id) => load(`post.${id}`, "");

/** @param {string} id @param {string | null} secret */
export const keepSecret = (id, secret) => save(`post.${id}`, secret);

/** @param {Words} words @returns {Words} */
const wordsOf = ({ title, description, author }) => ({ title, description, author });

/** If that cannot be learnt, they stay off the board. @param {Arrangement} arrangement */
async function hasImages({ game, query }) {
  if (!new URLSearchParams(query).has("deck")) return false;
  /** @type {import("../lib/protocol.js").Deck | undefined} */
  const deck = (await ask(`/a/${game}/form.json?${query}`).catch(() => ({}))).deck;
  return !!(deck?.back || deck?.cards.some((card) => card.image));
}

/** @param {string} from @param {string} to */
function move(from, to) {
  save(to, load(from, null));
  save(from, null);
}

/** A draft belongs to the very rules that it was written about. @param {Arrangement} arrangement */
export async function composePost(arrangement) {
  const draftKey = `post-draft.new.${arrangement.game}?${arrangement.query}`;
  // The first release kept one draft for all rules. It goes to the first that ask.
  if (!load(draftKey, null)) move("post-draft.new", draftKey);
  const latestKey = `post-draft.latest.${arrangement.game}`;
  const latest = load(latestKey, "");

  /** @type {Writing["send"]} */
  async function send(draft, note) {
    const ticket = draft.ticket ?? (await ask("/board/ticket", {}));
    keepSecret(ticket.id, ticket.secret);
    if (!note({ ticket })) throw new Error(t("site-other-tab"));
    const post = { ...arrangement, ...wordsOf(draft), may_share_images: !!draft.mayShare };
    return (await ask("/board", { ...post, secret: ticket.secret })).id;
  }

  const blank = { title: "", description: "", author: myName() };
  const otherKey = latest === draftKey ? undefined : latest;
  const writing = {
    draftKey,
    blank,
    otherKey,
    action: t("board-send"),
    send,
    hasImages: await hasImages(arrangement),
  };
  const onInput = () => save(latestKey, draftKey);
  showDialog(t("board-compose"), () => h("div", { onInput }, h(PostForm, writing)));
}

/** @param {string} id @param {Arrangement} [arrangement] Without one, its rules stay. */
export async function editPost(id, arrangement) {
  const posted = await ask(`/board/${id}/words.json`);
  const base = wordsOf(posted);
  const [draftKey, otherKey] = [`post-draft.${id}`, `post-draft.outdated.${id}`];
  const begunFrom = load(draftKey, /** @type {Progress} */ ({})).base ?? base;
  if (JSON.stringify(begunFrom) !== JSON.stringify(base)) move(draftKey, otherKey);

  /** Only what was changed here is sent, so that a change made elsewhere stays. @type {Writing["send"]} */
  async function send(draft) {
    const changed = Object.entries(wordsOf(draft)).filter(
      ([name, typed]) => typed !== base[/** @type {keyof Words} */ (name)],
    );
    const post = { ...(await ask(`/board/${id}/words.json`)), ...arrangement };
    await ask(
      `/board/${id}`,
      {
        ...post,
        ...Object.fromEntries(changed),
        secret: secretOf(id),
        may_share_images: !!draft.mayShare,
      },
      "PUT",
    );
    save(otherKey, null);
    return id;
  }

  // Pictures that are on the board were allowed there. Another deck's are asked about afresh.
  const deckOf = (/** @type {Arrangement} */ { query }) => new URLSearchParams(query).get("deck");
  const now = arrangement ?? posted;
  const blank = { ...base, base, mayShare: deckOf(now) === deckOf(posted) };
  const begun = load(draftKey, /** @type {Draft?} */ (null));
  if (begun) save(draftKey, { ...begun, mayShare: blank.mayShare });
  const writing = {
    draftKey,
    blank,
    otherKey,
    action: t("board-save"),
    send,
    hasImages: await hasImages(now),
  };
  showDialog(t("board-edit-heading"), () => h(PostForm, writing));
}

/** @param {Writing} props */
function PostForm({ draftKey, blank, otherKey, action, send, hasImages }) {
  const [draft, change] = useKept(draftKey, () => ({ ...blank }));
  const [wasBegun, setBegun] = useState(() => !!load(draftKey, null));
  const [{ sending, refusal }, setStatus] = useState({ sending: false, refusal: "" });
  const other = otherKey && !load(draftKey, null) && load(otherKey, /** @type {Words?} */ (null));

  async function onSubmit() {
    setStatus({ sending: true, refusal });
    try {
      const id = await send(draft, (news) => change((draft) => Object.assign(draft, news)));
      save(draftKey, null);
      location.assign(link(`/board/${id}`));
    } catch (error) {
      setStatus({ sending: false, refusal: reason(error) });
    }
  }

  async function discard() {
    const words = t("board-draft-discard");
    if (!(await confirmAction(words, t("board-draft-discard-help"), words))) return;
    save(draftKey, null);
    setBegun(false);
  }

  /** @param {keyof Words} name @param {"input" | "textarea"} tag @param {object} attributes */
  function field(name, tag, attributes) {
    /** @param {{ currentTarget: { value: string } }} event */
    const onInput = ({ currentTarget }) => change((draft) => (draft[name] = currentTarget.value));
    const control = h(tag, { ...attributes, name, value: draft[name], onInput });
    return h("label", { class: "field" }, h("span", null, t(`board-field-${name}`)), control);
  }

  /** @param {string} words @param {string} offer @param {() => unknown} onClick */
  const notice = (words, offer, onClick) =>
    h(
      "p",
      { class: "notice cluster spread" },
      h("span", { class: "as-typed" }, words),
      h("button", { type: "button", class: "button small", onClick }, offer),
    );
  /** @param {Words} words */
  function takeOver(words) {
    if (otherKey && change((draft) => Object.assign(draft, wordsOf(words)))) save(otherKey, null);
  }
  const consent = h("input", {
    type: "checkbox",
    checked: !!draft.mayShare,
    onChange: ({ currentTarget }) => change((draft) => (draft.mayShare = currentTarget.checked)),
  });
  const placeholder = t("board-description-example");
  return h(
    Form,
    { class: "stack", autocomplete: "off", onSubmit },
    wasBegun && notice(t("board-draft-back"), t("board-draft-discard"), discard),
    other &&
      notice(
        t("board-draft-other", { title: other.title || other.description.slice(0, 20) }),
        t("board-draft-take"),
        () => takeOver(other),
      ),
    field("title", "input", { required: true, maxlength: 60, autofocus: true }),
    field("description", "textarea", { rows: 5, maxlength: 1000, placeholder }),
    field("author", "input", { maxlength: 30 }),
    hasImages && [
      h("label", { class: "check" }, consent, h("span", null, t("board-may-share"))),
      h("p", { class: "help" }, t("board-may-share-help")),
    ],
    h("p", { class: "help" }, t("board-public")),
    h("p", { class: "field-error", role: "alert" }, refusal || null),
    h("button", { class: "button primary", disabled: sending }, action),
  );
}
