// The page's own texts. Their translations are in the package's catalogue, with Python's.

export const LANGUAGES = { en: "English", it: "Italiano" };

/** @type {Record<string, string>} */
let texts = {};

/** The first language that we speak among the browser's. */
export function browserLanguage() {
  return (
    navigator.languages.map((code) => code.slice(0, 2)).find((code) => code in LANGUAGES) ?? "en"
  );
}

/** @param {string} language */
export async function speak(language) {
  const address = new URL(`texts/${language}.json`, import.meta.url);
  texts =
    language === "en"
      ? {}
      : await fetch(address)
          .then((response) => response.json())
          .catch(() => texts);
  document.documentElement.lang = language;
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function _(text, values = {}) {
  return (texts[text] ?? text).replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
}
