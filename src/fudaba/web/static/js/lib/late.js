/** Parts of a page that are fetched only once they are needed. */

import { useLayoutEffect, useState } from "./view.js";

/**
 * Undefined until it has come, and null if it failed.
 * @template T
 * @param {unknown} isNeeded
 * @param {() => Promise<T>} load
 */
export function useLate(isNeeded, load) {
  const [loaded, setLoaded] = useState(/** @type {T | null | undefined} */ (undefined));
  useLayoutEffect(() => {
    if (isNeeded && !loaded) load().then(setLoaded, () => setLoaded(null));
  }, [isNeeded]);
  return loaded;
}
