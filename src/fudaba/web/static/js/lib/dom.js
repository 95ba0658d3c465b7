/** Building elements. Strings always become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child */

/** State that an attribute only gives a default for. */
const PROPERTIES = new Set(["value", "checked", "selected"]);

/**
 * `el("button", { class: "button", onclick: close, disabled: busy }, t("site-close"))`
 *
 * `on…` adds a listener. Null and undefined leave an attribute out, and so does false, except in
 * `aria-…`. `class` may be a list with falsy entries, and `style` is an object of CSS properties.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any> | null} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) {
      if (value) element.addEventListener(name.slice(2).toLowerCase(), value);
    } else if (name === "class") element.className = [value].flat().filter(Boolean).join(" ");
    else if (name === "style") {
      for (const [key, css] of Object.entries(value)) element.style.setProperty(key, css);
    } else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const leaves = children.flat(2).filter((leaf) => leaf || leaf === 0);
  parent.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
}

/**
 * An element that the template is known to have: `byId("name", HTMLInputElement)`.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`#${id} is not on the page`);
  return /** @type {T} */ (element);
}

/**
 * What the template gave to `ui.data(id, value)`.
 * @param {string} id
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

export const assetVersion = document.documentElement.dataset.version;

/**
 * One of the symbols in icons.svg. It is decoration: label the control that holds it.
 * @param {string} name
 */
export function icon(name) {
  const SVG = "http://www.w3.org/2000/svg";
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `/static/${assetVersion}/icons.svg#${name}`);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * Whether a key press belongs to the IME. Safari sends the Enter that confirms a conversion after
 * `compositionend`, and only its keyCode gives it away.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/**
 * Calls `submit` for the form's button or Enter, but not for the Enter that confirms IME input.
 * @param {HTMLFormElement} form
 * @param {() => unknown} submit
 */
export function onSubmit(form, submit) {
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}
