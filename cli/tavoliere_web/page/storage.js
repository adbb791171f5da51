// What a device remembers. A private window may refuse to, and then it lasts until a reload.

import { browserLanguage, LANGUAGES } from "./language.js";

/**
 * @template T
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(store, key, otherwise) {
  try {
    return { ...otherwise, ...JSON.parse(window[store].getItem(`tavoliere.${key}`) ?? "{}") };
  } catch {
    return otherwise;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {object} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(`tavoliere.${key}`, JSON.stringify(value));
  } catch {}
}

export const preferences = recall("localStorage", "preferences", {
  language: browserLanguage(),
  theme: "",
  sound: false,
  notify: false,
  aids: true,
  numbers: false,
  muted: /** @type {string[]} */ ([]),
});
if (!(preferences.language in LANGUAGES)) preferences.language = "en";

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  remember("localStorage", "preferences", preferences);
  document.documentElement.dataset.theme = preferences.theme;
  document.documentElement.classList.toggle("numbered", preferences.numbers);
}
