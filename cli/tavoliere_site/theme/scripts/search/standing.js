// What each passage is to the game that is being read.
/** @import { Candidate, Index, Passage } from "./types.d.ts" */

/**
 * The passages to search for a reader of `game`. Outside any game, all are from elsewhere.
 * @param {Index} index @param {string} game @returns {Candidate[]}
 */
export function candidates(index, game) {
  const lineage = index.games[game];
  return index.passages.flatMap((written, position) => {
    const isRepeated = lineage?.repeated.includes(position);
    const placed = isRepeated ? onOwnPage(written, index, game) : written;
    const passage = { ...placed, usual: usualText(written, index) };
    if (lineage?.outdated.includes(position)) return { ...passage, standing: "outdated" };
    if (lineage && passage.game === game) return { ...passage, standing: "own" };
    if (lineage?.ancestors.includes(passage.game)) return { ...passage, standing: "inherited" };
    // Every variant's tutorial, glossary and aid would bury the game's own.
    if (passage.adapts && !passage.rule) return [];
    if (index.games[passage.game]?.outdated.includes(position)) return [];
    return { ...passage, standing: "elsewhere" };
  });
}

/** @param {Passage} passage @param {Index} index */
function usualText({ adapts, rule, family }, index) {
  if (!adapts || !rule) return undefined;
  return index.passages.find((other) => other.game === family && other.rule === rule)?.text;
}

/**
 * An ancestor's passage as a variant repeats it, so that a result keeps its reader in the variant.
 * @param {Passage} passage @param {Index} index @param {string} game @returns {Passage}
 */
function onOwnPage(passage, index, game) {
  const location = passage.location.replace(`rules/${passage.game}/`, `rules/${game}/`);
  const [page] = location.split("#");
  const { source } = index.passages.find((other) => other.location === page) ?? passage;
  const { name, kinship } = index.games[game] ?? passage;
  return { ...passage, location, source, game, name, kinship };
}
