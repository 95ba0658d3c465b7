/** What the trainer's drills of yaku and of exchanges both draw. */

import { cardBack } from "../../../js/lib/cards.js";
import { link } from "../../../js/lib/link.js";
import { t } from "../../../js/lib/text.js";
import { h, icon } from "../../../js/lib/view.js";

/** @import { Child } from "../../../js/lib/view.js" */

/** @param {Child} content */
export const stage = (content) =>
  h(
    "section",
    {
      id: "stage",
      class: "cloth trainer-stage",
      tabindex: -1,
      "aria-label": t("trainer-question"),
    },
    content,
  );

/** @param {string} about @param {string | false} action @param {() => void} onClick */
export const welcome = (about, action, onClick, disabled = false) =>
  h(
    "div",
    { class: "empty" },
    h("div", { class: "fan", "aria-hidden": true }, cardBack(), cardBack(), cardBack()),
    h("p", null, about),
    action &&
      h("button", { type: "button", class: "button primary large", disabled, onClick }, action),
  );

/** @param {string} query @param {() => void} forget @param {Child} content */
export const progressSection = (query, forget, content) =>
  h(
    "section",
    { class: "stack trainer-progress", "aria-labelledby": "progress-title" },
    h("h2", { id: "progress-title", class: "ruled" }, t("trainer-progress")),
    content,
    h(
      "p",
      { class: "cluster" },
      h(
        "a",
        { class: "button small", href: link("/yaku", query) },
        icon("search"),
        t("yaku-title"),
      ),
      h(
        "button",
        { id: "forget", type: "button", class: "button quiet small danger", onClick: forget },
        icon("trash"),
        t("trainer-forget"),
      ),
    ),
  );
