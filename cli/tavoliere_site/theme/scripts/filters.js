// A gallery's filters: an exhibit shows if it has every chosen value and every typed word.
// The address keeps them, as in ?text=gem&lang=en&filter=0-1, so that they outlast Back, a reload
// and a change of language.

/** Without case, accents or punctuation. @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’‘ʼ`´]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}$]+/gu) ?? [];

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.filters"));
const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const count = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
const menus = [...form.querySelectorAll("select")];
/**
 * For each language: every exhibit's text, and players' words for each word of the pages.
 * @type {Record<string, { texts: Record<string, string>, vocabulary: Record<string, string[]> }>}
 */
const galleries = JSON.parse(document.getElementById("galleries")?.textContent ?? "{}");
const pageLanguage = document.documentElement.lang;
let typedLanguage = pageLanguage;

/** The words that find an exhibit. @param {string} key @param {string} language */
function wordsFor(key, language) {
  const { texts, vocabulary } = galleries[language];
  const text = texts[key] ?? "";
  // An apostrophe may be left out, or may part two words.
  const own = [...wordsOf(text), ...wordsOf(text.replace(/['’]/g, " "))];
  const others = Object.entries(vocabulary).filter(([word]) =>
    own.includes(wordsOf(word)[0] ?? ""),
  );
  return [...own, ...wordsOf(others.flatMap(([, typed]) => typed).join(" "))];
}

const exhibits = [...document.querySelectorAll("section.exhibit")].map((section) => {
  const element = /** @type {HTMLElement} */ (section);
  const key = element.querySelector("h3")?.id ?? "";
  const words = new Map(Object.keys(galleries).map((code) => [code, wordsFor(key, code)]));
  return { element, words, facets: element.dataset.facets?.split(" ") ?? [] };
});

const chosen = () => menus.map((menu) => menu.value).filter(Boolean);
const target = () => document.getElementById(location.hash.slice(1));

/** The exhibits with every typed word: in the language it was typed in, or else in another. */
function matching() {
  const typed = wordsOf(input.value);
  for (const language of [typedLanguage, ...Object.keys(galleries)]) {
    const found = exhibits.filter(({ words }) =>
      typed.every((start) => words.get(language)?.some((word) => word.startsWith(start))),
    );
    if (found.length) return found;
  }
  return [];
}

function filter() {
  const found = matching();
  for (const exhibit of exhibits) {
    const hasValues = chosen().every((value) => exhibit.facets.includes(value));
    exhibit.element.hidden = !hasValues || !found.includes(exhibit);
  }
  const shown = exhibits.filter((exhibit) => !exhibit.element.hidden).length;
  count.value = count.dataset.text?.replace("%", String(shown)) ?? "";
}

function record() {
  const address = new URL(location.href);
  for (const name of ["text", "lang", "filter"]) address.searchParams.delete(name);
  if (input.value) {
    address.searchParams.set("text", input.value);
    address.searchParams.set("lang", typedLanguage);
  }
  for (const value of chosen()) address.searchParams.append("filter", value);
  if (target()?.closest("[hidden]")) address.hash = "";
  history.replaceState(history.state, "", address);
}

function showAll() {
  for (const field of [input, ...menus]) field.value = "";
  filter();
  record();
}

/** Take the filters from the address, unless they hide the exhibit that it leads to. */
function follow() {
  const given = new URLSearchParams(location.search);
  input.value = given.get("text") ?? "";
  typedLanguage = given.get("lang") ?? pageLanguage;
  for (const menu of menus) {
    const values = [...menu.options].map((option) => option.value);
    menu.value = given.getAll("filter").find((value) => values.includes(value)) ?? "";
  }
  filter();
  if (target()?.closest(".exhibit[hidden]")) {
    showAll();
    target()?.scrollIntoView();
  }
}

form.addEventListener("input", (event) => {
  if (event.target === input) typedLanguage = pageLanguage;
  filter();
  record();
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  showAll();
});
// Unlike hashchange, this also comes when Back changes the filters along with the anchor.
addEventListener("popstate", follow);
addEventListener("pageshow", follow);
follow();
