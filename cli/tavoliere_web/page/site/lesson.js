// What a reader is told during a guided first game.

import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { ruleLink } from "../table/layout.js";

/**
 * @typedef {{kind: "guidance", step: number, steps: number, text: string,
 *   rules: string[]}} Guidance
 */

/**
 * @param {import("./host.js").Host} host
 * @param {Guidance} guidance
 */
export function lessonNotice(host, { step, steps, text, rules }) {
  const label = _("Step {step} of {steps}", { step, steps });
  const cited = rules.flatMap((rule) => [" ", ruleLink(host.table, rule)]);
  return h(
    "div.notice.lesson",
    {},
    h("p", { role: "status" }, text, cited),
    h("progress", { value: step, max: steps, "aria-label": label }),
    h("small", { "aria-hidden": "true" }, `${step}/${steps}`),
    button(_("Skip the lesson"), () => host.request({ do: "skip" })),
  );
}
