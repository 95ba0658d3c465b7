/** The page's one renderer: state goes in and a tree comes out. Only this file imports Preact. */

import { createElement, Fragment, render } from "../../vendor/preact.js";
import { assetVersion } from "./dom.js";
import { link } from "./link.js";
import { phrases, UNBROKEN } from "./phrases.js";

export { createContext, createPortal, Fragment, render } from "../../vendor/preact.js";
export {
  useCallback,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../../vendor/preact-hooks.js";

/**
 * @typedef {import("preact").VNode<any>} Tree
 * @typedef {Tree | string | number | boolean | null | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child
 * @typedef {string | false | 0 | null | undefined} ClassName
 * @typedef {import("preact").JSX.IntrinsicElements} Elements
 */

/**
 * @template {keyof Elements} Tag
 * @typedef {Omit<Elements[Tag], "class"> & { class?: ClassName | readonly ClassName[] }
 *   & Pick<import("preact").AllHTMLAttributes, "alt" | "list" | "multiple" | "size">
 *   & { [name: `data-${string}`]: string | number | boolean | null | undefined }} Attributes
 */

/**
 * @template Type
 * @typedef {Type extends keyof Elements ? Attributes<Type>
 *   : Type extends import("preact").ComponentType<infer Own>
 *   ? Omit<Own, "children"> & { key?: unknown } : never} Props
 */

/**
 * `h("button", { class: ["button", busy && "quiet"], onClick: close }, t("site-close"))`
 *
 * Strings always become text. `style` goes through the object model, which the content security
 * policy allows. Give a text field either `defaultValue`, or `value` with exactly what `onInput`
 * last saw: any other `value` is written over what is being typed, IME conversions included.
 *
 * @template {keyof Elements | import("preact").ComponentType<any>} Type
 * @param {Type} type
 * @param {NoInfer<Props<Type> | ({} extends Props<Type> ? null : never)>} [props]
 * @param {...Child} children
 * @returns {Tree}
 */
export function h(type, props, ...children) {
  /** @type {any} */
  const given = props;
  const listed = Array.isArray(given?.class) && { class: given.class.filter(Boolean).join(" ") };
  const holdsText = typeof type === "string" ? !UNBROKEN.includes(type) : type === Fragment;
  const content = holdsText ? children.map(withBreaks) : children;
  const attributes = { ...given, ...listed };
  for (const name of ["href", "src"]) {
    if (typeof given?.[name] === "string") attributes[name] = link(given[name]);
  }
  return createElement(/** @type {any} */ (type), attributes, ...content);
}

/** @param {Child} child @returns {any} */
function withBreaks(child) {
  if (Array.isArray(child)) return child.map(withBreaks);
  const [first, ...rest] = typeof child === "string" ? phrases(child) : [];
  if (!rest.length) return child;
  return [first, ...rest.flatMap((phrase) => [createElement("wbr", null), phrase])];
}

/**
 * One of the symbols in icons.svg. It is decoration: label the control that holds it.
 * @param {string} name
 */
export function icon(name) {
  const href = `/static/${assetVersion}/icons.svg#${name}`;
  return h("svg", { class: "icon", "aria-hidden": true }, h("use", { href }));
}

/**
 * A tree drawn once, as an element that belongs to nobody: a card in flight, for instance.
 * @param {Tree} tree
 */
export function toElement(tree) {
  const holder = document.createElement("div");
  render(tree, holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}
