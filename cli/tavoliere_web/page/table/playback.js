// `Playback`: news is acted out, first on the board and then in cards that come one by one.
// It is all on this device, so nobody else waits for it.

/** @import { Frame, Panel } from "../protocol.js" */
/** @import { Table } from "./table.js" */

import { h } from "../dom.js";
import { buildScores, enact, isCalm, movePieces } from "./motion.js";
import { Painter } from "./panels.js";

const SHORTEST_ACT_MS = 750;
const PIECE_MS = 130;
const LONGEST_ACT_MS = 1900;
const ALL_ACTS_MS = 6500;
const MOST_HELD_FRAMES = 8;
const HURRIED = 0.6; // of the usual time, while frames are waiting

export class Playback {
  /** A screen reader is told the news in words instead. */
  element = h("div.acts", { "aria-hidden": true });
  /** Frames that wait until the board has stopped moving. @type {Frame[]} */
  #held = [];
  /** @type {{panel: Panel, ms: number}[]} */
  #acts = [];
  /** @type {Animation[]} */
  #animations = [];
  /** It runs for as long as something is being played. */
  #timer = 0;
  #isNews = false;
  #isEnding = false;
  /** What had happened before this page came is not acted out. */
  #isGreeting = true;

  /**
   * @param {Table} table
   * @param {HTMLElement} screen
   */
  constructor(table, screen) {
    this.table = table;
    this.screen = screen;
    table.root.addEventListener("click", () => this.skip());
    addEventListener("keydown", () => this.skip());
    document.addEventListener("visibilitychange", () => this.skip());
  }

  connected() {
    this.#held = [];
    this.#stop();
    this.#isGreeting = true;
  }

  /**
   * Make a frame the table's: now, or as soon as it would not cut a move on the board short.
   * @param {Frame} frame
   */
  receive(frame) {
    const shown = this.table.frame;
    const isWatchingBoard = this.#timer && shown?.state === "waiting" && shown.panels[0]?.svg;
    this.#held.push(frame);
    if (isWatchingBoard && !this.table.line.isBusy && this.#held.length <= MOST_HELD_FRAMES) return;
    this.#catchUp();
  }

  /**
   * Redraw, and act out whatever is new.
   * @param {() => void} redraw
   */
  around(redraw) {
    const haste = this.#held.length > 1 ? HURRIED : 1;
    const walks = movePieces(this.screen, redraw, { isNews: this.#isNews, haste });
    const boardMs = Math.max(0, ...walks.map((walk) => Number(walk.effect?.getTiming().duration)));
    this.#animations.push(...walks);
    if (this.#isEnding) {
      const actsMs = this.#acts.reduce((sum, act) => sum + act.ms, 0);
      this.#animations.push(...buildScores(this.screen, boardMs + actsMs));
    }
    if (boardMs || (this.#acts.length && !this.#timer)) this.#goOnAfter(boardMs);
    this.#isNews = false;
    this.#isEnding = false;
    this.#isGreeting = false;
  }

  /** Go straight to the present. */
  skip() {
    const wasBehind = this.#held.length > 0;
    this.#catchUp();
    this.#stop();
    if (wasBehind && !this.table.line.isBusy) this.table.render();
  }

  #catchUp() {
    for (const frame of this.#held.splice(0)) this.#take(frame);
  }

  /** @param {Frame} frame */
  #take(frame) {
    const before = this.table.frame;
    this.table.frame = frame;
    // A shared device is changing hands, and a card may hold a secret.
    if (frame.seat !== before?.seat) this.#stop();
    const hasReturned = before?.replay && !frame.replay;
    if (this.#isGreeting || hasReturned || isCalm() || document.hidden) return;
    this.#isEnding ||= Boolean(frame.scores && !before?.scores);
    if (frame.batch === before?.batch) return;
    this.#isNews = true;
    // A lesson's words must not be covered.
    if (!frame.replay && !this.table.extras.isGuided()) this.#queue(frame.acts);
  }

  /** @param {Panel[]} panels */
  #queue(panels) {
    this.#acts.push(...panels.map((panel) => ({ panel, ms: lengthOf(panel) })));
    const total = this.#acts.reduce((sum, act) => sum + act.ms, 0);
    const haste = Math.min(ALL_ACTS_MS / total, this.#held.length > 1 ? HURRIED : 1);
    for (const act of this.#acts) act.ms *= haste;
  }

  /** @param {number} ms */
  #goOnAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#goOn(), ms);
  }

  #goOn() {
    const { table } = this;
    this.#timer = 0;
    this.#animations = this.#animations.filter((animation) => animation.playState !== "finished");
    this.element.replaceChildren();
    const act = this.#acts.shift();
    if (act && table.frame) {
      const card = new Painter(table, table.frame).panel(act.panel);
      this.element.append(card);
      enact(card, act.ms, { isRoll: act.panel.name.startsWith("roll") });
      this.#goOnAfter(act.ms);
      return;
    }
    const frame = this.#held.shift();
    if (!frame) return;
    this.#take(frame);
    if (!table.line.isBusy) table.render();
    if (!this.#timer) this.#goOnAfter(0);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#acts = [];
    this.#isNews = false;
    this.#isEnding = false;
    this.element.replaceChildren();
    for (const animation of this.#animations.splice(0)) animation.finish();
  }
}

/** @param {Panel} panel */
function lengthOf(panel) {
  const pieces = panel.rows.flat().flatMap((tray) => tray.pieces);
  return Math.min(SHORTEST_ACT_MS + PIECE_MS * pieces.length, LONGEST_ACT_MS);
}
