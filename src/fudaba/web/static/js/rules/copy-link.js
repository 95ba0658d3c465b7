/** Copying a link, also on plain HTTP, where there is no clipboard API. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";

/** @param {string} url */
export async function copyLink(url) {
  try {
    await navigator.clipboard.writeText(url);
    toast(t("house-copied"), "good");
  } catch {
    const field = el("input", { readonly: true, value: url, "aria-label": t("house-copy") });
    const dialog = openDialog(t("house-copy"), [field, el("p", null, t("house-copy-by-hand"))]);
    field.focus();
    field.setSelectionRange(0, url.length);
    if (!document.execCommand("copy")) return;
    dialog.close();
    toast(t("house-copied"), "good");
  }
}
