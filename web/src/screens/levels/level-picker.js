// The controls that choose a level and a seed. The level is an example, a file or typed text.

import { randomSeed } from "../../client/seed.js";
import { errorNotice, noteNotice } from "../../components/notice.js";
import { button, el, filePicker, setChildren } from "../../shared/dom.js";
import { linkTo } from "../../shared/link.js";

/** @import { Link } from "../../shared/link.js" */
/** @import { Diagnostic, LevelExample } from "../../generated/types.js" */

/** The menu's value for a level that is not an example. */
const CUSTOM_LEVEL = "";

export class LevelPicker {
  /** @type {LevelExample[]} */
  #examples;
  #menu = el("select", { "aria-label": "Level" });
  #seed = el("input", { type: "text", inputmode: "numeric", class: "button" });
  #text = el("textarea", {
    "aria-label": "Level file",
    rows: 16,
    spellcheck: "false",
    autocapitalize: "off",
  });
  #notices = el("div", { class: "notices" });
  #fileEditor;
  node;

  /**
   * @param {LevelExample[]} examples
   * @param {Link} link
   * @param {() => void} onPick
   */
  constructor(examples, link, onPick) {
    this.#examples = examples;
    const options = examples.map(({ id, name }, index) =>
      el("option", { value: id }, `${index + 1}. ${name}`),
    );
    setChildren(this.#menu, ...options, el("option", { value: CUSTOM_LEVEL }, "Your own…"));
    this.#text.value = link.text ?? (examples.find(({ id }) => id === link.level) ?? examples[0]).text;
    this.#seed.value = link.seed ?? "0";
    this.#menu.value = this.example?.id ?? CUSTOM_LEVEL;

    /** @type {(text: string) => void} */
    const pick = (text) => {
      this.#text.value = text;
      this.#menu.value = this.example?.id ?? CUSTOM_LEVEL;
      onPick();
    };
    this.#menu.onchange = () => {
      const example = examples.find(({ id }) => id === this.#menu.value);
      if (example) pick(example.text);
      else this.#fileEditor.open = true;
    };
    this.#seed.onchange = onPick;
    const reseed = () => {
      this.#seed.value = String(randomSeed());
      onPick();
    };
    const openInDesigner = () => (location.hash = linkTo({ view: "design", text: this.#text.value }));
    const seedTools = el(
      "span",
      { class: "tools seeds" },
      el("label", {}, "Seed ", this.#seed),
      button("New deal", reseed),
    );
    const actions = [
      button("Play this text", () => pick(this.#text.value), "primary"),
      ...filePicker("Open a file", pick),
    ];
    this.#fileEditor = el(
      "details",
      { class: "card level-file" },
      el("summary", {}, "Level file"),
      this.#text,
      el("div", { class: "tools" }, ...actions),
    );
    this.node = el(
      "div",
      { class: "level-picker" },
      el("div", { class: "tools" }, this.#menu, button("Edit", openInDesigner), seedTools),
      this.#notices,
    );
  }

  /** The editor for the level's text, with its buttons. The screen puts it below the game. */
  get fileNode() {
    return this.#fileEditor;
  }

  /** The example that has exactly the current text, if there is one. */
  get example() {
    return this.#examples.find(({ text }) => text === this.#text.value);
  }

  /** The level and the seed, as fields of a request. */
  get fields() {
    return { level: this.#text.value, seed: this.#seed.value.trim() || "0" };
  }

  /**
   * Shows the notes about a level that loaded. The seed is hidden if the level has no randomness.
   * @type {(notes: string[], isRandom: boolean) => void}
   */
  showNotes(notes, isRandom) {
    setChildren(this.#notices, ...notes.map((note) => noteNotice(note)));
    this.#text.ariaInvalid = null;
    this.node.classList.toggle("no-randomness", !isRandom);
  }

  /**
   * Shows an error, and selects the character in the level's text that caused it.
   * @param {Diagnostic} error
   */
  showError({ message, line, column }) {
    setChildren(this.#notices, errorNotice(message));
    this.node.classList.remove("no-randomness");
    if (!line) return;
    const start = this.#text.value
      .split("\n", line - 1)
      .reduce((sum, lineText) => sum + lineText.length + 1, (column ?? 1) - 1);
    this.#fileEditor.open = true;
    this.#text.ariaInvalid = "true";
    this.#text.focus();
    this.#text.setSelectionRange(start, start + 1);
  }
}
