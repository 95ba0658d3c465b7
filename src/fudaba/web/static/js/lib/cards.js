/**
 * Cards as trees, sized by the CSS variable `--card-width`. Call `loadTopics` first.
 * The server draws them; a face's URL holds the whole card, so an unsaved deck works too.
 */

import { assetVersion } from "./dom.js";
import { lang, nameOf, t } from "./text.js";
import { ATTRIBUTES } from "./types.js";
import { h, toElement } from "./view.js";

/**
 * @typedef {{ cards: readonly import("./protocol.js").Card[] }} Cards
 * @typedef {import("./view.js").Attributes<"span">} Attributes Such as `key`, `class` or `data-…`.
 *
 * @typedef {object} FaceOptions
 * @property {boolean} [small] Fewer, larger details, for widths under about 70 px.
 * @property {string | null} [effect] Shown in place of the card's own. Null shows none.
 */

/**
 * The address of one of the server's drawings.
 * @param {string} name
 */
function artUrl(name) {
  return `/art/${assetVersion}/${lang}/${name}.svg`;
}

/**
 * @param {Cards} deck
 * @param {number} id
 * @param {FaceOptions} options
 */
function faceUrl(deck, id, { small = false, effect = deck.cards[id].effect }, more = {}) {
  const { name, reading, english, kind, attribute, number } = deck.cards[id];
  const groupCard = deck.cards.find((card) => card.name === deck.cards[id].group);
  const group = groupCard ? nameOf(groupCard) : deck.cards[id].group;
  const fields = { slot: id, name, reading, english, kind, group, attribute, number, effect };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries({ ...fields, ...more })) {
    if (value || value === 0) query.set(key, String(value));
  }
  return `${artUrl(small ? "small" : "face")}?${query}`;
}

/** @param {string} image */
export const imageUrl = (image) => `/images/${image}.jpg`;

/**
 * An image that is given a new address goes on showing the old card until the new one loads.
 * @param {string} src
 */
const layer = (src) => h("img", { key: src, src, alt: "", draggable: false, decoding: "sync" });

/**
 * What lies over a card's own image.
 * @param {Cards} deck
 * @param {number} id
 * @param {FaceOptions} options
 */
export const overlay = (deck, id, options) =>
  layer(faceUrl(deck, id, options, { framed: deck.cards[id].framed, over: "image" }));

/**
 * @param {string} src
 * @param {string} label
 * @param {string | false | undefined} variant
 * @param {Attributes} attributes
 * @param {import("./view.js").Tree[]} [over] The drawing shows through while an image is missing.
 */
function picture(src, label, variant, { class: classes, ...attributes }, over = []) {
  const look = ["card", variant, classes].flat();
  return h("span", { class: look, role: "img", "aria-label": label, ...attributes }, [
    layer(src),
    ...over,
  ]);
}

/**
 * What a screen reader says for a card.
 * @param {Cards} deck
 * @param {number} id
 * @param {FaceOptions} [options]
 */
export function cardLabel(deck, id, { effect = deck.cards[id].effect } = {}) {
  const card = deck.cards[id];
  const attribute = t(`card-attribute-${card.attribute}`);
  const label = t("site-card", { name: nameOf(card), attribute, number: card.number });
  if (!effect) return label;
  return t("site-card-with-effect", { card: label, effect: effectName(effect) });
}

/** An invented effect begins with its name. @param {string} effect */
const effectName = (effect) =>
  effect.includes("|") ? decodeURIComponent(effect.split("|")[0]) : t(`card-effect-${effect}`);

/**
 * @param {Cards} deck
 * @param {number} id
 * @param {FaceOptions & Attributes} [options]
 */
export function cardFace(deck, id, { small, effect, ...attributes } = {}) {
  const [src, label] = [faceUrl(deck, id, { small, effect }), cardLabel(deck, id, { effect })];
  const { image } = deck.cards[id];
  const over = image ? [layer(imageUrl(image)), overlay(deck, id, { small, effect })] : [];
  return picture(src, label, small && "small", { "data-card": id, ...attributes }, over);
}

/**
 * Any of the server's drawings as a card.
 * @param {string} name
 * @param {string} label
 * @param {{ variant?: string } & Attributes} [options]
 */
export function cardPicture(name, label, { variant, ...attributes } = {}) {
  return picture(artUrl(name), label, variant, attributes);
}

/** A page has one table, so every face-down card on it has this image, if any. */
let ownBack = "";

/** @param {{ back?: string } | null} deck */
export function useBackOf(deck) {
  ownBack = deck?.back ?? "";
}

/** @param {Attributes} [attributes] */
export function cardBack(attributes = {}) {
  const over = ownBack ? [layer(imageUrl(ownBack))] : [];
  return picture(artUrl("back"), t("card-face-down"), "back", attributes, over);
}

/**
 * An attribute's shape and name, inline.
 * @param {import("./types.js").Attribute} attribute
 */
export function attributeMark(attribute) {
  return h("span", { class: ["attribute", attribute] }, t(`card-attribute-${attribute}`));
}

/**
 * The crest of a bot's character. It is decoration, beside their name.
 * @param {string} character
 */
export function crest(character) {
  return h("img", { class: "icon crest", src: artUrl(`cast-${character}`), alt: "" });
}

/** Held so that the browser keeps them ready. @type {Map<string, HTMLImageElement>} */
const preloaded = new Map();

/**
 * Fetches faces ahead of play, so that a turned card shows in the frame in which it is turned, and
 * so that what is fetched says nothing of the deal.
 * @param {import("./view.js").Tree[]} faces
 */
export async function preload(faces) {
  const images = faces.flatMap((face) => [...toElement(face).querySelectorAll("img")]);
  for (const image of images) preloaded.set(image.src, image);
  await Promise.allSettled(images.map((image) => image.decode()));
}

/**
 * By attribute and then number, as a player would hold them.
 * @param {Cards} deck
 * @param {readonly number[]} cards
 */
export function sorted(deck, cards) {
  const place = (/** @type {number} */ id) => ATTRIBUTES.indexOf(deck.cards[id].attribute);
  const number = (/** @type {number} */ id) => deck.cards[id].number;
  return [...cards].sort((a, b) => place(a) - place(b) || number(a) - number(b) || a - b);
}
