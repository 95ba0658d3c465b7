/**
 * Views draw each frame afresh, and `patch` carries the differences over to the page. Elements
 * stay, so an update never takes away focus, half-typed text, a scroll position or a tap under way.
 */

import { el } from "../lib/dom.js";

/** Listeners cannot be copied, so whatever is patched sets these properties instead. */
const HANDLERS = ["onclick", "onpointerdown", "onkeydown", "oninput", "onsubmit"];

/**
 * @param {Element} parent
 * @param {...import("./types.js").Child} children
 */
export function patch(parent, ...children) {
  patchChildren(parent, el("div", null, ...children));
}

/**
 * Siblings of one identity are paired off in order.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  return [node.tagName, node.dataset.key ?? node.classList[0], node.dataset.card].join(" ");
}

/**
 * @param {Element} live
 * @param {Element} fresh
 */
function patchChildren(live, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of live.childNodes) {
    const key = identity(node);
    spare.set(key, [...(spare.get(key) ?? []), node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const kept = spare.get(identity(node))?.shift();
    if (kept) patchNode(kept, node);
    return kept ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  wanted.forEach((node, index) => {
    const there = live.childNodes[index] ?? null;
    if (there !== node) live.insertBefore(node, there);
  });
}

/**
 * @param {Node} live
 * @param {Node} fresh
 */
function patchNode(live, fresh) {
  if (!(live instanceof Element && fresh instanceof Element)) {
    if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of live.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) === value) continue;
    // The content security policy allows styles only through the object model.
    if (name === "style" && live instanceof HTMLElement) live.style.cssText = value;
    else live.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(live, name, Reflect.get(fresh, name));
  patchChildren(live, fresh);
}
