// The link to a server. It notices a dead connection, and comes back by itself.

import { _ } from "./language.js";
import { preferences } from "./storage.js";

const PING_INTERVAL_MS = 3000;
const ANSWER_TIMEOUT_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

export class SocketLink {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {import("./protocol.js").Listener | null} */
  #listener = null;
  #retry = FIRST_RETRY_MS;
  #timer = 0;
  #unansweredSince = 0;
  #isWelcome = true;
  #hasOpened = false;

  /**
   * @param {string} token
   * @param {string} client what the server is to take this link for
   */
  constructor(token, client = "page") {
    this.token = token;
    this.client = client;
  }

  /** @param {import("./protocol.js").Listener} listener */
  open(listener) {
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.#check(), PING_INTERVAL_MS);
    // A phone that wakes should not wait for the next timer.
    document.addEventListener("visibilitychange", () => this.#check());
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#drop());
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#unansweredSince ||= Date.now();
    this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    clearTimeout(this.#timer);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#unansweredSince = Date.now();
    socket.onopen = () => {
      this.#hasOpened = true;
      const { token, client } = this;
      this.send({ do: "hello", token, client, language: preferences.language });
      this.#listener?.connected();
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#unansweredSince = 0;
      if (message.kind === "farewell") {
        this.#isWelcome = message.retry || message.may_reopen;
        this.#retry = LONGEST_RETRY_MS;
        this.#drop(message.text);
      } else {
        this.#retry = FIRST_RETRY_MS;
        this.#listener?.receive(message);
      }
    };
    socket.onclose = () => this.#drop();
  }

  #check() {
    if (!this.#socket) {
      if (this.#isWelcome) this.#connect();
    } else if (this.#unansweredSince && Date.now() - this.#unansweredSince > ANSWER_TIMEOUT_MS)
      this.#drop();
    else this.send({ do: "ping" });
  }

  /** If the page came but no socket ever has, something on the way stops WebSockets. */
  #diagnosis() {
    if (this.#hasOpened || !navigator.onLine) return _("You are offline. Trying to reconnect…");
    return _(
      "The page has loaded, but cannot connect to the table. Try another browser or network, or turn off any VPN or iCloud Private Relay. If the host uses a proxy, it must pass WebSockets on. Still trying…",
    );
  }

  #drop(reason = this.#diagnosis()) {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#listener?.lost(reason);
    if (this.#isWelcome) this.#timer = setTimeout(() => this.#connect(), this.#retry);
    this.#retry = Math.min(this.#retry * 2, LONGEST_RETRY_MS);
  }
}
