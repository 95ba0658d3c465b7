/**
 * The deck, as the server encodes it. A card's id is its index in `cards`.
 *
 * @typedef {"snow" | "moon" | "wind" | "flower"} Attribute
 * @typedef {"person" | "group" | "heroine"} Kind
 * @typedef {"skip" | "reverse" | "wild" | "draw2" | "draw4" | "swap" | "rotate" | "all_draw"
 *   | "again"} Effect
 *
 * @typedef {object} Card
 * @property {string} name
 * @property {string} reading
 * @property {string} english
 * @property {Kind} kind
 * @property {string} group
 * @property {Attribute} attribute
 * @property {number} number
 * @property {Effect | null} effect
 *
 * @typedef {object} Yaku
 * @property {string} name
 * @property {string} reading
 * @property {string} english
 * @property {number} points
 * @property {number[]} all_of
 * @property {number[]} one_of
 * @property {number[]} weakness
 *
 * @typedef {object} Deck
 * @property {Card[]} cards
 * @property {Yaku[]} yaku
 */

/** @type {readonly Attribute[]} */
export const ATTRIBUTES = ["snow", "moon", "wind", "flower"];
