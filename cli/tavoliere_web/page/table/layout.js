// All of the screen but the dock: the header, the players, the panels and the log.

/** @import { Chapter, Frame, Line, Player } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { Painter } from "./panels.js";

/**
 * @param {Table} table
 * @param {Frame} frame
 */
export function header(table, frame) {
  return h(
    "header.top",
    {},
    h("div.heading", {}, table.extras.back(), h("h1", {}, frame.game), h("p", {}, frame.heading)),
    h(
      "ul.players",
      { "aria-label": _("Players") },
      frame.players.map((seated, seat) => player(seated, seat, frame)),
    ),
    h(
      "nav",
      {},
      button(_("Scores"), () => table.request({ do: "scores" })),
      button(_("Rules"), () => table.request({ do: "rule", number: null })),
      button("☰", () => table.show({ kind: "settings" }), { "aria-label": _("Settings") }),
    ),
  );
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {Frame} frame
 */
function player({ name, to_move, away, stand_in }, seat, frame) {
  const isOwn = seat === frame.seat;
  const panel = frame.panels.find((candidate) => candidate.seat === seat);
  const showPanel = (/** @type {Event} */ event) => {
    event.preventDefault();
    const shown = document.querySelector(`[data-panel="${CSS.escape(panel?.name ?? "")}"]`);
    if (shown instanceof HTMLDetailsElement) shown.open = true;
    shown?.scrollIntoView({ block: "start", behavior: "smooth" });
  };
  let remark = "";
  if (stand_in) remark = `@${stand_in}`;
  else if (away) remark = _("away");
  else if (isOwn) remark = _("you");
  return h(
    "li",
    { class: to_move && "to-move" },
    to_move && h("span.waited", { role: "img", "aria-label": _("to move") }, "▶"),
    h("bdi", {}, panel ? h("a", { href: location.hash || "#", onclick: showPanel }, name) : name),
    remark && h("small", {}, remark),
  );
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
 * It stays until the person closes it or does something, and never stands in their way.
 * @param {Table} table
 * @param {Frame} frame
 */
export function announcement(table, frame) {
  const close = () => {
    table.announcement = null;
    setTimeout(() => table.render());
  };
  return (
    table.announcement &&
    h(
      "div.announcement",
      { role: "status", "data-key": table.announcement.name, onclick: close },
      new Painter(table, frame).panel(table.announcement),
      button("×", close, { "aria-label": _("Close") }),
    )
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
