/** The deck editor's page: the two lists, files in and out, and taking the deck to a table. */

import { ask, reason } from "../lib/ask.js";
import { setAddress } from "../lib/back.js";
import { confirmAction } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";
import { addressWith, findDeck, keepDeck, titleOf, useMyDecks } from "../lib/my-decks.js";
import { loadTopics, t } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { h, icon, render, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { Balancing } from "./balancing.js";
import "./bar.js";
import { areAlike, draftOf, newEntry, PARTS, rowsOf } from "./draft.js";
import { EntryDialog } from "./entry-dialog.js";
import { ReviewDialog } from "./import-dialogs.js";
import { DeckImages, isImage, useManyImages } from "./picturing.js";
import { useReport } from "./report.js";
import { offerFiles, offerGames } from "./saved.js";
import { Solving } from "./solving.js";
import { page, useDraft } from "./state.js";
import { Remarks, Tiles } from "./tiles.js";
import { FileField, listNotice, PasteDialog, SUFFIXES, takeOver, useUpload } from "./upload.js";

/**
 * @import { Rows } from "../lib/my-decks.js"
 * @import { Upload } from "./answers.js"
 * @import { Entry, Part } from "./draft.js"
 * @import { Editing } from "./state.js"
 * @typedef {{ key: number, column?: string }} Opened
 */

function Editor() {
  const kept = useDraft();
  const editing = { ...kept, ...useReport(kept.draft) };
  const { stored, draft, isChanged } = editing;
  const uploading = useUpload();
  const [isPasting, setPasting] = useState(false);
  const [isStoring, setStoring] = useState(false);
  const [downloaded, setDownloaded] = useState("");
  const many = useManyImages(editing);
  // Pictures that were chosen together with a spreadsheet, until its cards are there.
  const waiting = useRef(/** @type {File[]} */ ([]));
  const hasImages = !!draft.back || draft.cards.some(({ cells }) => cells.image);
  const isAtRisk =
    isChanged && editing.text !== downloaded && PARTS.some((part) => draft[part].length);
  const [shown, setShown] = useState(/** @type {Part} */ ("cards"));
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  // What was wrong with the last files, beyond their cells.
  const [layout, setLayout] = useState(/** @type {string[]} */ ([]));
  const files = useRef(/** @type {HTMLInputElement | null} */ (null));
  const remarks = useRef(/** @type {HTMLDivElement | null} */ (null));

  /** @param {Part} part @param {Entry} entry @param {string} [column] */
  function open(part, { key }, column) {
    editing.mark();
    setShown(part);
    setOpened({ key, column });
  }

  /** @param {Part} part */
  function add(part, after = draft) {
    const entry = newEntry(after, part);
    open(part, entry);
    editing.change((now) => ({ ...now, [part]: [...now[part], entry] }));
  }

  /** @param {string} deed @param {Rows & { isNew?: boolean }} rows */
  async function startOver(deed, rows) {
    const question = [t(`editor-${deed}-question`), t("editor-discard-help")];
    if (isAtRisk && !(await confirmAction(question[0], question[1], t(`editor-${deed}`)))) return;
    setLayout([]);
    editing.replace(draftOf(rows));
    if (rows.isNew) add("cards", draftOf(rows));
  }

  /** @param {import("./upload.js").Source} source */
  function read(source) {
    setPasting(false);
    if (source.pasted) waiting.current = [];
    uploading.start({ ...source, cardNames: draft.cards.map((card) => card.cells.name) });
  }

  /** @param {File[]} chosen */
  function onFiles(chosen) {
    const sheets = chosen.filter((file) => !isImage(file));
    waiting.current = sheets.length ? chosen.filter(isImage) : [];
    if (sheets.length) read({ files: sheets });
    else many.take(chosen);
  }

  /** A part that the files lack stays as it is. @param {Pick<Upload, "rows" | "layout"> | null} upload */
  function accept(upload) {
    if (!upload) return;
    uploading.clear();
    setLayout(upload.layout);
    const isNew = upload.rows.cards ? !areAlike(upload.rows.cards, stored.rows.cards) : draft.isNew;
    const back = isNew && upload.rows.cards ? undefined : draft.back;
    const read = draftOf({ ...rowsOf(draft), back, ...upload.rows, isNew });
    editing.replace(read);
    if (waiting.current.length) many.take(waiting.current.splice(0), read);
    const parts = PARTS.filter((part) => upload.rows[part]);
    if (!parts.length) return;
    setShown(parts[0]);
    toast(t(`editor-read-${parts.join("-")}`), "good");
  }
  useLayoutEffect(() => accept(takeOver()), []);

  // Cells pasted anywhere on the page are read, unless a dialog is there to take them.
  useLayoutEffect(() => {
    /** @param {ClipboardEvent} event */
    function onPaste({ clipboardData }) {
      const pasted = clipboardData?.getData("text/plain");
      if (pasted?.includes("\t") && !document.querySelector("dialog")) read({ pasted });
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  });

  /** Stores the deck, or shows why it cannot be. @param {(digest: string) => void} then */
  async function store(then) {
    if (isStoring) return;
    setStoring(true);
    if ((await editing.check())?.mistakes.length) {
      remarks.current?.scrollIntoView({ block: "center" });
      toast(t("editor-mend-first"), "error");
    } else {
      const saving = isChanged ? ask("/deck", rowsOf(draft)) : Promise.resolve(stored);
      await saving.then(
        ({ digest }) => then(digest),
        (error) => toast(reason(error), "error"),
      );
    }
    setStoring(false);
  }

  /** @param {string} digest */
  function keep(digest) {
    const rows = rowsOf(draft);
    const replaces = draft.isNew ? undefined : findDeck(stored.digest);
    setAddress(addressWith(digest));
    keepDeck(digest, rows, { replaces });
    editing.reopen({ digest, rows });
    return replaces;
  }

  /** @param {string} digest */
  const use = (digest) => offerGames(digest, keep(digest));

  /** @param {(digest: string) => void} then */
  const save = (then) =>
    store((digest) => {
      keep(digest);
      then(digest);
    });

  /** @param {string} digest */
  const download = (digest) => offerFiles(digest, hasImages, () => setDownloaded(editing.text));

  /** @param {string} id @param {string} mark @param {() => unknown} onClick */
  const tool = (id, mark, onClick, hidden = false) =>
    h(
      "button",
      { type: "button", id, class: "button small", hidden, onClick },
      icon(mark),
      t(`editor-${id}`),
    );
  const tabs = PARTS.map((part) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        id: `${part}-tab`,
        "aria-controls": `${part}-panel`,
        "aria-selected": part === shown,
        onClick: () => setShown(part),
      },
      `${t(`editor-${part}`)} `,
      h("span", { class: "badge", id: `${part}-count` }, draft[part].length),
    ),
  );
  const entry = draft[shown].find(({ key }) => key === opened?.key);
  return [
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "editor-tools" },
        tool("blank", "plus", () => startOver("blank", { cards: [], yaku: [], isNew: true })),
        tool("upload", "up", () => files.current?.click()),
        tool("paste", "copy", () => setPasting(true)),
        tool("download", "download", () => store(download)),
        tool("restore", "undo", () => startOver("restore", stored.rows), !isChanged),
        h(FileField, { ref: files, id: "files", accept: `${SUFFIXES},image/*`, onFiles }),
      ),
      h(Outdated, { digest: stored.digest }),
      h(
        "div",
        { ref: remarks, id: "remarks", class: "stack tight" },
        listNotice(t("editor-file-problems"), layout, { class: "notice error", role: "alert" }),
        h(Remarks, { editing, kind: "mistakes", open }),
        h(Remarks, { editing, kind: "warnings", open }),
      ),
      h("div", { class: "tabs", role: "tablist" }, tabs),
      PARTS.map((part) => h(Panel, { editing, part, hidden: part !== shown, open, add })),
      shown === "cards" && h(DeckImages, { editing, many }),
      h(Balancing, { editing, hidden: shown !== "yaku", save, onShow: () => setShown("yaku") }),
      shown === "yaku" &&
        page.solvable.map((game) =>
          h(Solving, { game, digest: isChanged ? null : stored.digest, save }),
        ),
    ),
    h(Bar, { editing, isStoring, onUse: () => store(use) }),
    isPasting &&
      h(PasteDialog, { onPaste: (pasted) => read({ pasted }), onClose: () => setPasting(false) }),
    h(ReviewDialog, { uploading, isAtRisk, onAccept: accept }),
    entry &&
      h(EntryDialog, {
        editing,
        part: shown,
        entry,
        column: opened?.column,
        onMove: (next) => (next ? open(shown, next) : add(shown)),
        onClose: () => setOpened(null),
      }),
  ];
}

/** A link or a room may name a version that has since been replaced. @param {{ digest: string }} props */
function Outdated({ digest }) {
  useMyDecks();
  const deck = findDeck(digest);
  if (!deck || deck.digest === digest) return null;
  const link = h("a", { href: `/deck?deck=${deck.digest}` }, t("editor-open-current"));
  return h(
    "p",
    { class: "notice warning" },
    t("editor-outdated", { name: titleOf(deck) }),
    " ",
    link,
  );
}

/**
 * @param {{ editing: Editing, part: Part, hidden: boolean, open: import("./tiles.js").Open,
 *   add: (part: Part) => void }} props
 */
function Panel({ editing, part, hidden, open, add }) {
  const disabled = editing.draft[part].length >= page.most[part];
  const adder = h(
    "button",
    {
      type: "button",
      id: `add-${part}`,
      class: "button secondary",
      disabled,
      onClick: () => add(part),
    },
    icon("plus"),
    t(`editor-add-${part}`),
  );
  const overall = part === "yaku" && [" ", h("span", { id: "overall" }, editing.report.overall)];
  return h(
    "section",
    {
      id: `${part}-panel`,
      role: "tabpanel",
      "aria-labelledby": `${part}-tab`,
      class: "stack",
      hidden,
    },
    h("p", { class: "help" }, t(`editor-${part}-help`), overall),
    h(Tiles, { editing, part, open }),
    h("div", null, adder),
  );
}

/** @param {{ editing: Editing, isStoring: boolean, onUse: () => void }} props */
function Bar({ editing: { draft, report, failure, isChanged, canUndo, undo }, isStoring, onUse }) {
  const count = report.mistakes.length;
  const trouble = failure || (count > 0 && t("editor-mistakes", { count }));
  const state = isStoring ? "saving" : draft.isNew ? "kept-new" : isChanged ? "kept" : "unchanged";
  const status = trouble || t(`editor-${state}`);
  const labels = { "aria-label": t("house-undo"), title: t("house-undo") };
  const row = h(
    "div",
    null,
    h("p", { id: "status", role: "status", class: trouble ? "field-error" : "fine" }, status),
    h(
      "button",
      {
        type: "button",
        id: "undo",
        "data-repeats": true,
        class: "button icon-only",
        ...labels,
        disabled: !canUndo,
        onClick: undo,
      },
      icon("undo"),
    ),
    h(
      "button",
      { type: "button", id: "use", class: "button primary", onClick: onUse },
      t("editor-use"),
    ),
  );
  return h("div", { class: "editor-bar" }, row);
}

await loadTopics("editor", "house", "solve");
render(h(Editor), byId("editor"));
