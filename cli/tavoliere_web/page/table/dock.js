// The dock: what the game is waiting for, and buttons for what a tap on the table cannot do.
// The other offers are buttons too, folded away.

/** @import { Frame, Offer } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { iconButton, ruleLink } from "./layout.js";
import { Painter } from "./panels.js";
import { scoreTable } from "./sheets.js";
import { summary } from "./summary.js";

const MOST_SHOWN = 2; // offers, while the list is folded

/**
 * @param {Table} table
 * @param {Frame} frame
 */
export function dock(table, frame) {
  const painter = new Painter(table, frame);
  const { hint, offers = [], highlighted, path = [], objection } = frame;
  const inView = hint ?? offers[highlighted ?? -1] ?? (hasOneWayOn(offers) ? offers[0] : null);
  const note = frame.explanation || inView?.note;
  const isBusy = path.length || frame.shortlist?.length || hint || frame.explanation || objection;
  const isFresh = !isBusy && frame.state !== "over";
  const isPassedRound = offers.length > 0 && frame.own.length > 1;
  const shown = shownWhileFolded(table, frame);
  const isUnfolded = shown !== null && table.unfoldedAt === frame.revision;
  const buttons = choices(table, frame, painter);
  for (const at of shown ?? []) buttons[at].dataset.shown = "";
  const menu = {
    "data-key": `${frame.revision} ${path} ${frame.shortlist}`,
    "data-folded-to": isUnfolded ? null : shown?.length,
  };
  const isList = isUnfolded || (shown === null && buttons.length > MOST_SHOWN);
  return h(
    "section.dock",
    { "aria-label": _("Your move"), class: isList ? `${frame.state} listing` : frame.state },
    notices(table, frame),
    summary(table, frame),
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
      frame.replay ? replay(table, frame.replay) : h("div.offers", menu, buttons),
      h("div.tools", {}, tools(table, frame), shown && unfolder(table, frame, isUnfolded)),
    ),
    frame.scores && scoreTable(table, frame.scores),
  );
}

/**
 * The places of the offers that stay in view, or `null` if the list has nothing to fold away.
 * @param {Table} table
 * @param {Frame} frame
 */
function shownWhileFolded(table, { offers = [], lit, trail, shortlist, hint, curtain }) {
  if (shortlist?.length || hint || curtain !== undefined) return null;
  const places = [...offers.keys()];
  const isOnTable = (/** @type {number} */ at) => lit.includes(offers[at].spot ?? "");
  if (table.extras.isGuided() && offers.length > 1) return [0];
  const leadsOn = offers.some((offer) => !offer.final);
  const isWalking = Boolean(trail?.length) && leadsOn;
  if ((offers.length <= MOST_SHOWN && !isWalking) || !places.some(isOnTable)) return null;
  const firstConfirms = offers[0].final && leadsOn;
  return places.filter((at) => !isOnTable(at) || (at === 0 && firstConfirms)).slice(0, MOST_SHOWN);
}

/**
 * @param {Table} table
 * @param {Frame} frame
 * @param {boolean} isUnfolded
 */
function unfolder(table, frame, isUnfolded) {
  const toggle = () => {
    table.unfoldedAt = isUnfolded ? null : frame.revision;
    table.render();
  };
  return iconButton("list", _("Moves"), toggle, { "aria-expanded": isUnfolded });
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
        "data-off-table": !frame.lit.includes(offer.spot ?? ""),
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
  if (frame.replay) {
    const label = frame.state === "over" ? _("Back to the result") : _("Back to the game");
    return [button(label, ask({ do: "replay", moment: null }))];
  }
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
    canGoBack && iconButton("back", isPicking ? _("Cancel") : _("Back"), () => table.back()),
    plays && !canGoBack && iconButton("undo", _("Undo"), undo),
    frame.concealed &&
      button(_("Show my secrets"), ask({ do: "reveal" }), { "data-key": "reveal" }),
    frame.aids &&
      Boolean(frame.offers?.length) &&
      !isPicking &&
      iconButton("hint", _("Hint"), ask({ do: "hint", ...place })),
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
