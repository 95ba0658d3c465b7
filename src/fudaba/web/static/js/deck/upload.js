/** A deck from files or pasted cells: how each column was understood, and correcting that. */

import { ask, reason } from "../lib/ask.js";
import { Dialog } from "../lib/dialog.js";
import { Form } from "../lib/form.js";
import { load, save } from "../lib/storage.js";
import { loadTopics, t } from "../lib/text.js";
import { h, useRef, useState } from "../lib/view.js";

const MOST_BYTES = 1_000_000;
const MOST_BUNDLED = 16_000_000;
export const SUFFIXES = ".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt,.zip";

/**
 * @import { Upload } from "./answers.js"
 * @typedef {{ files?: File[], pasted?: string, cardNames?: string[] }} Source `cardNames` help to
 *   read a table of yaku that comes alone.
 * @typedef {ReturnType<typeof useUpload>} Uploading
 *
 * @typedef {object} State
 * @property {Source} source
 * @property {Record<string, string>} corrections A role by a column's id.
 * @property {boolean} isReading
 * @property {Upload} [upload]
 * @property {string} [failure]
 */

/** The server keeps nothing between readings. @param {State} state @returns {Promise<Upload>} */
function read({ source: { files = [], pasted, cardNames = [] }, corrections }) {
  const body = new FormData();
  // One byte too many is enough for the server to say that a file is too large.
  const isBundle = (/** @type {File} */ file) => /\.zip$/i.test(file.name);
  for (const file of files) {
    body.append(
      "files",
      file.slice(0, (isBundle(file) ? MOST_BUNDLED : MOST_BYTES) + 1),
      file.name,
    );
  }
  if (pasted) body.append("pasted", new Blob([pasted]).slice(0, MOST_BYTES + 1));
  body.append("wishes", JSON.stringify({ corrections, card_names: cardNames }));
  return ask(`/deck/upload${files.some(isBundle) ? "?bundle" : ""}`, body);
}

/** @param {(upload: Upload, source: Source) => void} [onRead] Also after each correction. */
export function useUpload(onRead) {
  const [state, setState] = useState(/** @type {State | null} */ (null));
  const latest = useRef(state);

  /** @param {State | null} asked */
  async function send(asked) {
    latest.current = asked;
    if (asked) await loadTopics("upload").catch(() => {});
    setState(latest.current);
    if (!asked) return;
    const answer = await read(asked).then(
      (upload) => ({ upload, failure: "" }),
      (error) => ({ upload: undefined, failure: reason(error) }),
    );
    if (latest.current !== asked) return;
    setState({ ...asked, ...answer, upload: answer.upload ?? asked.upload, isReading: false });
    if (answer.upload) onRead?.(answer.upload, asked.source);
  }

  return {
    state,
    /** @param {Source} source */
    start: (source) => send({ source, corrections: {}, isReading: true }),
    /** @param {Record<string, string>} [more] None, to try again. */
    correct: (more) =>
      state && send({ ...state, corrections: { ...state.corrections, ...more }, isReading: true }),
    clear: () => send(null),
  };
}

/**
 * A hidden file field, for a button to `click()`.
 * @param {{ onFiles: (files: File[]) => void } & import("../lib/view.js").Attributes<"input">} props
 */
export function FileField({ onFiles, ...attributes }) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onChange({ currentTarget: input }) {
    if (input.files?.length) onFiles([...input.files]);
    input.value = "";
  }
  return h("input", {
    accept: SUFFIXES,
    multiple: true,
    ...attributes,
    type: "file",
    hidden: true,
    onChange,
  });
}

/** @param {{ help?: string, cells?: string, onPaste: (text: string) => void, onClose: () => void }} props */
export function PasteDialog({ help = t("editor-paste-help"), cells, onPaste, onClose }) {
  const field = h(
    "label",
    { class: "field" },
    h("span", null, t("editor-paste-label")),
    h("textarea", {
      name: "cells",
      defaultValue: cells,
      rows: 6,
      wrap: "off",
      required: true,
      autofocus: true,
      spellcheck: false,
    }),
    h("span", { class: "help" }, help),
  );
  return h(
    Dialog,
    { title: t("editor-paste-title"), onClose },
    h(
      Form,
      { onSubmit: (form) => onPaste(String(new FormData(form).get("cells"))) },
      field,
      h(
        "div",
        { class: "dialog-actions" },
        h("button", { class: "button primary" }, t("editor-next")),
      ),
    ),
  );
}

/**
 * @param {string} heading
 * @param {import("../lib/view.js").Child[]} lines
 * @param {import("../lib/view.js").Attributes<"div">} attributes
 */
export function listNotice(heading, lines, attributes) {
  const items = lines.map((line) => h("li", null, line));
  const list = h("ul", { class: "notice-list", tabindex: 0 }, items);
  return lines.length > 0 && h("div", attributes, h("b", null, heading), list);
}

/** Whether a table with no headings has yet to be confirmed. @param {Upload} [upload] */
export const awaitsOwner = (upload) => Boolean(upload?.tables.some((table) => table.is_headless));

/** What was guessed or left unused, and each column's role. @param {{ uploading: Uploading }} props */
export function Understood({ uploading: { state, correct } }) {
  if (!state?.upload) return null;
  const { notes, tables } = state.upload;
  const isGuessed = awaitsOwner(state.upload);

  /** @param {Upload["tables"][0]} table */
  const section = ({ part, label, count, columns, roles, is_headless }) => {
    const rows = columns.map(({ id, letter, heading, samples, role, basis }) => {
      const select = h(
        "select",
        {
          name: "role",
          value: state.corrections[id] ?? role,
          onChange: (event) => correct({ [id]: event.currentTarget.value }),
        },
        Object.entries(roles).map(([value, words]) => h("option", { value }, words)),
      );
      const doubt =
        basis !== "user" && (role ? basis === "guess" && "guessed" : samples.length && "unused");
      const about = h(
        "span",
        null,
        h("b", null, h("small", null, letter), " ", heading || t("upload-no-heading")),
        doubt && h("span", { class: "badge warning" }, t(`upload-${doubt}`)),
        h("span", { class: "fine" }, samples.join(" / ") || t("upload-empty")),
      );
      return h("label", { key: id, "data-column": letter }, about, select);
    });
    const onClick = () => correct(Object.fromEntries(columns.map(({ id, role }) => [id, role])));
    const confirm = h(
      "button",
      { type: "button", class: "button secondary block", onClick },
      t("upload-confirm"),
    );
    const title = is_headless ? label : t("upload-table", { part, count, label });
    return h(
      "fieldset",
      { key: part, class: "upload-columns", "data-part": part },
      h("legend", null, title),
      rows,
      is_headless && confirm,
    );
  };

  return [
    !isGuessed && listNotice(t("upload-notes"), notes, { class: "notice warning upload-notes" }),
    tables.length > 0 &&
      h("p", { class: "help" }, t(isGuessed ? "upload-headless" : "upload-help")),
    tables.map(section),
  ];
}

/** Leaves an upload for the editor to open. @param {Upload} upload */
export const handOver = ({ rows, layout }) => save("deck-upload", { rows, layout });

/** @returns {Pick<Upload, "rows" | "layout"> | null} */
export function takeOver() {
  const upload = load("deck-upload", null);
  save("deck-upload", null);
  return upload;
}
