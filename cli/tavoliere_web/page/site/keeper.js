// `Keeper`: stores the game at this tab's table, which other tabs may have open too.

/** @import { Kept, Save } from "./saves.js" */

import { findSave, keep } from "./saves.js";
import { site } from "./site.js";

/**
 * Of two versions of a game, the one with more of people's `actions` stands. So the bots of an
 * idle tab never write over a person's move.
 */
export class Keeper {
  /** The game as this tab's table has it. @type {Save | null} */
  save = null;
  /** Did the browser refuse to store it? */
  hasFailed = false;
  /** Is it being played in another tab? */
  isWatching = false;
  /** The stored text that this tab last read or wrote. */
  #storedText = "";
  /** What Python has been asked to load. @type {Save | null} */
  #opening = null;
  #isNewTable = false;

  /** @param {Save} save */
  open(save) {
    this.#opening = save;
  }

  /** Python has set a new table, or loaded one. */
  seated() {
    this.#isNewTable = true;
  }

  close() {
    this.save = null;
    this.isWatching = false;
  }

  /**
   * Store what Python has sent, unless another tab is ahead.
   * @param {Kept} kept
   * @param {Save["example"]} example
   */
  keep(kept, example) {
    const before = this.#isNewTable || kept.key !== this.save?.key ? null : this.save;
    const isAction = before !== null && kept.people_moves !== before.people_moves;
    const actions = before ? before.actions : this.#begin(kept.key);
    this.save = { ...kept, time: Date.now(), folder: site.game, example, actions };
    const stored = findSave(kept.key);
    if (stored && stored.actions > actions) return;
    if (isAction) {
      this.save.actions += 1;
      this.isWatching = false;
      this.#write(this.save);
    } else if (!this.isWatching && (!stored || stored.text === this.#storedText)) {
      this.#write(this.save);
    }
  }

  /**
   * Bring this tab's game and the stored one into line.
   * @returns {Save | null} The stored one, if this tab must load it.
   */
  reconcile() {
    const { save } = this;
    const stored = save && findSave(save.key);
    if (!save || !stored) return null;
    if (stored.actions < save.actions) {
      this.#write(save);
      return null;
    }
    const isKnown = stored.actions === save.actions && stored.text === this.#storedText;
    const wasRefused = stored.text === this.#opening?.text;
    if (isKnown || wasRefused) return null;
    if (stored.actions > save.actions) this.isWatching = true;
    return stored;
  }

  /**
   * @param {string} key
   * @returns {number} The actions that the game at a new table has had so far.
   */
  #begin(key) {
    const opened = this.#opening?.key === key ? this.#opening : null;
    this.#opening = null;
    this.#isNewTable = false;
    this.#storedText = opened?.text ?? "";
    if (!opened) this.isWatching = false;
    return opened?.actions ?? 0;
  }

  /** @param {Save} save */
  #write(save) {
    this.hasFailed = !keep(save);
    if (!this.hasFailed) this.#storedText = save.text;
  }
}
