/**
 * Japanese lines break between phrases. Chromium does that itself, by `word-break: auto-phrase`.
 * Other browsers get a `<wbr>` between phrases, which is no character and is never copied. They are
 * found by BudouX's model, which only those browsers fetch.
 */

import { link } from "./link.js";

const JAPANESE = /[ぁ-ヿ一-鿿、。「」（）！？]/;
const STARTS_NO_LINE =
  /^[、。，．・：；！？…）」』】ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ%),.:!?]/;
const ENDS_NO_LINE = /[（「『【(]$/;
/** Before an accent, a variation selector or the second half of a rare kanji. */
const INSIDE_A_LETTER = /^[\p{M}\p{Cs}]/u;
const LONE_KANA = /^[ぁ-ん][、。！？）」]*$/;
/** A number and its counter, or a quotation and its particle. */
const JOINED = /^(\d|[）」][ぁ-ん])/;
const PAUSE = /[、。・：！？／]$/;
const OPENING = /^[（「『【]/;
/** Their text is a value, or is not laid out in lines. */
export const UNBROKEN = ["option", "textarea", "script", "style", "title", "text", "rt"];

/** For each of the model's features, the stretch of text that it reads, around a gap. */
const FEATURES = Object.entries({
  ...{ UW1: [-3, -2], UW2: [-2, -1], UW3: [-1, 0], UW4: [0, 1], UW5: [1, 2], UW6: [2, 3] },
  ...{ BW1: [-2, 0], BW2: [-1, 1], BW3: [0, 2] },
  ...{ TW1: [-3, 0], TW2: [-2, 1], TW3: [-1, 2], TW4: [0, 3] },
});

/**
 * `whole` finds the words that the weights would split.
 * @typedef {Record<string, Record<string, number>>} Weights
 * @type {{ weights: Weights, threshold: number, whole: RegExp } | undefined}
 */
let model;

/** @param {NonNullable<typeof model>} model @param {string} text @param {number} at */
function breaksAt({ weights, threshold }, text, at) {
  const [before, after] = [text.slice(Math.max(at - 1, 0), at), text.slice(at)];
  const isBound = [STARTS_NO_LINE, INSIDE_A_LETTER, LONE_KANA].some((rule) => rule.test(after));
  if (isBound || ENDS_NO_LINE.test(before)) return false;
  // WebKit's `keep-all` does not break even at punctuation.
  if (PAUSE.test(before) || OPENING.test(after)) return true;
  const gap = before + after.charAt(0);
  if (!after || !JAPANESE.test(gap) || JOINED.test(gap)) return false;
  let score = 0;
  for (const [name, [from, to]] of FEATURES) {
    score += weights[name]?.[text.substring(at + from, at + to)] ?? 0;
  }
  return score > threshold;
}

/**
 * The text, cut wherever a line may break: in one piece if the browser needs no help.
 * @param {string} text
 */
export function phrases(text) {
  if (!model || !JAPANESE.test(text)) return [text];
  const cuts = [0];
  const words = [...text.matchAll(model.whole)];
  for (let at = 1; at <= text.length; at++) {
    const isInWord = words.some(({ index, 0: word }) => index < at && at < index + word.length);
    if (!isInWord && breaksAt(model, text, at)) cuts.push(at);
  }
  return cuts.map((from, index) => text.slice(from, cuts[index + 1]));
}

/**
 * For HTML from the server. Never for what `h` made, which has its breaks already.
 * @param {Node} node
 */
export function breakPhrases(node) {
  if (!model || UNBROKEN.includes(node.nodeName.toLowerCase())) return;
  if (node instanceof Text) {
    const [first, ...rest] = phrases(node.data);
    node.data = first;
    node.after(...rest.flatMap((phrase) => [document.createElement("wbr"), phrase]));
  }
  const { childNodes } = node instanceof HTMLTemplateElement ? node.content : node;
  for (const child of [...childNodes]) breakPhrases(child);
}

/** One that overrides `nowrap`, or takes a grid cell of its own, does more harm than good. */
function isWbrTame() {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = "position:fixed;display:grid;width:0;white-space:nowrap;line-height:10px";
  probe.append("a", document.createElement("wbr"), "a");
  const isTame = probe.offsetHeight < 15;
  probe.remove();
  return isTame;
}

async function start() {
  const root = document.documentElement;
  if (root.lang !== "ja" || CSS.supports("word-break", "auto-phrase") || !isWbrTame()) return;
  const response = await fetch(link(`/text/phrases.json?v=${root.dataset.version}`));
  /** @type {{ texts: Record<string, string>, steps: Record<string, number[]>, whole: string }} */
  const { texts, steps, whole } = await response.json();
  /** @type {Weights} */
  const weights = {};
  let threshold = 0;
  for (const [name, [from, to]] of FEATURES) {
    weights[name] = {};
    let weight = 0;
    for (const [index, step] of steps[name].entries()) {
      weight += step;
      weights[name][texts[name].slice(index * (to - from), (index + 1) * (to - from))] = weight;
      threshold += weight / 2;
    }
  }
  model = { weights, threshold, whole: new RegExp(whole, "g") };
  breakPhrases(document.body);
  root.dataset.phrases = "";
}

/** `loadTopics` waits for it, so nothing is drawn before. If it fails, lines break as usual. */
export const phrasesReady = start().catch(() => {});
