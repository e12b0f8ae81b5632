// Where an input is typed, pasted, picked or drawn at random, and where its errors and notes show.

import { Asker, freshSeed } from "./api.js";
import { button, clamp, el, fill, prose } from "../shared/dom.js";

/** @import { Problem, Remark } from "../shared/types.js" */

export class InputForm {
  #text;
  #remarks = el("div", { class: "remarks", id: "remarks" });
  #asker = new Asker();
  #onRun;
  /** @type {string[]} The choices about how to read this text. */
  readings = [];
  tools;

  /**
   * @param {Problem} problem
   * @param {Record<string, string | undefined>} link
   * @param {string} verb
   * @param {() => void} onRun
   */
  constructor(problem, link, verb, onRun) {
    this.#onRun = onRun;
    const words = {
      "aria-label": `Input. ${problem.input_help}`,
      placeholder: problem.input_help,
      title: problem.input_help,
    };
    this.#text = el("textarea", {
      ...words,
      "aria-describedby": "remarks",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
    });
    this.#text.oninput = () => this.#fit();
    this.#text.onkeydown = (event) => {
      // A grid takes Enter for a new row, unless it is one whole line already.
      const isOneLine = !problem.brushes.length || /^[^\n]*(\]\]|\}\}|\/.*)\s*$/.test(this.value);
      if (
        event.key !== "Enter" ||
        event.shiftKey ||
        event.isComposing ||
        !(isOneLine || event.ctrlKey || event.metaKey)
      )
        return;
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
    const random = async () => {
      const request = { ask: "random", problem: problem.problem, seed: freshSeed() };
      const reply = await this.#asker.ask(request, (remark) => this.showError(remark));
      if (reply) this.run(reply.input);
    };
    this.tools = el(
      "div",
      { class: "tools" },
      button(verb, onRun, "primary"),
      examples,
      button("Random", random),
    );
    this.node = el("div", { class: "input-form" }, this.#text, this.tools, this.#remarks);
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
    this.#fit();
  }

  /** @param {string} text */
  run(text) {
    this.set(text);
    this.#onRun();
  }

  close() {
    this.#asker.cancel();
  }

  /** @param {Remark[]} notes */
  showNotes(notes) {
    this.#text.ariaInvalid = null;
    fill(this.#remarks, ...notes.map((note) => this.#remark(note, "status", "Note")));
  }

  /** @param {Remark} error */
  showError(error) {
    fill(this.#remarks, this.#remark(error, "alert", "Error"));
    if (!error.line || !error.column) return;
    this.#text.ariaInvalid = "true";
    const lines = this.value.split("\n");
    const characters = [...(lines[error.line - 1] ?? "")];
    const start = [...lines.slice(0, error.line - 1), characters.slice(0, error.column - 1).join("")].join(
      "\n",
    ).length;
    // The caret goes to the fault. A selection would be typed over by one who meant to go on.
    this.#text.focus();
    this.#text.setSelectionRange(start, start);
  }

  /**
   * @param {Remark} remark
   * @param {string} role
   * @param {string} heading
   */
  #remark({ message, other_reading }, role, heading) {
    const reread = () => {
      const kind = other_reading?.split("=")[0];
      this.readings = [
        ...this.readings.filter((reading) => reading.split("=")[0] !== kind),
        other_reading ?? "",
      ];
      this.#onRun();
    };
    return el(
      "p",
      { role },
      el("b", {}, `${heading}: `),
      ...prose(message),
      " ",
      other_reading && button("Read it the other way", reread, "small"),
    );
  }

  #fit() {
    this.readings = [];
    this.#text.rows = clamp(this.value.split("\n", 7).length, 1, 6);
  }
}
