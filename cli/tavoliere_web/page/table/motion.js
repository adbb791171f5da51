// Pieces are seen to move. `Canvas.piece` in Python describes the attributes.

const GLIDE_MS = 260;
const STEP_MS = 150;
const LONGEST_BATCH_MS = 2400;

export class Motion {
  #batch = Number.NaN;

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /**
   * Redraw, and move each piece from where it was.
   * @param {number} batch It changes when there is news to act out.
   * @param {() => void} redraw
   */
  around(batch, redraw) {
    const isNews = !Number.isNaN(this.#batch) && batch !== this.#batch;
    const pieces = () => [...this.screen.querySelectorAll("[data-piece]")];
    const resting = pieces().filter((piece) => !piece.getAnimations().length);
    const before = new Map(
      resting.map((piece) => [piece.getAttribute("data-piece"), middle(piece)]),
    );
    this.#batch = batch;
    redraw();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    const tracks = new Map(pieces().map((piece) => [piece, isNews ? trackOf(piece) : []]));
    const times = [...tracks.values()].flat().map(([time]) => time);
    const length = Math.max(1, ...times);
    const pace = Math.min(STEP_MS, LONGEST_BATCH_MS / length);
    for (const [piece, track] of tracks) {
      const name = piece.getAttribute("data-piece");
      const from = name && before.get(name);
      if (track.length) follow(piece, track, length, pace);
      else if (from && !piece.getAnimations().length) glide(piece, from);
    }
  }
}

/** @param {Element} piece */
function trackOf(piece) {
  const stops = piece.getAttribute("data-track")?.split(" ") ?? [];
  return stops.map((stop) => stop.split(",").map(Number));
}

/**
 * @param {Element} piece
 * @param {number[][]} track
 * @param {number} length
 * @param {number} pace
 */
function follow(piece, track, length, pace) {
  const stops = track.map(([time, x, y, opacity]) => ({
    offset: time / length,
    translate: `${x}px ${y}px`,
    opacity,
  }));
  const first = stops[0];
  const last = stops[stops.length - 1];
  piece.animate([{ ...first, offset: 0 }, ...stops, { ...last, offset: 1 }], length * pace);
}

/**
 * @param {Element} piece
 * @param {DOMPoint | null} from
 */
function glide(piece, from) {
  const to = middle(piece);
  if (!from || !to || Math.hypot(from.x - to.x, from.y - to.y) < 4) return;
  const scale = (piece instanceof SVGGraphicsElement && piece.getScreenCTM()?.a) || 1;
  const translate = [`${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`, "0 0"];
  piece.animate({ translate }, { duration: GLIDE_MS, easing: "ease-out" });
}

/**
 * Measured in its panel, so that nothing seems to move when the panel does.
 * @param {Element} piece
 */
function middle(piece) {
  const box = piece.getBoundingClientRect();
  const panel = piece.closest(".panel")?.getBoundingClientRect();
  if (!box.width || !panel) return null;
  return new DOMPoint(box.x + box.width / 2 - panel.x, box.y + box.height / 2 - panel.y);
}
