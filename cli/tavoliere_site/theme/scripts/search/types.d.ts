/** What lies under one heading: see `Passage` in search.py. */
export interface Passage {
  location: string;
  title: string;
  text: string;
  source: string;
  weight: number;
  game: string;
  family: string;
  name: string;
  kinship: string;
  rule: string;
  cites: string[];
  words: string;
  examples: string;
}

export interface Index {
  language: string;
  ignored: string[];
  /** Players' words for each word of the pages, by base game. Those under "" suit any game. */
  words: Record<string, Record<string, string[]>>;
  passages: Passage[];
}

/** A passage, with the stems that it was found by. */
export interface Hit {
  passage: Passage;
  score: number;
  stems: Set<string>;
}

interface Token {
  toString(): string;
}

/** A step of lunr's pipeline. It gives nothing for a word that it drops. */
type Step = (token: Token) => Token | undefined;

export interface LunrIndex {
  invertedIndex: Record<string, unknown>;
  query(
    build: (query: { term(term: string, options: object): void }) => void,
  ): { ref: string; score: number; matchData: { metadata: object } }[];
}

/** The part of lunr that the search uses. */
export interface Lunr {
  Token: new (word: string) => Token;
  Builder: new () => {
    field(name: string, options: { boost: number }): void;
    b(lengthPenalty: number): void;
    add(fields: object): void;
    build(): LunrIndex;
  };
  stemmer: Step;
  stopWordFilter: Step;
  it: { stemmer: Step; stopWordFilter: Step };
}
