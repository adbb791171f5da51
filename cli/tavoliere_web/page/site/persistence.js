// `Persistence`: whether the browser has promised not to clear what the site stores.

export class Persistence {
  isRefused = false;
  #wasAsked = false;

  /** @param {() => void} render Called if the browser refuses. */
  constructor(render) {
    this.render = render;
  }

  /** Some browsers put the question to the reader, so ask only when there is something to lose. */
  async ask() {
    if (this.#wasAsked) return;
    this.#wasAsked = true;
    // A page on plain HTTP has no `navigator.storage`.
    const isGranted = await navigator.storage?.persist?.().catch(() => false);
    this.isRefused = !isGranted;
    if (this.isRefused) this.render();
  }
}
