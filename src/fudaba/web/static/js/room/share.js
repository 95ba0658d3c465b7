/** A link to pass on, by the clipboard or the share sheet. Plain HTTP has neither API. */

import { copyText } from "../lib/clipboard.js";
import { el, fill, icon } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "./widgets.js";

const CONFIRMATION_MS = 2500;

/**
 * @param {string} url
 * @param {string} label What the link is, for the field and the share sheet.
 */
export function linkToShare(url, label) {
  const field = el("input", {
    class: "share-link",
    readonly: true,
    "aria-label": label,
    value: url,
  });
  field.addEventListener("click", () => field.setSelectionRange(0, url.length));
  const help = el("p", { class: "help", role: "status" });
  const copyButton = button("room-copy", copyLink, { icon: "copy", look: "secondary" });
  copyButton.setAttribute("aria-live", "polite");

  async function copyLink() {
    if (!(await copyText(url, () => field))) return fill(help, t("room-copy-by-hand"));
    fill(copyButton, icon("check"), t("room-copied"));
    setTimeout(() => fill(copyButton, icon("copy"), t("room-copy")), CONFIRMATION_MS);
  }

  // Closing the share sheet rejects.
  const share = () => navigator.share({ title: label, url }).catch(() => {});
  const shareButton = "share" in navigator && button("room-share", share, { icon: "share" });
  return el("div", { class: "share" }, copyButton, shareButton, field, help);
}
