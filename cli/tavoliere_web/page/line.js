// `Line`: requests and their answers, over any link.

/** @import { Link, Message } from "./protocol.js" */

/**
 * @typedef {object} Client
 * @property {() => void} connected
 * @property {(message: Message) => void} receive
 * @property {() => void} render
 */

export class Line {
  /** Why the other end cannot be reached, if it cannot. */
  trouble = "";
  #id = 0;
  #isOpen = false;
  /** @type {Set<number | null>} */
  #awaited = new Set();

  /**
   * @param {Link} link
   * @param {(line: Line) => Client} client
   */
  constructor(link, client) {
    this.link = link;
    this.client = client(this);
    link.open({
      connected: () => {
        this.#isOpen = true;
        this.client.connected();
      },
      receive: (message) => {
        if (message.kind === "done") this.#awaited.delete(message.id);
        else this.client.receive(message);
        // Half an answer is never shown, and nor is a game that is not yet up to date.
        if (this.#awaited.size || (message.kind === "done" && message.id === null)) return;
        this.trouble = "";
        this.client.render();
      },
      lost: (reason) => {
        this.trouble = reason;
        this.#isOpen = false;
        this.#awaited.clear();
        this.client.render();
      },
    });
  }

  get isBusy() {
    return !this.#isOpen || this.#awaited.size > 0;
  }

  /**
   * The page's `data-state`.
   * @param {string} idle what it is while the line is up and awaits nothing
   */
  state(idle) {
    if (this.trouble) return "offline";
    return this.isBusy ? "loading" : idle;
  }

  /**
   * Send a message. The line is busy until it has been answered.
   * @param {object} message
   */
  request(message) {
    if (!this.#isOpen) return;
    this.#id += 1;
    this.#awaited.add(this.#id);
    this.link.send({ ...message, id: this.#id });
  }

  /**
   * Send a message that nothing waits for.
   * @param {object} message
   */
  mention(message) {
    if (!this.isBusy) this.link.send(message);
  }
}
