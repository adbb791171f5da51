// What a reader is told while they try a worked example.

import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { ruleLink } from "../table/layout.js";

/**
 * @typedef {{kind: "example", game: string, name: string, title: string, description: string,
 *   rules: string[], moves: {name: string, text: string}[], refused: string[]}} Example
 */

/**
 * @param {import("./host.js").Host} host
 * @param {Example} example
 */
export function exampleNotice(host, example) {
  const { game, name, title, description, rules, moves, refused } = example;
  const movers = new Set(moves.map((move) => move.name));
  const told = moves.map((move) => h("li", {}, movers.size > 1 && `${move.name}: `, move.text));
  const attempts = refused.map((move) =>
    button(move, () => host.request({ do: "attempt", example: { game, name }, move })),
  );
  return h(
    "details.notice.example",
    { open: matchMedia("(min-width: 60rem)").matches },
    h("summary", {}, _("Example: {title}", { title })),
    h(
      "p",
      {},
      description,
      rules.flatMap((rule) => [" ", ruleLink(host.table, rule)]),
    ),
    told.length > 0 && [
      h("p.remark", {}, _("Play as you like. The example goes:")),
      h("ol", {}, told),
    ],
    attempts.length > 0 && [
      h("p.remark", {}, _("Not allowed at the example's end. Try one, and see why:")),
      h("div.attempts", {}, attempts),
    ],
    button(_("Start again"), () => host.request({ do: "example", game, name })),
  );
}
