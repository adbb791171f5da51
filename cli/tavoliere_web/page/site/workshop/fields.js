// The variant's name, its house rules and its options.

/** @import { Bench, Field, Sheet } from "./types.js" */

import { button, h, select, tick } from "../../dom.js";
import { _ } from "../../language.js";

/**
 * @param {string} key
 * @param {string} title
 * @param {(import("../../dom.js").Child | import("../../dom.js").Child[])[]} body
 */
export function panel(key, title, ...body) {
  return h(`section.panel.${key}`, { tabindex: -1 }, h("h2", {}, title), ...body);
}

/**
 * @param {string} key
 * @param {Node | string} title
 * @param {Node[]} body
 */
export function folded(key, title, body, open = false) {
  return h("details", { "data-key": key, open }, h("summary", {}, title), body);
}

/**
 * @param {Bench} bench
 * @param {Sheet} sheet
 * @param {Node} shortcuts
 */
export function naming(bench, sheet, shortcuts) {
  const { parent, parents } = sheet;
  const text = (/** @type {"title" | "description"} */ key, placeholder = "", maxlength = 80) => {
    const onchange = (/** @type {any} */ { target }) =>
      bench.request({ do: "label", [key]: target.value });
    return h("input", { type: "text", value: sheet[key], placeholder, maxlength, onchange });
  };
  const choice = select(Object.entries(parents), parent, (game) =>
    bench.request({ do: "extend", game }),
  );
  return panel(
    "naming",
    _("Your variant"),
    h("label.field", {}, _("Title"), text("title", _("My variant"))),
    h("label.field", {}, _("The idea"), text("description", "", 300)),
    Object.keys(parents).length > 1 && h("label.field", {}, _("Based on"), choice),
    shortcuts,
  );
}

/**
 * @param {Bench} bench
 * @param {Sheet} sheet
 */
export function choices(bench, { draft, rules, fields, tools }) {
  const ticked = rules.filter((rule) => draft.extends.includes(rule.id));
  const ticks = rules.map((rule) =>
    tick([h("b", {}, rule.title), h("small", {}, rule.description)], ticked.includes(rule), (on) =>
      bench.request({ do: "tick", rule: rule.id, on }),
    ),
  );
  const typed = fields.filter((option) => !tools.some((tool) => tool.option === option.name));
  const group = (/** @type {string} */ key, /** @type {string} */ title, rare = false) => {
    const own = typed.filter((option) => option.rare === rare);
    const changed = own.filter((option) => option.changed).map((option) => option.label);
    const body = own.map((option) => field(bench, option));
    return own.length > 0 && folded(key, heading(title, changed), body, !rare);
  };
  const isWide = matchMedia("(min-width: 60rem)").matches;
  const titles = ticked.map((rule) => rule.title);
  if (!rules.length && !typed.length) return null;
  return h(
    "section.panel.choices",
    {},
    rules.length > 0 && folded("rules", heading(_("House rules"), titles), ticks, isWide),
    group("options", _("Options")),
    group("rare", _("Board size and other options"), true),
  );
}

/**
 * A folded part says what has been changed in it.
 * @param {string} title
 * @param {string[]} changed
 */
function heading(title, changed) {
  return h("span", {}, h("h2", {}, title), " ", h("small", {}, changed.join(", ")));
}

/**
 * @param {Bench} bench
 * @param {Field} field
 */
export function field(bench, { name, label, help, value, choices, numeric, changed, clashes }) {
  const change = (/** @type {string | null} */ text) =>
    bench.request({ do: "set", option: name, text });
  const id = `option-${name}`;
  const common = {
    id,
    "aria-invalid": clashes,
    "aria-describedby": `${id}-help${clashes ? " clash" : ""}`,
  };
  const input = Object.keys(choices).length
    ? select(Object.entries(choices), value, change, common)
    : h("input", {
        ...common,
        type: "text",
        inputmode: numeric && "numeric",
        autocomplete: "off",
        value,
        onchange: (event) => change(event.target.value),
      });
  const usual = _("Put back: {option}", { option: label });
  const reset = () => {
    change(null);
    document.getElementById(id)?.parentElement?.focus();
  };
  return h(
    "div.field.option",
    { "data-key": name, class: changed && "changed", tabindex: -1 },
    h("label", { for: id }, label),
    changed && button("↺", reset, { "aria-label": usual, title: usual }),
    input,
    h("small", { id: `${id}-help` }, help),
  );
}
