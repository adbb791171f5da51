// What opens over the table: a rule, the scores, the whole log, a warning or the settings.

/** @import { Frame, Rules, Scores } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { button, h, select, tick } from "../dom.js";
import { _, LANGUAGES } from "../language.js";
import { prose } from "../markup.js";
import { preferences } from "../storage.js";
import { allowNotifications, canNotify } from "./attention.js";
import { chapters, ruleLink } from "./layout.js";
import { distinctName } from "./players.js";

const LATEST_MOMENT = 1e9; // the table shows the nearest that there is

/**
 * @param {Table} table
 * @param {Frame} frame
 * @param {NonNullable<Table["sheet"]>} sheet
 */
export function sheet(table, frame, sheet) {
  const [title, ...body] = contents(table, frame, sheet);
  return h(
    "div.sheet",
    { "data-key": String(title) },
    h(
      "div.title",
      {},
      h("h2", { id: "sheet-title" }, title),
      button("×", () => table.show(null), { "aria-label": _("Close") }),
    ),
    h("div.body", { tabindex: 0 }, body),
  );
}

/**
 * @param {Table} table
 * @param {Frame} frame
 * @param {NonNullable<Table["sheet"]>} sheet
 * @returns {import("../dom.js").Child[]} The title, and then the body.
 */
function contents(table, frame, sheet) {
  switch (sheet.kind) {
    case "rule": {
      const all = button(_("All the rules"), () => table.request({ do: "rule", number: null }));
      return [`${sheet.number} ${sheet.title}`, ruleText(table, sheet.html), all];
    }
    case "rules":
      return [_("Rules"), ruleText(table, sheet.html), ...ruleList(table, sheet)];
    case "scores":
      return [_("Scores"), scoreTable(table, sheet)];
    case "log":
      return [_("Log"), lookBack(table, frame), h("div.log", {}, chapters(table, sheet.log))];
    case "warning": {
      const undo = () => {
        table.request({ do: "undo", revision: frame.revision, sure: true });
        table.show(null);
      };
      const buttons = [
        button(_("Undo all the same"), undo),
        button(_("Cancel"), () => table.show(null)),
      ];
      return [_("Undo"), h("p", {}, sheet.text), h("div.tools", {}, buttons)];
    }
    case "settings":
      return [_("Settings"), ...settings(table, frame)];
  }
}

/**
 * @param {Table} table
 * @param {Frame} frame
 */
function lookBack(table, frame) {
  const onclick = () => {
    table.show(null);
    table.request({ do: "replay", moment: LATEST_MOMENT });
  };
  return !frame.replay && !table.extras.isGuided() && button(_("Step back through it"), onclick);
}

/**
 * @param {Table} table
 * @param {string} html
 */
function ruleText(table, html) {
  const onclick = (/** @type {any} */ event) => {
    const address = event.target.closest("a")?.getAttribute("href");
    event.preventDefault();
    if (address) table.request({ do: "rule", number: address.slice(1) });
  };
  return h("div.prose", { onclick }, prose(html));
}

/**
 * @param {Table} table
 * @param {Rules} book
 */
function ruleList(table, { rules }) {
  return rules.flatMap(({ number, title, section }, at) => [
    section !== rules[at - 1]?.section && section && h("h3", {}, section),
    button(`${number} ${title}`, () => table.request({ do: "rule", number }), { class: "entry" }),
  ]);
}

/**
 * @param {Table} table
 * @param {Scores} scores
 */
export function scoreTable(table, { names, rows }) {
  const head = h(
    "tr",
    {},
    h("td"),
    names.map((_name, seat) => h("th", { scope: "col" }, distinctName(names, seat))),
  );
  const body = rows.map(({ label, rule, values, is_total }) =>
    h(
      "tr",
      { class: is_total && "total" },
      h("th", { scope: "row" }, label, " ", ruleLink(table, rule)),
      values.map((value) => h("td", {}, value ?? "–")),
    ),
  );
  const scroller = { tabindex: 0, role: "group", "aria-label": _("Scores") };
  return h("div.scores", scroller, h("table", {}, h("thead", {}, head), h("tbody", {}, body)));
}

/**
 * @param {Table} table
 * @param {Frame} frame
 */
function settings(table, frame) {
  const { language, theme, sound, numbers, aids, muted } = preferences;
  /** @type {[string, string][]} */
  const themes = [
    ["", _("As the device")],
    ["light", _("Light")],
    ["dark", _("Dark")],
  ];
  const asked = Object.entries(frame.own.length ? frame.mutable : {}).map(([name, label]) =>
    tick(label, !muted.includes(name), (isAsked) =>
      table.prefer({ muted: isAsked ? muted.filter((other) => other !== name) : [...muted, name] }),
    ),
  );
  return [
    h(
      "label.field",
      {},
      _("Language"),
      select(Object.entries(LANGUAGES), language, (chosen) => table.prefer({ language: chosen })),
    ),
    h(
      "label.field",
      {},
      _("Colours"),
      select(themes, theme, (chosen) => table.prefer({ theme: chosen })),
    ),
    frame.panels.some((panel) => panel.svg.includes('class="scenery"')) &&
      tick(_("Cell numbers in full"), numbers, (isOn) => table.prefer({ numbers: isOn })),
    tick(_("A sound on my turn"), sound, (isOn) => table.prefer({ sound: isOn })),
    canNotify() && notifications(table),
    frame.allows_aids
      ? tick(_("Aids: forecasts, lit moves and hints"), aids, (isOn) =>
          table.prefer({ aids: isOn }),
        )
      : h("p", {}, _("This table plays without aids.")),
    ...asked,
    typeof frame.persona === "string" && persona(table, frame.persona),
    h("div.tools", {}, frame.can_delegate && delegate(table, frame), table.extras.settings()),
  ];
}

/**
 * The browser asks for its permission only when the person ticks this.
 * @param {Table} table
 */
function notifications(table) {
  const label = _("A notification on my turn, while this page is hidden");
  const isOn = preferences.notify && Notification.permission === "granted";
  return tick(label, isOn, async (isWanted) => {
    const notify = isWanted && (await allowNotifications());
    if (isWanted && !notify) {
      const text = _("This browser does not let the page send notifications.");
      table.refusal = { kind: "refusal", text, rule: null };
      table.sheet = null;
    }
    table.prefer({ notify });
  });
}

/**
 * @param {Table} table
 * @param {Frame} frame
 */
function delegate(table, frame) {
  const { name } = frame.players[frame.seat ?? 0];
  const isShared = frame.own.length > 1;
  const label = isShared
    ? _("Leave {name}'s seat to a bot", { name })
    : _("Leave my seat to a bot");
  return button(label, () => {
    table.show(null);
    table.request({ do: "delegate" });
  });
}

/**
 * @param {Table} table
 * @param {string} name
 */
function persona(table, name) {
  const onchange = (/** @type {any} */ event) =>
    table.request({ do: "rename", persona: event.target.value });
  const input = h("input", { type: "text", value: name, maxlength: 200, onchange });
  return h("label.field", {}, _("Your character"), input);
}
