// The link to Python in a Web Worker. Until that is ready, it works the page's progress bar.

import { _ } from "../language.js";
import { preferences } from "../storage.js";

const WORKER = new URL("worker.js", import.meta.url).href;

/** @typedef {{failure: string, address?: string, isDamaged?: boolean}} Failure */

export class WorkerLink {
  #worker = new Worker(WORKER, { type: "module" });

  /** @param {string} host A subclass of Python's `Worker`, as `module:Class`. */
  constructor(host) {
    this.host = host;
  }

  /** @param {import("../protocol.js").Listener} listener */
  open(listener) {
    let isReady = false;
    const fail = (/** @type {Failure} */ failure) => {
      this.#worker.terminate();
      if (isReady) listener.lost(_("The game has stopped. Reload the page to go on."));
      else showFailure(failure);
    };
    // An error with no message is that of a script which did not load.
    this.#worker.onerror = ({ message }) =>
      fail({ failure: message, address: message ? "" : WORKER });
    this.#worker.onmessage = ({ data }) => {
      if (data.text) listener.receive(JSON.parse(data.text));
      else if (data.failure) fail(data);
      else if (data.ready) {
        isReady = true;
        this.send({ do: "hello", language: preferences.language });
        listener.connected();
      } else showProgress(data.progress);
    };
    this.#worker.postMessage({ host: this.host });
  }

  /** @param {object} message */
  send(message) {
    this.#worker.postMessage({ text: JSON.stringify(message) });
  }
}

/** @param {number} share */
function showProgress(share) {
  const bar = document.querySelector(".starting progress");
  const status = document.querySelector(".starting [role=status]");
  if (!bar || !status) return;
  if (share < 1) bar.setAttribute("value", String(share));
  else {
    bar.removeAttribute("value");
    status.textContent = _("Setting up the table…");
  }
}

/**
 * The page itself has the words, since a browser that cannot run modules needs them too.
 * @param {Failure} failure
 */
function showFailure(failure) {
  dispatchEvent(new CustomEvent("unplayable", { detail: failure }));
}
