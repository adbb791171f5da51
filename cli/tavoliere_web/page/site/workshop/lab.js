// `Lab`: measuring the variant in a worker of its own, which can be ended at any moment.

/** @import { Bench, VariantDraft, Sheet, Verdict } from "./types.js" */

import { button, h, select, update } from "../../dom.js";
import { _ } from "../../language.js";
import { preferences } from "../../storage.js";
import { folded, panel } from "./fields.js";

const GAMES = [30, 100, 300, 1000, 3000];

export class Lab {
  #games = 100;
  #players = 0;
  #failure = "";
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{draft: VariantDraft, games: number, began: number, verdict?: Verdict} | null} */
  #run = null;

  /**
   * @param {Bench} bench
   * @param {import("./notebook.js").Notebook} notebook
   */
  constructor(bench, notebook) {
    this.bench = bench;
    this.notebook = notebook;
  }

  /** @param {Sheet} sheet */
  render(sheet) {
    const players = selectNumber(sheet.counts, this.#seats(sheet), (count) => {
      this.#players = count;
    });
    const games = selectNumber(GAMES, this.#games, (count) => {
      this.#games = count;
    });
    const start = () => this.bench.whenSound((checked) => this.#start(checked));
    const { measured } = this.notebook;
    return panel(
      "lab",
      _("Measure it"),
      h("p.remark", {}, _("Bots play it many times, and the game that it is based on too.")),
      h("label.field", {}, _("Bots at the table"), players),
      h("label.field", {}, _("Games"), games),
      this.#run
        ? button(_("Stop"), () => this.#stop())
        : button(_("Measure"), start, { class: "primary", "aria-disabled": !sheet.file }),
      h("div.progress", { id: "progress" }, this.#progress()),
      this.#failure && h("p.notice.refusal", { role: "alert" }, this.#failure),
      h(
        "div.verdict",
        { role: "status", "aria-atomic": false },
        !this.#run &&
          measured && [
            rulesOf(measured.draft, sheet) !== rulesOf(sheet.draft, sheet) &&
              h("p.notice", {}, _("You have changed the variant since. Measure it again.")),
            words(measured.verdict, measured.language),
          ],
      ),
      !this.#run && measured && figures(measured.verdict),
    );
  }

  /** @param {Sheet} sheet */
  #seats({ counts }) {
    return [this.#players, 2].find((count) => counts.includes(count)) ?? counts[0];
  }

  #progress() {
    if (!this.#run) return [];
    const { games, began, verdict } = this.#run;
    const done = verdict?.games ?? 0;
    const msPerGame = (performance.now() - began) / done;
    const seconds = Math.ceil((msPerGame * (games - done)) / 1000);
    const left = seconds > 90 ? `${Math.round(seconds / 60)} min` : `${seconds} s`;
    const text = done
      ? _("{done} of {games} games, about {left} to go", { done, games, left })
      : _("Setting up the table…");
    return [
      h("progress", { max: games, value: done || null, "aria-label": _("Games") }),
      h("p.remark", {}, text),
    ];
  }

  /** @param {Sheet} sheet */
  #start(sheet) {
    const { draft } = sheet;
    const run = { draft, games: this.#games, began: 0 };
    const question = { do: "measure", draft, players: this.#seats(sheet), games: run.games };
    const ask = () => {
      run.began = performance.now();
      for (const message of [{ do: "hello", language: preferences.language }, question]) {
        worker.postMessage({ text: JSON.stringify({ ...message, id: message.do }) });
      }
    };
    const isReady = Boolean(this.#worker);
    this.#worker ??= new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    worker.onerror = (event) => this.#stop(event.message || "?");
    worker.onmessage = ({ data }) => {
      if (data.failure) this.#stop(data.failure);
      else if (data.ready) ask();
      else if (data.text) this.#hear(JSON.parse(data.text));
    };
    this.#run = run;
    this.#failure = "";
    if (isReady) ask();
    else worker.postMessage({ host: "tavoliere_web.worker.workshop.lab:Lab" });
    this.bench.render();
  }

  /** @param {Verdict | {kind: "refusal", text: string} | {kind: "done", id: string}} message */
  #hear(message) {
    if (!this.#run) return;
    if (message.kind === "refusal") this.#stop(message.text);
    else if (message.kind === "done" && message.id === "measure") this.#finish();
    else if (message.kind === "verdict") {
      const { language } = preferences;
      this.#run.verdict = message;
      this.notebook.measured = { draft: this.#run.draft, language, verdict: message };
      const bar = document.getElementById("progress");
      if (bar) update(bar, this.#progress());
    }
  }

  #stop(cause = "") {
    this.#worker?.terminate();
    this.#worker = null;
    this.#failure = cause && _("It could not be measured: {cause}", { cause: cause.slice(-300) });
    this.#finish();
  }

  #finish() {
    this.#run = null;
    this.bench.render();
  }
}

/**
 * @param {number[]} numbers
 * @param {number} selected
 * @param {(number: number) => void} change
 */
function selectNumber(numbers, selected, change) {
  return select(
    numbers.map((number) => [String(number), String(number)]),
    String(selected),
    (value) => change(Number(value)),
  );
}

/**
 * @param {VariantDraft} draft
 * @param {Sheet} sheet
 */
function rulesOf(draft, { idle }) {
  const options = Object.entries(draft.options ?? {}).filter(([name]) => !idle.includes(name));
  return JSON.stringify([draft.extends, options.sort(), draft.written]);
}

/**
 * @param {Verdict} verdict
 * @param {string} lang
 */
function words({ headline, findings, basis }, lang) {
  return h(
    "div.words",
    { lang },
    h("h3", {}, headline),
    findings.length > 0 &&
      h(
        "ul",
        {},
        findings.map((finding) => h("li", {}, finding)),
      ),
    h("p.remark", {}, basis),
  );
}

/** @param {Verdict} verdict */
function figures({ columns, figures }) {
  if (!figures.length) return null;
  const head = columns.map((column) => h("th", { scope: "col" }, h("bdi", {}, column)));
  const rows = figures.map(({ title, values, is_clear }) =>
    h(
      "tr",
      { class: is_clear && "clear" },
      h("th", { scope: "row" }, title, is_clear && " *"),
      values.map((value) => h("td", {}, value)),
    ),
  );
  const key = _("* marks a difference that is more than luck. The others may be luck alone.");
  return folded("figures", _("All the figures"), [
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), head)), h("tbody", {}, rows)),
    h("p.remark", {}, columns.length > 1 && key),
  ]);
}
