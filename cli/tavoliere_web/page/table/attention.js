// Telling somebody who is not looking: by the title, a sound and a screen reader's voice.

import { h } from "../dom.js";
import { _ } from "../language.js";
import { preferences } from "../storage.js";

const LATEST_CHIME_MS = 1000;

export class Attention {
  voice = h("div.unseen", { "aria-live": "polite" });
  #wasAsked = true;
  #batch = 0;
  #said = "";
  /** @type {AudioContext | null} */
  #audio = null;

  constructor() {
    // WebKit lets a page's sound start only during a tap or a key press, and a turn comes later.
    for (const type of ["click", "touchend", "keydown"]) {
      addEventListener(type, () => preferences.sound && this.#wakeAudio(), { capture: true });
    }
  }

  /**
   * @param {import("../protocol.js").Frame} frame
   * @param {string} trouble
   */
  notice(frame, trouble) {
    const isAsked = (frame.state === "choosing" || frame.proposal?.role === "asked") && !trouble;
    let prefix = "";
    if (trouble) prefix = _("Offline");
    else if (isAsked) prefix = `▶ ${_("Your turn")}`;
    document.title = [prefix, frame.game].filter(Boolean).join(" · ");
    if (isAsked && !this.#wasAsked && preferences.sound) this.chime();
    this.#wasAsked = isAsked;

    const status =
      trouble ||
      frame.objection?.text ||
      frame.explanation ||
      frame.hint?.label ||
      frame.question ||
      "";
    if (frame.batch !== this.#batch || status !== this.#said) {
      const news = frame.log.flatMap((chapter) => chapter.lines).filter((line) => line.new);
      const told = frame.batch === this.#batch ? [] : news.slice(-5).map((line) => line.text);
      this.voice.textContent = [...told, status].join(" ");
      this.#batch = frame.batch;
      this.#said = status;
    }
  }

  /** Two soft notes. */
  async chime() {
    const askedAt = performance.now();
    const audio = await this.#wakeAudio();
    // A browser may hold the sound back until the next tap, when it would only puzzle.
    if (performance.now() - askedAt > LATEST_CHIME_MS) return;
    [660, 880].forEach((frequency, note) => {
      const start = audio.currentTime + note * 0.14;
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.4);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.4);
    });
  }

  async #wakeAudio() {
    this.#audio ??= new AudioContext();
    await this.#audio.resume();
    return this.#audio;
  }
}
