/** What a player has chosen for this device. */

import { load, save } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useState } from "../lib/view.js";

const DEFAULTS = {
  sound: true,
  soundOnSilent: false,
  vibration: true,
  remarks: true,
  hideHand: false,
  handOnly: false,
};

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

/** @param {Setting} name */
export function useSetting(name) {
  const [on, setOn] = useState(() => isOn(name));
  useLayoutEffect(() => {
    const follow = () => setOn(isOn(name));
    settings.addEventListener("change", follow);
    return () => settings.removeEventListener("change", follow);
  }, [name]);
  return on;
}

/** @param {{ name: Setting, label: string }} props */
function Switch({ name, label }) {
  const input = h("input", {
    type: "checkbox",
    class: "switch",
    checked: useSetting(name),
    onChange: (event) => setSetting(name, event.currentTarget.checked),
  });
  return h("label", { class: "check" }, input, label);
}

/** For a menu. They need the topic "table". */
export function SettingSwitches() {
  return h(
    "div",
    null,
    h(Switch, { name: "sound", label: t("table-sound") }),
    "audioSession" in navigator &&
      h(Switch, { name: "soundOnSilent", label: t("table-sound-on-silent") }),
    "vibrate" in navigator && h(Switch, { name: "vibration", label: t("table-vibration") }),
    h(Switch, { name: "remarks", label: t("table-remarks") }),
    h(Switch, { name: "hideHand", label: t("table-hide-hand") }),
  );
}
