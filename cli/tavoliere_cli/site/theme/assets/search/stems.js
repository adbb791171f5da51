// Reduces text to the stems of the words that matter, in one language.
/** @import { Index, Lunr } from "./types.d.ts" */

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** In lower case, with no accents. @param {string} text */
export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export class Stemmer {
  /** @type {Map<string, string>} */
  #known = new Map();
  #lunr;
  #steps;

  /** @param {Lunr} lunr @param {Index} index */
  constructor(lunr, { language, ignored }) {
    this.#lunr = lunr;
    this.#steps = language === "it" ? lunr.it : lunr;
    for (const word of ignored) this.#known.set(folded(word), "");
  }

  /** A word's stem, or "" for a word such as "the". @param {string} written */
  stem(written) {
    const word = folded(written);
    let stem = this.#known.get(word);
    if (stem === undefined) {
      const token = this.#steps.stopWordFilter(new this.#lunr.Token(word));
      stem = token ? folded(String(this.#steps.stemmer(token))) : "";
      this.#known.set(word, stem);
    }
    return stem;
  }

  /** @param {string} text */
  stems(text) {
    return (text.match(WORD) ?? []).map((word) => this.stem(word)).filter(Boolean);
  }
}
