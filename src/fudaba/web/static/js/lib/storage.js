/** Settings kept in the browser. Where it blocks storage, they last as long as the page. */

const PREFIX = "fudaba.";

/** What localStorage refused. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Anything that JSON can hold. Null forgets the key.
 */
export function save(key, value) {
  const json = JSON.stringify(value ?? null);
  try {
    if (json === "null") localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
}
