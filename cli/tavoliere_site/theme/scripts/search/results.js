// A result, in the theme's markup. All that comes from the index goes in as text.
/** @import { Hit } from "./types.d.ts" */
/** @import { Stemmer } from "./stems.js" */
import { sentences, WORD } from "./stems.js";

const EXCERPT = 220; // characters
// Of sentences with as many matching words, the one that a variant has changed is quoted.
const NEW_SENTENCE = 0.5;

/**
 * @param {Hit} hit @param {Stemmer} stemmer @param {URL} base
 * @param {string[]} cautions Why it may not be what the reader expects.
 */
export function result({ passage, stems }, stemmer, base, cautions) {
  /** @param {string} text */
  const found = (text) =>
    [...text.matchAll(WORD)].filter(([word]) => stems.has(stemmer.stem(word)));
  /** Is it a variant's own? A box's title may come before it. @param {string} sentence */
  const isNew = (sentence) => passage.usual?.includes(sentence.replace(/^.* · /, "")) === false;
  const text = excerpt(passage.text, (sentence) => {
    const matches = new Set(found(sentence).map(([word]) => word)).size;
    return isNew(sentence) ? matches + NEW_SENTENCE : matches;
  });
  const page = passage.source === passage.title ? "" : passage.source;
  const game = passage.source.includes(passage.name) ? "" : passage.name;
  const origin = [game, page, passage.kinship];
  const article = element("article", "md-search-result__article md-typeset", [
    ...cautions.map((caution) => element("small", "caution", [caution])),
    element("h2", "", marked(passage.title, found(passage.title))),
    element("small", "", [origin.filter(Boolean).join(" · ")]),
    element("p", "", marked(text, found(text))),
  ]);
  const link = element("a", "md-search-result__link", [article]);
  link.setAttribute("href", new URL(passage.location, base).href);
  return element("li", "md-search-result__item", [link]);
}

/**
 * The text from the first of its sentences that match best.
 * @param {string} text @param {(sentence: string) => number} matches
 */
function excerpt(text, matches) {
  const all = sentences(text);
  const counts = all.map(matches);
  const rest = all.slice(counts.indexOf(Math.max(...counts))).join(" ");
  return rest.length > EXCERPT ? `${rest.slice(0, EXCERPT).replace(/\s+\S*$/, "")} …` : rest;
}

/** @param {string} text @param {RegExpExecArray[]} words */
function marked(text, words) {
  const parts = [];
  let done = 0;
  for (const { 0: word, index } of words) {
    parts.push(text.slice(done, index), element("mark", "", [word]));
    done = index + word.length;
  }
  return [...parts, text.slice(done)];
}

/** @param {string} name @param {string} className @param {(Node | string)[]} children */
function element(name, className, children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}
