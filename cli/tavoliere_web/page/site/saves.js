// The games that this browser keeps, each as the text of an ordinary save.

import { h } from "../dom.js";
import { site } from "./site.js";

/**
 * @typedef {{kind: "kept", key: string, id: string, title: string, names: string[], round: number,
 *   over: boolean, text: string}} Kept
 * @typedef {Kept & {time: number, folder: string, aids?: boolean,
 *   example?: {game: string, name: string}}} Save
 */

const PREFIX = `tavoliere.save.${site.key}`;
const SPARE = 5; // finished games and examples that are kept

/** @param {string} key */
export function storageKey(key) {
  return `${PREFIX}#${key}`;
}

/** The latest comes first. @returns {Save[]} */
export function saves() {
  try {
    return Object.keys(localStorage)
      .filter((it) => it.startsWith(storageKey("")))
      .flatMap((it) => parsed(localStorage[it]))
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/**
 * @param {string} text
 * @returns {Save[]}
 */
function parsed(text) {
  try {
    const save = JSON.parse(text);
    return typeof save.text === "string" && Array.isArray(save.names) ? [save] : [];
  } catch {
    return [];
  }
}

/**
 * No unfinished game is ever dropped to make room.
 * @param {Save} save
 * @returns {boolean} Whether the browser took it.
 */
export function keep(save) {
  try {
    if (!(storageKey(save.key) in localStorage)) {
      for (const old of saves().filter(isSpare).slice(SPARE)) forget(old);
    }
    localStorage.setItem(storageKey(save.key), JSON.stringify(save));
    return true;
  } catch {
    return false;
  }
}

/** @param {Save} save */
export function isSpare(save) {
  return save.over || Boolean(save.example);
}

/** @param {Save} save */
export function forget(save) {
  localStorage.removeItem(storageKey(save.key));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file's bytes, for a message.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:(.*,)?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
