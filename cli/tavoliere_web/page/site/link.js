// The link to Python in a Web Worker. Until that is ready, it works the page's progress bar.

import { _ } from "../language.js";
import { preferences } from "../storage.js";

export class WorkerLink {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  /** @param {string} host A subclass of Python's `Worker`, as `module:Class`. */
  constructor(host) {
    this.host = host;
  }

  /** @param {import("../protocol.js").Listener} listener */
  open(listener) {
    let isReady = false;
    const fail = (/** @type {string} */ cause, isUnreachable = false) => {
      this.#worker.terminate();
      if (isReady) listener.lost(_("The game has stopped. Reload the page to go on."));
      else showFailure(isUnreachable ? "unreachable" : "unable", cause);
    };
    this.#worker.onerror = (event) => fail(event.message ?? "");
    this.#worker.onmessage = ({ data }) => {
      if (data.text) listener.receive(JSON.parse(data.text));
      else if (data.failure) fail(data.failure, data.isUnreachable);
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
 * @param {"unable" | "unreachable"} reason
 * @param {string} cause
 */
function showFailure(reason, cause) {
  dispatchEvent(new CustomEvent("unplayable", { detail: { reason, cause } }));
}
