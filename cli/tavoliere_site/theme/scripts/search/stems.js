// Reduces text to the stems of the words that matter, in one language.
/** @import { Index, Lunr } from "./types.d.ts" */

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** In lower case, with no accents. @param {string} text */
export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * It marks the breaks first, since a lookbehind needs iOS 16.4.
 * @param {string} text
 */
export const sentences = (text) => text.replace(/([.?!])\s+/g, "$1\0").split("\0");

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
      // lunr's Italian list has "perché" and "più", which people also type with no accent.
      const forms = [word, ...[..."\u0300\u0301"].map((accent) => (word + accent).normalize())];
      const isKept = forms.every((form) => this.#keeps(form));
      stem = isKept ? this.#stemmed(word) : "";
      this.#known.set(word, stem);
    }
    return stem;
  }

  /** @param {string} word */
  #stemmed(word) {
    // The Italian stemmer leaves "entrare" and "usare" their endings, unless a consonant leads.
    const lead = this.#steps !== this.#lunr && /^[aeiou]/.test(word) ? "x" : "";
    const stem = String(this.#steps.stemmer(new this.#lunr.Token(lead + word)));
    return folded(stem.slice(lead.length));
  }

  /** @param {string} word */
  #keeps(word) {
    return Boolean(this.#steps.stopWordFilter(new this.#lunr.Token(word)));
  }

  /** @param {string} text */
  stems(text) {
    return (text.match(WORD) ?? []).map((word) => this.stem(word)).filter(Boolean);
  }
}
