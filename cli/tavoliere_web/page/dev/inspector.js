// `Inspector`: the panel beside an author's table, with the rules, the state and any fault.

/** @import { Line } from "../line.js" */

import { button, h, update } from "../dom.js";
import { _ } from "../language.js";
import { prose } from "../markup.js";
import { download } from "../site/files.js";

/**
 * @typedef {{text: string, file: string, line: number | null}} Fault
 * @typedef {object} Inspection
 * @property {Fault[]} faults
 * @property {{number: string, title: string, html: string}[]} rules
 * @property {{title: string, data: unknown}[]} sections
 */

export class Inspector {
  /** @type {Inspection | null} */
  #inspection = null;
  #refusal = "";
  #faults = h("div.faults", { role: "alert" });
  #panel = h("aside.inspector", { "aria-label": _("The rules and the state") });

  /** @param {Line} line */
  constructor(line) {
    this.line = line;
  }

  connected() {
    this.#refusal = "";
  }

  /** @param {any} message */
  receive(message) {
    if (message.kind === "inspection") this.#inspection = message;
    else if (message.kind === "file") download(message.name, message.text);
    else if (message.kind === "refusal") this.#refusal = message.text;
  }

  render() {
    // A link that is not the author's gets no panel.
    if (!this.#inspection) return;
    if (!this.#panel.isConnected) {
      document.body.classList.add("dev");
      document.body.prepend(this.#faults);
      document.body.append(this.#panel);
    }
    const { faults, rules, sections } = this.#inspection;
    update(this.#faults, faults.map(fault));
    update(this.#panel, [
      button(_("Save this moment as a scenario"), () => this.#save()),
      this.#refusal && h("p.notice.refusal", { role: "alert" }, this.#refusal),
      ...sections.map(({ title, data }) =>
        folded(title, false, [h("pre", { tabindex: 0 }, listing(data))]),
      ),
      folded(_("Rules"), true, rules.map(rule)),
    ]);
  }

  #save() {
    this.#refusal = "";
    this.line.request({ do: "scenario" });
  }
}

/** @param {Fault} fault */
function fault({ text, file, line }) {
  const place = line ? _("{file}, line {line}", { file, line }) : file;
  return h("p.notice.refusal", {}, place && h("strong", {}, place), h("span", {}, text));
}

/** @param {Inspection["rules"][number]} rule */
function rule({ number, title, html }) {
  return h("section", { "data-key": number }, h("h2", {}, `${number}. ${title}`), prose(html));
}

/**
 * @param {string} title
 * @param {boolean} open
 * @param {Node[]} contents
 */
function folded(title, open, contents) {
  return h("details", { "data-key": title, open }, h("summary", {}, title), contents);
}

/**
 * Data with a line for each key, and each plain list on one line.
 * @param {unknown} data
 * @returns {string}
 */
function listing(data, indent = "") {
  if (!isNested(data)) return JSON.stringify(data, null, 1).replace(/\n */g, " ");
  const lines = Object.entries(Object(data)).map(([key, value]) => {
    const gap = isNested(value) ? "\n" : " ";
    return `${indent}${key}:${gap}${listing(value, `${indent}  `)}`;
  });
  return lines.join("\n");
}

/** @param {unknown} data */
function isNested(data) {
  if (Array.isArray(data)) return data.some((item) => item?.constructor === Object);
  return Boolean(data) && typeof data === "object" && Object.keys(Object(data)).length > 0;
}
