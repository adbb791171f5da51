// `Seats`: choosing how many play, and who.

import { h, select } from "./dom.js";
import { _ } from "./language.js";

export class Seats {
  /** For each seat, a bot, or "" for a person. */
  kinds = ["", "smart"];
  /** @type {string[]} */
  names = [];

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** As a match takes them. */
  get players() {
    return this.kinds.map((bot, seat) =>
      bot ? `@${bot}` : this.names[seat]?.trim() || usualName(seat),
    );
  }

  /**
   * Take the nearest of the numbers of players that a game allows.
   * @param {number[]} counts
   */
  fit(counts) {
    const distance = (/** @type {number} */ count) => Math.abs(count - this.kinds.length);
    const [nearest] = [...counts].sort((a, b) => distance(a) - distance(b));
    this.#seat(nearest);
  }

  /**
   * @param {number[]} counts
   * @param {string[]} bots
   */
  render(counts, bots) {
    /** @type {[string, string][]} */
    const kinds = [
      ["", _("A person")],
      ...bots.map((bot) => /** @type {[string, string]} */ ([bot, `@${bot}`])),
    ];
    const redrawn =
      (/** @type {(value: string) => unknown} */ change) => (/** @type {string} */ value) => {
        change(value);
        this.redraw();
      };
    const seats = this.kinds.map((kind, seat) => {
      const oninput = (/** @type {any} */ event) => {
        this.names[seat] = event.target.value;
      };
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
          redrawn((bot) => {
            this.kinds[seat] = bot;
          }),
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
      counts.map((count) => [String(count), String(count)]),
      String(this.kinds.length),
      redrawn((chosen) => this.#seat(Number(chosen))),
    );
    return h("div.seats", {}, h("label.field", {}, _("Players"), count), seats);
  }

  /** @param {number} count */
  #seat(count) {
    const last = this.kinds.at(-1) ?? "";
    this.kinds = Array.from({ length: count }, (_none, seat) => this.kinds[seat] ?? last);
  }
}

/** @param {number} seat */
function usualName(seat) {
  return _("Player {number}", { number: seat + 1 });
}
