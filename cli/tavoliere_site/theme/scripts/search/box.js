// The search box. The index and lunr are fetched when it is first used.
/** @import { Index, Lunr } from "./types.d.ts" */
import { Finder } from "./finder.js";
import { result } from "./results.js";

const SHOWN = 12;

const box = /** @type {HTMLElement} */ (document.querySelector(".md-search"));
const input = /** @type {HTMLInputElement} */ (box.querySelector("input"));
const status = /** @type {HTMLElement} */ (box.querySelector(".md-search-result__meta"));
const list = /** @type {HTMLElement} */ (box.querySelector("ol"));
// The theme's styles show the results for as long as this is checked.
const toggle = /** @type {HTMLInputElement} */ (document.getElementById("__search"));
// The folder of this language's pages.
const base = new URL(`${box.dataset.base}/`, location.href);
// The site has these modules as one plain script: see builder.py.
const own = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @type {Promise<Finder> | undefined} */
let loading;

async function load() {
  await Promise.all([run("search/search_index.js", base), run("lunr.js", own)]);
  /** @type {Index} */
  const index = Reflect.get(window, "searchIndex");
  if (index.language !== "en") {
    await run("lunr.stemmer.support.js", own);
    await run(`lunr.${index.language}.js`, own);
  }
  return new Finder(/** @type {Lunr} */ (Reflect.get(window, "lunr")), index);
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

async function search() {
  if (!toggle.checked) toggle.click();
  loading ??= load();
  const finder = await loading.catch(() => undefined);
  if (!finder) {
    loading = undefined;
    say("failed");
    return;
  }
  const hits = finder.find(input.value, box.dataset.game ?? "").slice(0, SHOWN);
  list.replaceChildren(...hits.map((hit) => result(hit, finder.stemmer, base)));
  list.closest(".md-search__scrollwrap")?.scrollTo(0, 0);
  if (hits.length) say("found");
  else say(input.value.trim() ? "none" : "empty");
}

function close() {
  if (toggle.checked) toggle.click();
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
list.addEventListener("click", close);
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
