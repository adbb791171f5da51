// Telling somebody who is not looking: by the title, a sound and a screen reader's voice.

import { h } from "../dom.js";
import { _ } from "../language.js";
import { preferences } from "../storage.js";

export class Attention {
  voice = h("div.unseen", { "aria-live": "polite" });
  #wasAsked = true;
  #batch = 0;
  #said = "";
  /** @type {AudioContext | null} */
  #audio = null;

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
  chime() {
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    audio.resume();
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
}
