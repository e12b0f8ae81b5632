// The controls that choose a level and a seed. The level is an example, a file or typed text.

import { LatestRequest } from "../../client/api.js";
import { randomSeed } from "../../client/seed.js";
import { filePicker } from "../../components/file-picker.js";
import { errorNotice, noteNotice } from "../../components/notice.js";
import { showErrorPosition, textBox } from "../../components/text-box.js";
import { offerUndo } from "../../components/undo.js";
import { button, el, setChildren } from "../../shared/dom.js";
import { linkTo } from "../../shared/link.js";

/** @import { Work } from "../../client/work.js" */
/** @import { Diagnostic, LevelExample } from "../../generated/types.js" */
/** @import { Deal, LevelsState } from "./levels.js" */

/** The menu's value for a level that is not an example. */
const CUSTOM_LEVEL = "";

export class LevelPicker {
  #examples;
  #work;
  #onPick;
  #request = new LatestRequest();
  #menu = el("select", { "aria-label": "Level" });
  #seed = el("input", { type: "text", inputmode: "numeric", class: "button", "data-own-undo": true });
  #box;
  #notices = el("div", { class: "notices" });
  /** Errors in the level's text are shown beside that text, which is far below the other controls. */
  #textNotices = el("div", { class: "notices" });
  /** The editor for the level's text, with its buttons. The screen puts it below the game. */
  fileNode;
  node;

  /**
   * @param {LevelExample[]} examples
   * @param {Work<LevelsState>} work
   * @param {(deal: Partial<Deal>, undoGroup?: symbol) => void} onPick Gets what differs from the current game.
   */
  constructor(examples, work, onPick) {
    this.#examples = examples;
    this.#work = work;
    this.#onPick = onPick;
    this.#box = textBox(work, { "aria-label": "Level file", rows: 16 });
    const options = examples.map(({ id, name }, index) =>
      el("option", { value: id }, `${index + 1}. ${name}`),
    );
    setChildren(this.#menu, ...options, el("option", { value: CUSTOM_LEVEL }, "Your own…"));
    this.#menu.onchange = () => {
      const example = examples.find(({ id }) => id === this.#menu.value);
      if (example) return this.#replaceText(example.text, "");
      this.fileNode.open = true;
      this.fileNode.scrollIntoView({ block: "nearest" });
    };
    this.#seed.onchange = () => onPick({ seed: this.#seed.value.trim() || "0" });
    const seedTools = el(
      "span",
      { class: "tools seeds" },
      el("label", {}, "Seed ", this.#seed),
      button("New deal", () => onPick({ seed: String(randomSeed()) })),
    );
    const actions = [
      button("Play this text", () => onPick({ level: work.state.text }), "primary"),
      ...filePicker(
        (text, name) => this.#replaceText(text, name),
        (message) => this.#showInEditor(errorNotice(message, "The level was not opened")),
      ),
    ];
    this.fileNode = el(
      "details",
      { class: "card level-file", open: work.state.text !== work.state.level },
      el("summary", {}, "Level file"),
      this.#box,
      this.#textNotices,
      el("div", { class: "tools" }, ...actions),
    );
    const editButton = button("Edit", () => this.#openInDesigner());
    this.node = el(
      "div",
      { class: "level-picker" },
      el("div", { class: "tools" }, this.#menu, editButton, seedTools),
      this.#notices,
    );
    this.#showDeal();
  }

  /** The example that is being played, if there is one. */
  get example() {
    return this.#examples.find(({ text }) => text === this.#work.state.level);
  }

  close() {
    this.#request.cancel();
  }

  #showDeal() {
    this.#menu.value = this.example?.id ?? CUSTOM_LEVEL;
    this.#seed.value = this.#work.state.seed;
  }

  /** @type {(text: string, fileName: string) => void} */
  #replaceText(text, fileName) {
    const undoGroup = Symbol();
    if (!this.#examples.some((example) => example.text === this.#work.state.text)) offerUndo("your level");
    this.#work.change({ text, fileName }, undoGroup);
    this.#onPick({ level: text }, undoGroup);
  }

  /** The design screen cannot show text with an error, so such text stays here. */
  async #openInDesigner() {
    const { text, fileName } = this.#work.state;
    const reply = await this.#request.send({ ask: "lint", level: text }, (error) => this.showError(error));
    if (reply) location.hash = linkTo({ view: "design", text, file: fileName || null });
  }

  /**
   * Shows the level that has loaded, and the notes about it. The seed is hidden if the level has no randomness.
   * @type {(notes: string[], isRandom: boolean) => void}
   */
  showLoaded(notes, isRandom) {
    this.#showDeal();
    setChildren(this.#notices, ...notes.map(noteNotice));
    setChildren(this.#textNotices);
    this.#box.ariaInvalid = null;
    this.node.classList.toggle("no-randomness", !isRandom);
  }

  /**
   * Shows an error, and selects the character in the level's text that caused it.
   * @param {Diagnostic} error
   */
  showError({ message, line, column }) {
    this.node.classList.remove("no-randomness");
    if (!line) {
      setChildren(this.#notices, errorNotice(message)).scrollIntoView({ block: "nearest" });
      return;
    }
    this.fileNode.open = true;
    const offset = showErrorPosition(this.#box, line, column ?? 1);
    if (/\S/.test(this.#box.value[offset] ?? "")) this.#box.setSelectionRange(offset, offset + 1);
    this.#showInEditor(errorNotice(message));
  }

  /** @param {HTMLElement} notice */
  #showInEditor(notice) {
    setChildren(this.#notices);
    setChildren(this.#textNotices, notice);
    this.fileNode.scrollIntoView({ block: "end" });
  }
}
