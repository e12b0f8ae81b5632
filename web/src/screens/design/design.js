// The screen for designing a level. The user paints the level, sees its problems, tests it with a bot, and opens or
// saves its file.

import { LatestRequest } from "../../client/api.js";
import { download } from "../../client/download.js";
import { errorNotice, noteNotice } from "../../components/notice.js";
import { button, el, filePicker, inlineCode, setChildren, toast } from "../../shared/dom.js";
import { linkTo, updateLink } from "../../shared/link.js";
import { Draft, blankLevel, withDefaults } from "./draft.js";
import { LevelForm } from "./level-form.js";
import { LevelPainter } from "./level-painter.js";
import { PlaytestPanel } from "./playtest-panel.js";

/** @import { Link } from "../../shared/link.js" */
/** @import { Diagnostic, Finding, LevelExample } from "../../generated/types.js" */

export class DesignScreen {
  #draft = new Draft(() => this.#update());
  #painter = new LevelPainter(this.#draft);
  #form = new LevelForm(this.#draft);
  #playtest = new PlaytestPanel();
  #requests = { examples: new LatestRequest(), open: new LatestRequest(), lint: new LatestRequest() };
  #listeners = new AbortController();
  #findings = el("ul", { class: "findings", "aria-live": "polite" });
  #notices = el("div", { class: "notices" });
  #exampleMenu = el("select", { "aria-label": "Start from" }, el("option", {}, "Start from…"));
  #undoButton = button("Undo", () => this.#draft.undo());
  #redoButton = button("Redo", () => this.#draft.redo());
  #saveButton = button("Save the file", () => this.#download());
  #playButton = button(
    "Play it",
    () => this.#toml && (location.hash = linkTo({ view: "levels", text: this.#toml })),
  );
  /**
   * The level as TOML, or null if the level has an error.
   * @type {string | null}
   */
  #toml = null;
  /**
   * The file that was opened, and the name of its level. Saving uses the same file name until the level is
   * renamed.
   * @type {{stem: string, name: string} | null}
   */
  #openedFile = null;
  node;

  /** @param {Link} link */
  constructor(link) {
    const open = filePicker("Open a file", (text, name) => this.#open(text, name));
    const tools = [
      this.#exampleMenu,
      ...open,
      this.#saveButton,
      this.#undoButton,
      this.#redoButton,
      this.#playButton,
    ];
    const frame = el("div", { class: "frame" }, this.#painter.board.node, this.#findings);
    this.node = el(
      "div",
      { class: "design" },
      el("div", {}, el("div", { class: "tools" }, ...tools), this.#notices),
      el("div", { class: "card editor" }, this.#painter.palette, frame, this.#form.node),
      this.#playtest.node,
    );
    document.addEventListener("keydown", (event) => this.#onKeyDown(event), {
      signal: this.#listeners.signal,
    });
    this.#update();
    this.#listExamples();
    if (link.text) this.#open(link.text);
  }

  close() {
    for (const request of Object.values(this.#requests)) request.cancel();
    this.#playtest.close();
    this.#listeners.abort();
  }

  async #listExamples() {
    /** @type {LevelExample[]} */
    const examples = (await this.#requests.examples.send({ ask: "levels" }, () => {}))?.levels ?? [];
    this.#exampleMenu.append(
      ...["A plain board", ...examples.map(({ name }) => name)].map((name) => el("option", {}, name)),
    );
    this.#exampleMenu.onchange = () => {
      // The first two options are the menu's label and the plain board.
      const example = examples[this.#exampleMenu.selectedIndex - 2];
      this.#exampleMenu.selectedIndex = 0;
      if (example) this.#open(example.text);
      else this.#draft.change(blankLevel(8, 8));
    };
  }

  /**
   * Replaces the draft by the level in a file's text.
   * @type {(text: string, fileName?: string) => Promise<unknown>}
   */
  async #open(text, fileName = "") {
    const showError = (/** @type {Diagnostic} */ { message }) =>
      setChildren(this.#notices, errorNotice(message, "The level was not opened"));
    if (/\.(xlsx?|xlsm|ods|csv|tsv)$/i.test(fileName)) {
      return showError({
        message: "it is a spreadsheet. `matchfall level import` converts it to level files",
      });
    }
    const reply = await this.#requests.open.send({ ask: "lint", level: text }, showError);
    if (!reply) return;
    // From now on, a reload must show the draft. It must not replace the draft by the link's level again.
    updateLink({ text: null });
    const stem = fileName.replace(/\.[^.]*$/, "");
    if (stem) this.#openedFile = { stem, name: reply.level.name ?? "" };
    if (reply.text === this.#toml) return;
    if (this.#draft.past.length) toast("Undo brings back the previous level.");
    this.#draft.change(withDefaults(reply.level));
    for (const note of reply.notes) this.#notices.append(noteNotice(note));
  }

  #download() {
    if (!this.#toml) return toast("Fix the error under the board first.");
    const slug =
      this.#draft.level.name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "level";
    const stem = this.#openedFile?.name === this.#draft.level.name ? this.#openedFile.stem : slug;
    download(`${stem}.toml`, this.#toml);
  }

  /**
   * Handles Ctrl+Z and Ctrl+Y. A text field keeps these keys for its own undo.
   * @param {KeyboardEvent} event
   */
  #onKeyDown(event) {
    const isTyping =
      event.target instanceof HTMLInputElement && ["text", "number"].includes(event.target.type);
    const control = { z: event.shiftKey ? this.#redoButton : this.#undoButton, y: this.#redoButton }[
      event.key.toLowerCase()
    ];
    if (!control || isTyping || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    control.click();
  }

  /** Shows the draft, and asks the engine to lint it. */
  async #update() {
    const { level, past, future, isStored } = this.#draft;
    this.#painter.update();
    this.#form.update();
    this.#undoButton.ariaDisabled = String(!past.length);
    this.#redoButton.ariaDisabled = String(!future.length);
    setChildren(
      this.#notices,
      !isStored &&
        el(
          "p",
          { role: "alert" },
          "This browser cannot store your draft, so save the file before you leave.",
        ),
    );
    this.node.ariaBusy = "true";
    // The line and column of an error refer to JSON that the user never sees, so they are removed.
    const showError = (/** @type {Diagnostic} */ { message }) =>
      this.#showFindings(null, [
        {
          severity: "error",
          code: "unreadable",
          message: message.replace(/^line \d+, column \d+: /, ""),
          cells: [],
        },
      ]);
    const reply = await this.#requests.lint.send({ ask: "lint", level: JSON.stringify(level) }, showError);
    if (reply) this.#showFindings(reply.text, reply.findings);
  }

  /** @type {(text: string | null, findings: Finding[]) => void} */
  #showFindings(text, findings) {
    this.#toml = text;
    this.node.ariaBusy = null;
    this.#playtest.setLevel(text);
    for (const control of [this.#saveButton, this.#playButton]) control.ariaDisabled = String(!text);
    this.#painter.board.mark(
      "hinted",
      findings.flatMap(({ cells }) => cells),
    );
    const listItem = (/** @type {Finding} */ { severity, message }) =>
      el("li", { class: severity }, el("b", {}, `${severity}: `), ...inlineCode(message));
    setChildren(this.#findings, ...findings.map(listItem));
  }
}
