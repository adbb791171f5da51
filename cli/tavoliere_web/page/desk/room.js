// One open table on the host's page: who is there, and each seat's link and code.

/** @import { RoomLink, Place, Room } from "../protocol.js" */
/** @import { Desk } from "./desk.js" */

import { button, h, select } from "../dom.js";
import { _ } from "../language.js";

/**
 * @param {Desk} desk
 * @param {Room} room
 * @param {string[]} bots
 */
export function room(desk, room, bots) {
  const close = () => {
    if (
      confirm(_("Close this table? The game stays saved, and keeps its links if you resume it."))
    ) {
      desk.request({ do: "close", table: room.id });
    }
  };
  const people = room.seats.flatMap((seat, number) =>
    seat.link
      ? [
          linkCard(
            desk,
            room,
            seat.name,
            /** @type {RoomLink} */ (seat),
            standIn(desk, room, seat, number, bots),
          ),
        ]
      : [],
  );
  const waited = room.seats.filter((seat) => seat.to_move).map((seat) => seat.name);
  const facts = [
    room.seats.map((seat) => seat.name).join(", "),
    room.heading,
    waited.length > 0 && _("To move: {names}", { names: waited.join(", ") }),
  ];
  const newTab = { href: room.shared.link, target: "_blank", rel: "noreferrer" };
  return h(
    "section.panel.room",
    { "data-key": room.id },
    h(
      "div.title",
      {},
      h("h2", {}, room.game),
      h(
        "span.facts",
        {},
        facts.filter(Boolean).map((fact) => h("span", {}, fact)),
      ),
    ),
    room.trouble && h("p.notice.trouble", { role: "alert" }, room.trouble),
    h("div.link-cards", {}, people, linkCard(desk, room, _("To watch"), room.watch)),
    h(
      "div.tools",
      {},
      people.length > 1 && h("a.button", newTab, _("Play every seat on this device")),
      button(_("Close the table"), close),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {Room} room
 * @param {string} name
 * @param {RoomLink} roomLink
 * @param {Node} [extra]
 */
function linkCard(desk, room, name, { link_role, link, code, devices }, extra) {
  const replace = () => {
    if (confirm(_("Replace this link? The old one will stop working."))) {
      desk.request({ do: "replace", table: room.id, link_role });
    }
  };
  const onfocus = (/** @type {any} */ event) => event.target.select();
  const presence = devices
    ? `● ${_("connected")}${devices > 1 ? ` ×${devices}` : ""}`
    : `○ ${_("not connected")}`;
  return h(
    "div.link-card",
    { role: "group", "aria-label": name },
    h("h3", {}, h("bdi", {}, name)),
    h("span.presence", { class: devices > 0 && "present" }, presence),
    h("img", { src: code, alt: _("The link as a QR code") }),
    h("input", { type: "text", readonly: true, value: link, "aria-label": _("Link"), onfocus }),
    h(
      "div.tools",
      {},
      h("a.button.primary", { href: link, target: "_blank", rel: "noreferrer" }, _("Open")),
      button(_("New link"), replace),
    ),
    extra,
  );
}

/**
 * @param {Desk} desk
 * @param {Room} room
 * @param {Place} place
 * @param {number} seat
 * @param {string[]} bots
 */
function standIn(desk, room, place, seat, bots) {
  /** @type {[string, string][]} */
  const players = bots.map((bot) => [bot, _("{bot} stands in", { bot: `@${bot}` })]);
  const change = (/** @type {string} */ bot) =>
    desk.request({ do: "standin", table: room.id, seat, bot: bot || null });
  return select([["", _("Plays in person")], ...players], place.stand_in ?? "", change, {
    "aria-label": _("Who plays this seat"),
  });
}
