/** Short messages that go away by themselves. Screen readers hear them too. */

import { byId, el } from "./dom.js";

const MOST_SHOWN = 3;

/**
 * @param {string} message
 * @param {"info" | "good" | "error"} [tone]
 */
export function toast(message, tone = "info") {
  const region = byId("toasts");
  for (const earlier of [...region.children]) {
    if (earlier.textContent === message) earlier.remove();
  }
  const element = el("p", { class: ["toast", tone] }, message);
  region.append(element);
  if (region.children.length > MOST_SHOWN) region.firstElementChild?.remove();
  const timeToRead = 2500 + 60 * message.length;
  setTimeout(() => element.remove(), timeToRead);
}
