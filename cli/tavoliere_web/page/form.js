// `Form`: choosing a game, its house rules, its options and its players.

/** @import { Field, Fields, Games, Message } from "./protocol.js" */

import { button, h, select, tick } from "./dom.js";
import { _ } from "./language.js";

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
  /** For each seat, a bot, or "" for a person. */
  kinds = ["", "smart"];
  /** @type {string[]} */
  names = [];
  aids = true;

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
      const distance = (/** @type {number} */ count) => Math.abs(count - this.kinds.length);
      this.#seat(message.counts.toSorted((a, b) => distance(a) - distance(b))[0]);
    }
  }

  render() {
    const { games, fields, choice } = this;
    if (!games || !fields) return null;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const players = this.kinds.map((bot, seat) =>
        bot ? `@${bot}` : this.names[seat]?.trim() || usualName(seat),
      );
      this.line.request({ do: "start", ...this.choice, players, aids: this.aids });
    };
    /** @type {[string, string][]} */
    const titles = games.games.map((it) => [
      it.id,
      it.family === it.title ? it.title : `${it.family}: ${it.title}`,
    ]);
    const chosen = select(titles, choice.game, (game) =>
      this.#change({ game, rules: [], options: {} }),
    );
    const options = (/** @type {boolean} */ rare) =>
      fields.options.filter((it) => it.rare === rare).map((it) => this.#option(it));
    return h(
      "form",
      { onsubmit },
      h("label.field", {}, _("Game"), chosen),
      h("p.remark", {}, games.games.find((it) => it.id === choice.game)?.description),
      this.#players(fields.counts, games.bots),
      fields.rules.length > 0 &&
        this.#folded(
          "rules",
          _("House rules"),
          fields.rules.map((it) => this.#rule(it)),
        ),
      this.#folded("options", _("Options"), [
        tick(_("Aids: forecasts, lit moves and hints"), this.aids, (aids) =>
          Object.assign(this, { aids }),
        ),
        ...options(false),
        this.#folded("rare", _("Rarely changed"), options(true)),
      ]),
      fields.problem && h("p.notice.refusal", { role: "alert" }, fields.problem),
      button(_("Start the game"), () => {}, { type: "submit", class: "primary" }),
    );
  }

  /** @param {Partial<Form["choice"]>} changes */
  #change(changes) {
    this.line.request({ do: "describe", ...Object.assign(this.choice, changes) });
  }

  /** @param {number} count */
  #seat(count) {
    const last = this.kinds.at(-1) ?? "";
    this.kinds = Array.from({ length: count }, (_none, seat) => this.kinds[seat] ?? last);
  }

  /**
   * @param {number[]} counts
   * @param {string[]} bots
   */
  #players(counts, bots) {
    /** @type {[string, string][]} */
    const kinds = [
      ["", _("A person")],
      ...bots.map((it) => /** @type {[string, string]} */ ([it, `@${it}`])),
    ];
    const redrawn =
      (/** @type {(value: string) => unknown} */ change) => (/** @type {string} */ value) => {
        change(value);
        this.line.client.render();
      };
    const seats = this.kinds.map((kind, seat) => {
      const oninput = (/** @type {any} */ event) =>
        Reflect.set(this.names, seat, event.target.value);
      const name = {
        value: this.names[seat],
        placeholder: usualName(seat),
        maxlength: 200,
        oninput,
      };
      const label = { "aria-label": _("Seat {number}", { number: seat + 1 }) };
      return h(
        "div.seat",
        {},
        select(
          kinds,
          kind,
          redrawn((bot) => Reflect.set(this.kinds, seat, bot)),
          label,
        ),
        !kind &&
          h("input", {
            type: "text",
            "aria-label": _("Name in seat {number}", { number: seat + 1 }),
            ...name,
          }),
      );
    });
    const count = select(
      counts.map((it) => [String(it), String(it)]),
      String(this.kinds.length),
      redrawn((it) => this.#seat(Number(it))),
    );
    return h("div.seats", {}, h("label.field", {}, _("Players"), count), seats);
  }

  /** @param {import("./protocol.js").Entry} rule */
  #rule({ id, title, description }) {
    const others = this.choice.rules.filter((it) => it !== id);
    return tick(
      [h("b", {}, title), h("small", {}, description)],
      this.choice.rules.includes(id),
      (on) => this.#change(on ? { rules: [...others, id] } : { rules: others }),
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

/** @param {number} seat */
function usualName(seat) {
  return _("Player {number}", { number: seat + 1 });
}
