// `Delivery`: a tap shows at once that it is on its way, and one that was lost says so.

/** @import { Frame } from "../protocol.js" */

export class Delivery {
  /** What the tap that is being handled is on. @type {Element | null} */
  #tapped = null;
  /** @type {Element | null} */
  #marked = null;
  /** The question that the unanswered message was for. */
  #question = "";
  #wasCutOff = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    const note = (/** @type {Event} */ { target }) => {
      this.#tapped = target instanceof Element ? target.closest("button, [data-spot]") : null;
      setTimeout(() => {
        this.#tapped = null;
      });
    };
    root.addEventListener("click", note, { capture: true });
  }

  /**
   * @param {Record<string, unknown>} message
   * @param {Frame | null} frame
   */
  sent(message, frame) {
    this.#marked = this.#tapped;
    this.#marked?.setAttribute("data-sent", "");
    if ("path" in message && message.do !== "hint") this.#question = frame?.question_id ?? "";
  }

  /**
   * Take note that the line awaits nothing. True if it has come back without the last choice.
   * @param {Frame} frame
   * @param {string} trouble
   */
  settle(frame, trouble) {
    this.#marked?.removeAttribute("data-sent");
    this.#marked = null;
    this.#wasCutOff ||= Boolean(trouble);
    // Behind a curtain there is no telling yet which question stands.
    if (trouble || (this.#wasCutOff && frame.curtain !== undefined)) return false;
    const isLost = this.#wasCutOff && this.#question !== "" && this.#question === frame.question_id;
    this.#question = "";
    this.#wasCutOff = false;
    return isLost;
  }
}
