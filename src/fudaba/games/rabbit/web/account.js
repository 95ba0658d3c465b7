/** After the Doubt: each statement marked true or a lie, and what could have been known. */

import { loadStyles } from "../../../js/lib/styles.js";
import { loadTopics, t } from "../../../js/lib/text.js";
import { h } from "../../../js/lib/view.js";

/**
 * @import { Outbound } from "../../../js/lib/protocol.js"
 *
 * @typedef {object} Account As in `account.py`.
 * @property {{ words: string, understood: string, verdict: string }[][]} statements
 * @property {string[][]} findings
 */

/** By game, since each seat's row asks. @type {WeakMap<object, Promise<Outbound | null> | undefined>} */
const answers = new WeakMap();

/**
 * Returns what draws one seat's part of it.
 * @param {import("./table.js").Play} play
 */
export async function fetchAccount({ frame, setup }) {
  if (!answers.has(setup)) answers.set(setup, setup.consult?.({ type: "recap" }));
  const [answer] = await Promise.all([
    answers.get(setup),
    loadTopics("rabbit_account"),
    loadStyles("games/rabbit/web/account"),
  ]);
  /** @type {Account | undefined} */
  const account = answer?.type === "consulted" ? answer.answer : frame.account;
  return account && { of: (/** @type {number} */ seat) => accountOf(account, seat) };
}

/** @param {Account} account @param {number} seat */
function accountOf({ statements, findings }, seat) {
  const items = statements[seat].map(({ words, understood, verdict }) =>
    h(
      "li",
      { "data-verdict": verdict },
      h("b", null, t(`rabbit_account-${verdict}`)),
      h(
        "span",
        null,
        h("span", { class: "as-typed" }, words),
        understood && h("small", null, t("rabbit_account-understood", { words: understood })),
      ),
    ),
  );
  return h(
    "div",
    { class: "rabbit-account" },
    h("ul", { class: "plain" }, items),
    findings[seat].map((finding) => h("p", { class: "as-typed" }, finding)),
  );
}
