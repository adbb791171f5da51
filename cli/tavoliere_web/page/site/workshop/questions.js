// `Questions`: a designer's three questions, each with the blanks that it needs.

/** @import { Sheet } from "./types.js" */

import { button, h, select } from "../../dom.js";
import { _ } from "../../language.js";
import { folded } from "./fields.js";

export class Questions {
  #figure = "rounds";
  /** What is wanted of each figure. A rate is in percent. @type {Record<string, number>} */
  #targets = { rounds: 10, score: 10, nobody_wins: 10, "seat_wins.0": 50 };
  #key = "";
  /** @type {Record<string, {least?: number, most?: number}>} */
  #ranges = {};
  #thing = "";

  /**
   * @param {(question: object) => void} ask
   * @param {() => void} render
   */
  constructor(ask, render) {
    this.ask = ask;
    this.changed = render;
  }

  /** @param {Sheet} sheet */
  render(sheet) {
    const skill = button(_("Find out"), () => this.ask({ question: "skill" }));
    const slow = _("Bots of four strengths play each other. It takes some minutes.");
    return [
      sheet.dials.length > 0 &&
        folded("values", _("Which value gives the game that I want?"), this.#values(sheet)),
      Object.keys(sheet.things).length > 0 &&
        folded("gift", _("Is this card or tile too strong?"), this.#gift(sheet)),
      folded("skill", _("Is there skill, and is it exciting?"), [h("p.remark", {}, slow), skill]),
    ];
  }

  /** @param {Sheet} sheet */
  #values({ dials }) {
    const dial = dials.find(({ key }) => key === this.#key) ?? dials[0];
    this.#ranges[dial.key] ??= {};
    const typed = this.#ranges[dial.key];
    const range = () => ({ least: dial.least, most: dial.most, ...typed });
    const figure = this.#figure;
    /** @type {[string, string][]} */
    const figures = [
      ["rounds", _("Rounds in a game")],
      ["score", _("A player's score")],
      ["nobody_wins", _("Games in 100 that everybody loses")],
      ["seat_wins.0", _("Games in 100 that the first player wins")],
    ];
    const figureChoice = select(figures, figure, (chosen) => {
      this.#figure = chosen;
      this.changed();
    });
    const dialChoice = select(
      dials.map(({ key, label }) => [key, label]),
      dial.key,
      (chosen) => {
        this.#key = chosen;
        this.changed();
      },
    );
    const search = () => {
      const target = this.#targets[figure];
      this.ask({ question: "balance", figure, target, key: dial.key, ...range() });
    };
    return [
      h("label.field", {}, _("What matters"), figureChoice),
      number(_("How many you want"), this.#targets[figure], (value) => {
        this.#targets[figure] = value;
      }),
      h("label.field", {}, _("What may change"), dialChoice),
      number(_("Its least value"), range().least, (value) => {
        typed.least = value;
      }),
      number(_("Its greatest value"), range().most, (value) => {
        typed.most = value;
      }),
      button(_("Find the value"), search),
    ];
  }

  /** @param {Sheet} sheet */
  #gift({ things }) {
    const chosen = () => (this.#thing in things ? this.#thing : Object.keys(things)[0]);
    const choice = select(Object.entries(things), chosen(), (name) => {
      this.#thing = name;
    });
    return [
      h("label.field", {}, _("One player starts with"), choice),
      button(_("Give it to a bot"), () => this.ask({ question: "give", thing: chosen() })),
    ];
  }
}

/**
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} change
 */
function number(label, value, change) {
  const oninput = (/** @type {any} */ { target }) => change(Math.round(Number(target.value)));
  return h("label.field", {}, label, h("input", { type: "number", value, oninput }));
}
