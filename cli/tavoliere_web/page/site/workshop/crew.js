// `Crew`: the workers that play a question's games, side by side.

/** @import { Verdict } from "./types.js" */

import { preferences } from "../../storage.js";

// Each takes some 100 MB, and a phone has little to spare.
const MOST_WORKERS = 4;

/** One worker, which answers its messages in order. */
class Hand {
  #worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
  /** @type {((reply: any) => void)[]} */
  #waiting = [];
  /** @type {unknown} */
  #reply = null;
  #ready;

  /** @param {(cause: string) => void} fail */
  constructor(fail) {
    this.#ready = new Promise((resolve) => {
      this.#worker.onerror = (event) => fail(event.message || "?");
      this.#worker.onmessage = ({ data }) => {
        if (data.failure) fail(data.failure);
        else if (data.ready) resolve(null);
        else if (data.text) this.#hear(JSON.parse(data.text), fail);
      };
    });
    this.#worker.postMessage({ host: "tavoliere_web.worker.workshop.lab:Lab" });
  }

  /**
   * @param {object} message
   * @returns {Promise<any>}
   */
  async ask(message) {
    await this.#ready;
    this.#worker.postMessage({ text: JSON.stringify(message) });
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  end() {
    this.#worker.terminate();
  }

  /**
   * @param {{kind: string, text?: string}} message
   * @param {(cause: string) => void} fail
   */
  #hear(message, fail) {
    if (message.kind === "refusal") fail(message.text ?? "?");
    else if (message.kind === "done") this.#waiting.shift()?.(this.#reply);
    else this.#reply = message;
  }
}

export class Crew {
  /** @type {Hand[]} */
  #hands = [];
  #fail;

  /** @param {(cause: string) => void} fail */
  constructor(fail) {
    this.#fail = fail;
  }

  /** Start the first worker, so that it is ready by the time that a question comes. */
  prepare() {
    if (!this.#hands.length) this.#hands.push(new Hand(this.#fail));
  }

  end() {
    for (const hand of this.#hands.splice(0)) hand.end();
  }

  /**
   * It resolves once the question is answered, and never if the crew is ended first.
   * @param {object} question
   * @param {(verdict: Verdict) => void} report
   */
  async answer(question, report) {
    this.prepare();
    const [first] = this.#hands;
    const news = new EventTarget();
    let isOver = false;

    /** @param {Hand} hand */
    const work = async (hand) => {
      let played = {};
      while (!isOver) {
        const { job, verdict, is_over } = await first.ask({ ...played, do: "collect" });
        if (isOver) return;
        isOver = is_over;
        played = {};
        if (verdict) report(verdict);
        if (verdict || isOver) news.dispatchEvent(new Event("news"));
        if (job) {
          const { start, totals } = await hand.ask({ do: "play", job });
          played = { start, totals };
        } else if (!isOver) {
          await new Promise((resolve) => news.addEventListener("news", resolve, { once: true }));
        }
      }
    };
    /** @param {Hand} hand */
    const brief = async (hand) => {
      await hand.ask({ do: "hello", language: preferences.language });
      if (!isOver) await hand.ask(question);
    };

    await brief(first);
    const finished = work(first);
    // The others start only now, or they would slow the first verdict.
    await new Promise((resolve) => news.addEventListener("news", resolve, { once: true }));
    const wanted = Math.min(Math.max(navigator.hardwareConcurrency || 2, 2), MOST_WORKERS);
    while (!isOver && this.#hands.length < wanted) this.#hands.push(new Hand(this.#fail));
    for (const hand of this.#hands.slice(1)) {
      // Two jobs each, so that one is played while the first worker is too busy to collect the other.
      brief(hand).then(() => Promise.all([work(hand), work(hand)]));
    }
    await finished;
  }
}
