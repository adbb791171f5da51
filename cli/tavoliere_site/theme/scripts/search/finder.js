// Finds the passages that answer a question. lunr scores each word, and this weighs them together.
/** @import { Candidate, Hit, Index, Lunr, Passage } from "./types.d.ts" */
import { candidates } from "./standing.js";
import { folded, Stemmer, sentences, WORD } from "./stems.js";

const FIELDS = { title: 2.5, words: 2.5, text: 1, examples: 0.4, name: 0.4 };
const LENGTH_PENALTY = 0.4; // BM25's b: a long rule is no worse an answer
const RUN = 12; // the most stems that count as one sentence
// How much a match counts, where the word as it was typed counts 1.
const SYNONYM = 0.9;
const SECOND_SENSE = 0.7; // the pages use the typed word too, so it less likely stands for another
const GUESS = 0.6;
// The same for a passage of another variant, and of one that the question names.
const VARIANT = 0.4;
const NAMED_VARIANT = 1.25;
// The same for the manual, while it is being read. Even so it stays below the rules.
const IN_MANUAL = 2;
// A rule's share of the score of a passage that cites it, but not first.
const ALSO_CITED = 0.85;
// The same for the rule that a passage cites first.
const JUST_AHEAD = 1.01;
const JUST_BEHIND = 0.99;
// How much more a rule counts when the question has its number.
const NAMED_RULE = 5;
// The same when the question is one of its players' phrases.
const SET_PHRASE = 3;
// How many results from the game that is being read come before those from elsewhere.
const LEADING = 8;

/**
 * One way to read a typed word. With a `family`, it holds only in that game and its variants.
 * @typedef {{ term: string, weight: number, family?: string, editDistance?: number }} Reading
 */

export class Finder {
  /** @type {Map<string, Reading[]>} */
  #synonyms = new Map();
  /** The stems in each sentence of a passage. @type {Map<Passage, string[][]>} */
  #sentences = new Map();
  /** The stems of the games' pages and of players' words. @type {Set<string>} */
  #familiar = new Set();
  #game;
  #isInGame;
  #passages;
  #rules;
  #index;

  /**
   * For a reader who is on a page of `game`: "" is the manual, and "*" any game.
   * @param {Lunr} lunr @param {Index} index @param {string} game
   */
  constructor(lunr, index, game) {
    this.stemmer = new Stemmer(lunr, index);
    this.#game = game;
    this.#isInGame = game in index.games;
    this.#passages = candidates(index, game);
    this.#rules = this.#passages.filter((passage) => passage.rule);
    const builder = new lunr.Builder();
    builder.b(LENGTH_PENALTY);
    for (const [name, boost] of Object.entries(FIELDS)) builder.field(name, { boost });
    for (const [id, passage] of this.#passages.entries()) {
      const parts = Object.keys(FIELDS).map((name) => {
        const text = /** @type {string} */ (Reflect.get(passage, name));
        return { name, stems: sentences(text).map((sentence) => this.stemmer.stems(sentence)) };
      });
      builder.add({
        id,
        ...Object.fromEntries(parts.map((part) => [part.name, part.stems.flat()])),
      });
      const stemmed = parts.flatMap((part) => part.stems);
      this.#sentences.set(passage, stemmed.flatMap(runs));
      for (const stem of passage.game ? stemmed.flat() : []) this.#familiar.add(stem);
    }
    this.#index = builder.build();
    for (const [family, words] of Object.entries(index.words)) {
      for (const [word, others] of Object.entries(words)) {
        const reading = { term: this.stemmer.stem(word), weight: SYNONYM, family };
        for (const stem of reading.term ? this.stemmer.stems(others.join(" ")) : []) {
          this.#synonyms.set(stem, [...(this.#synonyms.get(stem) ?? []), reading]);
          this.#familiar.add(stem);
        }
      }
    }
  }

  /** How many of a question's words this language's pages lack. @param {string} question */
  strangeWords(question) {
    const words = this.#words(question);
    const strange = words.filter((word, position) => {
      const stem = this.stemmer.stem(word);
      if (!stem || this.#familiar.has(stem)) return false;
      const mayBeUnfinished = position === words.length - 1;
      return !(mayBeUnfinished && [...this.#familiar].some((known) => known.startsWith(word)));
    });
    return strange.length;
  }

  /** The best first, and those of the game being read before the rest. @param {string} question */
  find(question) {
    const words = this.#words(question);
    const stems = new Set(this.stemmer.stems(words.join(" ")));
    const matches = [...stems].map((stem) => {
      const word = words.findLast((typed) => this.stemmer.stem(typed) === stem) ?? stem;
      return this.#matches(this.#readings(word, stem, word === words.at(-1)));
    });
    const hits = [...new Set(matches.flatMap((byPassage) => [...byPassage.keys()]))].map(
      (passage) => {
        const hit = this.#combined(passage, matches);
        hit.score *= passage.weight * this.#variantWeight(passage, stems);
        if (passage.rule && words.includes(folded(passage.rule))) hit.score *= NAMED_RULE;
        if (this.#hasPhrase(passage, words, stems)) hit.score *= SET_PHRASE;
        if (!passage.game && !this.#game) hit.score *= IN_MANUAL;
        return hit;
      },
    );
    const near = this.#answers(hits.filter((hit) => hit.passage.standing !== "elsewhere"));
    const far = this.#answers(hits.filter((hit) => hit.passage.standing === "elsewhere"));
    return [...near.slice(0, LEADING), ...far, ...near.slice(LEADING)];
  }

  /** An outdated passage is never shown: it only leads to the rule in force. @param {Hit[]} hits */
  #answers(hits) {
    const all = this.#withCitedRules(bestFirst(hits.filter((hit) => hit.score > 0)));
    return bestFirst(all.filter((hit) => hit.passage.standing !== "outdated"));
  }

  /**
   * Does a question say one of a passage's phrases, and no more? Here even "no" counts.
   * @param {Passage} passage @param {string[]} words @param {Set<string>} stems
   */
  #hasPhrase(passage, words, stems) {
    return sentences(passage.words).some((phrase) => {
      const phrased = folded(phrase).match(WORD) ?? [];
      const isSaid = ` ${words.join(" ")} `.includes(` ${phrased.join(" ")} `);
      return isSaid && new Set(this.stemmer.stems(phrase)).size === stems.size;
    });
  }

  /** The words of a question. "G 22" is one. @param {string} question @returns {string[]} */
  #words(question) {
    const words = folded(question).match(WORD) ?? [];
    const whole = words.join("");
    return this.#rules.some((passage) => folded(passage.rule) === whole) ? [whole] : words;
  }

  /**
   * A passage gains by having more of the words, and more again by having them in one sentence.
   * @param {Candidate} passage @param {Map<Candidate, Hit>[]} matches One for each word.
   * @returns {Hit}
   */
  #combined(passage, matches) {
    const found = matches.flatMap((byPassage) => byPassage.get(passage) ?? []);
    /** @param {string[]} sentence */
    const count = (sentence) =>
      found.filter((hit) => sentence.some((stem) => hit.stems.has(stem))).length;
    const together = Math.max(...(this.#sentences.get(passage) ?? []).map(count));
    const sum = found.reduce((total, hit) => total + hit.score, 0);
    const score = sum * (found.length / matches.length) * Math.sqrt(together / matches.length);
    return { passage, score, stems: new Set(found.flatMap((hit) => [...hit.stems])) };
  }

  /**
   * A variant's different rule would mislead anybody but those who are reading it, or name it.
   * @param {Candidate} passage @param {Set<string>} stems
   */
  #variantWeight(passage, stems) {
    if (passage.standing !== "elsewhere" || passage.game === passage.family) return 1;
    const name = this.stemmer.stems(passage.name);
    if (name.length && name.every((stem) => stems.has(stem))) return NAMED_VARIANT;
    return passage.adapts && this.#isInGame ? 0 : VARIANT;
  }

  /** @param {string} word @param {string} stem @param {boolean} isLast @returns {Reading[]} */
  #readings(word, stem, isLast) {
    const share = stem in this.#index.invertedIndex ? SECOND_SENSE : 1;
    const others = (this.#synonyms.get(stem) ?? []).map((reading) => ({
      ...reading,
      weight: reading.weight * share,
    }));
    const readings = [{ term: stem, weight: 1 }, ...others];
    const isKnown = readings.some((reading) => reading.term in this.#index.invertedIndex);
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
    /** @type {Map<Candidate, Hit>} */
    const hits = new Map();
    for (const { term, weight, family, ...leeway } of readings) {
      const found = this.#index.query((query) =>
        query.term(term, { usePipeline: false, ...leeway }),
      );
      for (const { ref, score, matchData } of found) {
        const passage = this.#passages[Number(ref)];
        if (family && family !== passage.family) continue;
        const hit = hits.get(passage) ?? { passage, score: 0, stems: new Set() };
        hit.score = Math.max(hit.score, score * weight);
        for (const stem of Object.keys(matchData.metadata)) hit.stems.add(stem);
        hits.set(passage, hit);
      }
    }
    return hits;
  }

  /**
   * The rules that a passage explains come with it. Only the best passage stays ahead of its rule.
   * @param {Hit[]} hits The best first.
   */
  #withCitedRules(hits) {
    const all = new Map(hits.map((hit) => [hit.passage, hit]));
    for (const [rank, { passage, score, stems }] of hits.entries()) {
      const isOutdatedRule = passage.rule && passage.standing === "outdated";
      const isLeading = rank === 0 && ["own", "elsewhere"].includes(passage.standing);
      for (const [index, number] of (isOutdatedRule ? [passage.rule] : passage.cites).entries()) {
        const rule = this.#ruleInForce(number, passage);
        if (!rule) continue;
        const hit = all.get(rule) ?? { passage: rule, score: 0, stems };
        const firstShare = isLeading ? JUST_BEHIND : JUST_AHEAD;
        const share = index === 0 ? firstShare : ALSO_CITED;
        all.set(rule, { ...hit, score: Math.max(hit.score, score * share) });
      }
    }
    return [...all.values()];
  }

  /**
   * The rule that a passage means by a number, or the rule that has replaced it.
   * @param {string} number @param {Candidate} citing
   */
  #ruleInForce(number, citing) {
    /** @param {string | undefined} wanted @param {string} game */
    const stated = (wanted, game) =>
      this.#rules.find((rule) => rule.rule === wanted && rule.game === game);
    if (citing.standing === "elsewhere") {
      const rule = stated(number, citing.game) ?? stated(number, citing.family);
      return rule?.standing === "elsewhere" ? rule : undefined;
    }
    const rule = stated(number, this.#game);
    return rule?.standing === "outdated" ? stated(rule.cites.at(-1), this.#game) : rule;
  }
}

/** A table comes as one long sentence, so cut it into runs that overlap. @param {string[]} stems */
function runs(stems) {
  const count = Math.max(1, Math.ceil(stems.length / (RUN / 2)) - 1);
  return Array.from({ length: count }, (_, index) => stems.slice((index * RUN) / 2).slice(0, RUN));
}

/** @param {Hit[]} hits */
const bestFirst = (hits) => hits.sort((one, other) => other.score - one.score);
