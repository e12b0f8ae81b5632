// The draft as the text of its level file. The rules, stars, portals and spawn tables have no form, so they are typed
// here.

import { Work } from "../../client/work.js";
import { errorNotice } from "../../components/notice.js";
import { showErrorPosition, textBox } from "../../components/text-box.js";
import { button, el, setChildren } from "../../shared/dom.js";

/** @import { Diagnostic, SignInfo } from "../../generated/types.js" */

const BLOCKER_SIGNS = "cdefghkmnopqrstuvwyz";

export class FileEditor {
  /** `file` is the draft's file when `text` was last made from it. The user has typed something if the two differ. */
  #work = new Work("design-text", { text: "", file: "" });
  #box = textBox(this.#work, { "aria-label": "Level file", rows: 16 });
  #notices = el("div", { class: "notices" });
  #file = "";
  #discardButton = button("Discard my text", () => this.reset());
  node;

  /**
   * @param {(text: string) => void} onApply
   * @param {() => SignInfo[]} currentSigns
   */
  constructor(onApply, currentSigns) {
    const tools = [
      button("Use this text", () => onApply(this.#work.state.text), "primary"),
      button("Add a blocker", () => onApply(this.#addBlocker(currentSigns()))),
      this.#discardButton,
    ];
    this.node = el(
      "details",
      { class: "card level-file", open: this.#isEdited },
      el("summary", {}, "Level file and rules"),
      this.#box,
      this.#notices,
      el("div", { class: "tools" }, ...tools),
    );
    this.#work.addEventListener("change", () => (this.#discardButton.hidden = !this.#isEdited));
    this.#discardButton.hidden = !this.#isEdited;
  }

  get #isEdited() {
    return this.#work.state.text !== this.#work.state.file;
  }

  /**
   * Follows the draft, unless the user has typed something.
   * @param {string} file
   */
  setFile(file) {
    this.#file = file;
    if (!this.#isEdited) this.reset();
  }

  reset() {
    const text = this.#file.replaceAll("\r\n", "\n");
    this.#work.change({ text, file: text }, "draft");
    this.#box.ariaInvalid = null;
    setChildren(this.#notices);
  }

  /** @param {Diagnostic} error */
  showError({ message, line, column }) {
    setChildren(this.#notices, errorNotice(message));
    if (line) showErrorPosition(this.#box, line, column ?? 1);
  }

  /**
   * Adds a piece with two hit points, under a name and signs that are free. Returns the new text.
   * @param {SignInfo[]} signs
   */
  #addBlocker(signs) {
    const free = [...BLOCKER_SIGNS].filter(
      (sign) => !signs.some((used) => used.layer === "board" && used.sign === sign),
    );
    const old = this.#work.state.text;
    let name = "crate";
    for (let number = 2; old.includes(name); number++) name = `crate${number}`;
    const versionLine = /^\s*version\s*=.*$/m;
    const start = versionLine.test(old) ? old.replace(versionLine, "version = 2") : `version = 2\n${old}`;
    const lines = [
      `[pieces.${name}]`,
      `signs = "${free.slice(0, 2).join("")}" # One sign for each number of hit points.`,
      `damaged_by = ["beside", "blast"]`,
      "falls = false",
      `fill = "#b5773a"`,
      `# triggers = [{ when = "move", unless_hit = true, do = "spread" }]`,
      `# For something under or over a tile, write [floors.NAME] or [covers.NAME], and no \`falls\`.`,
    ];
    const text = `${start.trimEnd()}\n\n${lines.join("\n")}\n`;
    this.#work.change({ text });
    return text;
  }
}
