/** Bringing people in, and moving one's own seat to another device. */

import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { roomDialog } from "./dialogs.js";
import { linkToShare } from "./share.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * @param {string} label
 * @param {string} code
 * @param {string} help
 * @param {HTMLImageElement} qr
 */
function ticket(label, code, help, qr) {
  const words = [
    el("p", { class: "eyebrow" }, label),
    el("p", { class: "room-code", translate: "no" }, code),
    el("p", { class: "fine" }, help),
  ];
  return el("div", { class: "room-ticket" }, el("div", null, words), qr);
}

/** @param {string} [src] */
const qrImage = (src) => el("img", { src, alt: t("room-qr"), width: 132, height: 132 });

/** @param {import("./types.js").Page} page */
export function invitation({ code, link }) {
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  return el(
    "div",
    { class: "stack room-invitation" },
    ticket(t("room-code"), code, t("room-invite-help"), qrImage(`/r/${code}/qr.svg`)),
    linkToShare(link, t("room-invite-link")),
    onlyHere && el("p", { class: "notice warning" }, t("room-invite-only-here")),
  );
}

/** @param {Session} session */
export async function offerHandoff(session) {
  const answer = await session.ask("handoff");
  if (!answer) return;
  const { code, link } = session.page;
  const qr = qrImage();
  // The code is worth a seat, so it travels in a body and a fragment, which no log keeps.
  fetch(`/r/${code}/qr.svg`, { method: "POST", body: answer.code })
    .then((response) => response.blob())
    .then((picture) => qr.setAttribute("src", URL.createObjectURL(picture)))
    .catch(() => qr.remove());
  const minutes = Math.round(answer.seconds / 60);
  const parts = [
    el("p", null, t("room-handoff-help", { room: code })),
    ticket(t("room-handoff-code"), answer.code, t("room-handoff-limit", { minutes }), qr),
    linkToShare(`${link}#seat=${answer.code}`, t("room-handoff-link")),
  ];
  roomDialog(session, t("room-handoff"), el("div", { class: "stack" }, parts));
}
