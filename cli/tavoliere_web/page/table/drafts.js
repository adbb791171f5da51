// A half-made move outlasts a reload, a new tab and a restart of the server.

import { recall, remember } from "../storage.js";

// Enough for the seats and tables that one device has open at once.
const MOST_DRAFTS = 8;

/** @returns {Record<string, number[]>} The path of each draft, by the id of its question. */
export function recallDrafts() {
  return recall("localStorage", "moves", {});
}

/**
 * @param {string} questionId
 * @param {number[]} path
 */
export function rememberDraft(questionId, path) {
  const drafts = Object.entries(recallDrafts()).filter(([id]) => id !== questionId);
  if (path.length) drafts.push([questionId, path]);
  remember("localStorage", "moves", Object.fromEntries(drafts.slice(-MOST_DRAFTS)));
}
