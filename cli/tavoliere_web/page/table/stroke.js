// A finger that is drawn over a board, to lead a piece along its path.

const CORE = 0.4; // of a spot's width and height: a finger that clips a corner does not count

export class Stroke {
  /** The spot that the finger was last on, while it is down. @type {string | null} */
  #spot = null;
  #isDrawn = false;
  /** The spots that the table has not been told of, as it was busy. @type {string[]} */
  #unsent = [];
  /** @type {number | undefined} */
  #revision;

  /**
   * @param {HTMLElement} screen
   * @param {import("./table.js").Table} table
   */
  constructor(screen, table) {
    this.table = table;
    screen.addEventListener("touchmove", this.#holdPage, { passive: false });
  }

  /**
   * A stroke starts on a piece's trail or on a step. Anywhere else a finger scrolls the page.
   * @param {PointerEvent} event
   */
  begin(event) {
    const { trail = [], offers = [], revision } = this.table.frame ?? {};
    const spot = spotAt(event)?.getAttribute("data-spot") ?? "";
    const isStep = offers.some((offer) => offer.spot === spot && !offer.final);
    this.#spot = isStep || trail.includes(spot) ? spot : null;
    this.#isDrawn = false;
    this.#revision = revision;
    // A touch stays with its first element, even once a new picture has taken that off the page.
    if (this.#spot) event.target?.addEventListener("touchmove", this.#holdPage, { passive: false });
  }

  /**
   * @param {PointerEvent} event
   * @returns {boolean} Has the finger left its first spot?
   */
  extend(event) {
    const under = this.#spot && event.isPrimary ? spotAt(event) : null;
    if (under && isNearMiddle(under, event)) this.#reach(under);
    return this.#isDrawn;
  }

  /**
   * @param {PointerEvent} event
   * @returns {boolean} Was it a stroke, and not a tap?
   */
  end(event) {
    const wasDrawn = this.#isDrawn;
    const under = wasDrawn && event.type === "pointerup" ? spotAt(event) : null;
    if (under) this.#reach(under);
    this.#spot = null;
    this.#isDrawn = false;
    return wasDrawn;
  }

  /** Tell the table where the finger has been, as soon as it can listen. */
  send() {
    if (!this.#unsent.length || this.table.line.isBusy) return;
    const spots = this.#unsent.splice(0);
    const { place } = this.table;
    if (place.revision === this.#revision) this.table.request({ do: "trace", ...place, spots });
  }

  /** @param {Element} element */
  #reach(element) {
    const spot = element.getAttribute("data-spot");
    if (!spot || !this.#spot || spot === this.#spot) return;
    if (!this.#isDrawn) this.#unsent.push(this.#spot);
    this.#unsent.push(spot);
    this.#spot = spot;
    this.#isDrawn = true;
    this.send();
  }

  #holdPage = (/** @type {Event} */ event) => {
    if (this.#spot && event.cancelable) event.preventDefault();
  };
}

/**
 * Is the pointer well inside this spot?
 * @param {Element} element
 * @param {MouseEvent} event
 */
export function isNearMiddle(element, event) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const across = (event.clientX - x) / width - 0.5;
  const down = (event.clientY - y) / height - 0.5;
  return Math.hypot(across, down) < CORE;
}

/** @param {MouseEvent} event */
function spotAt(event) {
  const under = document.elementFromPoint(event.clientX, event.clientY);
  return under?.closest(".picture [data-spot]") ?? null;
}
