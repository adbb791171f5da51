// The other language opens at the place that the reader has scrolled to.

/**
 * A page and its translation have the same landmarks, though not the same heights.
 * @typedef {object} Place
 * @property {string} path The page that it is meant for.
 * @property {number} count How many landmarks there are.
 * @property {number} index The last one above the top of the window.
 * @property {string} id That one's id, which holds even where the order is alphabetical.
 * @property {number} share How far the window has gone from it towards the next.
 * @property {boolean[]} unfolded
 * @property {number[]} steps The step that each example shows.
 */

const KEY = "tavoliere-place";
const article = /** @type {HTMLElement} */ (document.querySelector(".md-content__inner"));
const folds = [...article.querySelectorAll("details")];
const stepTexts = [...article.querySelectorAll(".steps-text")].map((it) => [...it.children]);

/** How far down the page an element is, less the header that lies over it. @param {Element} it */
function depth(it) {
  const header = document.querySelector(".md-header")?.clientHeight ?? 0;
  return it.getBoundingClientRect().top + scrollY - header;
}

/** The landmarks, between the two ends of the page. */
function landmarks() {
  const all = [...article.querySelectorAll("h2, h3, h4, details, .plate, .sheet > span")];
  const shown = all.filter((it) => it.checkVisibility?.() ?? it.getClientRects().length);
  return [
    { id: "", y: 0 },
    ...shown.map((it) => ({ id: it.id, y: depth(it) })),
    { id: "", y: document.documentElement.scrollHeight },
  ];
}

/** The anchor of what is being read, if every language has it. */
function currentAnchor() {
  const target = document.querySelector(":target");
  const isInView = target && depth(target) >= scrollY - 1 && depth(target) < scrollY + innerHeight;
  // A hash that names no element, such as a step of a whole game, holds anywhere on the page.
  if (location.hash && (!target || isInView)) return location.hash;
  const rules = [...article.querySelectorAll("h3[id]:has(.number)")];
  return rules.findLast((it) => depth(it) <= scrollY + innerHeight / 8)?.id ?? "";
}

/** @param {HTMLAnchorElement} link */
function leave(link) {
  link.hash = currentAnchor();
  link.search = location.search;
  const marks = landmarks();
  const index = marks.findLastIndex((it, at) => at === 0 || it.y <= scrollY);
  const [above, below] = marks.slice(index);
  /** @type {Place} */
  const place = {
    path: link.pathname,
    count: marks.length,
    index,
    id: above.id,
    share: (scrollY - above.y) / (below.y - above.y),
    unfolded: folds.map((it) => it.open),
    steps: stepTexts.map((texts) => texts.findIndex((it) => it.ariaCurrent)),
  };
  sessionStorage.setItem(KEY, JSON.stringify(place));
}

/** @param {Place} place */
function restore({ unfolded, steps }) {
  if (unfolded.length !== folds.length) return;
  for (const [at, fold] of folds.entries()) fold.open = unfolded[at];
  for (const [at, texts] of stepTexts.entries())
    texts[steps[at]]?.dispatchEvent(new Event("click"));
}

/** @param {Place} place */
function scrollBack({ count, index, id, share }) {
  const marks = landmarks();
  const named = marks.findIndex((it) => id && it.id === id);
  // With other landmarks, the same share of them is the best guess.
  const guessed = Math.min(Math.round((index * marks.length) / count), marks.length - 2);
  const [above, below] = marks.slice(named < 0 ? guessed : named);
  scrollTo(0, above.y + share * (below.y - above.y));
}

for (const link of document.querySelectorAll("a.language[data-translation]")) {
  if (link instanceof HTMLAnchorElement) link.addEventListener("click", () => leave(link));
}

/** @type {Place | null} */
const place = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
sessionStorage.removeItem(KEY);
if (place?.path === location.pathname) {
  restore(place);
  scrollBack(place);
  // By then the browser has gone to the anchor, and pictures have taken their room.
  addEventListener("load", () => requestAnimationFrame(() => scrollBack(place)));
}
