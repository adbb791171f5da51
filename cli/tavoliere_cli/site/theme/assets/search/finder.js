// Finds the passages that answer a question. lunr scores each word, and this weighs them together.
/** @import { Hit, Index, Lunr, Passage } from "./types.d.ts" */
import { folded, Stemmer, WORD } from "./stems.js";

const FIELDS = { title: 2.5, words: 2, text: 1, name: 0.4 };
// How much a match counts, where the word as it was typed counts 1.
const SYNONYM = 0.9;
const GUESS = 0.6;
// The same for a passage of another variant, and of the game whose page is open.
const VARIANT = 0.45;
const NEARBY = 1.25;

/**
 * One way to read a typed word. With a `family`, it holds only in that game and its variants.
 * @typedef {{ term: string, weight: number, family?: string, editDistance?: number }} Reading
 */

export class Finder {
  /** @type {Map<string, Reading[]>} */
  #synonyms = new Map();
  #passages;
  #index;

  /** @param {Lunr} lunr @param {Index} index */
  constructor(lunr, index) {
    this.stemmer = new Stemmer(lunr, index);
    this.#passages = index.passages;
    const builder = new lunr.Builder();
    builder.b(0.5);
    for (const [name, boost] of Object.entries(FIELDS)) builder.field(name, { boost });
    for (const [id, passage] of index.passages.entries()) {
      const [title, words, text, name] = [
        passage.title,
        passage.words,
        passage.text,
        passage.name,
      ].map((it) => this.stemmer.stems(it));
      builder.add({ id, title, words, text, name });
    }
    this.#index = builder.build();
    for (const [family, words] of Object.entries(index.words)) {
      for (const [word, others] of Object.entries(words)) {
        const reading = { term: this.stemmer.stem(word), weight: SYNONYM, family };
        for (const stem of reading.term ? this.stemmer.stems(others.join(" ")) : []) {
          this.#synonyms.set(stem, [...(this.#synonyms.get(stem) ?? []), reading]);
        }
      }
    }
  }

  /**
   * The best first, for a reader who is on a page of `game`.
   * @param {string} question
   * @param {string} game
   */
  find(question, game) {
    /** @type {string[]} */
    const words = folded(question).match(WORD) ?? [];
    const stems = new Set(this.stemmer.stems(question));
    /** @type {Map<Passage, Hit[]>} */
    const matches = new Map();
    for (const stem of stems) {
      const word = words.findLast((it) => this.stemmer.stem(it) === stem) ?? stem;
      for (const hit of this.#matches(this.#readings(word, stem, word === words.at(-1)))) {
        matches.set(hit.passage, [...(matches.get(hit.passage) ?? []), hit]);
      }
    }
    const family = this.#passages.find((it) => it.game === game)?.family;
    const hits = [...matches].map(([passage, parts]) => {
      let score = parts.reduce((sum, it) => sum + it.score, 0) * passage.weight;
      score *= parts.length / stems.size;
      if (passage.rule && words.includes(folded(passage.rule))) score *= 5;
      if (passage.family === family) score *= NEARBY;
      score *= this.#variantWeight(passage, game, stems);
      return { passage, score, stems: new Set(parts.flatMap((it) => [...it.stems])) };
    });
    return this.#withCitedRules(hits).sort((one, other) => other.score - one.score);
  }

  /**
   * A variant's different rule would mislead anybody but those who are reading it, or name it.
   * @param {Passage} passage @param {string} game @param {Set<string>} stems
   */
  #variantWeight(passage, game, stems) {
    if (passage.game === passage.family) return 1;
    if (passage.game === game) return NEARBY;
    const name = this.stemmer.stems(passage.name);
    return name.length && name.every((it) => stems.has(it)) ? 1 : VARIANT;
  }

  /** @param {string} word @param {string} stem @param {boolean} isLast @returns {Reading[]} */
  #readings(word, stem, isLast) {
    const readings = [{ term: stem, weight: 1 }, ...(this.#synonyms.get(stem) ?? [])];
    const isKnown = readings.some((it) => it.term in this.#index.invertedIndex);
    if (isKnown || /\d/.test(word)) return readings;
    /** @type {Reading[]} */
    const guesses = [];
    // It may be unfinished, and already longer than its stem, or it may be misspelt.
    if (isLast && word.length > 1) guesses.push({ term: `${stem}*`, weight: GUESS });
    for (let length = stem.length - 1; length >= Math.max(5, stem.length - 3); length--) {
      guesses.push({ term: stem.slice(0, length), weight: GUESS });
    }
    if (word.length > 4) guesses.push({ term: stem, weight: GUESS, editDistance: 1 });
    return guesses;
  }

  /** Each passage that has one word, scored by its best reading. @param {Reading[]} readings */
  #matches(readings) {
    /** @type {Map<Passage, Hit>} */
    const hits = new Map();
    for (const { term, weight, family, ...leeway } of readings) {
      const found = this.#index.query((it) => it.term(term, { usePipeline: false, ...leeway }));
      for (const { ref, score, matchData } of found) {
        const passage = this.#passages[Number(ref)];
        if (family && family !== passage.family) continue;
        const hit = hits.get(passage) ?? { passage, score: 0, stems: new Set() };
        hit.score = Math.max(hit.score, score * weight);
        for (const stem of Object.keys(matchData.metadata)) hit.stems.add(stem);
        hits.set(passage, hit);
      }
    }
    return [...hits.values()];
  }

  /** A rule comes no later than just after a passage that explains it. @param {Hit[]} hits */
  #withCitedRules(hits) {
    const all = new Map(hits.map((it) => [it.passage, it]));
    const rules = this.#passages.filter((it) => it.rule);
    for (const { passage, score, stems } of hits.filter((it) => it.passage.cites)) {
      const stated = rules.filter((it) => it.rule === passage.cites);
      const rule =
        stated.find((it) => it.game === passage.game) ??
        stated.find((it) => it.game === passage.family);
      if (!rule) continue;
      const hit = all.get(rule) ?? { passage: rule, score: 0, stems };
      all.set(rule, { ...hit, score: Math.max(hit.score, score * 0.99) });
    }
    return [...all.values()];
  }
}
