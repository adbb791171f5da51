// `Rules`: the variant's own rules, and the shelf of ideas. It knows no game and no rule.

/** @import { Bench, Item, Sheet } from "./types.js" */

import { button, h } from "../../dom.js";
import { _ } from "../../language.js";
import { line } from "./blanks.js";
import { folded } from "./fields.js";

export class Rules {
  /** The key of the item that was open when the page was last drawn. */
  #opened = "";

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
  }

  /**
   * @param {Sheet} sheet
   * @param {Node} undo
   */
  render({ written, ideas }, undo) {
    const advice = _("Add a rule, and tap its words to change them.");
    // A card has menus of its own, which look just like the variant's.
    const isInCard = written.children.some((item) => item.children.some((card) => card.is_open));
    return h(
      "section.panel.written",
      { tabindex: -1 },
      h("div.title", {}, h("h2", {}, _("Your own rules")), undo),
      ideas.length > 0 && this.#shelf(ideas),
      written.inherited.length > 0 && this.#inherited(written.inherited),
      written.children.length === 0 && h("p.remark", {}, advice),
      written.children.map((item) => this.#item(item, "")),
      !isInCard && written.closing_lines.map((own) => line(this.bench, own)),
    );
  }

  /**
   * Bring an item that has just opened or closed into view, with the focus.
   * @param {Sheet} sheet
   * @param {boolean} isFocusLost Has one of its own controls gone, while it had the focus?
   */
  reveal({ written: { opened } }, isFocusLost) {
    const before = this.#opened;
    this.#opened = opened;
    if (opened === before && !isFocusLost) return;
    const item = itemElement(opened || before);
    const target = item?.querySelector(".summary") ?? document.querySelector(".panel.written");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    if (opened === before) return;
    const isTall = item && item.offsetHeight > innerHeight * 0.75;
    item?.scrollIntoView({ block: isTall ? "start" : "nearest" });
  }

  /** @param {Sheet["ideas"]} ideas */
  #shelf(ideas) {
    const entries = ideas.map(({ name, title, description }) => {
      const onclick = (/** @type {any} */ { currentTarget }) => {
        const shelf = currentTarget.closest("details");
        shelf.open = false;
        shelf.querySelector("summary").focus({ preventScroll: true });
        shelf.closest(".panel").scrollIntoView();
        this.bench.request({ do: "borrow", idea: name });
      };
      const texts = [h("b", {}, title), h("small", {}, description)];
      return h("button.idea", { type: "button", "data-key": name, onclick }, texts);
    });
    return folded("ideas", h("b", {}, _("Start from an idea")), entries);
  }

  /** @param {Sheet["written"]["inherited"]} inherited */
  #inherited(inherited) {
    const texts = inherited.map(({ title, sentence }) =>
      h("p", {}, h("b", {}, h("bdi", {}, title), "."), " ", sentence),
    );
    const adopt = button(_("Edit these rules"), () => this.bench.request({ do: "adopt" }));
    const title = _("The rules that it starts with");
    return folded("inherited", title, [h("div.inherited", {}, texts, adopt)], true);
  }

  /**
   * @param {Item} item
   * @param {string} owner The key of the item that stays open when this one closes.
   * @returns {HTMLElement}
   */
  #item(item, owner) {
    const unfold = (/** @type {string} */ key) => this.bench.request({ do: "unfold", item: key });
    const openChild = item.children.find((child) => child.is_open);
    const isEdited = item.is_open && !openChild;
    const summary = h(
      "button.summary",
      {
        type: "button",
        "aria-expanded": item.is_open,
        onclick: () => unfold(isEdited ? owner : item.key),
      },
      h("span", {}, h("small.tag", {}, item.tag), " ", h("b", {}, item.title)),
      !openChild && h("span", {}, item.problem || item.sentence),
    );
    const classes = [item.is_open && "open", openChild && "ancestor", item.problem && "unsound"];
    const attributes = { "data-key": item.key, class: classes.filter(Boolean).join(" ") };
    if (openChild) return h("div.item", attributes, summary, this.#item(openChild, item.key));
    const done = button(_("Done"), () => unfold(owner), { class: "primary done" });
    return h(
      "div.item",
      attributes,
      summary,
      item.lines.map((own) => line(this.bench, own)),
      item.children.map((child) => this.#item(child, item.key)),
      item.closing_lines.map((own, index, all) =>
        line(this.bench, own, index === all.length - 1 && done),
      ),
    );
  }
}

/** @param {string} key */
function itemElement(key) {
  const found = document.querySelector(`.item[data-key="${CSS.escape(key)}"]`);
  return found instanceof HTMLElement ? found : null;
}
