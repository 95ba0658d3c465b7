/** The deck that is open and its draft, which the browser keeps after every change. */

import { pageData } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { useLayoutEffect, useMemo, useState } from "../lib/view.js";
import { draftOf, rowsOf, textOf } from "./draft.js";

const MOST_UNDONE = 50;

/**
 * @import { Rows } from "../lib/my-decks.js"
 * @import { Card } from "../lib/protocol.js"
 * @import { Draft, Part } from "./draft.js"
 * @typedef {ReturnType<typeof useDraft> & ReturnType<typeof import("./report.js").useReport>} Editing
 * @typedef {{ digest: string, rows: Rows }} Stored
 *
 * @typedef {object} State
 * @property {Stored} stored
 * @property {Draft} draft
 * @property {Draft[]} past The latest first.
 * @property {Draft} [loaded] As it came from storage. Written back, it could undo a newer change.
 */

/**
 * @type {Stored & { faces: Card[], effects: string[], most: Record<Part | "name", number>,
 *   games: Record<string, string>, others: Record<string, string>, solvable: string[], balanced: string[],
 *   menus: Record<string, any>,
 *   images: { size: number[], bytes: number, pixels: number, backs: string[] } }}
 */
export const page = pageData("page");

/** The opened deck's cards can be drawn before the server is asked. */
export const knownFaces = new Map(
  page.rows.cards.map((row, at) => [JSON.stringify(row), page.faces[at]]),
);

/**
 * Each stored deck has a draft of its own, so a link never overwrites one. The draft that was last
 * thrown away is kept too, so that undo still has it after a reload.
 * @param {"draft" | "discarded"} kind
 * @param {Stored} stored
 * @returns {Draft[]} One or none.
 */
function kept(kind, { digest }) {
  const rows = load(`deck-${kind}.${digest}`, /** @type {Rows | null} */ (null));
  return Array.isArray(rows?.cards) && Array.isArray(rows.yaku) ? [draftOf(rows)] : [];
}

/** @param {"draft" | "discarded"} kind @param {Stored} stored @param {Draft | null} draft */
const keep = (kind, { digest }, draft) =>
  save(`deck-${kind}.${digest}`, draft && { ...rowsOf(draft), isNew: draft.isNew });

/** @param {Stored} stored */
const keptDraft = (stored) => kept("draft", stored)[0] ?? draftOf(stored.rows);

/** What undo can return to. @param {State} state */
function undoable({ draft, past }) {
  const text = textOf(draft);
  const first = past.findIndex((earlier) => textOf(earlier) !== text);
  return first < 0 ? [] : past.slice(first);
}

/** @param {State} state @returns {State} */
const marked = (state) => ({
  ...state,
  past: [state.draft, ...undoable(state)].slice(0, MOST_UNDONE),
});

export function useDraft() {
  const [state, setState] = useState(
    /** @returns {State} */
    () => {
      const draft = keptDraft(page);
      return { stored: page, draft, loaded: draft, past: kept("discarded", page) };
    },
  );
  const { stored, draft } = state;
  const text = useMemo(() => textOf(draft), [draft]);
  const isChanged = text !== useMemo(() => textOf(draftOf(stored.rows)), [stored]);
  useLayoutEffect(() => {
    if (draft !== state.loaded) keep("draft", stored, isChanged ? draft : null);
  }, [text, stored]);

  // An older tab takes up a newer one's typing, which it would otherwise write over.
  useLayoutEffect(() => {
    const takeUp = () =>
      setState((now) => {
        const loaded = keptDraft(now.stored);
        if (textOf(loaded) === textOf(now.draft)) return now;
        return { ...marked(now), draft: loaded, loaded };
      });
    /** @param {StorageEvent} event */
    const onStorage = (event) => event.key?.endsWith(`.deck-draft.${stored.digest}`) && takeUp();
    /** @param {PageTransitionEvent} event */
    const onReturn = (event) => event.persisted && takeUp();
    addEventListener("storage", onStorage);
    addEventListener("pageshow", onReturn);
    return () => {
      removeEventListener("storage", onStorage);
      removeEventListener("pageshow", onReturn);
    };
  }, [stored]);

  return {
    stored,
    draft,
    text,
    isChanged,
    canUndo: useMemo(() => undoable(state).length > 0, [state]),
    /** @param {(draft: Draft) => Draft} edit */
    change: (edit) => setState((now) => ({ ...now, draft: edit(now.draft) })),
    /** Marks the draft as the one that the next undo returns to. */
    mark: () => setState(marked),
    /** Throws the draft away for another. @param {Draft} other */
    replace(other) {
      if (isChanged) keep("discarded", stored, draft);
      setState((now) => ({ ...marked(now), draft: other }));
    },
    undo() {
      const [last = draft, ...past] = undoable(state);
      if (kept("discarded", stored).some((one) => textOf(one) === textOf(last))) {
        keep("discarded", stored, null);
      }
      setState({ stored, draft: last, past });
    },
    /** The draft has been saved as this deck, which is now the open one. @param {Stored} saved */
    reopen(saved) {
      const [waiting = null] = saved.digest === stored.digest ? [] : kept("draft", saved);
      keep("draft", stored, null);
      keep("discarded", stored, null);
      if (waiting) keep("discarded", saved, waiting);
      setState((now) => ({
        stored: saved,
        draft: { ...now.draft, isNew: undefined },
        past: waiting ? [waiting, ...now.past] : now.past,
      }));
    },
  };
}
