/** Parts of the table that are fetched only once they are needed. */

import { useLayoutEffect, useState } from "../../../js/lib/view.js";

/**
 * Undefined until it has come, and null if it failed.
 * @template T
 * @param {unknown} isNeeded
 * @param {() => Promise<T>} load
 */
export function useLazy(isNeeded, load) {
  const [loaded, setLoaded] = useState(/** @type {T | null | undefined} */ (undefined));
  useLayoutEffect(() => {
    if (isNeeded && !loaded) load().then(setLoaded, () => setLoaded(null));
  }, [isNeeded]);
  return loaded;
}
