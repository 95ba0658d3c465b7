/** An opened replay: the table, its caption, the controls, and the sheets beside them. */

import { setAddress } from "../lib/back.js";
import { showDialog } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";
import { isStatic } from "../lib/link.js";
import { t } from "../lib/text.js";
import { Fragment, h, icon, useLayoutEffect } from "../lib/view.js";
import { Bar, barButton, Floor, Sheet, sheetToggle, useSide } from "../room/frame.js";
import { LinkToShare } from "../room/share.js";
import { MountedTable, tablePlace } from "../room/table.js";
import { printed } from "../room/widgets.js";
import { useLookBack } from "./look-back.js";
import { usePlayback } from "./playback.js";
import { markInWords, useReview } from "./review.js";

/**
 * @import { Place, Shown } from "./playback.js"
 * @import { Mark, Outline, Source } from "./source.js"
 */

/** @typedef {ReturnType<typeof usePlayback>} Playback */

/** @type {Record<string, (at: number) => number>} */
const KEYS = {
  ArrowLeft: (at) => at - 1,
  ArrowRight: (at) => at + 1,
  Home: () => 0,
  End: () => Number.POSITIVE_INFINITY,
};

/** @param {{ source: Source, outline: Outline, link: string | null }} props */
export function Player({ source, outline, link }) {
  const { game, deck, options, names, warning } = outline;
  const side = useSide();
  const playback = usePlayback(source, outline);
  const { place, shown } = playback;
  const review = useReview(source, warning ? null : place.seat);
  const lookBack = useLookBack(source, outline, place.seat);
  useKeys(playback.seek);

  /** @param {number} frame */
  function pick(frame) {
    side.open("");
    playback.seek(() => frame);
  }

  const story = h(Story, { shown, pick });
  const table = () => {
    const notice = h("p", { class: "notice warning" }, warning);
    if (warning) return tablePlace({ children: h("div", { class: "replay-told" }, notice, story) });
    if (!shown) return tablePlace();
    const { seat, open } = shown.place;
    const setup = { game, deck, options, names, seat, replay: true };
    return h(MountedTable, { key: `${seat}/${open}`, setup, frame: shown.table });
  };
  const marked = review.marks.filter(({ frame }) => frame === shown?.place.at);
  const caption = h(
    "div",
    { class: "replay-caption", id: "caption", "aria-live": "polite", tabindex: 0 },
    shown && lookBack.at(shown.place.at),
    marked.map((mark) => h("p", { class: "marked" }, markInWords(mark))),
    h("p", null, shown?.lines.join(t("replay-line-separator"))),
  );
  const notes = h(Notes, { names, playback, ...review, pick }, lookBack.summary);
  const sheets = [
    h(Sheet, { side, name: "notes", title: t("replay-notes") }, notes),
    !warning && h(Sheet, { side, name: "log", title: t("room-log") }, story),
  ];
  const controls = h(Controls, { playback, marks: review.marks });
  return h(
    Fragment,
    null,
    h(
      Bar,
      { title: outline.title, note: t("room-replay") },
      sheetToggle(side, "notes", "eye", t("replay-notes"), { badge: review.marks.length }),
      !warning && sheetToggle(side, "log", "log", t("room-log")),
      link && !isStatic && barButton("share", "share", t("replay-share"), () => share(link, place)),
      link && isStatic && barButton("share", "download", t("replay-download"), offerFile),
    ),
    h(
      Floor,
      { side, sheets, label: t("replay-side") },
      h("div", { id: "player", class: "replay-player" }, table(), caption, controls),
    ),
  );
}

/** @param {Playback["seek"]} seek */
function useKeys(seek) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const taken =
        event.target instanceof Element && event.target.closest("input, select, dialog");
      if (taken || event.altKey || event.metaKey || !KEYS[event.key]) return;
      event.preventDefault();
      seek(KEYS[event.key]);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** @param {{ playback: Playback, marks: Mark[] }} props */
function Controls({ playback: { place, last, playing, seek, togglePlaying }, marks }) {
  /** @param {string} id @param {string} symbol @param {() => void} onClick */
  const control = (id, symbol, onClick, label = t(`replay-${id}`)) => {
    const named = { id, class: "button quiet icon-only", "aria-label": label, title: label };
    return h(
      "button",
      { type: "button", ...named, "data-repeats": id === "play" ? null : "", onClick },
      icon(symbol),
    );
  };
  const ticks = marks.map(({ frame }) =>
    h("span", { style: { left: `${(100 * frame) / last}%` } }),
  );
  const position = h("input", {
    id: "position",
    type: "range",
    min: 0,
    max: last,
    value: place.at,
    "aria-label": t("replay-position"),
    onInput: ({ currentTarget: { valueAsNumber } }) => seek(() => valueAsNumber),
  });
  const offered = playing ? "pause" : "play";
  return h(
    "div",
    { class: "replay-controls" },
    control("previous", "left", () => seek(KEYS.ArrowLeft)),
    control("play", offered, togglePlaying, t(`replay-${offered}`)),
    control("next", "right", () => seek(KEYS.ArrowRight)),
    h(
      "div",
      { class: "replay-track" },
      h("div", { id: "ticks", class: "replay-ticks" }, ticks),
      position,
    ),
    h("span", { id: "counter", class: "fine numeric" }, `${place.at} / ${last}`),
  );
}

/**
 * @param {{ names: string[], playback: Playback, marks: Mark[], status: string,
 *   pick: (frame: number) => void, children?: import("../lib/view.js").Child }} props
 */
function Notes({ names, playback: { place, lookFrom }, marks, status, pick, children }) {
  const seat = h(
    "select",
    {
      id: "seat",
      value: place.seat,
      onChange: (event) => lookFrom({ seat: event.currentTarget.selectedIndex }),
    },
    names.map((name, value) => h("option", { value }, name)),
  );
  const open = h("input", {
    id: "open",
    type: "checkbox",
    class: "switch",
    checked: place.open,
    onChange: (event) => lookFrom({ open: event.currentTarget.checked }),
  });
  const entries = marks.map((mark) => {
    const words = [h("strong", null, t("replay-frame", { number: mark.frame })), markInWords(mark)];
    return h("li", null, h("button", { type: "button", onClick: () => pick(mark.frame) }, words));
  });
  return h(
    "div",
    { class: "side-lines stack tight" },
    h("label", { class: "replay-seat" }, h("span", null, t("replay-seat")), seat),
    h("label", { class: "check" }, open, t("replay-all-open")),
    children,
    h("p", { id: "review-status", class: "fine", role: "status" }, status),
    h("ol", { id: "marks", class: "plain replay-list" }, entries),
    h("p", { class: "fine" }, t("card-reconstruction")),
  );
}

/** @param {{ shown: Shown | null, pick: (frame: number) => void }} props */
function Story({ shown, pick }) {
  useLayoutEffect(() => {
    if (!shown) return;
    byId("story").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    document.body.dataset.frame = String(shown.place.at);
  }, [shown]);
  const entries = shown?.frames.map(({ lines }, index) => {
    const frame = shown.start + index;
    const entry = h(
      "button",
      {
        type: "button",
        tabindex: -1,
        "data-frame": frame,
        "aria-current": frame === shown.place.at ? "step" : undefined,
        onClick: () => pick(frame),
      },
      lines.map((line) => h("span", null, line)),
    );
    return lines.length > 0 && h("li", null, entry);
  });
  const named = { id: "story", "aria-label": t("room-log") };
  return h("ol", { ...named, class: "plain side-lines replay-list", tabindex: 0 }, entries);
}

/**
 * @param {string} link
 * @param {Place} place
 */
function share(link, { seat, open, at }) {
  const query = `?seat=${seat}&open=${Number(open)}&at=${at}`;
  setAddress(query);
  const help = h("p", null, t("replay-share-help"));
  const field = h(LinkToShare, { url: link + query, label: t("replay-link") });
  showDialog(t("replay-share"), () => h("div", { class: "stack" }, help, field, printed("keep")));
}

/** A link would work only on this device. */
const offerFile = () => showDialog(t("replay-download"), () => printed("keep"));
