// `Table`: the latest frame on the screen, and what each tap asks for. It knows no game.

/** @import { Frame, Message, Refusal, Sheet } from "../protocol.js" */

import { h, update } from "../dom.js";
import { _, speak } from "../language.js";
import { imageAddress } from "../markup.js";
import { prefer, preferences } from "../storage.js";
import { Attention } from "./attention.js";
import { Awake } from "./awake.js";
import { BackButton } from "./back.js";
import { Delivery } from "./delivery.js";
import { dock } from "./dock.js";
import { recallDrafts, rememberDraft } from "./drafts.js";
import { felt, header } from "./layout.js";
import { Playback } from "./playback.js";
import { Pointer } from "./pointer.js";
import { sheet } from "./sheets.js";

export class Table {
  /** @type {Frame | null} */
  frame = null;
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {Sheet | {kind: "settings"} | null} */
  sheet = null;
  /** The revision at which the whole list of offers was asked for. @type {number | null} */
  unfoldedAt = null;
  /** The address of each small picture. @type {Map<number, string>} */
  art = new Map();
  /** @type {NonNullable<Frame["signs"]>} */
  signs = {};
  /** What the page round the table adds to it. */
  extras = {
    /** What comes before the heading. @type {() => Node[]} */
    back: () => [],
    /** Buttons for the settings. @type {() => Node[]} */
    settings: () => [],
    /** What comes before the question. @type {() => Node[]} */
    notices: () => [],
    /** Whether the first offer is the one to take. @type {() => boolean} */
    isGuided: () => false,
  };
  #screen = h("div.table");
  #dialog = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-labelledby": "sheet-title" }));
  #playback;
  #delivery;
  #awake = new Awake();
  #attention = new Attention();
  #pointer = new Pointer(this.#screen, this);
  #backButton = new BackButton(() => this.show(null));
  #question = "";
  #draft = { question_id: "", path: /** @type {number[]} */ ([]) };

  /**
   * @param {HTMLElement} root It is given `data-state`.
   * @param {import("../line.js").Line} line
   */
  constructor(root, line) {
    this.root = root;
    this.line = line;
    this.#playback = new Playback(this, this.#screen);
    this.#delivery = new Delivery(root);
    root.replaceChildren(this.#screen, this.#playback.element, this.#dialog, this.#attention.voice);
    this.#dialog.addEventListener("close", () => {
      if (!this.#dialog.open) this.show(null);
    });
    this.#dialog.addEventListener("click", (event) => {
      if (event.target === this.#dialog) this.show(null);
    });
    this.#screen.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.back();
    });
  }

  connected() {
    this.#playback.connected();
    this.#sendSettings();
    for (const [question_id, path] of Object.entries(recallDrafts())) {
      this.line.request({ do: "draft", question_id, path });
    }
  }

  /** @param {Message} message */
  receive(message) {
    if (message.kind === "table") {
      for (const [number, svg] of Object.entries(message.art)) {
        this.art.set(Number(number), imageAddress(svg));
      }
      if (message.seat !== this.frame?.seat) this.refusal = null;
      this.signs = message.signs ?? this.signs;
      this.#playback.receive(message);
    } else if (message.kind === "refusal") this.refusal = message;
    else this.sheet = /** @type {Sheet} */ (message);
    // A held table gives its reason as a refusal too, which would outlast the hold.
    if (this.refusal?.text === this.frame?.trouble) this.refusal = null;
  }

  render() {
    const { frame, line } = this;
    this.#pointer.stroke.send();
    // What is under a finger must keep its place and its meaning until the finger lifts.
    if (this.#pointer.isDown && !line.trouble) return;
    this.#markState();
    if (!frame) {
      const text = line.trouble || this.refusal?.text || _("Loading…");
      update(this.#screen, [
        h("main.empty", {}, h("h1", {}, "Tavoliere"), h("p", { role: "status" }, text)),
      ]);
      return;
    }
    const isSettled = line.trouble || !line.isBusy;
    if (isSettled && this.#delivery.settle(frame, line.trouble)) {
      const text = _("Your last move was lost with the connection. Please make it again.");
      this.refusal = { kind: "refusal", text, rule: null };
    }
    const hadFocus = this.#screen.querySelector(".dock:focus-within");
    this.#playback.around(() =>
      update(this.#screen, [header(this, frame), felt(this, frame), dock(this, frame)]),
    );
    if (hadFocus) this.#keepFocus();
    // A lesson lights one thing after another.
    const question = `${frame.revision} ${this.extras.isGuided() ? frame.path : ""}`;
    if (question !== this.#question) this.#bringIntoView();
    this.#question = question;
    update(this.#dialog, this.sheet ? [sheet(this, frame, this.sheet)] : []);
    if (this.sheet && !this.#dialog.open) this.#dialog.showModal();
    if (!this.sheet) this.#dialog.close();
    this.#backButton.follow(this.#dialog.open);
    if (!line.trouble) this.#keepDraft(frame);
    this.#attention.notice(frame, line.trouble);
    this.#awake.keep(frame.state !== "over" && !line.trouble);
  }

  /** Where this page is in the menu. Every choice names it, so a stale one can be refused. */
  get place() {
    return { revision: this.frame?.revision, path: this.frame?.path ?? [] };
  }

  /**
   * Ask the table for something, unless an answer is still to come.
   * @param {Record<string, unknown>} message
   */
  request(message) {
    if (this.line.isBusy) return;
    this.refusal = null;
    this.line.request(message);
    this.#delivery.sent(message, this.frame);
    this.#playback.skip();
    this.#markState();
  }

  /** Put down what was picked out, or else go back one menu. */
  back() {
    const { frame, place } = this;
    const isReading = !place.path.length && (frame?.explanation || frame?.objection);
    const isPicking = frame?.shortlist?.length || frame?.hint || isReading;
    if (!isPicking && !place.path.length) return;
    this.request({ do: "open", ...place, path: isPicking ? place.path : place.path.slice(0, -1) });
  }

  /** @param {Table["sheet"]} sheet */
  show(sheet) {
    this.sheet = sheet;
    this.render();
  }

  /** @param {Partial<typeof preferences>} changes */
  async prefer(changes) {
    prefer(changes);
    if (changes.language) await speak(changes.language);
    if (changes.sound) this.#attention.chime();
    this.#sendSettings();
    this.render();
  }

  /**
   * Only a change is stored, so that an idle tab leaves another's draft alone.
   * @param {Frame} frame
   */
  #keepDraft({ question_id = "", path = [], curtain, replay }) {
    // The question that was being drafted may come back once the curtain lifts, or the replay ends.
    if (curtain !== undefined || replay) return;
    const isSameQuestion = this.#draft.question_id === question_id;
    // An answered question's draft must not come back after an undo, or in a rematch.
    if (!isSameQuestion && this.#draft.path.length) rememberDraft(this.#draft.question_id, []);
    const before = isSameQuestion ? this.#draft.path : [];
    if (String(path) !== String(before)) rememberDraft(question_id, path);
    this.#draft = { question_id, path };
  }

  #sendSettings() {
    const { language, aids, muted } = preferences;
    this.line.request({ do: "settings", language, aids, muted });
  }

  #markState() {
    const { frame, line } = this;
    this.root.dataset.state = line.state(frame ? frame.state : "loading");
    for (const offer of this.#screen.querySelectorAll("[data-offer]")) {
      offer.ariaDisabled = String(line.isBusy);
    }
  }

  /** On a small screen, the things that a new question is about may be far down. */
  #bringIntoView() {
    const first = (/** @type {string} */ selector) => this.#screen.querySelector(selector);
    const lit = first(".panel .lit") ?? first(".in-play .piece") ?? first(".column[data-spot]");
    (lit?.closest(".column, .picture") ?? lit)?.scrollIntoView({ block: "nearest" });
  }

  /** Somebody who plays by keyboard stays in the dock when their button goes. */
  #keepFocus() {
    const focused = this.#screen.querySelector(".dock :focus:not(.question)");
    const first = this.#screen.querySelector(".dock :is(.primary, [data-offer])");
    const target = focused ?? first ?? this.#screen.querySelector(".question");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
}
