// Taps and drags on the table, turned into the spots that they mean.

import { isNearMiddle, Stroke } from "./stroke.js";

const DRAG_PX = 8; // how far a press moves before it is a drag
const REACH_PX = 22; // a tap this near a lit spot in a picture counts, which makes it 44 across

export class Pointer {
  isDown = false;
  /** @type {{piece: HTMLElement, x: number, y: number, isDragged: boolean} | null} */
  #grip = null;
  #droppedAt = Number.NEGATIVE_INFINITY;
  /** The frame that was on the screen when the finger came down. */
  #place = {};

  /**
   * @param {HTMLElement} screen
   * @param {import("./table.js").Table} table
   */
  constructor(screen, table) {
    this.screen = screen;
    this.table = table;
    this.stroke = new Stroke(screen, table);
    screen.addEventListener("pointerdown", (event) => this.#press(event));
    screen.addEventListener("click", (event) => this.#tap(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", (event) => this.#lift(event));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button || !event.isPrimary || !(event.target instanceof Element)) return;
    this.isDown = !event.target.closest("input, select");
    this.#place = this.table.place;
    this.#droppedAt = Number.NEGATIVE_INFINITY; // the next click is this press's own
    const piece = event.target.closest(".piece.movable");
    const at = { x: event.clientX, y: event.clientY };
    this.#grip = piece instanceof HTMLElement ? { piece, ...at, isDragged: false } : null;
    this.stroke.begin(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    // A context menu swallows the button's release, and the table would stand still.
    if (this.isDown && event.pointerType === "mouse" && !event.buttons) this.#lift(event);
    // A path is drawn as it grows, so the table does not stand still under it.
    if (this.stroke.extend(event)) this.isDown = false;
    const grip = this.#grip;
    if (!grip) return;
    const dx = event.clientX - grip.x;
    const dy = event.clientY - grip.y;
    grip.isDragged ||= Math.hypot(dx, dy) > DRAG_PX;
    if (!grip.isDragged) return;
    grip.piece.classList.add("dragged");
    grip.piece.style.translate = `${dx}px ${dy}px`;
    const under = placeAt(event);
    for (const tray of this.screen.querySelectorAll(".tray")) {
      tray.classList.toggle("target", tray === under);
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const grip = this.#grip;
    this.#grip = null;
    if (this.stroke.end(event)) this.#droppedAt = event.timeStamp;
    if (grip?.isDragged) {
      const tray = event.type === "pointerup" ? placeAt(event) : null;
      this.#droppedAt = event.timeStamp;
      if (tray && !tray.contains(grip.piece)) {
        const message = { spots: spotsOf(tray), dragged: grip.piece.dataset.spot };
        this.table.request({ do: "tap", ...this.#place, ...message });
      }
    }
    // The click comes after this event, and must find the page as it was.
    setTimeout(
      () => {
        const wasDown = this.isDown;
        this.isDown = false;
        if (wasDown && !this.table.line.isBusy) this.table.render();
      },
      event.pointerType === "touch" ? 60 : 0,
    );
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const { target } = event;
    if (!(target instanceof Element) || event.timeStamp - this.#droppedAt < 100) return;
    if (!target.closest(".panel") || target.closest("summary, .recap")) return;
    const picture = target.closest(".picture");
    // In a walk every cell means something, so a tap that is well aimed is taken at its word.
    const isAimed = this.table.frame?.trail?.length && isNearMiddle(target, event);
    const isNearMiss = picture && !target.closest(".lit") && !isAimed;
    const nearest = isNearMiss ? nearestLit(picture, event) : null;
    const spots = spotsOf(nearest ?? target);
    // A tray's blank space means nothing, except as somewhere to put what is in hand.
    const isMeant = picture || target.closest("button") || this.table.frame?.held?.length;
    const place = event.detail ? this.#place : this.table.place;
    if (spots.length && isMeant) this.table.request({ do: "tap", ...place, spots });
  }
}

/** @param {MouseEvent} event */
function placeAt(event) {
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  return under.find((element) => element.matches(".tray[data-spot], .tiles .lit")) ?? null;
}

/** @param {Element} element */
function spotsOf(element) {
  const spots = [];
  let spot = element.closest("[data-spot]");
  while (spot) {
    spots.push(spot.getAttribute("data-spot"));
    spot = spot.parentElement?.closest("[data-spot]") ?? null;
  }
  return spots;
}

/**
 * @param {Element} picture
 * @param {MouseEvent} event
 */
function nearestLit(picture, event) {
  /** @type {Element | null} */
  let nearest = null;
  let least = REACH_PX;
  for (const spot of picture.querySelectorAll(".lit")) {
    const { x, y, width, height } = spot.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    if (distance < least) {
      nearest = spot;
      least = distance;
    }
  }
  return nearest;
}
