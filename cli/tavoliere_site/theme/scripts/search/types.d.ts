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
  adapts: boolean;
}

/** How the passages bear on one game: see `Lineage` in search.py. */
export interface Lineage {
  name: string;
  kinship: string;
  ancestors: string[];
  repeated: number[];
  outdated: number[];
}

/** A passage, with what it is to the game that is being read. */
export interface Candidate extends Passage {
  standing: "own" | "inherited" | "outdated" | "elsewhere";
  /** If it is a variant's wording of a rule, the base game's text. */
  usual?: string;
}

export interface Index {
  language: string;
  ignored: string[];
  /** Players' words for each word of the pages, by base game. Those under "" suit any game. */
  words: Record<string, Record<string, string[]>>;
  games: Record<string, Lineage | undefined>;
  passages: Passage[];
}

/** A passage, with the stems that it was found by. */
export interface Hit {
  passage: Candidate;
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
