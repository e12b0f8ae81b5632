// The screen for designing a level. The user paints the level, sees its problems, tests it with a bot, and opens or
// saves its file.

import { LatestRequest } from "../../client/api.js";
import { download } from "../../client/download.js";
import { uniqueId } from "../../client/store.js";
import { ActionMenu } from "../../components/action-menu.js";
import { filePicker } from "../../components/file-picker.js";
import { errorNotice, noteNotice } from "../../components/notice.js";
import { offerUndo, undoButtons } from "../../components/undo.js";
import { button, el, inlineCode, setChildren, toast } from "../../shared/dom.js";
import { linkTo, setLink } from "../../shared/link.js";
import { BalancePanel } from "./balance-panel.js";
import { fileNameOf, levelOf, newDraft, openDraftWork, plainDraft, recentDrafts, signsOf } from "./draft.js";
import { FileEditor } from "./file-editor.js";
import { ImportPanel } from "./import-panel.js";
import { levelForm } from "./level-form.js";
import { LevelPainter } from "./level-painter.js";
import { PlaytestPanel } from "./playtest-panel.js";

/** @import { Link, LinkFields } from "../../shared/link.js" */
/** @import { Diagnostic, Finding, LintReply } from "../../generated/types.js" */
/** @import { Draft } from "./draft.js" */

/** @type {(reply: LintReply, text: string, fileName: string) => Draft} */
function draftOf(reply, text, fileName) {
  const draft = newDraft(reply.level, reply.is_rules_file ? reply.text : text, fileName);
  return { ...draft, signs: reply.level.rules ? reply.signs : undefined };
}

export class DesignScreen {
  #work = openDraftWork();
  #painter = new LevelPainter(this.#work);
  #balance = new BalancePanel({ text: () => this.#requireText(), apply: (text) => this.#applyText(text) });
  #playtest = new PlaytestPanel(
    () => this.#requireText(),
    (fields) => this.#play(fields),
    () => this.#balance.players,
  );
  #fileEditor = new FileEditor(
    (text) => this.#applyText(text),
    () => signsOf(this.#work.state),
  );
  #importPanel = new ImportPanel(async (text, fileName) => {
    await this.#open(text, fileName);
    this.node.scrollIntoView();
  });
  #requests = { examples: new LatestRequest(), open: new LatestRequest(), edit: new LatestRequest() };
  #listeners = new AbortController();
  #findings = el("ul", { class: "findings", "aria-live": "polite" });
  #notices = el("div", { class: "notices" });
  #plainBoardItem = { label: "A plain board", run: () => this.#replace(plainDraft()) };
  #exampleMenu = new ActionMenu("Start from", [this.#plainBoardItem]);
  #draftMenu = new ActionMenu("Recent drafts");
  /** @type {Promise<string | null>} The file of the current draft. It is null if the draft or the request has an error. */
  #text = Promise.resolve(null);
  node;

  /** @param {Link} link */
  constructor(link) {
    const { signal } = this.#listeners;
    const tools = [
      this.#exampleMenu.node,
      this.#draftMenu.node,
      ...filePicker(
        (text, name) => this.#openFile(text, name),
        (message) => this.#showOpenError({ message }),
      ),
      button("Save the file", () => this.#download()),
      undoButtons(this.#work, signal),
      button("Play it", () => this.#play({})),
    ];
    const board = el("div", { class: "board-scroller" }, this.#painter.board.node);
    const frame = el("div", { class: "frame" }, board, this.#findings);
    this.node = el(
      "div",
      { class: "design" },
      el("div", {}, el("div", { class: "tools" }, ...tools), this.#notices),
      el("div", { class: "card editor" }, this.#painter.palette, frame, levelForm(this.#work)),
      this.#playtest.node,
      this.#balance.node,
      this.#fileEditor.node,
      this.#importPanel.node,
    );
    this.#work.addEventListener("change", () => this.#update());
    // This event tells of a change that another tab has made.
    addEventListener("storage", () => this.#listDrafts(), { signal });
    this.#update();
    this.#listExamples();
    if (link.text) this.#openLink(link.text, link.file);
  }

  close() {
    for (const request of Object.values(this.#requests)) request.cancel();
    this.#playtest.close();
    this.#balance.close();
    this.#importPanel.close();
    this.#listeners.abort();
  }

  async #listExamples() {
    const reply = await this.#requests.examples.send({ ask: "levels" }, () => {});
    if (!reply) return;
    const examples = [...reply.levels, ...reply.rule_levels].map(({ name, text }) => ({
      label: name,
      run: () => this.#open(text),
    }));
    const ruleSets = reply.rule_sets
      .filter((name) => name !== "classic")
      .map((name) => ({ label: `The rules “${name}”`, run: () => this.#open(`extends = "${name}"`) }));
    this.#exampleMenu.setItems([this.#plainBoardItem, ...examples, ...ruleSets]);
    this.#importPanel.setMaps(reply.maps);
  }

  #listDrafts() {
    const items = recentDrafts.entries().map(({ time, isOwn, value: draft }) => {
      const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
      const parts = [draft.level.name, fileNameOf(draft), `${draft.rows} by ${draft.columns}`, when];
      // This tab may have its own version of another tab's draft, and that version must stay in the list.
      const run = () => this.#replace(isOwn ? draft : { ...draft, id: uniqueId() });
      return { label: parts.filter(Boolean).join(" · "), run };
    });
    this.#draftMenu.setItems(items);
  }

  /** @param {Draft} draft */
  #replace(draft) {
    this.#requests.open.cancel();
    if (!this.#work.isBlank) offerUndo("the previous level");
    this.#work.open(draft);
    // From now on, a reload must show the draft. It must not open the link's level again.
    setLink({ view: "design" });
  }

  /** @type {(text: string, fileName?: string) => Promise<void>} */
  async #openLink(text, fileName) {
    // The user may be coming back from playing this very draft.
    const isCurrent = text === (await this.#text) && !this.#work.isBlank;
    if (this.#listeners.signal.aborted) return;
    if (isCurrent) setLink({ view: "design" });
    else await this.#open(text, fileName);
  }

  /** @type {(text: string, fileName: string) => unknown} */
  #openFile(text, fileName) {
    if (!/\.[ct]sv$/i.test(fileName)) return this.#open(text, fileName);
    this.#showOpenError({
      message:
        "it is a spreadsheet. “Import levels” below, or `matchfall level import`, converts it to level files",
    });
  }

  /**
   * Replaces the draft by the level in a file's text. `rules` is the text of the rules file that the level names.
   * @type {(text: string, fileName?: string, rules?: string) => Promise<void>}
   */
  async #open(text, fileName = "", rules = undefined) {
    const reply = await this.#requests.open.send({ ask: "lint", level: text, rules }, (error) => {
      this.#showOpenError(error);
      if (rules === undefined && !error.message.includes("no rules file can be opened")) return;
      const onError = (/** @type {string} */ message) => this.#showOpenError({ message });
      this.#notices.append(
        ...filePicker((chosen) => this.#open(text, fileName, chosen), onError, "Open its rules file"),
      );
    });
    if (!reply) return;
    // The saved file is always TOML, so it must not take the place of a file in another format.
    this.#replace(
      draftOf(
        reply,
        rules === undefined ? text : reply.text,
        reply.is_rules_file ? "" : fileName.replace(/\.(?!toml$)[^.]*$/i, ".toml"),
      ),
    );
    this.#notices.append(...reply.notes.map(noteNotice));
  }

  /**
   * Changes the draft to the level in the typed text, as one step for Undo.
   * @param {string} text
   */
  async #applyText(text) {
    const reply = await this.#requests.open.send({ ask: "lint", level: text }, (error) =>
      this.#fileEditor.showError(error),
    );
    if (!reply) return;
    const { id, fileName } = this.#work.state;
    this.#fileEditor.reset();
    this.#work.change({ ...draftOf(reply, text, fileName), id });
  }

  /** @param {Diagnostic} error */
  #showOpenError({ message }) {
    setChildren(this.#notices, errorNotice(message, "The level was not opened"));
  }

  /**
   * Returns the file of the draft as it is now. If there is none, it says why.
   * @returns {Promise<string | null>}
   */
  async #requireText() {
    // A request may have failed for a reason that has passed, so it is sent once more.
    if (!(await this.#latestText()) && !this.#listeners.signal.aborted) this.#check();
    const text = await this.#latestText();
    if (this.#listeners.signal.aborted) return null;
    if (!text) toast(this.#findings.textContent ?? "");
    return text;
  }

  /** Waits until the engine has replied about the newest change. */
  async #latestText() {
    for (;;) {
      const pending = this.#text;
      const text = await pending;
      if (pending === this.#text) return text;
    }
  }

  async #download() {
    const text = await this.#requireText();
    if (text) download(fileNameOf(this.#work.state), text);
  }

  /** @param {LinkFields} fields */
  async #play(fields) {
    const text = await this.#requireText();
    if (text)
      location.hash = linkTo({ view: "levels", text, file: this.#work.state.fileName || null, ...fields });
  }

  #update() {
    setChildren(this.#notices);
    this.#listDrafts();
    this.#check();
  }

  /** Asks the engine for the draft's file and its problems. */
  #check() {
    const draft = this.#work.state;
    const request = { level: JSON.stringify(levelOf(draft)), source: draft.source };
    const showError = (/** @type {Diagnostic} */ { message }) =>
      this.#showFindings(null, [{ severity: "error", code: "unreadable", message, cells: [] }]);
    this.node.ariaBusy = "true";
    this.#text = this.#requests.edit.send({ ask: "edit", ...request }, showError).then((reply) => {
      if (reply) this.#showFindings(reply.text, reply.findings);
      return reply?.text ?? null;
    });
  }

  /** @type {(text: string | null, findings: Finding[]) => void} */
  #showFindings(text, findings) {
    this.node.ariaBusy = null;
    this.#playtest.setLevel(text);
    if (text) this.#fileEditor.setFile(text);
    this.#painter.board.mark(
      "hinted",
      findings.flatMap(({ cells }) => cells),
    );
    const listItem = (/** @type {Finding} */ { severity, message }) =>
      el("li", { class: severity }, el("b", {}, `${severity}: `), ...inlineCode(message));
    setChildren(this.#findings, ...findings.map(listItem));
  }
}
