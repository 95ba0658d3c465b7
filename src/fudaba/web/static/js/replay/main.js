/** The replay page: opening a record, and the controls that move through it. */

import { reason } from "../lib/ask.js";
import { openDialog } from "../lib/dialog.js";
import { byId, el, fill, icon, pageData } from "../lib/dom.js";
import { loadTopics, t } from "../lib/text.js";
import { linkToShare } from "../room/share.js";
import { mountSide } from "../room/side.js";
import { Source } from "./source.js";
import { Viewer } from "./viewer.js";

const PAUSE_MS = 700;
const READING_MS_A_LINE = 500;

await loadTopics("room", "replay");
/** @type {{ source: string, link: string | null }} */
const page = pageData("page");
const openSheet = mountSide(["notes", "log"]);

/** @param {Blob} [file] */
async function open(file) {
  const source = new Source(page.source, file);
  document.body.dataset.phase = "entering";
  try {
    watch(source, await source.get("outline"));
  } catch (error) {
    byId("failure").textContent = reason(error);
    byId("failure").hidden = false;
    document.body.dataset.phase = "join";
  }
}

/**
 * @param {Source} source
 * @param {import("./source.js").Outline} outline
 */
function watch(source, outline) {
  const position = byId("position", HTMLInputElement);
  const seat = byId("seat", HTMLSelectElement);
  const allOpen = byId("open", HTMLInputElement);
  const viewer = new Viewer(source, outline, (frame) => {
    openSheet("");
    seek(frame);
  });
  /** The timer of the next step, while playing. */
  let playing = 0;

  /** A link to what is on the page now. */
  const query = () => `?seat=${seat.value}&open=${Number(allOpen.checked)}&at=${viewer.at}`;

  /** @param {Promise<void>} moving */
  async function follow(moving) {
    const showPosition = () => {
      position.value = String(viewer.at);
      byId("counter").textContent = `${viewer.at} / ${viewer.last}`;
    };
    showPosition();
    await moving;
    showPosition();
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    clearTimeout(playing);
    playing = on ? setTimeout(playOn, PAUSE_MS + READING_MS_A_LINE * viewer.lines.length) : 0;
    const label = t(on ? "replay-pause" : "replay-play");
    Object.assign(byId("play"), { title: label }).setAttribute("aria-label", label);
    fill(byId("play"), icon(on ? "pause" : "play"));
  }

  async function playOn() {
    const wanted = viewer.at < viewer.last ? viewer.at + 1 : 0;
    await follow(viewer.goTo(wanted));
    if (playing) setPlaying(viewer.at === wanted && wanted < viewer.last);
  }

  /** @param {number} frame */
  function seek(frame) {
    setPlaying(false);
    follow(viewer.goTo(frame));
  }

  function togglePlaying() {
    setPlaying(!playing);
    if (playing) playOn();
  }

  const look = () => follow(viewer.lookFrom({ seat: Number(seat.value), open: allOpen.checked }));
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => seek(viewer.at - 1),
    ArrowRight: () => seek(viewer.at + 1),
    Home: () => seek(0),
    End: () => seek(viewer.last),
  };
  byId("previous").addEventListener("click", keys.ArrowLeft);
  byId("next").addEventListener("click", keys.ArrowRight);
  byId("play").addEventListener("click", togglePlaying);
  position.addEventListener("input", () => seek(position.valueAsNumber));
  seat.addEventListener("change", look);
  allOpen.addEventListener("change", look);
  addEventListener("keydown", (event) => {
    const taken = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (taken || event.altKey || event.metaKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });
  document.getElementById("share-toggle")?.addEventListener("click", () => {
    history.replaceState(null, "", query());
    share(`${page.link}${query()}`);
  });

  const asked = new URLSearchParams(location.search);
  const options = outline.names.map((name, value) => el("option", { value }, name));
  fill(seat, options);
  seat.selectedIndex = outline.names[Number(asked.get("seat"))] ? Number(asked.get("seat")) : 0;
  allOpen.checked = asked.get("open") !== "0";
  position.max = String(viewer.last);
  viewer.at = Number.parseInt(asked.get("at") ?? "", 10) || 0;
  byId("bar-game").textContent = outline.title;
  byId("player").hidden = false;
  document.body.dataset.phase = "over";
  if (outline.warning) showStoryAlone(outline.warning);
  look();
}

/** @param {string} warning */
function showStoryAlone(warning) {
  const notice = el("p", { class: "notice warning" }, warning);
  fill(byId("table"), el("div", { class: "replay-told" }, notice, byId("story")));
  byId("log").hidden = byId("log-toggle").hidden = true;
}

/** @param {string} link */
function share(link) {
  const keep = byId("keep", HTMLTemplateElement).content.cloneNode(true);
  const help = el("p", null, t("replay-share-help"));
  const content = el("div", { class: "stack" }, help, linkToShare(link, t("replay-link")), keep);
  openDialog(t("replay-share"), content);
}

if (page.link) open();
else {
  const picker = byId("file", HTMLInputElement);
  picker.addEventListener("change", () => picker.files?.[0] && open(picker.files[0]));
  document.body.dataset.phase = "join";
}
