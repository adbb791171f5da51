// The other language opens at the place that the reader has scrolled to.

/**
 * A page and its translation have the same landmarks, though not the same heights.
 * @typedef {object} Place
 * @property {string} path The page that it is meant for.
 * @property {number} count How many landmarks there are.
 * @property {number} index The last one above the top of the window.
 * @property {string} id That one's id, which holds even where the order is alphabetical.
 * @property {number} share How far the window has gone from it towards the next.
 * @property {{ id: string, top: number }} [entry] The glossary's entry, and where the window has it.
 * @property {boolean[]} unfolded
 * @property {number[]} steps The step that each example shows.
 */

const KEY = "tavoliere-place";
const article = /** @type {HTMLElement} */ (document.querySelector(".md-content__inner"));
const folds = [...article.querySelectorAll("details")];
const stepTexts = [...article.querySelectorAll(".steps-text")].map((list) => [...list.children]);

/**
 * How far down the page an element is, less the header that lies over it.
 * @param {Element} element
 */
function depth(element) {
  const header = document.querySelector(".md-header")?.clientHeight ?? 0;
  return element.getBoundingClientRect().top + scrollY - header;
}

/** The landmarks, between the two ends of the page. */
function landmarks() {
  const all = [...article.querySelectorAll("h2, h3, h4, details, .plate, .sheet > span")];
  const shown = all.filter(
    (element) => element.checkVisibility?.() ?? element.getClientRects().length,
  );
  return [
    { id: "", y: 0 },
    ...shown.map((element) => ({ id: element.id, y: depth(element) })),
    { id: "", y: document.documentElement.scrollHeight },
  ];
}

/** @param {Element} element */
const isInView = (element) =>
  depth(element) >= scrollY - 1 && depth(element) < scrollY + innerHeight;

/** The glossary's entry that is being read. Its neighbours differ from one language to another. */
function currentEntry() {
  const inView = [...article.querySelectorAll("h3.entry")].filter(isInView);
  return inView.find((entry) => entry.matches(":target")) ?? (scrollY ? inView.at(0) : undefined);
}

/** The anchor of what is being read, if every language has it. */
function currentAnchor() {
  const target = document.querySelector(":target");
  // A hash that names no element, such as a step of a whole game, holds anywhere on the page.
  if (location.hash && (!target || isInView(target))) return location.hash;
  const rules = [...article.querySelectorAll("h3[id]:has(.number)")];
  return rules.findLast((heading) => depth(heading) <= scrollY + innerHeight / 8)?.id ?? "";
}

/** @param {HTMLAnchorElement} link */
function leave(link) {
  const entry = currentEntry();
  link.hash = entry?.id ?? currentAnchor();
  link.search = location.search;
  const marks = landmarks();
  const index = marks.findLastIndex((mark, position) => position === 0 || mark.y <= scrollY);
  const [above, below] = marks.slice(index);
  /** @type {Place} */
  const place = {
    path: link.pathname,
    count: marks.length,
    index,
    id: above.id,
    share: (scrollY - above.y) / (below.y - above.y),
    entry: entry && { id: entry.id, top: entry.getBoundingClientRect().top },
    unfolded: folds.map((fold) => fold.open),
    steps: stepTexts.map((texts) => texts.findIndex((text) => text.ariaCurrent)),
  };
  sessionStorage.setItem(KEY, JSON.stringify(place));
}

/** @param {Place} place */
function restore({ unfolded, steps }) {
  if (unfolded.length !== folds.length) return;
  for (const [position, fold] of folds.entries()) fold.open = unfolded[position];
  for (const [position, texts] of stepTexts.entries())
    texts[steps[position]]?.dispatchEvent(new Event("click"));
}

/** @param {Place} place */
function scrollBack({ count, index, id, share, entry }) {
  const heading = entry && document.getElementById(entry.id);
  if (heading) {
    scrollBy(0, heading.getBoundingClientRect().top - entry.top);
    return;
  }
  const marks = landmarks();
  const named = marks.findIndex((mark) => id && mark.id === id);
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
