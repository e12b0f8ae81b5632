// Chooses the level and the seed: an example, a file, or a text that is typed.

import { freshSeed } from "../../app/api.js";
import { button, el, filePicker, fill, prose } from "../../shared/dom.js";

import { linkTo } from "../../shared/link.js";

/** @import { LevelExample, Remark } from "../../shared/types.js" */

const OWN = "";

export class LevelPicker {
  /** @type {LevelExample[]} */
  #examples;
  #choice = el("select", { "aria-label": "Level" });
  #seed = el("input", { type: "text", inputmode: "numeric", class: "button" });
  #text = el("textarea", {
    "aria-label": "Level file",
    rows: 16,
    spellcheck: "false",
    autocapitalize: "off",
  });
  #remarks = el("div", { class: "remarks" });
  #file;
  node;

  /**
   * @param {LevelExample[]} examples
   * @param {Record<string, string | undefined>} link
   * @param {() => void} onPick
   */
  constructor(examples, link, onPick) {
    this.#examples = examples;
    const options = examples.map(({ id, name }, index) =>
      el("option", { value: id }, `${index + 1}. ${name}`),
    );
    fill(this.#choice, ...options, el("option", { value: OWN }, "Your own…"));
    this.#text.value = link.text ?? (examples.find(({ id }) => id === link.level) ?? examples[0]).text;
    this.#seed.value = link.seed ?? "0";
    this.#choice.value = this.example?.id ?? OWN;

    /** @type {(text: string) => void} */
    const pick = (text) => {
      this.#text.value = text;
      this.#choice.value = this.example?.id ?? OWN;
      onPick();
    };
    this.#choice.onchange = () => {
      const example = examples.find(({ id }) => id === this.#choice.value);
      if (example) pick(example.text);
      else this.#file.open = true;
    };
    this.#seed.onchange = onPick;
    const reseed = () => {
      this.#seed.value = String(freshSeed());
      onPick();
    };
    const edit = () => (location.hash = linkTo({ view: "design", text: this.#text.value }));
    const seeds = el(
      "span",
      { class: "tools seeds" },
      el("label", {}, "Seed ", this.#seed),
      button("New deal", reseed),
    );
    const actions = [
      button("Play this text", () => pick(this.#text.value), "primary"),
      ...filePicker("Open a file", pick),
    ];
    this.#file = el(
      "details",
      { class: "card level-file" },
      el("summary", {}, "Level file"),
      this.#text,
      el("div", { class: "tools" }, ...actions),
    );
    this.node = el(
      "div",
      { class: "level-picker" },
      el("div", { class: "tools" }, this.#choice, button("Edit", edit), seeds),
      this.#remarks,
    );
  }

  /** The level file and its buttons, which go below the game. */
  get fileNode() {
    return this.#file;
  }

  get example() {
    return this.#examples.find(({ text }) => text === this.#text.value);
  }

  get fields() {
    return { level: this.#text.value, seed: this.#seed.value.trim() || "0" };
  }

  /** @type {(notes: string[], isRandom: boolean) => void} */
  showNotes(notes, isRandom) {
    fill(this.#remarks, ...notes.map((note) => el("p", {}, "Note: ", ...prose(note))));
    this.#text.ariaInvalid = null;
    this.node.classList.toggle("certain", !isRandom);
  }

  /** @param {Remark} error */
  showError({ message, line, column }) {
    fill(this.#remarks, el("p", { role: "alert" }, el("b", {}, "Error: "), ...prose(message)));
    this.node.classList.remove("certain");
    if (!line) return;
    const start = this.#text.value
      .split("\n", line - 1)
      .reduce((sum, each) => sum + each.length + 1, (column ?? 1) - 1);
    [this.#file.open, this.#text.ariaInvalid] = [true, "true"];
    this.#text.focus();
    this.#text.setSelectionRange(start, start + 1);
  }
}
