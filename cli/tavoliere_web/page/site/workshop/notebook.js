// `Notebook`: this tab's draft, those before it and the last verdict, which a reload does not lose.

/** @import { VariantDraft, Verdict } from "./types.js" */

import { recall, remember } from "../../storage.js";
import { site } from "../site.js";

/**
 * @typedef {object} Pages
 * @property {string} key Where they are stored.
 * @property {number} time
 * @property {VariantDraft[]} drafts The latest is last.
 * @property {{draft: VariantDraft, language: string, verdict: Verdict} | null} measured
 */

const FIRST_KEY = `workshop.${site.key}${site.game}`;
const MOST_DRAFTS = 100;
// A browser stores only a few million characters, and its saved games need them too.
const MOST_CHARACTERS = 500_000;

/** A new tab goes on from the latest notebook. Once two tabs differ, each has its own. */
export class Notebook {
  #pages = recall("sessionStorage", FIRST_KEY, storedNotebooks()[0] ?? stored(FIRST_KEY));

  constructor() {
    this.#pin();
    this.#keepApart();
    addEventListener("storage", () => this.#keepApart());
  }

  get draft() {
    return this.#pages.drafts.at(-1);
  }

  get canUndo() {
    return this.#pages.drafts.length > 1;
  }

  /** Is there nothing in it to lose? */
  get isBlank() {
    return this.#pages.drafts.every(isPlainGame);
  }

  get measured() {
    return this.#pages.measured;
  }

  set measured(measured) {
    this.#change({ measured });
  }

  /** The notebooks of other tabs, open or closed. */
  get others() {
    return storedNotebooks().filter((pages) => pages.key !== this.#pages.key);
  }

  /** @param {VariantDraft} draft */
  write(draft) {
    if (isSame(draft, this.draft)) return;
    this.#change({ drafts: latest([...this.#pages.drafts, draft]) });
  }

  undo() {
    if (this.canUndo) this.#change({ drafts: this.#pages.drafts.slice(0, -1) });
  }

  /** @param {string} key That of one of the `others`, which this tab goes on with. */
  open(key) {
    this.#pages = stored(key);
    this.#pin();
  }

  /** @param {string} key That of one of the `others`. */
  delete(key) {
    localStorage.removeItem(`tavoliere.${key}`);
  }

  /** @param {Partial<Pages>} changes */
  #change(changes) {
    this.#keepApart();
    Object.assign(this.#pages, changes, { time: Date.now() });
    this.#store();
  }

  /** If another tab has changed the stored notebook, this tab's version gets a place of its own. */
  #keepApart() {
    const theirs = stored(this.#pages.key).drafts.at(-1);
    if (!theirs || isSame(theirs, this.draft)) return;
    this.#pages.key = `${FIRST_KEY}#${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    if (this.isBlank) this.#pin();
    else this.#store();
  }

  #store() {
    remember("localStorage", this.#pages.key, this.#pages);
    this.#pin();
  }

  /** The tab's own copy outlasts a reload, whatever other tabs do meanwhile. */
  #pin() {
    remember("sessionStorage", FIRST_KEY, this.#pages);
  }
}

/**
 * @param {string} key
 * @returns {Pages}
 */
function stored(key) {
  return recall("localStorage", key, { key, time: 0, drafts: [], measured: null });
}

/**
 * As many as there is room for, and always the last two.
 * @param {VariantDraft[]} drafts
 */
function latest(drafts) {
  const kept = drafts.slice(-MOST_DRAFTS);
  let size = JSON.stringify(kept).length;
  while (size > MOST_CHARACTERS && kept.length > 2) size -= JSON.stringify(kept.shift()).length;
  return kept;
}

/** This workshop's, the latest first. */
function storedNotebooks() {
  try {
    return Object.keys(localStorage)
      .map((name) => name.replace(/^tavoliere\./, ""))
      .filter((key) => key === FIRST_KEY || key.startsWith(`${FIRST_KEY}#`))
      .map(stored)
      .filter((pages) => pages.drafts.length > 0)
      .sort((one, other) => other.time - one.time);
  } catch {
    return [];
  }
}

/**
 * @param {VariantDraft | undefined} one
 * @param {VariantDraft | undefined} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {VariantDraft} draft */
function isPlainGame({ extends: parents, title, description, options = {}, written }) {
  const isUsualParent = String(parents) === String(site.data.extends);
  return isUsualParent && !title && !description && !written && Object.keys(options).length === 0;
}
