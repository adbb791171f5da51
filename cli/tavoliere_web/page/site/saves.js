// The games that this browser keeps, each as the text of an ordinary save.

import { site } from "./site.js";

/**
 * `actions` counts the moves and undos that people have made in this browser. It only grows.
 * @typedef {{kind: "kept", key: string, id: string, title: string, names: string[], round: number,
 *   over: boolean, people_moves: number, text: string, titles?: Record<string, string>}} Kept
 * @typedef {Kept & {time: number, folder: string, actions: number, aids?: boolean,
 *   example?: {game: string, name: string}}} Save
 */

const PREFIX = `tavoliere.save.${site.key}#`;
/** How many finished games outlast the start of a new one, and how many unplayed examples. */
export const MOST_SPARE = 5;

/** The latest comes first. @returns {Save[]} */
export function saves() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX))
      .flatMap((name) => findSave(name.slice(PREFIX.length)) ?? [])
      .sort((one, other) => other.time - one.time);
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @returns {Save | null}
 */
export function findSave(key) {
  try {
    const save = JSON.parse(localStorage[PREFIX + key]);
    if (typeof save.text !== "string" || !Array.isArray(save.names)) return null;
    return { actions: 1, ...save }; // one that was stored with no count may have been played
  } catch {
    return null;
  }
}

/**
 * No unfinished game is ever dropped to make room.
 * @param {Save} save
 * @returns {boolean} Whether the browser took it.
 */
export function keep(save) {
  try {
    if (!findSave(save.key)) dropSpareSaves();
    localStorage.setItem(PREFIX + save.key, JSON.stringify(save));
    return true;
  } catch {
    return false;
  }
}

function dropSpareSaves() {
  const all = saves();
  const finished = all.filter((save) => save.over && !isUnplayedExample(save));
  for (const spare of [finished, all.filter(isUnplayedExample)]) {
    for (const old of spare.slice(MOST_SPARE)) forget(old);
  }
}

/**
 * It is kept only so that a reload comes back to it.
 * @param {Save} save
 */
export function isUnplayedExample(save) {
  return Boolean(save.example) && save.actions === 0;
}

/** @param {Save} save */
export function forget(save) {
  localStorage.removeItem(PREFIX + save.key);
}

/**
 * The folder of the game that it is a game of, wherever it was started. A workshop's has none.
 * @param {Save} save
 */
export function homeOf(save) {
  const homes = site.data.homes ?? {};
  const [id] = save.id.split("+");
  return Object.hasOwn(homes, id) && !save.example ? String(homes[id]) : save.folder;
}

/**
 * A save that comes back from elsewhere takes the place of those that it goes on from.
 * @param {Save} save
 */
export function forgetEarlierVersions(save) {
  const { outset, moves } = record(save);
  for (const other of saves().filter(({ key, id }) => key !== save.key && id === save.id)) {
    const earlier = record(other);
    const isContinued = earlier.moves.every((move, place) => move === moves[place]);
    if (earlier.outset === outset && isContinued) forget(other);
  }
}

/** @param {Save} save */
function record({ text }) {
  const { game, variant, players, options, start, history } = JSON.parse(text);
  const seats = players.map((/** @type {any} */ { name, bot }) => [name, bot]);
  return {
    outset: JSON.stringify([game, variant, seats, options, start]),
    /** @type {string[]} */
    moves: history.map((/** @type {unknown} */ entry) => JSON.stringify(entry)),
  };
}
