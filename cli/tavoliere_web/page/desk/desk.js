// `Desk`: the host's page, with the open tables, the saved games and the form for a new one.

/** @import { DeskFrame, Message, Save } from "../protocol.js" */

import { button, h, select, update } from "../dom.js";
import { Form } from "../form.js";
import { _, LANGUAGES, speak } from "../language.js";
import { prefer, preferences } from "../storage.js";
import { room } from "./room.js";

export class Desk {
  /** @type {DeskFrame | null} */
  frame = null;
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
    this.form.load();
  }

  /** @param {Message} message */
  receive(message) {
    if (message.kind === "desk") this.frame = message;
    else if (message.kind === "refusal") this.refusal = message.text;
    else if (message.kind !== "opened") this.form.receive(message);
    else if (message.token) location.hash = message.token;
    else this.#opened = message.table;
  }

  /** @param {object} message */
  request(message) {
    this.refusal = "";
    this.line.request(message);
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
      (language) => this.#speak(language),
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
        frame && frame.addresses.length > 1 && this.#addressChooser(frame),
        frame?.tables.map((table) => room(this, table, frame.bots)),
        frame &&
          h(
            "section.panel",
            { "data-key": "new" },
            h("h2", {}, _("A new table")),
            this.form.render(),
          ),
        frame &&
          frame.saves.length > 0 &&
          h(
            "section.panel",
            { "data-key": "saves" },
            h("h2", {}, _("Unfinished games")),
            frame.saves.map((save) => this.#save(save)),
          ),
      ),
    ]);
    if (this.#opened) this.root.querySelector(`[data-key="${this.#opened}"]`)?.scrollIntoView();
    this.#opened = "";
  }

  /** @param {DeskFrame} frame */
  #addressChooser({ addresses, address }) {
    /** @type {[string, string][]} */
    const choices = addresses.map(({ ip, adapter }) => [ip, `${ip} · ${adapter}`]);
    const help = h("small", {}, _("If a phone cannot open a link, try another."));
    return h(
      "section.panel",
      { "data-key": "address" },
      h(
        "label.field.address",
        {},
        h("span", {}, _("The address in the links"), help),
        select(choices, address ?? "", (ip) => this.request({ do: "address", address: ip })),
      ),
    );
  }

  /** @param {Save} save */
  #save({ key, label, table, stamp }) {
    const resume = button(_("Resume"), () => this.request({ do: "resume", save: key }), {
      "aria-description": `${label}, ${stamp}`,
    });
    const details = h("small", {}, `${table} · ${stamp}`);
    return h("div.field", { "data-key": key }, h("span", {}, label, details), resume);
  }

  /** @param {string} language */
  async #speak(language) {
    prefer({ language });
    await speak(language);
    this.request({ do: "settings", language });
    this.connected();
  }
}
