// What has just happened, in a few lines that stay, with the way to the whole log.

/** @import { Frame } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { Painter } from "./panels.js";

const LINES_FROM_THE_LOG = 2;

/**
 * @param {Table} table
 * @param {Frame} frame
 */
export function summary(table, frame) {
  const isBrief = frame.path?.length || frame.shortlist?.length || frame.hint || frame.replay;
  const scroller = { tabindex: 0, role: "group", "aria-label": _("What has happened") };
  return h(
    "div.recap",
    { class: Boolean(isBrief) && "brief" },
    h("div.told", scroller, contents(table, frame)),
    button(_("Log"), () => table.request({ do: "log" })),
  );
}

/**
 * @param {Table} table
 * @param {Frame} frame
 */
function contents(table, frame) {
  const { headlines = [], announcement } = frame;
  if (announcement && (!headlines.length || table.extras.isGuided())) {
    return new Painter(table, frame).panel(announcement);
  }
  const news = frame.log.flatMap((chapter) => chapter.lines).filter((line) => line.new);
  const lines = headlines.length ? headlines : news.slice(-LINES_FROM_THE_LOG);
  return h(
    "ul.headlines",
    {},
    lines.map((line) => h("li", {}, line.text)),
  );
}
