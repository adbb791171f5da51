// `play.html`: a new game, a kept one, a save from a file, a worked example, or a lesson.

import { button, h } from "../dom.js";
import { Form } from "../form.js";
import { _ } from "../language.js";
import { keptGames } from "./games.js";
import { Host } from "./host.js";
import { lessonNotice } from "./lesson.js";
import { run, site } from "./site.js";

class Play extends Host {
  form = new Form(this.line);
  /** @type {import("./lesson.js").Guidance | null} */
  guidance = null;

  begin() {
    const query = new URLSearchParams(location.search);
    const players = query.get("players");
    const example = query.get("example");
    const rules = [...site.data.rules, ...query.getAll("with").flatMap((list) => list.split(","))];
    const choice = { game: site.data.game, rules };
    this.leave();
    if (example) this.request({ do: "example", game: site.game, name: example });
    else if (query.has("lesson")) this.#learn(Number(query.get("lesson")) || 1);
    else if (players) {
      const seats = /^\d{1,9}$/.test(players) ? Number(players) : players.split(",");
      const seed = query.get("seed") ?? "";
      this.request({ do: "start", ...choice, players: seats, seed });
    } else this.form.load();
  }

  /** @param {number} step */
  #learn(step) {
    this.request({ do: "learn", game: site.game, step });
  }

  /** @param {Parameters<Host["receive"]>[0] | import("./lesson.js").Guidance} message */
  receive(message) {
    if (message.kind === "guidance") this.#guide(message);
    else {
      if (message.kind === "seated" && this.guidance) this.#guide(null);
      super.receive(message);
    }
  }

  /**
   * The address has the step, so that a reload comes back to it.
   * @param {Play["guidance"]} guidance
   */
  #guide(guidance) {
    this.guidance = guidance;
    const address = site.address() + (guidance ? `?lesson=${guidance.step}` : "");
    if (address !== location.href) history.replaceState(null, "", address);
  }

  notices() {
    return this.guidance ? [lessonNotice(this, this.guidance)] : super.notices();
  }

  leave() {
    this.guidance = null;
    super.leave();
  }

  connected() {
    this.table.extras.isGuided = () => Boolean(this.guidance);
    Object.assign(this.form.choice, { game: site.data.game, rules: [...site.data.rules] });
    super.connected();
  }

  /** @param {string} text */
  refused(text) {
    super.refused(text);
    if (!this.form.games) this.form.load();
  }

  /** @param {import("../protocol.js").Message} message */
  hear(message) {
    this.form.receive(message);
  }

  lobby() {
    const onchange = (/** @type {any} */ { target }) => {
      if (target.files[0]) this.open(target.files[0]);
      target.value = "";
    };
    return [
      keptGames(this),
      site.data.lesson &&
        section("lesson", _("New to the game?"), [
          h("p.remark", {}, _("Learn it by playing, in a few minutes.")),
          button(_("Guided first game"), () => this.#learn(1)),
        ]),
      section("new", _("A new game"), [this.form.render()]),
      section("file", _("A game from a file"), [
        h("p.remark", {}, _("A game that you downloaded here, or saved with Tavoliere.")),
        h(
          "label.button.file",
          {},
          _("Open a saved game"),
          h("input.unseen", { type: "file", accept: ".json,application/json", onchange }),
        ),
      ]),
      h(
        "p.remark",
        {},
        _("The game runs in this browser, and nothing is sent anywhere."),
        " ",
        h("a", { href: new URL("../../licences.txt", import.meta.url).href }, _("Licences")),
      ),
    ];
  }
}

/**
 * @param {string} key
 * @param {string} title
 * @param {import("../dom.js").Child[]} body
 */
function section(key, title, body) {
  return h("section.panel", { "data-key": key }, h("h2", {}, title), body);
}

run("tavoliere_web.worker.play:Play", (root, line) => new Play(root, line));
