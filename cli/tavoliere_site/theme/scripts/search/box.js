// The search box. The index and lunr are fetched when it is first used.
/** @import { Hit, Index, Lunr } from "./types.d.ts" */
import { Finder } from "./finder.js";
import { result } from "./results.js";

const PINNED = "data-md-scrolllock";
const SHOWN = 12;
const SHOWN_IN_ANOTHER_LANGUAGE = 3;

const box = /** @type {HTMLElement} */ (document.querySelector(".md-search"));
const input = /** @type {HTMLInputElement} */ (box.querySelector("input"));
const status = /** @type {HTMLElement} */ (box.querySelector(".md-search-result__meta"));
const list = /** @type {HTMLElement} */ (box.querySelector("ol"));
// The theme's styles show the results for as long as this is checked.
const toggle = /** @type {HTMLInputElement} */ (document.getElementById("__search"));
/** @type {Record<string, { name: string, folder: string }>} */
const languages = JSON.parse(box.dataset.languages ?? "{}");
const pageLanguage = document.documentElement.lang;
const game = box.dataset.game ?? "";
// The site has these modules as one plain script: see builder.py.
const own = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @type {Map<string, Promise<Finder | undefined>>} */
const finders = new Map();

/** The folder of a language's pages. @param {string} language */
const folderOf = (language) => new URL(`${languages[language].folder}/`, location.href);

/** A language's finder. One that fails to load is tried again next time. @param {string} language */
function finderFor(language) {
  const loading =
    finders.get(language) ??
    load(language).catch(() => {
      finders.delete(language);
      return undefined;
    });
  finders.set(language, loading);
  return loading;
}

/** @param {string} language */
async function load(language) {
  await Promise.all([
    run("search/search_index.js", folderOf(language)),
    "lunr" in window || run("lunr.js", own),
  ]);
  if (language !== "en") {
    await run("lunr.stemmer.support.js", own);
    await run(`lunr.${language}.js`, own);
  }
  /** @type {Index} */
  const index = Reflect.get(window, `searchIndex_${language}`);
  return new Finder(/** @type {Lunr} */ (Reflect.get(window, "lunr")), index, game);
}

/** @param {string} name @param {URL | string} beside */
function run(name, beside) {
  return new Promise((onload, onerror) => {
    const src = new URL(name, beside).href;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** @param {string} message */
function say(message) {
  status.textContent = status.dataset[message] ?? "";
}

/** Why a result may not hold as it reads. @param {Hit} hit @param {string} language */
function cautions({ passage }, language) {
  const isInGame = game !== "" && game !== "*";
  const origin = isInGame ? status.dataset[passage.game ? passage.standing : "manual"] : "";
  const translated = language === pageLanguage ? "" : status.dataset.translated;
  const amended = passage.rule && passage.cites.length ? status.dataset.amended : "";
  return [
    translated?.replace("{language}", languages[language].name) ?? "",
    origin?.replace("{game}", () => passage.name) ?? "",
    amended?.replace("{rules}", passage.cites.join(", ")) ?? "",
  ].filter(Boolean);
}

/** @param {Finder} finder @param {string} language @param {number} most */
function resultsOf(finder, language, most) {
  const hits = finder.find(input.value).slice(0, most);
  return hits.map((hit) =>
    result(hit, finder.stemmer, folderOf(language), cautions(hit, language)),
  );
}

/** @param {HTMLElement[]} results */
function show(results) {
  list.replaceChildren(...results);
  list.closest(".md-search__scrollwrap")?.scrollTo(0, 0);
  if (results.length) say("found");
  else say(input.value.trim() ? "none" : "empty");
}

async function search() {
  if (!toggle.checked) toggle.click();
  const finder = await finderFor(pageLanguage);
  if (!finder) {
    say("failed");
    return;
  }
  const question = input.value;
  const results = resultsOf(finder, pageLanguage, SHOWN);
  show(results);
  // Another language answers first if it knows more of the words.
  const strange = finder.strangeWords(question);
  if (!strange) return;
  for (const language of Object.keys(languages)) {
    const other = await finderFor(language);
    if (input.value !== question) return;
    if (other && other.strangeWords(question) < strange) {
      show([...resultsOf(other, language, SHOWN_IN_ANOTHER_LANGUAGE), ...results]);
    }
  }
}

function close() {
  if (toggle.checked) toggle.click();
}

/**
 * On a narrow screen the theme pins the page under the box, and a moment after that closes, scrolls
 * it back to where it was. So a result waits until then.
 * @param {MouseEvent} event
 */
function choose(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  close();
  if (!link || opensElsewhere || !document.body.hasAttribute(PINNED)) return;
  event.preventDefault();
  const release = new MutationObserver(() => {
    release.disconnect();
    location.assign(link.href);
  });
  release.observe(document.body, { attributeFilter: [PINNED] });
}

/** Once the box is closed, neither a reload nor a result on this page should open it again. */
function forget() {
  const address = new URL(location.href);
  if (address.searchParams.has("q")) {
    address.searchParams.delete("q");
    history.replaceState(history.state, "", address);
  }
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

say("loading");
input.addEventListener("focus", search);
input.addEventListener("input", search);
toggle.addEventListener("change", () => {
  list.hidden = !toggle.checked;
  if (toggle.checked) input.focus();
  else forget();
});
input.form?.addEventListener("reset", () => {
  input.value = "";
  input.focus();
  search();
});
input.form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  list.querySelector("a")?.click();
});
list.addEventListener("click", choose);
box.addEventListener("focusout", ({ relatedTarget }) => {
  if (relatedTarget instanceof HTMLAnchorElement && !box.contains(relatedTarget)) close();
});
box.addEventListener("keydown", (event) => {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.key === "Escape") close();
  if (!by) return;
  /** @type {HTMLElement[]} */
  const stops = [input, ...list.querySelectorAll("a")];
  stops.at((stops.findIndex((stop) => stop.matches(":focus")) + by) % stops.length)?.focus();
  event.preventDefault();
});
addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("input, textarea, select");
  if (event.key === "/" && !isTyping && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    input.select();
    input.focus();
  }
});

input.value = new URLSearchParams(location.search).get("q") ?? input.value;
if (new URLSearchParams(location.search).has("q") || document.activeElement === input) search();
