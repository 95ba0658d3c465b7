/** A pattern as a sentence, as `text/inventions.py` words it. */

import { loadTopics, nameOf, t } from "../lib/text.js";
import { needsIn } from "./spelling.js";

/** @typedef {readonly { name: string, english: string }[]} Faces */

await loadTopics("invent");

/** @param {string} field @param {string} value @param {Faces} faces */
export function valueWords(field, value, faces) {
  if (field === "kind" || field === "attribute") return t(`card-${field}-${value}`);
  const named = field !== "number" && faces.find(({ name }) => name === value);
  return named ? nameOf(named) : value;
}

/** @param {import("./spelling.js").Pick} pick @param {Faces} faces */
function pickWords({ field, values }, faces) {
  const words = values.map((value) => valueWords(field, value, faces));
  return t(`invent-pick-${field}`, { values: words.join(t("invent-or")) });
}

/** @param {string} text @param {Faces} faces */
export function patternWords(text, faces) {
  const [needs, unit] = [needsIn(text), "card"];
  const singles = needs.every(
    (it) => it.shape === "have" && it.count === 1 && it.pick.values.length === 1,
  );
  if (singles && needs.length > 1) {
    const cards = needs.map(({ pick }) => pickWords(pick, faces)).join(t("invent-with"));
    return t("invent-together", { cards, unit });
  }
  const each = needs.map(({ shape, count, pick }) => {
    const cards = pickWords(pick, faces);
    const among = pick.values.length ? t("invent-among", { cards }) : "";
    const counted = t(count ? "invent-so-many" : "invent-all", { count, unit });
    const have = !count ? "all-are" : count === 1 ? "have-one" : "have-some";
    const code = shape === "have" && pick.values.length ? have : shape;
    return t(`invent-need-${code}`, { cards, among, counted, count, unit });
  });
  return each.join(t("invent-and"));
}
