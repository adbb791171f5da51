// A line of text and blanks. Python says what each blank takes, and what filling it does.

/** @import { Bench, Blank, Line } from "./types.js" */

import { button, h, select } from "../../dom.js";

/**
 * @param {Bench} bench
 * @param {Line} line
 * @param {import("../../dom.js").Child} [last] Something more, at its end.
 */
export function line(bench, { name, style, pieces }, last) {
  const drawn = pieces.map((piece) => {
    if (typeof piece === "string") return h("span", {}, piece);
    const control = blank(bench, piece);
    return style === "field" ? h("label.field", {}, piece.label, control) : control;
  });
  return h(`div.line.as-${style}`, { "data-key": name }, drawn, last);
}

/**
 * @param {Bench} bench
 * @param {Blank} blank
 */
function blank(bench, blank) {
  const { key, kind, label, value, face, least, most, is_idle } = blank;
  const fill = (/** @type {string} */ text) => bench.request({ do: "fill", blank: key, text });
  const named = { "data-key": key, "aria-label": label };
  const typed = {
    ...named,
    value,
    onchange: (/** @type {any} */ { target }) => fill(target.value),
  };
  switch (kind) {
    case "choice":
    case "menu":
      return chooser(blank, fill);
    case "number": {
      const inputmode = least >= 0 && "numeric"; // a keypad has no minus
      const input = h("input", { ...typed, type: "number", min: least, max: most, inputmode });
      input.style.setProperty("--digits", String(value.length));
      return input;
    }
    case "text":
      return h("input", { ...typed, type: "text", maxlength: most, autocomplete: "off" });
    case "tick": {
      const onchange = (/** @type {any} */ { target }) => fill(target.checked ? "on" : "");
      const box = h("input", { type: "checkbox", checked: !!value, disabled: is_idle, onchange });
      return h("label.tick", { "data-key": key }, box, h("span", {}, label));
    }
    case "board":
      return button(label, () => bench.goToBoard(value), { "data-key": key, class: "primary" });
    default:
      return button(face, () => is_idle || fill(""), {
        "data-key": key,
        "aria-label": face.includes(label) ? undefined : label,
        title: !face.includes(label) && label,
        "aria-disabled": is_idle,
      });
  }
}

/**
 * @param {Blank} blank
 * @param {(text: string) => void} fill
 */
function chooser({ key, kind, label, value, face, choices, is_idle }, fill) {
  /** @type {[string, string][]} */
  const own = choices.some(([choice]) => choice === value) ? [] : [[value, face]];
  const list = select([...own, ...choices], value, (text) => text !== value && fill(text), {
    "aria-label": label,
    title: label,
    disabled: is_idle,
  });
  const shown = h("span", { "aria-hidden": true }, face);
  return h(`span.chooser.${kind}`, { "data-key": key }, shown, list);
}
