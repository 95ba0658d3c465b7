/** Giving pictures to one card, to many by file name, and to the back. */

import { reason } from "../lib/ask.js";
import { cardBack, imageUrl, overlay } from "../lib/cards.js";
import { useLate } from "../lib/late.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { h, useRef, useState } from "../lib/view.js";
import { edited, nameKey } from "./draft.js";
import { page } from "./state.js";
import { FileField, listNotice } from "./upload.js";

/** @import { Editing } from "./state.js" */

/** @param {File} file */
export const isImage = (file) => file.type.startsWith("image/");

/** @param {string} name */
const stemOf = (name) => nameKey(name.replace(/^.*[/\\]|\.\w{3,4}$/g, ""));

/** @param {{ words: string, id?: string, multiple?: boolean, onFiles: (files: File[]) => void }} props */
function Choose({ words, id, multiple, onFiles }) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  return [
    h(
      "button",
      { type: "button", class: "button small", onClick: () => ref.current?.click() },
      words,
    ),
    // A phone offers its camera for this too.
    h(FileField, { ref, id, multiple, onFiles, accept: "image/*" }),
  ];
}

/**
 * @param {{ id: string, what: string, has: boolean, over?: import("../lib/view.js").Child,
 *   onImage: (image: string) => void }} props
 */
function One({ id, what, has, over, onImage }) {
  const [image, setImage] = useState(/** @type {HTMLImageElement | null} */ (null));
  const [failure, setFailure] = useState("");
  const cropping = useLate(image, () => import("./cropping.js"));
  /** @param {File[]} files */
  function onFiles([file]) {
    setFailure("");
    const opening = import("./images.js").then(({ opened }) => opened(file));
    opening.then(setImage, (error) => setFailure(reason(error)));
  }
  const onClose = () => setImage(null);
  /** @param {string} stored */
  function onDone(stored) {
    onClose();
    onImage(stored);
  }
  const removing = { class: "button small quiet", onClick: () => onImage("") };
  return [
    h(Choose, { id, words: t(`editor-${what}-${has ? "change" : "add"}`), onFiles }),
    has && h("button", { type: "button", ...removing }, t("editor-image-remove")),
    failure && h("span", { class: "field-error", role: "alert" }, failure),
    image && cropping && h(cropping.Cropping, { image, over, onDone, onClose }),
  ];
}

/** @param {{ editing: Editing, entry: import("./draft.js").Entry }} props */
export function CardImage({ editing, entry }) {
  const { image, framed } = entry.cells;
  /** @param {Record<string, string>} cells */
  const set = (cells) => editing.change((draft) => edited(draft, entry.key, { cells }));
  const card = editing.report.faces.get(entry.key);
  const over = card && overlay({ cards: [card] }, 0, {});
  const frame = h("input", {
    type: "checkbox",
    checked: !!framed,
    onChange: (event) => set({ framed: event.currentTarget.checked ? "yes" : "" }),
  });
  const onImage = (/** @type {string} */ id) => set(id ? { image: id } : { image: "", framed: "" });
  return h(
    "div",
    { class: "cluster editor-image" },
    h(One, { id: "card-image", what: "image", has: !!image, over, onImage }),
    image && h("label", { class: "check" }, frame, h("span", null, t("editor-image-framed"))),
  );
}

/** Pictures by file name, which may come with a spreadsheet or by themselves. @param {Editing} editing */
export function useManyImages(editing) {
  const [state, setState] = useState({ left: 0, failures: /** @type {string[]} */ ([]) });

  /** @param {File[]} files */
  async function take(files, { cards } = editing.draft) {
    const failures = /** @type {string[]} */ ([]);
    editing.mark();
    for (const [at, file] of files.entries()) {
      setState({ left: files.length - at, failures });
      const stem = stemOf(file.name);
      const owners = cards.filter(({ cells: { image = "", name, english, reading } }) =>
        [stemOf(image), name, english, reading].some((each) => each && nameKey(each) === stem),
      );
      try {
        const isBack = !owners.length && page.images.backs.includes(stem.split(".")[0]);
        if (!owners.length && !isBack) throw new Error(t("editor-image-no-card"));
        const { opened, stored } = await import("./images.js");
        const image = await stored(await opened(file));
        if (isBack) editing.change((draft) => ({ ...draft, back: image }));
        for (const { key } of owners)
          editing.change((now) => edited(now, key, { cells: { image } }));
      } catch (error) {
        failures.push(t("editor-image-failed", { name: file.name, cause: reason(error) }));
      }
    }
    setState({ left: 0, failures });
    const count = files.length - failures.length;
    if (count) toast(t("editor-images-taken", { count }), "good");
  }
  return { ...state, take };
}

/** @param {{ editing: Editing, many: ReturnType<typeof useManyImages> }} props */
export function DeckImages({ editing, many: { left, failures, take } }) {
  const { back = "" } = editing.draft;
  /** @param {string} image */
  function onImage(image) {
    editing.mark();
    editing.change((draft) => ({ ...draft, back: image || undefined }));
  }
  return h(
    "section",
    { class: "stack tight" },
    h("h2", { class: "ruled" }, t("editor-images")),
    h("p", { class: "help" }, t("editor-images-help")),
    h(
      "div",
      { class: "cluster" },
      h(Choose, { id: "images", words: t("editor-images-add"), multiple: true, onFiles: take }),
      h("span", { role: "status" }, left ? t("editor-images-left", { count: left }) : null),
    ),
    listNotice(t("editor-images-unused"), failures, { class: "notice warning", role: "alert" }),
    h(
      "div",
      { class: "cluster editor-back" },
      back
        ? h("span", { class: "card" }, h("img", { src: imageUrl(back), alt: t("card-face-down") }))
        : cardBack(),
      h(One, { id: "back-image", what: "back", has: !!back, onImage }),
    ),
  );
}
