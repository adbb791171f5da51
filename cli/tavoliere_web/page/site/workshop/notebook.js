// `Notebook`: the draft, those before it and the last verdict, which a reload does not lose.

/** @import { Draft, Verdict } from "./types.js" */

import { recall, remember } from "../../storage.js";
import { site } from "../site.js";

const KEY = `workshop.${site.key}${site.game}`;
const MOST_DRAFTS = 100;

export class Notebook {
  #kept = recall("localStorage", KEY, {
    drafts: /** @type {Draft[]} */ ([]),
    measured: /** @type {{draft: Draft, language: string, verdict: Verdict} | null} */ (null),
  });

  get draft() {
    return this.#kept.drafts.at(-1);
  }

  get canUndo() {
    return this.#kept.drafts.length > 1;
  }

  get measured() {
    return this.#kept.measured;
  }

  set measured(measured) {
    this.#keep({ measured });
  }

  /** @param {Draft} draft */
  write(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.#keep({ drafts: [...this.#kept.drafts, draft].slice(-MOST_DRAFTS) });
  }

  undo() {
    if (this.canUndo) this.#keep({ drafts: this.#kept.drafts.slice(0, -1) });
  }

  /** @param {object} changes */
  #keep(changes) {
    remember("localStorage", KEY, Object.assign(this.#kept, changes));
  }
}
