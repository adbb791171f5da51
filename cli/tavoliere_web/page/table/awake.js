// `Awake`: the screen stays on during a game, where the browser allows it.

/** After so long with nothing to show, the table has been left alone. */
const IDLE_MS = 10 * 60 * 1000;

export class Awake {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #lock = null;
  #isWanted = false;
  #timer = 0;

  constructor() {
    // A hidden page loses its lock.
    document.addEventListener("visibilitychange", () => this.#apply());
  }

  /** @param {boolean} isWanted */
  keep(isWanted) {
    this.#isWanted = isWanted;
    clearTimeout(this.#timer);
    if (isWanted) this.#timer = setTimeout(() => this.keep(false), IDLE_MS);
    this.#apply();
  }

  #apply() {
    if (!("wakeLock" in navigator)) return;
    if (this.#isWanted && !document.hidden) {
      // A device that is saving its battery refuses, and then sleeps as usual.
      this.#lock ??= navigator.wakeLock.request("screen").catch(() => null);
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = null;
    }
  }
}
