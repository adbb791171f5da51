// The lobby's list of the games that this browser keeps.

/** @import { Host } from "./host.js" */
/** @import { Save } from "./saves.js" */

import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { preferences } from "../storage.js";
import { download } from "./files.js";
import { findSave, forget, homeOf, isUnplayedExample, MOST_SPARE, saves } from "./saves.js";
import { site } from "./site.js";

/** @param {Host} host */
export function keptGames(host) {
  const folders = [site.game, site.data.game];
  const listed = saves().filter(
    (save) => folders.includes(homeOf(save)) && !isUnplayedExample(save),
  );
  if (!listed.length) return null;
  host.persistence.ask();
  const unfinished = listed.filter((save) => !save.over).map((save) => entry(host, save));
  const finished = listed.filter((save) => save.over).map((save) => entry(host, save));
  const warning = _(
    "This browser may clear these games, as Safari does after a week without a visit. Download any that you want to keep.",
  );
  const limit = _("Starting a game deletes all but the last {count} finished ones.", {
    count: MOST_SPARE,
  });
  return h(
    "section.panel.saves",
    { "data-key": "saves" },
    unfinished.length > 0 && [h("h2", {}, _("Unfinished games")), ...unfinished],
    finished.length > 0 && [
      h("h2", {}, _("Finished games")),
      h("p.remark", {}, limit),
      ...finished,
    ],
    host.persistence.isRefused && h("p.notice", { role: "note" }, warning),
  );
}

/**
 * @param {Host} host
 * @param {Save} save
 */
function entry(host, save) {
  const when = dateAndTime(save.time);
  const title = save.titles?.[document.documentElement.lang] ?? save.title;
  const label = `${title}: ${save.names.join(", ")}`;
  const round = _("Round {number}", { number: save.round });
  // Another tab may have played on since the list was drawn.
  const latest = () => findSave(save.key) ?? save;
  const remove = () => {
    if (confirm(_("Delete this game for good?"))) forget(save);
    host.render();
  };
  const about = { "aria-description": `${label}, ${when}` };
  return h(
    "div.field",
    { "data-key": save.key },
    h("span", {}, label, h("small", {}, `${round} · ${when}`)),
    h(
      "div.tools",
      {},
      button(save.over ? _("Open") : _("Resume"), () => host.resume(latest()), {
        ...about,
        class: !save.over && "primary",
      }),
      button(_("Download"), () => download(`${save.id}.json`, latest().text), about),
      button(_("Delete"), remove, about),
    ),
  );
}

/** @param {number} time */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(preferences.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
