// `Form`: choosing a game, its house rules, its options and its players.

/** @import { Field, Fields, Games, Message } from "./protocol.js" */

import { button, h, select, tick } from "./dom.js";
import { _ } from "./language.js";
import { Seats } from "./seats.js";

export class Form {
  /** @type {Games | null} */
  games = null;
  /** @type {Fields | null} */
  fields = null;
  choice = {
    game: "",
    rules: /** @type {string[]} */ ([]),
    options: /** @type {Record<string, string>} */ ({}),
  };
  seats = new Seats(() => this.line.client.render());
  aids = true;
  #isStarting = false;

  /** @param {import("./line.js").Line} line */
  constructor(line) {
    this.line = line;
  }

  load() {
    this.line.request({ do: "games" });
  }

  /** @param {Message} message */
  receive(message) {
    if (message.kind === "games") {
      this.games = message;
      this.#change({ game: this.choice.game || message.games[0]?.id });
    } else if (message.kind === "form") {
      this.fields = message;
      this.seats.fit(message.counts);
    }
  }

  render() {
    const { games, fields, choice } = this;
    if (!games || !fields) return null;
    this.#isStarting &&= this.line.isBusy;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (this.#isStarting) return;
      this.#isStarting = true;
      const { players } = this.seats;
      this.line.request({ do: "start", ...this.choice, players, aids: this.aids });
    };
    /** @type {[string, string][]} */
    const titles = games.games.map((game) => [
      game.id,
      game.family === game.title ? game.title : `${game.family}: ${game.title}`,
    ]);
    const chosen = select(titles, choice.game, (game) =>
      this.#change({ game, rules: [], options: {} }),
    );
    const options = (/** @type {boolean} */ rare) =>
      fields.options.filter((option) => option.rare === rare).map((option) => this.#option(option));
    return h(
      "form",
      { onsubmit },
      h("label.field", {}, _("Game"), chosen),
      h("p.remark", {}, games.games.find((game) => game.id === choice.game)?.description),
      this.seats.render(fields.counts, games.bots),
      fields.rules.length > 0 &&
        this.#folded(
          "rules",
          _("House rules"),
          fields.rules.map((rule) => this.#rule(rule)),
        ),
      this.#folded("options", _("Options"), [
        tick(_("Aids: forecasts, lit moves and hints"), this.aids, (aids) => {
          this.aids = aids;
        }),
        ...options(false),
        this.#folded("rare", _("Rarely changed"), options(true)),
      ]),
      fields.problem && h("p.notice.refusal", { role: "alert" }, fields.problem),
      button(_("Start the game"), () => {}, { type: "submit", class: "primary" }),
    );
  }

  /** @param {Partial<Form["choice"]>} changes */
  #change(changes) {
    Object.assign(this.choice, changes);
    this.line.request({ do: "describe", ...this.choice });
  }

  /** @param {import("./protocol.js").Entry} rule */
  #rule({ id, title, description }) {
    // Read at the tap: the form is not redrawn until the last tap has been answered.
    const others = () => this.choice.rules.filter((rule) => rule !== id);
    return tick(
      [h("b", {}, title), h("small", {}, description)],
      this.choice.rules.includes(id),
      (on) => this.#change({ rules: on ? [...others(), id] : others() }),
    );
  }

  /** @param {Field} field */
  #option({ name, label, help, value, choices, numeric }) {
    const shown = this.choice.options[name] ?? value;
    const change = (/** @type {string} */ text) =>
      this.#change({ options: { ...this.choice.options, [name]: text } });
    const input = Object.keys(choices).length
      ? select(Object.entries(choices), shown, change)
      : h("input", {
          type: "text",
          inputmode: numeric && "numeric",
          value: shown,
          onchange: (event) => change(event.target.value),
        });
    return h(
      "label.field",
      { "data-key": name },
      h("span", {}, label, help !== label && h("small", {}, help)),
      input,
    );
  }

  /**
   * @param {string} key
   * @param {string} title
   * @param {Node[]} body
   */
  #folded(key, title, body) {
    const open = key === "rules" && this.choice.rules.length > 0;
    return h("details", { "data-key": key, open }, h("summary", {}, title), body);
  }
}
