// The players' strip: everybody's colour, name and score.

/** @import { Frame, Player } from "../protocol.js" */

import { h } from "../dom.js";
import { _ } from "../language.js";
import { imageAddress } from "../markup.js";

const ROOMY_SEATS = 2; // with more, a phone gives each player two short lines
const SHORT_ENDING = 2; // letters, which take no more room than one and an ellipsis

/** @param {Frame} frame */
export function players(frame) {
  return h(
    "ul.players",
    { "aria-label": _("Players"), class: frame.players.length > ROOMY_SEATS && "crowded" },
    frame.players.map((seated, seat) => player(seated, seat, frame)),
  );
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {Frame} frame
 */
function player({ name, colour, score, to_move, away, stand_in }, seat, frame) {
  const isOwn = seat === frame.seat;
  const panel = frame.panels.find((candidate) => candidate.seat === seat);
  const showPanel = (/** @type {Event} */ event) => {
    event.preventDefault();
    const shown = document.querySelector(`[data-panel="${CSS.escape(panel?.name ?? "")}"]`);
    if (shown instanceof HTMLDetailsElement) shown.open = true;
    shown?.scrollIntoView({ block: "start", behavior: "smooth" });
  };
  let remark = "";
  if (stand_in) remark = _("played by a bot");
  else if (away) remark = _("away");
  else if (isOwn) remark = _("you");
  const names = frame.players.map((other) => other.name);
  const classes = [to_move && "to-move", isOwn && "own", stand_in ? "stood-in" : away && "away"];
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), title: remark ? `${name} (${remark})` : name },
    h(
      panel ? "a.seat" : "span.seat",
      panel ? { href: location.hash || "#", onclick: showPanel } : {},
      h("img", { src: disc(colour, seat), alt: "" }),
      distinctName(names, seat),
      score !== null &&
        h("b.score", { "data-icon": "scores" }, h("span.unseen", {}, _("Score:"), " "), score),
      remark && h("small", {}, remark),
      to_move && h("span.unseen", {}, _("to move")),
    ),
  );
}

/**
 * A seat's colour, with its number for those who cannot tell colours apart.
 * @param {string} colour
 * @param {number} seat
 */
function disc(colour, seat) {
  const font = `font-family="sans-serif" font-size="13" font-weight="bold" text-anchor="middle"`;
  return imageAddress(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
      <circle cx="10" cy="10" r="9.4" fill="${colour}" stroke="#fff"/>
      <text x="10" y="14.6" fill="#fff" ${font}>${seat + 1}</text>
    </svg>`,
  );
}

/**
 * A name that, however it is cut short, keeps the letter in which it parts from the likest other.
 * @param {string[]} names
 * @param {number} seat
 */
export function distinctName(names, seat) {
  const letters = [...names[seat]];
  const others = names.filter((_name, other) => other !== seat);
  const shared = Math.max(0, ...others.map((other) => sharedStart(letters, [...other])));
  if (shared < 2 || shared === letters.length) return h("bdi.name", {}, names[seat]);
  const ending = letters.slice(shared);
  return h(
    "bdi.name",
    {
      class: ending.length > SHORT_ENDING ? "parted" : "parted briefly",
      role: "group",
      "aria-label": names[seat], // or it would be read as two words
    },
    h("span", {}, letters.slice(0, shared).join("")),
    h("span", {}, ending.join("")),
  );
}

/**
 * How many letters two names start with alike.
 * @param {string[]} one
 * @param {string[]} other
 */
function sharedStart(one, other) {
  const parting = one.findIndex((letter, at) => letter !== other[at]);
  return parting < 0 ? one.length : parting;
}
