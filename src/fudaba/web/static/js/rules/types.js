/**
 * The shapes of web/content/rule_form.py.
 *
 * @typedef {boolean | number | string} Value
 * @typedef {Record<string, Value>} Rules
 *
 * @typedef {object} Described
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} value
 * @property {string} standard
 * @property {string} origin
 *
 * @typedef {object} Field
 * @property {Described} words
 * @property {"switch" | "number" | "choice" | "card" | "text"} kind
 * @property {"source" | "variation" | "ruling"} origin
 * @property {Value} default
 * @property {[number, number]} span
 * @property {[Value, string][]} choices
 * @property {string} needs
 * @property {boolean} rare
 *
 * @typedef {{ label: string, help: string, rules: Rules }} Preset
 *
 * @typedef {object} RuleForm
 * @property {Field[]} fields
 * @property {Preset[]} presets
 * @property {import("../lib/types.js").Deck | null} deck
 * @property {number} yaku
 * @property {Rules} rules
 * @property {string} query
 * @property {Described[]} changes
 * @property {number[]} sizes
 * @property {string | null} refusal
 * @property {string | null} refused
 */

export {};
