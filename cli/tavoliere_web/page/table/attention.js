// Telling somebody who is not looking: by the title, a sound, a notification or a screen reader.

import { h } from "../dom.js";
import { _ } from "../language.js";
import { preferences } from "../storage.js";

const LATEST_CHIME_MS = 1000;

export function canNotify() {
  return "Notification" in window && isSecureContext;
}

/** Ask for the browser's permission, which needs a tap, and say whether notifications work. */
export async function allowNotifications() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  return notify(_("You will be told here when it is your turn."), "Tavoliere") !== null;
}

/**
 * @param {string} title
 * @param {string} body
 */
function notify(title, body) {
  try {
    const notification = new Notification(title, { body, tag: "turn" });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    return null; // Android's browsers let only a service worker notify
  }
}

export class Attention {
  voice = h("div.unseen", { "aria-live": "polite" });
  #wasAsked = true;
  #batch = 0;
  #said = "";
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {Notification | null} */
  #notification = null;

  constructor() {
    // WebKit lets a page's sound start only during a tap or a key press, and a turn comes later.
    for (const type of ["click", "touchend", "keydown"]) {
      addEventListener(type, () => preferences.sound && this.#wakeAudio(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#notification?.close());
  }

  /**
   * @param {import("../protocol.js").Frame} frame
   * @param {string} trouble
   */
  notice(frame, trouble) {
    const isToMove = frame.state === "choosing" || Boolean(frame.is_awaited);
    const isAsked = (isToMove || frame.proposal?.role === "asked") && !trouble;
    let prefix = "";
    if (trouble) prefix = _("Offline");
    else if (isAsked) prefix = `▶ ${_("Your turn")}`;
    document.title = [prefix, frame.game].filter(Boolean).join(" · ");
    if (isAsked && !this.#wasAsked && preferences.sound) this.chime();
    if (isAsked && !this.#wasAsked && preferences.notify && document.hidden) {
      // It may show on a locked screen, so it says nothing of the position.
      this.#notification = notify(_("Your turn"), frame.game);
    }
    if (!isAsked) this.#notification?.close();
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
