// A game's panels, trays and pieces as elements.

/** @import { Frame, Panel, Piece, Tray } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { h } from "../dom.js";
import { imageAddress, inlinePicture } from "../markup.js";

/** The last picture of each panel. One that has not changed is left to finish moving. */
const pictures = /** @type {Map<string, {svg: string, element: Element}>} */ (new Map());

export class Painter {
  /**
   * @param {Table} table
   * @param {Frame} frame
   */
  constructor(table, frame) {
    this.table = table;
    this.frame = frame;
  }

  /**
   * @param {Panel} panel
   * @param {boolean} folds
   */
  panel(panel, folds = false) {
    const title = [
      this.#image(panel.badge),
      panel.title && h("h2", {}, panel.title),
      panel.facts.length > 0 &&
        h(
          "span.facts",
          {},
          panel.facts.map((fact) => h("span", {}, this.signed(fact))),
        ),
    ].filter(Boolean);
    const body = [
      panel.svg && h("div.picture", {}, this.#picture(panel)),
      ...panel.rows.map((row) =>
        h(
          "div.row",
          {},
          row.map((tray) => this.#tray(tray)),
        ),
      ),
    ].filter(Boolean);
    const names = { "data-key": panel.name, "data-panel": panel.name, "data-ground": panel.ground };
    if (!folds || !body.length) {
      return h("section.panel", names, title.length > 0 && h("div.title", {}, title), body);
    }
    const open = matchMedia("(min-width: 700px)").matches;
    return h("details.panel", { ...names, open }, h("summary.title", {}, title), body);
  }

  /**
   * A text, with a small picture in place of each of the terminal's signs.
   * @param {string} text
   */
  signed(text) {
    const signs = Object.keys(this.table.signs).sort((a, b) => b.length - a.length);
    if (!signs.length) return [text];
    const escaped = signs.map((sign) => sign.replace(/\W/g, "\\$&"));
    const pattern = new RegExp(`(${escaped.join("|")})`);
    return text.split(pattern).map((part, index) => {
      const isSign = index % 2 === 1;
      if (!isSign) return part;
      const sign = this.table.signs[part];
      return this.#image(sign.svg, sign.name);
    });
  }

  /** @param {Panel} panel */
  #picture(panel) {
    let known = pictures.get(panel.name);
    if (known?.svg !== panel.svg) {
      const element = inlinePicture(panel.svg) ?? h("img", { src: imageAddress(panel.svg) });
      known = { svg: panel.svg, element };
      pictures.set(panel.name, known);
    }
    const { element } = known;
    const description = panel.description || panel.title || this.frame.game;
    if (element instanceof HTMLImageElement) {
      return h("img", { src: element.src, alt: description });
    }
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", description);
    for (const spot of element.querySelectorAll("[data-spot]")) {
      spot.classList.toggle("lit", this.#isLit(spot.getAttribute("data-spot")));
    }
    return element;
  }

  /** @param {Tray} tray */
  #tray(tray) {
    const isLit = this.#isLit(tray.spot);
    const isCrowded = tray.pieces.length > (tray.in_play ? 1 : 3);
    const isClosedStack =
      tray.arrangement === "stack" && !tray.pieces.some((piece) => this.#isLit(piece.spot));
    const label = [this.#image(tray.svg), h("span", {}, tray.title)];
    const classes = [
      isLit && "lit",
      tray.marked && "marked",
      tray.snug && "snug",
      tray.in_play && "in-play",
      isCrowded && "crowded",
      tray.arrangement,
    ];
    return h(
      "div.tray",
      {
        "data-spot": tray.spot,
        class: classes.filter(Boolean).join(" "),
        role: "group",
        "aria-label": tray.title || null,
      },
      isLit
        ? h("button.label", { type: "button" }, label)
        : tray.title && h("div.label", {}, label),
      h(
        "div.pieces",
        {},
        tray.pieces.map((piece, place) => this.#piece(piece, isClosedStack && place > 0, tray)),
      ),
      tray.text && h("div.remark", {}, this.signed(tray.text)),
    );
  }

  /**
   * @param {Piece} piece
   * @param {boolean} isBeneath
   * @param {Tray} [tray]
   * @returns {HTMLElement}
   */
  #piece(piece, isBeneath = false, tray = undefined) {
    // Of several pieces that share a spot, only one is picked up.
    const isTwinPicked = tray?.pieces.some((other) => other.picked && other.spot === piece.spot);
    const isHeld = piece.picked || (!isTwinPicked && this.frame.held?.includes(piece.spot ?? ""));
    const isLit = this.#isLit(piece.spot);
    const isWanted =
      isLit && this.table.extras.isGuided() && piece.spot === this.frame.offers?.[0]?.spot;
    const isMovable = (isLit || isHeld) && piece.key && !piece.caption;
    const classes = [
      isLit && "lit",
      isWanted && "wanted",
      isHeld && "held",
      piece.marked && "marked",
      isMovable && "movable",
      piece.caption && "captioned",
      piece.caption && isBeneath && "beneath",
    ];
    const face = h(
      piece.spot ? "button.piece" : "div.piece",
      {
        type: piece.spot && "button",
        role: piece.spot ? null : "img",
        class: classes.filter(Boolean).join(" "),
        [piece.spot && piece.caption ? "aria-description" : "aria-label"]: piece.name,
        "aria-pressed": isHeld || null,
        "data-spot": piece.spot,
        "data-piece": piece.key || null,
        "data-key": piece.key || null,
      },
      this.#image(piece.svg),
      piece.caption && this.#words(piece),
    );
    if (!piece.pieces.length) return face;
    return h(
      "div.pile",
      {},
      face,
      h(
        "div.pieces",
        {},
        piece.pieces.map((piled) => this.#piece(piled)),
      ),
    );
  }

  /**
   * Beside icons, the text is mostly for screen readers and the mouse's tooltip.
   * @param {Piece} piece
   */
  #words(piece) {
    const icons = piece.icons.map((icon) => this.#image(icon));
    return h(
      "span.words",
      {},
      h("b", {}, piece.caption),
      icons.length > 0 && h("span.icons", { title: piece.text }, icons),
      h("small", {}, this.signed(piece.text)),
    );
  }

  /** @param {string | null} spot */
  #isLit(spot) {
    const { lit, offers, path, trail } = this.frame;
    const wanted = offers?.[0]?.spot;
    const hasStrayed = !wanted && Boolean(path?.length || trail?.length);
    if (this.table.extras.isGuided() && !hasStrayed) return Boolean(spot && spot === wanted);
    return Boolean(spot && lit?.includes(spot));
  }

  /** @param {number | null} number */
  #image(number, alt = "") {
    if (number === null) return null;
    return h("img", { src: this.table.art.get(number), alt, draggable: "false" });
  }
}
