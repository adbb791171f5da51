// The Web Worker. Its first message names the Python that answers the others.

import { BadDownload, startPython } from "./python.js";

self.onmessage = async ({ data: { host, task } }) => {
  try {
    const python = await startPython((share) => postMessage({ progress: share }));
    const named = python.pyimport("pkgutil").resolve_name;
    if (host) {
      const worker = named(host)((/** @type {string} */ text) => postMessage({ text }), elsewhere);
      self.onmessage = ({ data }) => worker.receive(data.text);
      postMessage({ ready: true });
    } else {
      const think = named("tavoliere_web.worker.thinker:think");
      self.onmessage = ({ data }) => postMessage({ text: think(data.task) });
      postMessage({ text: think(task) });
    }
  } catch (error) {
    const { address = "", isDamaged = false } = error instanceof BadDownload ? error : {};
    postMessage({ failure: String(error), address, isDamaged });
  }
};

/** @type {Worker | undefined} */
let thinker;
/** @type {Promise<unknown>} */
let lastThought = Promise.resolve();

/**
 * Have a second worker do a bot's thinking, after any that it is doing.
 * @param {string} task
 */
function elsewhere(task) {
  const ask = () =>
    new Promise((resolve, reject) => {
      thinker ??= new Worker(import.meta.url, { type: "module" });
      thinker.onerror = (event) => reject(new Error(event.message));
      thinker.onmessage = ({ data }) => {
        if (data.failure) reject(new Error(data.failure));
        if (data.text) resolve(data.text);
      };
      thinker.postMessage({ task });
    });
  lastThought = lastThought.then(ask);
  return lastThought;
}
