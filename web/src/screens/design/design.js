// The screen for designing a level: paint it, see its faults, test it, and load or save its file.

import { Asker, download } from "../../app/api.js";
import { button, el, fill, filePicker, prose, toast } from "../../shared/dom.js";
import { Draft, blankLevel, whole } from "./draft.js";
import { Easel } from "./level-painter.js";
import { LevelForm } from "./level-form.js";
import { linkTo, updateLink } from "../../shared/link.js";
import { Tester } from "./playtest-panel.js";

/** @import { Finding, LevelExample, Remark } from "../../shared/types.js" */

export class DesignScreen {
  #draft = new Draft(() => this.#show());
  #easel = new Easel(this.#draft);
  #form = new LevelForm(this.#draft);
  #tester = new Tester();
  #askers = { examples: new Asker(), opening: new Asker(), lint: new Asker() };
  #listening = new AbortController();
  #findings = el("ul", { class: "findings", "aria-live": "polite" });
  #remarks = el("div", { class: "remarks" });
  #examples = el("select", { "aria-label": "Start from" }, el("option", {}, "Start from…"));
  #undo = button("Undo", () => this.#draft.undo());
  #redo = button("Redo", () => this.#draft.redo());
  #save = button("Save the file", () => this.#download());
  #play = button(
    "Play it",
    () => this.#text && (location.hash = linkTo({ view: "levels", text: this.#text })),
  );
  /** @type {string | null} The level as TOML, unless it has a fault. */
  #text = null;
  /** @type {{stem: string, name: string} | null} The file, which keeps its name for as long as the level does. */
  #opened = null;
  node;

  /** @param {Record<string, string | undefined>} link */
  constructor(link) {
    const open = filePicker("Open a file", (text, name) => this.#open(text, name));
    const tools = [this.#examples, ...open, this.#save, this.#undo, this.#redo, this.#play];
    const frame = el("div", { class: "frame" }, this.#easel.board.node, this.#findings);
    this.node = el(
      "div",
      { class: "design" },
      el("div", {}, el("div", { class: "tools" }, ...tools), this.#remarks),
      el("div", { class: "card studio" }, this.#easel.palette, frame, this.#form.node),
      this.#tester.node,
    );
    document.addEventListener("keydown", (event) => this.#key(event), { signal: this.#listening.signal });
    this.#show();
    this.#listExamples();
    if (link.text) this.#open(link.text);
  }

  close() {
    for (const asker of Object.values(this.#askers)) asker.cancel();
    this.#tester.close();
    this.#listening.abort();
  }

  async #listExamples() {
    /** @type {LevelExample[]} */
    const examples = (await this.#askers.examples.ask({ ask: "levels" }, () => {}))?.levels ?? [];
    this.#examples.append(
      ...["A plain board", ...examples.map(({ name }) => name)].map((name) => el("option", {}, name)),
    );
    this.#examples.onchange = () => {
      const example = examples[this.#examples.selectedIndex - 2];
      this.#examples.selectedIndex = 0;
      if (example) this.#open(example.text);
      else this.#draft.change(blankLevel(8, 8));
    };
  }

  /** @type {(text: string, fileName?: string) => Promise<unknown>} */
  async #open(text, fileName = "") {
    const fail = (/** @type {Remark} */ { message }) =>
      fill(
        this.#remarks,
        el("p", { role: "alert" }, el("b", {}, "The level was not opened: "), ...prose(message)),
      );
    if (/\.(xlsx?|xlsm|ods|csv|tsv)$/i.test(fileName))
      return fail({ message: "it is a spreadsheet. `matchfall level import` makes level files of it" });
    const reply = await this.#askers.opening.ask({ ask: "lint", level: text }, fail);
    if (!reply) return;
    // From now on a reload must show the painting, and not open the link's level over it again.
    updateLink({ text: null });
    const stem = fileName.replace(/\.[^.]*$/, "");
    if (stem) this.#opened = { stem, name: reply.level.name ?? "" };
    if (reply.text === this.#text) return;
    if (this.#draft.past.length) toast("Undo brings back the level before.");
    this.#draft.change(whole(reply.level));
    for (const note of reply.notes) this.#remarks.append(el("p", {}, "Note: ", ...prose(note)));
  }

  #download() {
    if (!this.#text) return toast("Mend the error under the board first.");
    const name =
      this.#draft.level.name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "level";
    download(`${this.#opened?.name === this.#draft.level.name ? this.#opened.stem : name}.toml`, this.#text);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const isTyping =
      event.target instanceof HTMLInputElement && ["text", "number"].includes(event.target.type);
    const control = { z: event.shiftKey ? this.#redo : this.#undo, y: this.#redo }[event.key.toLowerCase()];
    if (!control || isTyping || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    control.click();
  }

  async #show() {
    const { level, past, future, isStored } = this.#draft;
    this.#easel.show();
    this.#form.show();
    [this.#undo.ariaDisabled, this.#redo.ariaDisabled] = [String(!past.length), String(!future.length)];
    fill(
      this.#remarks,
      !isStored &&
        el("p", { role: "alert" }, "This browser stores nothing, so save the file before you leave."),
    );
    this.node.ariaBusy = "true";
    // The place of an error is in a text that the designer never sees.
    const fail = (/** @type {Remark} */ { message }) =>
      this.#showFindings(null, [
        { severity: "error", message: message.replace(/^line \d+, column \d+: /, ""), cells: [] },
      ]);
    const reply = await this.#askers.lint.ask({ ask: "lint", level: JSON.stringify(level) }, fail);
    if (reply) this.#showFindings(reply.text, reply.findings);
  }

  /** @type {(text: string | null, findings: Finding[]) => void} */
  #showFindings(text, findings) {
    [this.#text, this.node.ariaBusy] = [text, null];
    this.#tester.setLevel(text);
    for (const control of [this.#save, this.#play]) control.ariaDisabled = String(!text);
    this.#easel.board.mark(
      "hinted",
      findings.flatMap(({ cells }) => cells),
    );
    const item = (/** @type {Finding} */ { severity, message }) =>
      el("li", { class: severity }, el("b", {}, `${severity}: `), ...prose(message));
    fill(this.#findings, ...findings.map(item));
  }
}
