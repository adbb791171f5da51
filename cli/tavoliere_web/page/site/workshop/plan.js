// `Plan`: the board, and the tools that place things on it by taps or by typing.

/** @import { Bench, Sheet, Tool } from "./types.js" */

import { button, h } from "../../dom.js";
import { _ } from "../../language.js";
import { inlinePicture } from "../../markup.js";
import { field } from "./fields.js";

export class Plan {
  #option = "";
  /** The spots so far, of a tool that takes several. @type {string[]} */
  #tapped = [];
  #isEnlarged = false;
  /** @type {{svg: string, element: Element | null}} */
  #drawn = { svg: "", element: null };

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
  }

  /** @param {string} option That of the tool which the next taps use. */
  hold(option) {
    this.#option = option;
    this.#tapped = [];
  }

  /**
   * @param {Sheet} sheet
   * @param {Node} undo
   */
  render(sheet, undo) {
    if (!sheet.plan) return null;
    const usable = sheet.tools.filter((tool) => !tool.rule);
    const tool = usable.find(({ option }) => option === this.#option) ?? usable[0];
    const list = sheet.fields.find((field) => field.name === tool.option);
    const enlarge = () => {
      this.#isEnlarged = !this.#isEnlarged;
      this.bench.render();
    };
    return h(
      "section.panel.plan",
      { tabindex: -1 },
      h(
        "div.title",
        {},
        h("h2", {}, _("The board")),
        button(_("Enlarge"), enlarge, { "aria-pressed": this.#isEnlarged }),
        undo,
      ),
      h(
        "div.tools",
        { role: "group", "aria-label": _("What to place") },
        sheet.tools.map((offered) => this.#button(offered, offered === tool, sheet)),
      ),
      h("p.remark.advice", { role: "status" }, this.#advice(tool)),
      h(
        "div.picture",
        {
          class: this.#isEnlarged && "enlarged",
          tabindex: this.#isEnlarged && 0,
          role: "img",
          "aria-label": description(sheet),
          onclick: (event) => this.#tap(tool, event.target.closest("[data-spot]")?.dataset.spot),
        },
        this.#picture(sheet.plan),
      ),
      list && field(this.bench, list),
    );
  }

  /**
   * A house rule's tool ticks that rule.
   * @param {Tool} tool
   * @param {boolean} isHeld
   * @param {Sheet} sheet
   */
  #button({ option, label, symbol, rule }, isHeld, { rules, fields }) {
    const onclick = () => {
      this.hold(option);
      if (rule) this.bench.request({ do: "tick", rule, on: true });
      else this.bench.render();
    };
    const needed = rules.find((known) => known.id === rule)?.title;
    const title = needed && _("This ticks the house rule {rule}.", { rule: needed });
    const clashes = fields.some((field) => field.name === option && field.clashes);
    const classes = [rule && "unticked", clashes && "clashes"].filter(Boolean).join(" ");
    return h(
      "button",
      {
        type: "button",
        onclick,
        title,
        class: classes,
        "data-key": option,
        "aria-pressed": isHeld,
      },
      h("b", { "aria-hidden": true }, symbol),
      h("span", {}, label),
    );
  }

  /** @param {Tool} tool */
  #advice({ taps }) {
    if (this.#tapped.length)
      return _("From {cell}: now tap the other end.", { cell: this.#tapped[0] });
    return taps > 1
      ? _("Tap two cells to join or part them, or type them below.")
      : _("Tap a cell to place or remove one, or type the cells below.");
  }

  /**
   * @param {Tool} tool
   * @param {string | undefined} spot
   */
  #tap({ option, taps }, spot) {
    if (spot === undefined) return;
    const spots = this.#tapped.includes(spot) ? [] : [...this.#tapped, spot];
    this.#tapped = spots.length < taps ? spots : [];
    if (spots.length < taps) this.bench.render();
    else this.bench.request({ do: "place", option, spots });
  }

  /** @param {string} svg */
  #picture(svg) {
    if (svg !== this.#drawn.svg) this.#drawn = { svg, element: inlinePicture(svg) };
    const { element } = this.#drawn;
    element?.setAttribute("aria-hidden", "true");
    for (const spot of element?.querySelectorAll("[data-spot]") ?? []) {
      spot.classList.toggle("tapped", this.#tapped.includes(spot.getAttribute("data-spot") ?? ""));
    }
    return element;
  }
}

/** @param {Sheet} sheet */
function description({ tools, fields }) {
  const placed = fields.filter(
    (field) => field.value && tools.some((tool) => tool.option === field.name),
  );
  return [_("The board"), ...placed.map((field) => `${field.label}: ${field.value}`)].join(". ");
}
