// `Lab`: putting a question about the variant to the bots, and showing their verdict.

/** @import { Bench, VariantDraft, Sheet, Verdict } from "./types.js" */

import { button, h, select, update } from "../../dom.js";
import { _ } from "../../language.js";
import { preferences } from "../../storage.js";
import { Crew } from "./crew.js";
import { folded, panel } from "./fields.js";
import { Questions } from "./questions.js";

const GAMES = [30, 100, 300, 1000, 3000];

export class Lab {
  #games = 100;
  #players = 0;
  #failure = "";
  #crew = new Crew((cause) => this.#stop(cause));
  #questions = new Questions(
    (question) => this.#ask(question),
    () => this.bench.render(),
  );
  /** @type {{first?: {games: number, time: number}, verdict?: Verdict} | null} */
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
    const start = () => this.#ask({});
    const { measured } = this.notebook;
    const isCurrent = measured && rulesOf(measured.draft, sheet) === rulesOf(sheet.draft, sheet);
    const best = !this.#run && isCurrent && measured.verdict.draft;
    const useBest = () => {
      const { options, written } = /** @type {VariantDraft} */ (best);
      this.bench.request({ do: "restore", draft: { ...sheet.draft, options, written } });
    };
    const element = panel(
      "lab",
      _("Measure it"),
      h("p.remark", {}, _("Bots play it many times, and the game that it is based on too.")),
      h("label.field", {}, _("Bots at the table"), players),
      h("label.field", {}, _("Games, at most"), games),
      this.#run
        ? button(_("Stop"), () => this.#stop())
        : button(_("Measure"), start, { class: "primary", "aria-disabled": !sheet.file }),
      !this.#run && this.#questions.render(sheet),
      h("div.progress", { id: "progress" }, this.#progress()),
      this.#failure && h("p.notice.refusal", { role: "alert" }, this.#failure),
      h(
        "div.verdict",
        { role: "status", "aria-atomic": false },
        !this.#run &&
          measured && [
            !isCurrent &&
              h("p.notice", {}, _("You have changed the variant since. Measure it again.")),
            words(measured.verdict, measured.language),
          ],
      ),
      best && button(_("Use this value"), useBest),
      !this.#run && measured && figures(measured.verdict),
    );
    element.onfocus = element.onpointerenter = () => this.#crew.prepare();
    return element;
  }

  /** @param {Sheet} sheet */
  #seats({ counts }) {
    return [this.#players, 2].find((count) => counts.includes(count)) ?? counts[0];
  }

  #progress() {
    if (!this.#run) return [];
    const { first, verdict } = this.#run;
    const label = { "aria-label": _("Games") };
    if (!first || !verdict)
      return [h("progress", label), h("p.remark", {}, _("Setting up the table…"))];
    const { games: done, of: games, headline, basis } = verdict;
    const msPerGame = (performance.now() - first.time) / (done - first.games);
    const seconds = Math.ceil((msPerGame * (games - done)) / 1000);
    const left = seconds > 90 ? `${Math.round(seconds / 60)} min` : `${seconds} s`;
    const text = Number.isFinite(seconds)
      ? _("{done} of {games} games, about {left} to go", { done, games, left })
      : _("Setting up the table…");
    return [
      h("progress", { max: games, value: done, ...label }),
      h("p.remark", {}, text),
      // A verdict that rests on nothing yet says only that it was stopped.
      basis && h("p.interim", {}, _("So far: {verdict}", { verdict: headline })),
    ];
  }

  /** @param {object} question */
  #ask(question) {
    this.bench.whenSound(async (sheet) => {
      const { draft } = sheet;
      const { language } = preferences;
      const table = { draft, players: this.#seats(sheet), games: this.#games };
      this.#run = {};
      const run = this.#run;
      this.#failure = "";
      this.bench.render();
      await this.#crew.answer({ do: "measure", ...table, ...question }, (verdict) => {
        run.first ??= { games: verdict.games, time: performance.now() };
        run.verdict = verdict;
        this.notebook.measured = { draft, language, verdict };
        const bar = document.getElementById("progress");
        if (bar) update(bar, this.#progress());
      });
      this.#finish();
    });
  }

  #stop(cause = "") {
    this.#crew.end();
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
