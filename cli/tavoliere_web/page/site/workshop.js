// `workshop.html`: making a variant, and then playing, measuring or sharing it.

/** @import { Sheet } from "./workshop/types.js" */

import { button, h } from "../dom.js";
import { _, LANGUAGES } from "../language.js";
import { Seats } from "../seats.js";
import { preferences } from "../storage.js";
import { dateAndTime } from "./games.js";
import { Host } from "./host.js";
import { saves } from "./saves.js";
import { run, site } from "./site.js";
import { choices, folded, naming, panel } from "./workshop/fields.js";
import { Lab } from "./workshop/lab.js";
import { Notebook } from "./workshop/notebook.js";
import { Plan } from "./workshop/plan.js";
import { Rules } from "./workshop/rules.js";
import { Sharing } from "./workshop/sharing.js";

class Workshop extends Host {
  /** @type {Sheet | null} */
  #sheet = null;
  #notebook = new Notebook();
  #plan = new Plan(this);
  #rules = new Rules(this);
  #seats = new Seats(() => this.render());
  #lab = new Lab(this, this.#notebook);
  #sharing = new Sharing(this);
  /** @type {(() => void) | null} */
  #waiting = null;
  /** What came of the last request, if it does not show otherwise. */
  #note = { text: "", isRefusal: false };
  /** The field whose text has been typed and not yet sent. @type {EventTarget | null} */
  #typing = null;

  /** @param {ConstructorParameters<typeof Host>} parts */
  constructor(...parts) {
    super(...parts);
    this.root.addEventListener("input", ({ target }) => {
      this.#typing = target;
    });
    for (const end of ["change", "focusout"]) {
      this.root.addEventListener(end, () => {
        this.#typing = null;
      });
    }
  }

  begin() {
    this.leave();
    // The plain game goes first, in case the site no longer has what the kept draft extends.
    const { draft } = this.#notebook;
    if (!this.#sheet || !draft) this.#restore();
    if (draft) this.#restore(draft);
    this.#sharing.followLink();
  }

  /** @param {any} message */
  hear(message) {
    if (message.kind !== "sheet") return;
    this.#sheet = message;
    this.#note.text ||= message.news;
    this.#seats.fit(message.counts);
  }

  /** @param {string} text */
  refused(text) {
    if (this.#sheet) this.#note = { text, isRefusal: true };
    else super.refused(text);
  }

  /** @param {object} message */
  request(message) {
    this.#note = { text: "", isRefusal: false };
    super.request(message);
  }

  render() {
    if (!this.line.isBusy && this.#sheet) {
      this.#notebook.write(this.#sheet.draft);
      if (!this.#notebook.isBlank) this.persistence.ask();
      const waiting = this.#waiting;
      this.#waiting = null;
      waiting?.();
    }
    const field = document.activeElement;
    const before = field?.getAttribute("value");
    const wasInRules = Boolean(field?.closest(".written"));
    super.render();
    // A field that has the focus is left alone, but an undo or another option may have changed it.
    const hasChanged = !this.isSeated && field?.getAttribute("value") !== before;
    const isStale = hasChanged || (this.#note.isRefusal && field?.matches(".workshop [value]"));
    if (isStale && field !== this.#typing && field instanceof HTMLInputElement) {
      field.value = field.defaultValue;
    }
    const isFocusLost = wasInRules && !field?.isConnected;
    if (this.#sheet && !this.isSeated) this.#rules.reveal(this.#sheet, isFocusLost);
    if (this.line.isBusy && !this.line.trouble) this.root.dataset.state = "loading";
  }

  /**
   * Act on the variant once the last change has been answered, unless there is a clash.
   * @param {(sheet: Sheet) => unknown} action
   */
  whenSound(action) {
    this.#waiting = () => {
      if (this.#sheet?.file) action(this.#sheet);
      else document.getElementById("clash")?.focus();
    };
    if (!this.line.isBusy) this.render();
  }

  /** @param {string} tool */
  goToBoard(tool) {
    this.#plan.hold(tool);
    this.render();
    goTo("plan");
  }

  lobby() {
    const sheet = this.#sheet;
    if (!sheet) return [];
    const afresh = () => this.#restore();
    return [
      h(
        "div.workshop",
        {},
        naming(this, sheet, shortcuts()),
        this.#rules.render(sheet, this.#undo()),
        this.#plan.render(sheet, this.#undo()),
        choices(this, sheet),
        this.#playing(sheet),
        this.#lab.render(sheet),
        this.#sharing.render(sheet, [this.#storageWarning(), this.#otherDrafts()]),
      ),
      h(
        "div.tools.footer",
        {},
        h("p.remark", {}, _("Your work stays in this browser, and nothing is sent anywhere.")),
        otherLanguages(),
        button(_("Start afresh"), afresh),
      ),
      h("div.clash", { id: "clash", role: "alert", tabindex: -1 }, this.#notes(sheet)),
    ];
  }

  /** @param {Sheet} sheet */
  #notes({ clash }) {
    const { text, isRefusal } = this.#note;
    const close = () => {
      this.#note.text = "";
      this.render();
    };
    return [
      text &&
        h(
          "p.notice",
          { class: isRefusal && "refusal", "data-key": "note" },
          h("span", {}, text),
          !isRefusal && this.#notebook.canUndo && this.#undo(),
          button("×", close, { "aria-label": _("Close") }),
        ),
      clash &&
        h(
          "p.notice.refusal",
          {},
          h("span", {}, h("b", {}, clash.title), " ", clash.cause),
          this.#undo(),
        ),
    ];
  }

  /** @param {string} [label] */
  backLink(label) {
    if (!this.isSeated) return super.backLink(label);
    const name = _("Back to the workshop");
    return h("a.button.back", { href: "#", "aria-label": name, title: name }, "‹");
  }

  settings() {
    return [super.settings()[0], button(_("Back to the workshop"), () => this.another())];
  }

  /** @param {import("./workshop/types.js").VariantDraft} draft */
  #restore(draft = { extends: site.data.extends }) {
    this.request({ do: "restore", draft });
  }

  #storageWarning() {
    const warning = _(
      "This browser may clear your work, as Safari does after a week without a visit. Download the variant to keep it.",
    );
    return this.persistence.isRefused && h("p.notice", { role: "note" }, warning);
  }

  #otherDrafts() {
    const entries = this.#notebook.others.map((pages) => this.#draftEntry(pages));
    return entries.length > 0 && folded("drafts", _("Variants from other tabs"), entries, true);
  }

  /** @param {import("./workshop/notebook.js").Pages} pages */
  #draftEntry({ key, time, drafts }) {
    const title = inOwnLanguage(drafts.at(-1)?.title) || _("My variant");
    const open = () => {
      if (this.line.isBusy) return;
      this.#notebook.open(key);
      this.#restore(this.#notebook.draft);
    };
    const remove = () => {
      if (confirm(_("Delete this variant for good?"))) this.#notebook.delete(key);
      this.render();
    };
    const about = { "aria-description": title };
    return h(
      "div.field",
      { "data-key": key },
      h("span", {}, title, time > 0 && h("small", {}, dateAndTime(time))),
      h("div.tools", {}, button(_("Open"), open, about), button(_("Delete"), remove, about)),
    );
  }

  #undo() {
    const undo = () => {
      if (this.line.isBusy) return;
      this.#notebook.undo();
      this.#restore(this.#notebook.draft);
    };
    return button(_("Undo"), undo, { "aria-disabled": !this.#notebook.canUndo });
  }

  /** @param {Sheet} sheet */
  #playing({ counts, bots, file }) {
    // The browser's own Back then leads from the table to the workshop.
    const sit = (/** @type {() => unknown} */ ask) => {
      history.pushState(null, "", location.href);
      ask();
    };
    const play = () =>
      this.whenSound(() => sit(() => this.request({ do: "try", players: this.#seats.players })));
    const last = saves().find((save) => !save.over && `${save.id}.toml` === file?.name);
    return panel(
      "playing",
      _("Play it"),
      this.#seats.render(counts, bots),
      h(
        "div.tools",
        {},
        button(_("Start the game"), play, { class: "primary", "aria-disabled": !file }),
        last && button(_("Resume the last game"), () => sit(() => this.resume(last))),
      ),
    );
  }
}

/** The panels that are used last lie far down the page. */
function shortcuts() {
  const panels = { playing: _("Play it"), lab: _("Measure it"), sharing: _("Keep it") };
  const buttons = Object.entries(panels).map(([key, title]) =>
    button(`${title} ↓`, () => goTo(key)),
  );
  return h("div.tools.shortcuts", {}, buttons);
}

/** @param {string} key */
function goTo(key) {
  const panel = /** @type {HTMLElement} */ (document.querySelector(`.panel.${key}`));
  panel.scrollIntoView();
  panel.focus();
}

/** @param {import("./workshop/types.js").Title} title */
function inOwnLanguage(title = "") {
  if (typeof title === "string") return title;
  return title[preferences.language] ?? title.en ?? Object.values(title)[0];
}

function otherLanguages() {
  return Object.entries(LANGUAGES)
    .filter(([lang]) => lang !== preferences.language)
    .map(([lang, name]) => h("a.button", { href: site.address(undefined, lang), lang }, name));
}

run("tavoliere_web.worker.workshop.workshop:Workshop", (root, line) => new Workshop(root, line));
