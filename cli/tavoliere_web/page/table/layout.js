// All of the screen but the dock: the header, the panels and the log.

/** @import { Chapter, Frame, Line } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { Painter } from "./panels.js";
import { players } from "./players.js";

/**
 * @param {Table} table
 * @param {Frame} frame
 */
export function header(table, frame) {
  return h(
    "header.top",
    {},
    h("div.heading", {}, table.extras.back(), h("h1", {}, frame.game), h("p", {}, frame.heading)),
    players(frame),
    h(
      "nav",
      {},
      iconButton("scores", _("Scores"), () => table.request({ do: "scores" })),
      iconButton("rules", _("Rules"), () => table.request({ do: "rule", number: null })),
      iconButton("settings", _("Settings"), () => table.show({ kind: "settings" })),
    ),
  );
}

/**
 * A button with one of the pictures in `icons.css`.
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, import("../dom.js").Value>} attributes
 */
export function iconButton(icon, label, onclick, attributes = {}) {
  // A narrow header shows only the picture, so the label is given as a name too.
  const names = { "data-icon": icon, "data-key": icon, "aria-label": label };
  return button(label, onclick, { ...names, ...attributes });
}

/**
 * @param {Table} table
 * @param {Frame} frame
 */
export function felt(table, frame) {
  const painter = new Painter(table, frame);
  const [first, ...others] = frame.panels.map((panel, place) => {
    const isRivals = panel.seat !== null && panel.seat !== frame.seat;
    return painter.panel(panel, place > 0 && isRivals);
  });
  const isBoard = Boolean(frame.panels[0]?.svg);
  const log = h(
    "section.panel.log",
    {},
    h(
      "div.title",
      {},
      h("h2", {}, _("Log")),
      !frame.replay && button(_("All of it"), () => table.request({ do: "log" })),
    ),
    chapters(table, frame.log),
  );
  return h(
    "main.felt",
    { class: isBoard && "board" },
    h("div.near", { tabindex: 0 }, first, !isBoard && h("div.others", {}, others)),
    h("div.far", { tabindex: 0 }, isBoard ? others : [], log),
  );
}

/**
 * The latest comes first, so that nobody scrolls to find it.
 * @param {Table} table
 * @param {Chapter[]} log
 */
export function chapters(table, log) {
  return [...log].reverse().map(({ heading, lines }) =>
    h(
      "div.chapter",
      {},
      h("h3", {}, heading),
      h(
        "ul",
        {},
        [...lines].reverse().map((entry) => line(table, entry)),
      ),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Line} line
 */
export function line(table, { text, rule, new: isNew }) {
  return h("li", { class: isNew && "new" }, text, " ", ruleLink(table, rule));
}

/**
 * @param {Table} table
 * @param {string | null | undefined} number
 */
export function ruleLink(table, number) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    table.request({ do: "rule", number });
  };
  const label = number && _("Rule {number}", { number });
  return (
    number && h("a.rule", { href: location.hash || "#", onclick, "aria-label": label }, number)
  );
}
