// The other language opens at the place that the reader has scrolled to.

/**
 * A page and its translation have the same landmarks, though not the same ids or heights.
 * @typedef {object} Place
 * @property {string} path The page that it is meant for.
 * @property {number} count How many landmarks there are.
 * @property {number} index The last one above the top of the window.
 * @property {number} share How far the window has gone from it towards the next.
 * @property {boolean[]} unfolded
 */

const KEY = "tavoliere-place";
const article = /** @type {HTMLElement} */ (document.querySelector(".md-content__inner"));
const folds = [...article.querySelectorAll("details")];

/** How far down the page an element is, less the header that lies over it. @param {Element} it */
function depth(it) {
  const header = document.querySelector(".md-header")?.clientHeight ?? 0;
  return it.getBoundingClientRect().top + scrollY - header;
}

/** The depth of each landmark, and of the two ends of the page. */
function landmarks() {
  const all = [...article.querySelectorAll("h2, h3, h4, details, .plate, .sheet > span")];
  const shown = all.filter((it) => it.getClientRects().length);
  return [0, ...shown.map(depth), document.documentElement.scrollHeight];
}

/** The anchor of the rule that is being read. It is the same in every language. */
function currentRule() {
  const rules = [...article.querySelectorAll("h3[id]:has(.number)")];
  return rules.findLast((it) => depth(it) <= scrollY + innerHeight / 8)?.id;
}

/** @param {HTMLAnchorElement} link */
function leave(link) {
  const depths = landmarks();
  const index = Math.max(
    0,
    depths.findLastIndex((it) => it <= scrollY),
  );
  const share = (scrollY - depths[index]) / (depths[index + 1] - depths[index]);
  const unfolded = folds.map((it) => it.open);
  const target = document.querySelector(":target");
  const isInView = target && depth(target) >= scrollY && depth(target) < scrollY + innerHeight;
  // A hash that names no element, such as a step of a whole game, holds anywhere on the page.
  link.hash = !target || isInView ? location.hash || (currentRule() ?? "") : (currentRule() ?? "");
  link.search = location.search;
  /** @type {Place} */
  const place = { path: link.pathname, count: depths.length, index, share, unfolded };
  sessionStorage.setItem(KEY, JSON.stringify(place));
}

/** @param {Place} place */
function arrive({ count, index, share, unfolded }) {
  if (unfolded.length === folds.length) {
    for (const [at, fold] of folds.entries()) fold.open = unfolded[at];
  }
  const depths = landmarks();
  if (depths.length !== count && document.querySelector(":target")) return;
  // With other landmarks and no rule to go by, the same share of them is the best guess.
  const at = Math.min(Math.round((index * depths.length) / count), depths.length - 2);
  scrollTo(0, depths[at] + share * (depths[at + 1] - depths[at]));
}

for (const link of document.querySelectorAll("a.language")) {
  if (link instanceof HTMLAnchorElement && "translation" in link.dataset) {
    link.addEventListener("click", () => leave(link));
  }
}

/** @type {Place | null} */
const place = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
sessionStorage.removeItem(KEY);
if (place?.path === location.pathname) {
  arrive(place);
  // By then the browser has gone to the anchor, and pictures have taken their room.
  addEventListener("load", () => requestAnimationFrame(() => arrive(place)));
}
