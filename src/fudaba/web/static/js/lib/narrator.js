/** Events and problems as sentences, by the conventions of the server's `text/narrator.py`. */

import { has, nameOf, t } from "./text.js";

/** Tells one table's events. It needs the topics "engine" and the game's own. */
export class Narrator {
  /**
   * @param {string} game
   * @param {import("./protocol.js").Deck} deck
   * @param {readonly string[]} names The players, by seat.
   */
  constructor(game, deck, names) {
    this.game = game;
    this.deck = deck;
    this.names = names;
  }

  /** @param {{ code: string, args?: Record<string, any> }} event */
  event({ code, args }) {
    const own = `${this.game}-event-${code}`;
    return this.say(has(own) ? own : `engine-event-${code}`, args);
  }

  /**
   * @param {string} id
   * @param {Record<string, any>} [args]
   */
  say(id, args = {}) {
    const words = this.words(args);
    return t(id, args.remark ? { ...words, remark: this.remark(args) } : words);
  }

  /** @param {Record<string, any>} args */
  words(args) {
    const words = Object.entries(args).map(([name, value]) => [name, this.word(name, value)]);
    return Object.fromEntries(words);
  }

  /** What a bot says. Its topic is fetched late. @param {Record<string, any>} args */
  remark({ seat: speaker, remark, target = null, quotes = [] }) {
    /** @type {(id: string, words?: import("./text.js").Variables) => string} */
    const voice = (id, words) => t(`${this.game}_voice-${id}`, words);
    /** @type {(quote: any) => string} */
    const quote = ({ phrase, text, asked, seat }) =>
      voice("quote", {
        words: String(text ?? this.word("phrase", phrase)).replace(/[。.]+$/, ""),
        whose: seat === undefined ? "none" : seat === speaker ? "own" : "other",
        name: this.names[seat] ?? "",
        asked: asked ? quote(asked) : "none",
      });
    if (!has(`${this.game}_voice-${remark}`)) return "…";
    return voice(remark, this.words({ target, quotes: quotes.map(quote).join(voice("and")) }));
  }

  /**
   * A variable's name says what its value stands for.
   * @param {string} name
   * @param {any} value
   * @returns {string | number}
   */
  word(name, value) {
    if (value === null) return "none";
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (Array.isArray(value)) {
      const words = value.map((item) => this.word(name.replace(/s$/, ""), item));
      return words.join(t("engine-list-separator"));
    }
    switch (name) {
      case "seat":
      case "target":
        return this.names[value];
      case "card":
        return nameOf(this.deck.cards[value]);
      case "yaku":
        return nameOf(this.deck.yaku[value]);
      case "attribute":
        return t(`card-${name}-${value}`);
      case "phrase":
        return t(`${this.game}-phrase-${value}`);
      default:
        return value;
    }
  }
}
