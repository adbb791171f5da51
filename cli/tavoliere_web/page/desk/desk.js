// `Desk`: the host's page, with the open tables, the saved games and the form for a new one.

/** @import { DeskFrame, Message, Saves } from "../protocol.js" */

import { button, h, select, update } from "../dom.js";
import { Form } from "../form.js";
import { _, LANGUAGES, speak } from "../language.js";
import { prefer, preferences } from "../storage.js";
import { room } from "./room.js";

export class Desk {
  /** @type {DeskFrame | null} */
  frame = null;
  /** @type {Saves["saves"]} */
  saves = [];
  refusal = "";
  #opened = "";

  /**
   * @param {HTMLElement} root
   * @param {import("../line.js").Line} line
   */
  constructor(root, line) {
    this.root = root;
    this.line = line;
    this.form = new Form(line);
    root.addEventListener("submit", () => Object.assign(this, { refusal: "" }));
  }

  connected() {
    this.line.request({ do: "saves" });
    this.form.load();
  }

  /** @param {Message} message */
  receive(message) {
    if (message.kind === "desk") this.frame = message;
    else if (message.kind === "saves") this.saves = message.saves;
    else if (message.kind === "refusal") this.refusal = message.text;
    else if (message.kind !== "opened") this.form.receive(message);
    else if (message.token) location.hash = message.token;
    else {
      this.#opened = message.table;
      this.line.request({ do: "saves" });
    }
  }

  /** @param {object[]} messages */
  request(...messages) {
    this.refusal = "";
    for (const message of messages) this.line.request(message);
    this.root.dataset.state = this.line.state("waiting");
  }

  render() {
    const { frame, line } = this;
    const problem = line.trouble || this.refusal;
    this.root.dataset.state = line.state("waiting");
    document.title = `${_("Your tables")} · Tavoliere`;
    const languages = select(
      Object.entries(LANGUAGES),
      preferences.language,
      (it) => this.#speak(it),
      { "aria-label": _("Language") },
    );
    const advice = _(
      "These links work on this computer only. For phones on your network, start again with --lan.",
    );
    update(this.root, [
      h(
        "main.desk",
        {},
        h("div.title", {}, h("h1", {}, "Tavoliere"), languages),
        problem && h("p.notice.refusal", { role: "alert" }, problem),
        frame?.private && h("p.notice", {}, advice),
        frame?.tables.map((it) => room(this, it, frame.bots)),
        frame &&
          h(
            "section.panel",
            { "data-key": "new" },
            h("h2", {}, _("A new table")),
            this.form.render(),
          ),
        this.saves.length > 0 &&
          h(
            "section.panel",
            { "data-key": "saves" },
            h("h2", {}, _("Unfinished games")),
            this.saves.map((it) => this.#save(it)),
          ),
      ),
    ]);
    if (this.#opened) this.root.querySelector(`[data-key="${this.#opened}"]`)?.scrollIntoView();
    this.#opened = "";
  }

  /** @param {Saves["saves"][number]} save */
  #save({ key, label, table, stamp }) {
    const resume = button(_("Resume"), () => this.request({ do: "resume", save: key }), {
      "aria-description": `${label}, ${stamp}`,
    });
    return h("div.field", {}, h("span", {}, label, h("small", {}, `${table} · ${stamp}`)), resume);
  }

  /** @param {string} language */
  async #speak(language) {
    prefer({ language });
    await speak(language);
    this.request({ do: "settings", language });
    this.connected();
  }
}
