/** One card or yaku at a time, with Enter leading on to the next, so that a deck is typed in a run. */

import { openDialog } from "../lib/dialog.js";
import { el, fill, icon, isComposing, pageData } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { cardInputs, yakuInputs } from "./inputs.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Entry} Entry
 * @typedef {import("./draft.js").Part} Part
 */

const { most } = pageData("page");

/** @param {Draft} draft @param {Part} part */
export const hasRoom = (draft, part) => draft[part].length < most[part];

/** A new card starts from the last one, as a sorted pile does. @param {Draft} draft @param {Part} part */
export function addEntry(draft, part) {
  const names = { name: "", reading: "", english: "" };
  if (part === "yaku") return draft.add(part, { ...names, points: "" });
  const attribute = draft.cards[draft.cards.length - 1]?.cells.attribute ?? "snow";
  return draft.add(part, {
    ...names,
    kind: "person",
    group: "",
    attribute,
    number: "",
    effect: "",
  });
}

/** @param {Entry} entry */
function isUntouched({ cells, lists }) {
  const typed = ["name", "reading", "english", "number", "points"].some((column) => cells[column]);
  return !typed && Object.values(lists).every((list) => !list.length);
}

/**
 * @param {Draft} draft
 * @param {Part} part
 * @param {Entry} first
 * @param {string} [column] The one to begin in.
 */
export function editEntries(draft, part, first, column) {
  let entry = first;
  /** @type {import("./inputs.js").Inputs} */
  let inputs;
  /** An entry that has only been begun is not scolded for what it lacks. */
  let isFresh = false;

  const body = el("div");
  const place = el("span", { class: "fine" });
  const removal = { type: "button", class: "button quiet danger icon-only", onclick: remove };
  const back = el(
    "button",
    { type: "button", class: "button icon-only", "aria-label": t("editor-previous") },
    icon("left"),
  );
  const done = el("button", { type: "button", class: "button" }, t("editor-done"));
  const next = el("button", { class: "button primary" });
  const form = el(
    "form",
    { class: "editor-entry", autocomplete: "off" },
    body,
    el(
      "div",
      { class: "editor-steps" },
      el("button", { ...removal, "aria-label": t("editor-remove") }, icon("trash")),
      place,
      back,
      done,
      next,
    ),
  );
  const dialog = openDialog(t(`editor-edit-${part}`), form, {
    onClose() {
      draft.removeEventListener("change", update);
      leave();
    },
  });

  function leave() {
    if (isUntouched(entry)) draft.remove(entry);
    draft.resolve();
    draft.changed();
  }

  function remove() {
    draft.mark();
    draft.remove(entry);
    dialog.close();
  }

  /** @param {Entry} target @param {string} [focus] */
  function enter(target, focus) {
    entry = target;
    isFresh = isUntouched(entry);
    if (!isFresh) draft.mark();
    inputs = part === "cards" ? cardInputs(draft, entry) : yakuInputs(draft, entry, focus);
    fill(body, inputs.content);
    update();
    form.parentElement?.scrollTo(0, 0);
    // On a phone, focus raises the keyboard, which someone who is only looking does not want.
    const wanted = focus ?? (isFresh || matchMedia("(hover: hover)").matches ? "name" : "");
    const control = body.querySelector(`[name="${wanted}"]`);
    if (control instanceof HTMLElement) control.focus();
  }

  function update() {
    const at = draft[part].indexOf(entry);
    const isLast = at === draft[part].length - 1;
    place.textContent = `${at + 1} / ${draft[part].length}`;
    back.disabled = at <= 0;
    next.disabled = isLast && !hasRoom(draft, part);
    next.textContent = t(isLast ? "editor-add-next" : "editor-next");
    for (const slot of body.querySelectorAll("[data-error]")) {
      const name = slot.getAttribute("data-error");
      const here = draft.mistakes.filter((m) => m.key === entry.key && m.column === name);
      const texts = here.filter((m) => !(isFresh && m.is_unfilled)).map((m) => m.text);
      slot.textContent = texts.join(" ");
      body.querySelector(`#cell-${name}`)?.setAttribute("aria-invalid", String(texts.length > 0));
    }
    inputs.update();
  }

  /** @param {number} by */
  function step(by) {
    const target = draft[part][draft[part].indexOf(entry) + by];
    if (!target && isUntouched(entry)) return dialog.close();
    leave();
    enter(target ?? addEntry(draft, part));
  }

  back.addEventListener("click", () => step(-1));
  done.addEventListener("click", dialog.close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    step(1);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    if (isComposing(event)) return event.preventDefault();
    // Enter goes to what is still needed before it goes on to the next entry.
    const needed = body.querySelector("#cell-number, #cell-points");
    if (needed instanceof HTMLInputElement && !needed.value && entry.cells.name) {
      event.preventDefault();
      needed.focus();
    } else if (part === "yaku" && entry.cells.name && !entry.lists.all_of.length) {
      event.preventDefault();
      const pick = body.querySelector(".editor-picks button");
      if (pick instanceof HTMLElement) pick.focus();
    }
  });
  enter(first, column);
  draft.addEventListener("change", update);
}
