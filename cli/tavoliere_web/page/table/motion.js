// Pieces are seen to move. `Canvas.piece` in Python describes the attributes.

const GLIDE_MS = 260;
const STEP_MS = 150;
const LONGEST_BATCH_MS = 3600;
const SCORE_LINE_MS = 450;
const ALL_SCORES_MS = 3000;
const MOVING_SHARE = 0.6; // of a card's time. For the rest it stands still, to be read

export function isCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Redraw, and move each piece from where it was. With news, some follow tracks.
 * @param {HTMLElement} screen
 * @param {() => void} redraw
 * @param {{isNews: boolean, haste: number}} manner
 * @returns {Animation[]} Those along tracks.
 */
export function movePieces(screen, redraw, { isNews, haste }) {
  const pieces = () => [...screen.querySelectorAll("[data-piece]")];
  const resting = pieces().filter((piece) => !piece.getAnimations().length);
  const before = new Map(resting.map((piece) => [piece.getAttribute("data-piece"), middle(piece)]));
  redraw();
  if (isCalm()) return [];

  const tracks = new Map(pieces().map((piece) => [piece, isNews ? trackOf(piece) : []]));
  const times = [...tracks.values()].flat().map(([time]) => time);
  const length = Math.max(1, ...times);
  const pace = haste * Math.min(STEP_MS, LONGEST_BATCH_MS / length);
  const walks = [];
  for (const [piece, track] of tracks) {
    const name = piece.getAttribute("data-piece");
    const from = name && before.get(name);
    if (track.length) walks.push(follow(piece, track, length, pace));
    else if (from && !piece.getAnimations().length) glide(piece, from);
  }
  return walks;
}

/**
 * Play a card, as `Drawing.acts` in Python describes.
 * @param {HTMLElement} card
 * @param {number} ms
 * @param {{isRoll: boolean}} manner
 */
export function enact(card, ms, { isRoll }) {
  const duration = (ms * MOVING_SHARE) / 2;
  for (const tray of card.querySelectorAll(".tray")) {
    const pieces = [...tray.querySelectorAll(".piece")];
    pieces.forEach((piece, place) => {
      const delay = (duration * place) / pieces.length;
      /** @type {KeyframeAnimationOptions} */
      const timing = { duration, delay, easing: "ease-out", fill: "backwards" };
      const bought = pieces.slice(place).find((other) => other.matches(".marked"));
      if (isRoll) {
        const start = "translate(-2rem, -1rem) rotate(-400deg) scale(0.4)";
        piece.animate({ transform: [start, "none"] }, { ...timing, duration: 1.5 * duration });
      } else if (bought && bought !== piece) {
        const transform = ["translateX(-2.5rem)", "none"];
        piece.animate({ transform, opacity: [0, 1] }, timing);
      } else {
        const transform = ["scale(0.2)", "scale(1.15)", "none"];
        piece.animate({ transform, opacity: [0, 1, 1] }, timing);
      }
    });
  }
}

/**
 * The final score comes line by line, and then the verdict.
 * @param {HTMLElement} screen
 * @param {number} afterMs
 */
export function buildScores(screen, afterMs) {
  const rows = screen.querySelectorAll(".scores tbody tr");
  const parts = [...rows, ...screen.querySelectorAll(".question")];
  const pace = Math.min(SCORE_LINE_MS, ALL_SCORES_MS / parts.length);
  return parts.map((part, place) =>
    part.animate(
      { opacity: [0, 1], transform: ["translateY(0.5rem)", "none"] },
      { duration: pace, delay: afterMs + place * pace, fill: "backwards" },
    ),
  );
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
  return piece.animate([{ ...first, offset: 0 }, ...stops, { ...last, offset: 1 }], length * pace);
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
