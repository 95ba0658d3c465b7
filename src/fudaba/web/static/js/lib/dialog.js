/** Modal dialogs: a sheet from the bottom on a phone, a centred panel elsewhere. */

import { byId, el, icon } from "./dom.js";
import { t } from "./text.js";

/**
 * Shows a new dialog. Its close button, Escape and a tap outside close it, and closing removes it.
 * @param {string} title
 * @param {import("./dom.js").Child} content
 * @param {{ wide?: boolean, onClose?: () => void }} [options]
 * @returns {{ element: HTMLElement, close: () => void }}
 */
export function openDialog(title, content, { wide = false, onClose } = {}) {
  const opener = document.activeElement;
  // All that is outside the top dialog is dimmed and unheard, so the toasts move in with it.
  const toasts = byId("toasts");
  const closeButton = el(
    "button",
    { type: "button", class: "button quiet icon-only", "aria-label": t("site-close") },
    icon("close"),
  );
  const element = el(
    "dialog",
    { class: ["dialog", wide && "wide"], "aria-label": title },
    el("div", { class: "dialog-head" }, el("h2", null, title), closeButton),
    el("div", { class: "dialog-body", tabindex: 0 }, content),
    toasts,
  );

  function close() {
    if (!element.isConnected) return;
    element.remove();
    ([...document.querySelectorAll("dialog")].pop() ?? document.body).append(toasts);
    if (opener instanceof HTMLElement) opener.focus();
    onClose?.();
  }

  closeButton.addEventListener("click", close);
  element.addEventListener("close", close);
  element.addEventListener("click", (event) => event.target === element && close());
  document.body.append(element);
  // Safari before 15.4 has no <dialog>; the styles place it all the same.
  if (element.showModal) element.showModal();
  else element.setAttribute("open", "");
  return { element, close };
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} explanation
 * @param {string} action The words on the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmAction(title, explanation, action) {
  return new Promise((resolve) => {
    /** @param {boolean} answer @param {string} label */
    const button = (answer, label) => {
      const onclick = () => {
        resolve(answer);
        dialog.close();
      };
      return el(
        "button",
        { type: "button", class: ["button", answer && "primary"], onclick },
        label,
      );
    };
    const buttons = [button(false, t("site-cancel")), button(true, action)];
    const content = [el("p", null, explanation), el("div", { class: "dialog-actions" }, buttons)];
    const dialog = openDialog(title, content, { onClose: () => resolve(false) });
  });
}
