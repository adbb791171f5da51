// `Host`: a page that shows either its own lobby or a table, and keeps the games played there.

/** @import { Message } from "../protocol.js" */
/** @import { Kept, Save } from "./saves.js" */

import { button, h, update } from "../dom.js";
import { _ } from "../language.js";
import { isAtSheet } from "../table/back.js";
import { Table } from "../table/table.js";
import { exampleNotice } from "./example.js";
import { base64, download, fileContents } from "./files.js";
import { Keeper } from "./keeper.js";
import { Persistence } from "./persistence.js";
import { findSave, forgetEarlierVersions, homeOf, isUnplayedExample } from "./saves.js";
import { site } from "./site.js";

/**
 * What Python's `Worker` and `Play` add to the server's messages.
 * @typedef {Kept | import("./example.js").Example | {kind: "seated"} | {kind: "rematch"}
 *   | {kind: "caution", text: string}} Report
 */

const LARGEST = 17 << 20; // bytes of a file that are read: enough for Python to refuse it

/** A subclass draws the `lobby`, and may say how to `begin`. */
export class Host {
  isSeated = false;
  /** Why the lobby's last request did nothing. */
  refusal = "";
  persistence = new Persistence(() => this.renderWhenIdle());
  /** @type {import("./example.js").Example | null} */
  example = null;
  /** @type {string[]} */
  #cautions = [];
  #keeper = new Keeper();
  #areBotsHeld = false;
  #isOpeningFile = false;
  #lobby = h("main.desk.lobby");
  #room = h("div");

  /**
   * @param {HTMLElement} root
   * @param {import("../line.js").Line} line
   */
  constructor(root, line) {
    this.root = root;
    this.line = line;
    const starting = [...root.children];
    this.table = new Table(root, line);
    this.#room.append(...root.children);
    root.append(...starting);
    Object.assign(this.table.extras, {
      back: () => [this.backLink()],
      settings: () => this.settings(),
      notices: () => this.notices(),
    });
    addEventListener("popstate", () => this.line.isBusy || this.connected());
    // Other tabs may have the same game open. The one that the reader is at plays its bots.
    addEventListener("storage", () => this.renderWhenIdle());
    for (const type of ["focus", "pointerdown"]) addEventListener(type, () => this.#takeOver());
  }

  /** Go on with the game that the address names, or else begin. */
  connected() {
    const save = findSave(location.hash.slice(1));
    if (save) this.resume(save);
    else this.begin();
  }

  /** Ask for what the page shows first. */
  begin() {
    this.leave();
  }

  /** @returns {import("../dom.js").Child[]} */
  lobby() {
    return [];
  }

  /**
   * A message that is not about the table.
   * @param {Message} _message
   */
  hear(_message) {}

  /** @param {Message | Report} message */
  receive(message) {
    if (message.kind === "seated") this.#sit();
    else if (message.kind === "kept") this.#keep(message);
    else if (message.kind === "example") this.example = message;
    else if (message.kind === "rematch") this.example = null;
    else if (message.kind === "caution") this.#cautions.push(message.text);
    else if (this.isSeated) this.table.receive(message);
    else if (message.kind === "refusal") this.refused(message.text);
    else this.hear(message);
  }

  /** @param {string} text */
  refused(text) {
    this.refusal = text;
  }

  /** A busy line renders by itself, once it has its answer. */
  renderWhenIdle() {
    if (!this.line.isBusy) this.render();
  }

  render() {
    if (this.isSeated && !this.line.isBusy) this.#followOtherTabs();
    const shown = this.isSeated ? this.#room : this.#lobby;
    if (!shown.isConnected) this.root.replaceChildren(shown);
    this.#updateAddress();
    if (this.isSeated) return this.table.render();
    const problem = this.line.trouble || this.refusal;
    this.root.dataset.state = this.line.trouble ? "offline" : "waiting";
    document.title = site.data.title;
    update(this.#lobby, [
      h("div.title", {}, h("h1", {}, site.data.title), this.backLink(_("Back to the rules"))),
      problem && h("p.notice.refusal", { role: "alert" }, problem),
      ...this.lobby(),
    ]);
  }

  /** @param {object} message */
  request(message) {
    this.refusal = "";
    this.#cautions = [];
    this.#isOpeningFile = false;
    this.line.request(message);
    this.root.dataset.state = "loading";
  }

  /** Go from the table to the lobby. The game stays among those that are kept. */
  leave() {
    this.table.sheet = null;
    if (this.isSeated) this.table.render();
    this.isSeated = false;
    this.example = null;
    this.#keeper.close();
    this.request({ do: "leave" });
  }

  /** @param {Save} save */
  resume(save) {
    const { id, key, text, example, aids } = save;
    const contents = base64(new TextEncoder().encode(text));
    const watching = this.#keeper.isWatching;
    this.#keeper.open(save);
    this.#areBotsHeld = watching;
    this.request({ do: "load", name: `${id}.json`, contents, key, example, aids, watching });
  }

  /** @param {File} file */
  async open(file) {
    this.request({ do: "load", name: file.name, contents: await fileContents(file, LARGEST) });
    this.#isOpeningFile = true;
  }

  /** @param {string} [label] */
  backLink(label) {
    const { save } = this.#keeper;
    const page = this.example ? `rules.html#example-${this.example.name}` : "index.html";
    const href = site.address(save ? `../${homeOf(save)}/${page}` : page);
    const name = _("Back to the rules");
    // Whoever came to try an example goes back to the very place where they were reading.
    const onclick = (/** @type {Event} */ event) => {
      if (!this.example || !site.wasReading || history.length < 2) return;
      event.preventDefault();
      history.back();
    };
    return h(
      "a.button.back",
      { href, onclick, "aria-label": name, title: name },
      label ? `‹ ${label}` : "‹",
    );
  }

  /** @returns {Node[]} */
  settings() {
    const another = button(_("Another game"), () => this.another());
    return this.#keeper.save ? [this.#downloadButton(), another] : [another];
  }

  another() {
    if (isAtSheet()) history.replaceState(null, "", site.address());
    else history.pushState(null, "", site.address());
    this.begin();
  }

  /** @returns {Node[]} */
  notices() {
    const unkept = _("This browser will not keep the game. Download it before you leave.");
    const dismiss = () => {
      this.#cautions = [];
      this.render();
    };
    const notices = this.#cautions.map((text) =>
      h("p.notice", { role: "status" }, h("span", {}, text), button(_("Close"), dismiss)),
    );
    if (this.#keeper.hasFailed) {
      notices.push(h("p.notice.trouble", {}, h("span", {}, unkept), this.#downloadButton()));
    }
    return this.example ? [...notices, exampleNotice(this, this.example)] : notices;
  }

  #downloadButton() {
    const onclick = () => {
      const { save } = this.#keeper;
      if (save) download(`${save.id}.json`, save.text);
    };
    return button(_("Download the game"), onclick);
  }

  #sit() {
    this.isSeated = true;
    this.example = null;
    this.#keeper.seated();
    Object.assign(this.table, { frame: null, refusal: null, sheet: null });
    this.table.connected();
  }

  /** @param {Kept} kept */
  #keep(kept) {
    const example = this.example ? { game: this.example.game, name: this.example.name } : undefined;
    this.#keeper.keep(kept, example);
    const { save } = this.#keeper;
    if (save && !isUnplayedExample(save)) this.persistence.ask();
    if (save && this.#isOpeningFile && !this.#keeper.hasFailed) forgetEarlierVersions(save);
    this.#isOpeningFile = false;
  }

  #followOtherTabs() {
    const newer = this.#keeper.reconcile();
    if (newer) this.resume(newer);
    else if (this.#areBotsHeld && !this.#keeper.isWatching) {
      this.#areBotsHeld = false;
      this.line.mention({ do: "wake" });
    }
  }

  #takeOver() {
    if (!this.isSeated) return;
    // A tab that was frozen has heard of no change, so it catches up first.
    if (!this.line.isBusy) this.#followOtherTabs();
    this.#keeper.isWatching = false;
    if (!this.line.isBusy) this.#followOtherTabs();
  }

  /** A reload comes back to the same game, in the same language. */
  #updateAddress() {
    const { save } = this.#keeper;
    if (!save) return;
    const address = `${site.address()}${location.search}#${save.key}`;
    if (address !== location.href) history.replaceState(history.state, "", address);
  }
}
