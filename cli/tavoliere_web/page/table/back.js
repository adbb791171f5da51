// `BackButton`: the browser's Back closes an open sheet, and does not leave the table.

export class BackButton {
  #isOpen = false;
  /** The sheet was closed in another way, and its entry in the history is being left. */
  #isLeaving = false;

  /** @param {() => void} close */
  constructor(close) {
    addEventListener("popstate", (event) => {
      if (!this.#isOpen && !this.#isLeaving) return;
      // The page round the table would take it for a move to another game.
      event.stopImmediatePropagation();
      const wasPressed = !this.#isLeaving;
      this.#isLeaving = false;
      if (wasPressed) close();
      else if (this.#isOpen) addEntry();
    });
  }

  /**
   * Keep an entry in the history for as long as a sheet is open.
   * @param {boolean} isOpen
   */
  follow(isOpen) {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    if (this.#isLeaving) return;
    if (isOpen) addEntry();
    else if (isAtSheet()) {
      this.#isLeaving = true;
      history.back();
    }
  }
}

/** Is the history's present entry a sheet's? */
export function isAtSheet() {
  return Boolean(history.state?.isSheet);
}

function addEntry() {
  if (!isAtSheet()) history.pushState({ isSheet: true }, "");
}
