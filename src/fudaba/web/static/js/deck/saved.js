/** Where a saved deck can go: to a table, or into files. */

import { showDialog } from "../lib/dialog.js";
import { findDeck, keepBoth, renameDeck, titleOf, useMyDecks } from "../lib/my-decks.js";
import { lang, t } from "../lib/text.js";
import { h, icon } from "../lib/view.js";
import { MOST_NAME } from "./chooser.js";
import { page } from "./state.js";

/** @import { MyDeck } from "../lib/my-decks.js" */

/** @param {string} href @param {string} words @param {string} [look] */
const link = (href, words, look) => h("a", { href, class: ["button", look] }, words);

/** @param {{ digest: string, replaced?: MyDeck }} props */
function Naming({ digest, replaced }) {
  useMyDecks();
  const deck = findDeck(digest);
  if (!deck) return null;
  const isVersion = replaced && deck.earlier?.[0] === replaced.digest;
  const field = h("input", {
    // Keeping both gives the deck another name, which must show even over a typed one.
    key: String(isVersion),
    name: "deck-name",
    defaultValue: titleOf(deck),
    maxlength: MOST_NAME,
    autocomplete: "off",
    onInput: (event) => renameDeck(digest, event.currentTarget.value),
  });
  return [
    h("label", { class: "field" }, h("span", null, t("editor-deck-name")), field),
    isVersion &&
      h(
        "p",
        { class: "cluster spread" },
        h("span", { class: "fine" }, t("editor-replaced")),
        h(
          "button",
          { type: "button", class: "button small", onClick: () => keepBoth(digest, replaced) },
          t("editor-keep-both"),
        ),
      ),
  ];
}

/** @param {string} digest @param {MyDeck} [replaced] The deck as it was, if this is its next version. */
export function offerGames(digest, replaced) {
  // The rules that the person came with, if any, go on with the new deck.
  const query = new URLSearchParams(location.search);
  const game = query.get("game") ?? "";
  for (const key of ["game", "deck", "lang"]) query.delete(key);
  if (digest) query.set("deck", digest);
  const deck = digest ? `?deck=${digest}` : "";
  const games = Object.entries(page.games).map(([name, words]) =>
    name === game
      ? link(`/a/${name}?${query}`, words, "primary")
      : link(`/a/${name}${deck}`, words),
  );
  const others = Object.entries(page.others).map(([to, words]) =>
    link(`/${to}${deck}`, words, "small"),
  );
  showDialog(t("editor-saved"), () =>
    h(
      "div",
      { class: "stack" },
      h(Naming, { digest, replaced }),
      h("p", null, t("editor-saved-help")),
      h("div", { class: "editor-pair" }, games),
      h("div", { class: "cluster" }, others),
    ),
  );
}

/** @param {string} digest @param {boolean} hasImages @param {() => void} onClick When a file is taken. */
export function offerFiles(digest, hasImages, onClick) {
  const names = [...(hasImages ? ["deck.zip"] : []), "deck.xlsx", "cards.csv", "yaku.csv"];
  const files = names.map((name, at) => {
    const href = `/deck/${name}?deck=${digest}&lang=${lang}`;
    const look = ["button", at === 0 && "primary"];
    return h("a", { href, download: name, class: look, onClick }, icon("download"), name);
  });
  const help = h("p", null, t("editor-download-help"), hasImages && ` ${t("editor-download-zip")}`);
  showDialog(t("editor-download"), () => h("div", { class: "stack tight" }, help, files));
}
