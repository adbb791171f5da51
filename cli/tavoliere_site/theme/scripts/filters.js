// A gallery's filters: an exhibit shows if it has every chosen value and every typed word.
// The address keeps them, as in ?text=gem&filter=0-1, so that they outlast Back and a reload.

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
/** Players' words for each word of the pages. @type {Record<string, string[]>} */
const vocabulary = JSON.parse(document.getElementById("players-words")?.textContent ?? "{}");

const exhibits = [...document.querySelectorAll("section.exhibit")].map((section) => {
  const element = /** @type {HTMLElement} */ (section);
  const lines = [...element.querySelectorAll("h3, p:not(.related)")];
  const text = lines.map((line) => line.textContent).join(" ");
  // An apostrophe may be left out, or may part two words.
  const own = [...wordsOf(text), ...wordsOf(text.replace(/['’]/g, " "))];
  const others = Object.entries(vocabulary).filter(([word]) =>
    own.includes(wordsOf(word)[0] ?? ""),
  );
  const words = [...own, ...wordsOf(others.flatMap(([, typed]) => typed).join(" "))];
  return { element, words, facets: element.dataset.facets?.split(" ") ?? [] };
});

const chosen = () => menus.map((menu) => menu.value).filter(Boolean);
const target = () => document.getElementById(location.hash.slice(1));

function filter() {
  const typed = wordsOf(input.value);
  for (const { element, words, facets } of exhibits) {
    element.hidden =
      !chosen().every((value) => facets.includes(value)) ||
      !typed.every((start) => words.some((word) => word.startsWith(start)));
  }
  const shown = exhibits.filter((exhibit) => !exhibit.element.hidden).length;
  count.value = count.dataset.text?.replace("%", String(shown)) ?? "";
}

function record() {
  const address = new URL(location.href);
  address.searchParams.delete("text");
  address.searchParams.delete("filter");
  if (input.value) address.searchParams.set("text", input.value);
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

form.addEventListener("input", () => {
  filter();
  record();
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  showAll();
});
addEventListener("hashchange", follow);
addEventListener("pageshow", follow);
follow();
