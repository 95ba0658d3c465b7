/** What a player has chosen for this device. */

import { el } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { t } from "../lib/text.js";

const DEFAULTS = { sound: true, vibration: true, hideHand: false };

/** @typedef {keyof typeof DEFAULTS} Setting */

/** Fires "change". */
export const settings = new EventTarget();

/** @param {Setting} name */
export function isOn(name) {
  return load(`table.${name}`, DEFAULTS[name]);
}

/**
 * @param {Setting} name
 * @param {boolean} on
 */
export function setSetting(name, on) {
  save(`table.${name}`, on);
  settings.dispatchEvent(new Event("change"));
}

/** Switches for a menu, as they stand now. They need the topic "table". */
export function settingSwitches() {
  /** @param {Setting} name @param {string} label */
  const toggle = (name, label) => {
    const input = el("input", { type: "checkbox", class: "switch", checked: isOn(name) });
    input.addEventListener("change", () => setSetting(name, input.checked));
    return el("label", { class: "check" }, input, label);
  };
  return el(
    "div",
    null,
    toggle("sound", t("table-sound")),
    "vibrate" in navigator && toggle("vibration", t("table-vibration")),
    toggle("hideHand", t("table-hide-hand")),
  );
}
