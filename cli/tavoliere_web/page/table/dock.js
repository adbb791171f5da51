// The dock: what the game is waiting for, and a button for everything that can be done.

/** @import { Frame, Offer } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { line, ruleLink } from "./layout.js";
import { Painter } from "./panels.js";
import { scoreTable } from "./sheets.js";

/**
 * @param {Table} table
 * @param {Frame} frame
 */
export function dock(table, frame) {
  const painter = new Painter(table, frame);
  const { hint, offers = [], highlighted, headlines = [], path = [], objection } = frame;
  const inView = hint ?? offers[highlighted ?? -1] ?? (hasOneWayOn(offers) ? offers[0] : null);
  const note = frame.explanation || inView?.note;
  const isBusy = path.length || frame.shortlist?.length || hint || frame.explanation || objection;
  const isFresh = !isBusy && frame.state !== "over";
  const isPassedRound = offers.length > 0 && frame.own.length > 1;
  const menu = { "data-key": `${frame.revision} ${path} ${frame.shortlist}` };
  return h(
    "section.dock",
    { "aria-label": _("Your move"), class: frame.pointed ? `${frame.state} pointed` : frame.state },
    notices(table, frame),
    isFresh &&
      headlines.length > 0 &&
      h(
        "ul.headlines",
        {},
        headlines
          .slice(0, matchMedia("(min-width: 900px)").matches ? 4 : 2)
          .map((headline) => line(table, headline)),
      ),
    isFresh && frame.invitation && invitation(table, frame.invitation),
    frame.question &&
      h(
        "p.question",
        { tabindex: -1 },
        isPassedRound && h("bdi", {}, `${frame.players[frame.seat ?? 0].name}: `),
        painter.signed(frame.question),
        " ",
        ruleLink(table, frame.rule),
      ),
    frame.own.length === 0 && h("p.remark", {}, _("You are watching.")),
    objection &&
      h(
        "p.notice.objection",
        {},
        h("span", {}, objection.text, " ", ruleLink(table, objection.rule)),
      ),
    note && h("p.note", {}, painter.signed(note)),
    h(
      "div.buttons",
      {},
      frame.replay
        ? replay(table, frame.replay)
        : h("div.offers", menu, choices(table, frame, painter)),
      h("div.tools", {}, tools(table, frame)),
    ),
    frame.scores && scoreTable(table, frame.scores),
  );
}

/**
 * @param {Table} table
 * @param {string} text
 */
function invitation(table, text) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    table.show({ kind: "settings" });
  };
  return h(
    "p.remark",
    {},
    text,
    " ",
    h("a", { href: location.hash || "#", onclick }, _("Give a name")),
  );
}

/**
 * Does the first offer confirm a draft, which all the others go on changing?
 * @param {Offer[]} offers
 */
function hasOneWayOn(offers) {
  return offers.length > 0 && offers.every((offer, at) => offer.final === (at === 0));
}

/**
 * @param {Table} table
 * @param {Frame} frame
 */
function notices(table, frame) {
  const { refusal } = table;
  const { proposal, own } = frame;
  const trouble = table.line.trouble || frame.trouble;
  const answer = (/** @type {boolean} */ agrees) => () =>
    table.request({ do: "answer", number: proposal?.number, agrees });
  return [
    trouble && h("p.notice.trouble", { role: "alert" }, trouble),
    refusal &&
      h(
        "p.notice.refusal",
        { role: "alert" },
        h("span", {}, refusal.text, " ", ruleLink(table, refusal.rule)),
      ),
    own.some((seat) => frame.players[seat].stand_in) &&
      h(
        "p.notice.absent",
        {},
        h("span", {}, _("A bot is playing for you.")),
        button(_("Take my seat back"), () => table.request({ do: "reclaim" })),
      ),
    proposal &&
      h(
        "p.notice.proposal",
        { role: "status" },
        h("span", {}, proposal.text),
        proposal.role === "asked" && [
          button(_("Agree"), answer(true)),
          button(_("Refuse"), answer(false)),
        ],
        proposal.role === "agreed" && button(_("Withdraw"), answer(false)),
      ),
    ...table.extras.notices(),
  ];
}

/**
 * @param {Table} table
 * @param {Frame} frame
 * @param {Painter} painter
 */
function choices(table, frame, painter) {
  const { offers = [], shortlist = [], curtain, hint, highlighted } = frame;
  const { place } = table;
  const primary = { type: "button", "data-offer": true, class: "primary" };
  if (curtain !== undefined) {
    const label = _("I am {name}", { name: frame.players[curtain].name });
    return [
      h("button", { ...primary, onclick: once(table, { do: "ready", seat: curtain }) }, label),
    ];
  }
  if (hint) {
    const onclick = once(table, { do: "follow", ...place });
    return [h("button", { ...primary, onclick }, painter.signed(hint.label))];
  }
  const highlight = (/** @type {number | null} */ offer) => ({ do: "highlight", ...place, offer });
  if (!shortlist.length) {
    return offers.map((offer, at) => {
      const show = () => at !== highlighted && table.line.mention(highlight(at));
      return offerButton(painter, offer, {
        onclick: once(table, { do: "choose", ...place, offer: at }),
        onpointerenter: (event) => event.pointerType === "mouse" && show(),
        onpointerleave: (event) =>
          event.pointerType === "mouse" && table.line.mention(highlight(null)),
        onfocus: (event) => event.target.matches(":focus-visible") && show(),
        class: at === 0 && (table.extras.isGuided() || hasOneWayOn(offers)) && "primary",
      });
    });
  }
  // After a tap, a move is seen first and then confirmed.
  return shortlist.map((at) => {
    const offer = offers[at];
    const isShown = at === highlighted;
    const message = isShown || !offer.final ? { do: "choose", ...place, offer: at } : highlight(at);
    const label = isShown ? `✓ ${offer.label}` : offer.label;
    return offerButton(
      painter,
      { ...offer, label },
      { onclick: once(table, message), class: isShown && "primary" },
    );
  });
}

/**
 * @param {Painter} painter
 * @param {Offer} offer
 * @param {Record<string, import("../dom.js").Value>} attributes
 */
function offerButton(painter, offer, attributes) {
  const all = {
    type: "button",
    "data-offer": true,
    "aria-description": offer.note || null,
    ...attributes,
  };
  return h("button", all, painter.signed(offer.label));
}

/**
 * The second click of a double click would land on the next menu.
 * @param {Table} table
 * @param {Record<string, unknown>} message
 */
function once(table, message) {
  return (/** @type {MouseEvent} */ event) => {
    if (event.detail !== 2) table.request(message);
  };
}

/**
 * @param {Table} table
 * @param {Frame} frame
 */
function tools(table, frame) {
  const { place } = table;
  const ask = (/** @type {Record<string, unknown>} */ message) => () => table.request(message);
  const undo = ask({ do: "undo", revision: frame.revision });
  const rematch = ask({ do: "rematch", revision: frame.revision });
  const plays = frame.own.length > 0;
  if (frame.replay) return [button(_("Back to the result"), ask({ do: "replay", moment: null }))];
  if (frame.state === "over") {
    return [
      plays && button(_("Play again"), rematch, { class: "primary" }),
      button(_("Replay"), ask({ do: "replay", moment: 0 })),
      plays && button(_("Undo"), undo),
    ];
  }
  const isPicking = Boolean(frame.shortlist?.length || frame.hint);
  const canGoBack = isPicking || place.path.length > 0;
  return [
    canGoBack &&
      button(isPicking ? _("Cancel") : _("Back"), () => table.back(), { "data-key": "back" }),
    frame.concealed &&
      button(_("Show my secrets"), ask({ do: "reveal" }), { "data-key": "reveal" }),
    frame.aids &&
      Boolean(frame.offers?.length) &&
      !isPicking &&
      button(_("Hint"), ask({ do: "hint", ...place }), { "data-key": "hint" }),
    plays && !canGoBack && button(_("Undo"), undo, { "data-key": "undo" }),
  ];
}

/**
 * @param {Table} table
 * @param {NonNullable<Frame["replay"]>} replay
 */
function replay(table, { moment, last, rounds }) {
  const go = (/** @type {number} */ to) => table.request({ do: "replay", moment: to });
  /** @type {[string, string, number][]} */
  const steps = [
    ["«", _("Previous round"), rounds.findLast((start) => start < moment) ?? 0],
    ["‹", _("Previous move"), moment - 1],
    ["›", _("Next move"), moment + 1],
    ["»", _("Next round"), rounds.find((start) => start > moment) ?? last],
  ];
  const label = _("Move {number} of {last}", { number: moment, last });
  const onchange = (/** @type {any} */ event) => go(Number(event.target.value));
  return h(
    "div.replay",
    {},
    h(
      "label",
      {},
      label,
      h("input", { type: "range", min: 0, max: last, value: moment, onchange }),
    ),
    steps.map(([sign, name, to]) => button(sign, () => go(to), { "aria-label": name })),
  );
}
