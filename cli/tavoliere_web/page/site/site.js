// What every page that runs Python does first, and what it knows of the site round it.

import { speak } from "../language.js";
import { Line } from "../line.js";
import { prefer, preferences } from "../storage.js";
import { WorkerLink } from "./link.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const top = new URL("../../../", import.meta.url);
const file = location.pathname.split("/").at(-1);

export const site = {
  /** The name of this game's folder. */
  game: root.dataset.game ?? "",
  /** What the build wrote for this page. @type {any} */
  data: JSON.parse(document.getElementById("data")?.textContent ?? "{}"),

  /** The address of one of this game's pages, in the language that is being spoken. */
  address(name = file, spoken = preferences.language) {
    const language = spoken === "en" ? "" : `${spoken}/`;
    return new URL(`${language}rules/${this.game}/${name}`, top).href;
  },

  /** Did the reader come here from one of the site's other pages? */
  wasReading: document.referrer.startsWith(top.href) && !document.referrer.includes(`/${file}`),

  /** Names what this site keeps in a browser, since one host may have several sites. */
  key: top.pathname,
};

/**
 * Start Python, and give the page to a client. It should draw nothing until it has an answer.
 * @param {string} host A subclass of Python's `Worker`, as `module:Class`.
 * @param {(root: HTMLElement, line: Line) => import("../line.js").Client} client
 */
export async function run(host, client) {
  if (root.dataset.state === "offline") return;
  prefer({ language: document.documentElement.lang });
  await speak(preferences.language);
  new Line(new WorkerLink(host), (line) => client(root, line));
}
