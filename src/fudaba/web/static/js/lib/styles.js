/** Stylesheets that are fetched when first needed. */

import { assetVersion } from "./dom.js";
import { h, toElement } from "./view.js";

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @param {string} name */
export function loadStyles(name) {
  const href = `/static/${assetVersion}/${name}.css`;
  const loading =
    stylesheets.get(name) ??
    new Promise((onLoad, reject) => {
      const onError = () => {
        stylesheets.delete(name);
        reject(new Error(`${href} did not load`));
      };
      document.head.append(toElement(h("link", { rel: "stylesheet", href, onLoad, onError })));
    });
  stylesheets.set(name, loading);
  return loading;
}
