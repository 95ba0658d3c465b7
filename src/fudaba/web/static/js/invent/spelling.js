/** An invention's text and its parts, as `decks/patterns.py` and `decks/steps.py` spell them. */

/**
 * @typedef {{ field: string, values: string[] }} Pick
 * @typedef {{ shape: string, count: number, pick: Pick }} Need
 * @typedef {{ who: string, does: string, amount: string }} Step
 */

/** @param {string} word */
export const escaped = (word) => word.replace(/[%;|,:/=；｜，、：／＝]/g, encodeURIComponent);

/** What was typed by hand may have a bare percent sign. @param {string} word */
export function plain(word = "") {
  try {
    return decodeURIComponent(word);
  } catch {
    return word;
  }
}

/** @param {string} text @returns {Pick} */
export function pickIn(text = "any") {
  const [field, values = ""] = text.split("=");
  return { field, values: values.split("/").filter(Boolean).map(plain) };
}

/** @param {Pick} pick */
export const pickText = ({ field, values }) =>
  field === "any" ? field : `${field}=${values.map(escaped).join("/")}`;

/** @param {string} text @param {string} mark */
export const partsOf = (text = "", mark = ",") => text.split(mark).filter(Boolean);

/** @param {string} text @returns {Need[]} */
export const needsIn = (text) =>
  partsOf(text).map((need) => {
    const [shape, count, pick] = need.split(":");
    return { shape, count: Number(count), pick: pickIn(pick) };
  });

/** @param {Need[]} needs */
export const needsText = (needs) =>
  needs.map(({ shape, count, pick }) => `${shape}:${count}:${pickText(pick)}`).join();

/** @param {string} text @returns {Step[]} */
export const stepsIn = (text) =>
  partsOf(text).map((step) => {
    const [who, does, amount = ""] = step.split(":");
    return { who, does, amount };
  });

/** @param {Step[]} steps */
export const stepsText = (steps) =>
  steps.map(({ who, does, amount }) => `${who}:${does}:${amount}`).join();
