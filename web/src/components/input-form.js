// The form for a problem's input. The user types the input, picks an example or asks for a random input. Errors and
// notes about the input appear under the form.

import { LatestRequest } from "../client/api.js";
import { randomSeed } from "../client/seed.js";
import { button, el, inlineCode, setChildren } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";

/** @import { Link } from "../shared/link.js" */
/** @import { Diagnostic, Problem } from "../generated/types.js" */

export class InputForm {
  #text;
  #notices = el("div", { class: "notices", id: "notices" });
  #request = new LatestRequest();
  #onRun;
  /**
   * How to read ambiguous input, as entries such as `cells=numbers`. Changing the text clears them.
   * @type {string[]}
   */
  readings = [];
  tools;

  /**
   * @param {Problem} problem
   * @param {Link} link
   * @param {string} runLabel The label of the main button.
   * @param {() => void} onRun
   */
  constructor(problem, link, runLabel, onRun) {
    this.#onRun = onRun;
    const help = {
      "aria-label": `Input. ${problem.input_help}`,
      placeholder: problem.input_help,
      title: problem.input_help,
    };
    this.#text = el("textarea", {
      ...help,
      "aria-describedby": "notices",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
    });
    this.#text.oninput = () => this.#onTextChange();
    this.#text.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      // Only grid problems have brushes. In a grid, Enter starts a new row, unless the first line is already a
      // complete grid: it ends with `]]` or `}}`, or it separates its rows with `/`.
      const isOneLine = !problem.brushes.length || /^[^\n]*(\]\]|\}\}|\/.*)\s*$/.test(this.value);
      if (!isOneLine && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      onRun();
    };
    this.set(link.input ?? problem.examples[0].input);
    this.readings = link.readings?.split(",") ?? [];

    const examples = el(
      "select",
      { "aria-label": "Examples" },
      el("option", { hidden: true }, "Examples"),
      ...problem.examples.map(({ title }) => el("option", {}, title)),
    );
    examples.onchange = () => {
      this.run(problem.examples[examples.selectedIndex - 1].input);
      examples.selectedIndex = 0;
    };
    const runRandomInput = async () => {
      const request = { problem: problem.problem, seed: randomSeed() };
      const reply = await this.#request.send({ ask: "random", ...request }, (error) => this.showError(error));
      if (reply) this.run(reply.input);
    };
    this.tools = el(
      "div",
      { class: "tools" },
      button(runLabel, onRun, "primary"),
      examples,
      button("Random", runRandomInput),
    );
    this.node = el("div", { class: "input-form" }, this.#text, this.tools, this.#notices);
  }

  get value() {
    return this.#text.value;
  }

  /** The fields of a link to this input. */
  get fields() {
    return { input: this.value, readings: this.readings.join() || null };
  }

  /** @param {string} text */
  set(text) {
    this.#text.value = text;
    this.#onTextChange();
  }

  /** @param {string} text */
  run(text) {
    this.set(text);
    this.#onRun();
  }

  close() {
    this.#request.cancel();
  }

  /** @param {Diagnostic[]} notes */
  showNotes(notes) {
    this.#text.ariaInvalid = null;
    setChildren(this.#notices, ...notes.map((note) => this.#notice(note, "status", "Note")));
  }

  /** @param {Diagnostic} error */
  showError(error) {
    setChildren(this.#notices, this.#notice(error, "alert", "Error"));
    if (!error.line || !error.column) return;
    this.#text.ariaInvalid = "true";
    const lines = this.value.split("\n");
    const characters = [...(lines[error.line - 1] ?? "")];
    const textBefore = [...lines.slice(0, error.line - 1), characters.slice(0, error.column - 1).join("")];
    const start = textBefore.join("\n").length;
    // Put the caret at the error, but select nothing: the user's next key would replace a selection.
    this.#text.focus();
    this.#text.setSelectionRange(start, start);
  }

  /**
   * Builds an error or a note. If the input can be read in another way, a button offers that reading.
   * @param {Diagnostic} notice
   * @param {string} role The ARIA role.
   * @param {string} heading
   */
  #notice({ message, other_reading }, role, heading) {
    const reread = () => {
      const option = other_reading?.split("=")[0];
      this.readings = [
        ...this.readings.filter((reading) => reading.split("=")[0] !== option),
        other_reading ?? "",
      ];
      this.#onRun();
    };
    return el(
      "p",
      { role },
      el("b", {}, `${heading}: `),
      ...inlineCode(message),
      " ",
      other_reading && button("Read it the other way", reread, "small"),
    );
  }

  /** Forgets the readings of the old text, and fits the height of the text box to the new text. */
  #onTextChange() {
    this.readings = [];
    this.#text.rows = clamp(this.value.split("\n", 7).length, 1, 6);
  }
}
