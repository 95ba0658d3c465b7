/** What a "copy link" button does. Where that fails, the link is shown to copy by hand. */

import { copyText } from "../lib/clipboard.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { toast } from "../lib/toast.js";

/** @param {string} url */
export async function copyLink(url) {
  let close = () => {};
  const copied = await copyText(url, () => {
    const field = el("input", { readonly: true, value: url, "aria-label": t("house-copy") });
    close = openDialog(t("house-copy"), [field, el("p", null, t("house-copy-by-hand"))]).close;
    return field;
  });
  if (!copied) return;
  close();
  toast(t("house-copied"), "good");
}
