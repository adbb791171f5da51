// `Sharing`: the variant as a file or as a link, in both directions.

/** @import { Bench, Sheet } from "./types.js" */

import { button, h } from "../../dom.js";
import { _ } from "../../language.js";
import { download, fileContents } from "../files.js";
import { site } from "../site.js";
import { folded, panel } from "./fields.js";

const MARK = "#variant=";
const LARGEST = 2 << 20; // bytes of a file that are read: enough for Python to refuse it

export class Sharing {
  #shared = { link: "", isCopied: false };

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
  }

  /** Open the variant that the address holds. It leaves the address, or a reload would undo work. */
  followLink() {
    if (!location.hash.startsWith(MARK)) return;
    this.bench.request({ do: "import", name: "", contents: location.hash.slice(MARK.length) });
    history.replaceState(null, "", site.address());
  }

  /**
   * @param {Sheet} sheet
   * @param {import("../../dom.js").Child[]} kept What there is to say of the browser's own copies.
   */
  render({ file }, kept) {
    const { bench } = this;
    const save = () => bench.whenSound(({ file }) => file && download(file.name, file.text));
    const share = () => bench.whenSound(({ file }) => file?.link && this.#share(file.link));
    const onchange = async (/** @type {any} */ { target }) => {
      const [chosen] = target.files;
      if (!chosen) return;
      const contents = await fileContents(chosen, LARGEST);
      bench.request({ do: "import", name: chosen.name, contents });
      target.value = "";
    };
    const isShared = file?.link === this.#shared.link;
    const said = this.#shared.isCopied ? _("The link is copied.") : _("Copy this link.");
    const link = { type: "text", readonly: true, value: file?.link && address(file.link) };
    const onfocus = (/** @type {any} */ event) => event.target.select();
    return panel(
      "sharing",
      _("Keep it"),
      h(
        "div.tools",
        {},
        button(_("Download the variant"), save, { "aria-disabled": !file }),
        button(_("Share a link"), share, { "aria-disabled": !file?.link }),
        h(
          "label.button.file",
          {},
          _("Open a variant file"),
          // It has no `accept`: iOS does not know .toml, and would grey out every file.
          h("input.unseen", { type: "file", onchange }),
        ),
      ),
      file && !file.link && h("p.remark", {}, _("It is too large for a link. Send its file.")),
      h("p.remark.said", { role: "status" }, isShared && said),
      isShared && h("input.link", { ...link, onfocus, "aria-label": _("Link to the variant") }),
      file &&
        folded("file", _("The file"), [
          h("pre", {}, file.text),
          h("p.remark", {}, _("With Tavoliere installed:"), " ", h("code", {}, command(file.name))),
        ]),
      ...kept,
    );
  }

  /** @param {string} link */
  async #share(link) {
    this.#shared = { link, isCopied: false };
    try {
      await navigator.clipboard.writeText(address(link));
      this.#shared.isCopied = true;
    } catch {} // plain HTTP has no clipboard, so the link is shown too
    this.bench.render();
  }
}

/** @param {string} link */
function address(link) {
  return site.address() + MARK + link;
}

/** @param {string} name */
function command(name) {
  return `tavoliere play ${name}`;
}
