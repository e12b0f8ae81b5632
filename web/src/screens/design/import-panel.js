// The panel that imports levels from spreadsheets, or from a game's own files by a map.

import { LatestRequest } from "../../client/api.js";
import { download } from "../../client/download.js";
import { bytesOf, upload } from "../../client/upload.js";
import { Work } from "../../client/work.js";
import { errorNotice, noteNotice } from "../../components/notice.js";
import { showErrorPosition, textBox } from "../../components/text-box.js";
import { button, el, inlineCode, setChildren } from "../../shared/dom.js";

/** @import { Diagnostic, ImportReply, ImportedLevel } from "../../generated/types.js" */

/** In Base64, this much still fits in a request of 1 MiB, with a map. */
const MAX_BYTES = 700 << 10;

/** The menu's values for the choices that are not shipped maps. */
const NO_MAP = "";
const OWN_MAP = " ";

const MAX_LISTED_ERRORS = 20;

export class ImportPanel {
  #request = new LatestRequest();
  /** A map takes time to write, so it survives a reload. A browser does not let a page keep the chosen files. */
  #work = new Work("import", { text: "" });
  #onOpen;
  #files = el("input", { type: "file", multiple: true, "aria-label": "Files to import" });
  #mapMenu = el("select", { "aria-label": "Map" });
  #blankMenu = el(
    "select",
    { "aria-label": "A blank cell" },
    el("option", { value: "" }, "as the legend says"),
    ...["hole", "random", "empty"].map((value) => el("option", { value }, value)),
  );
  #blankField = el("label", {}, "A blank cell is ", this.#blankMenu);
  #mapBox = textBox(this.#work, { "aria-label": "Map file", rows: 14 });
  #mapEditor = el(
    "div",
    {},
    this.#mapBox,
    button("Save the map", () => download("map.toml", this.#work.state.text)),
  );
  #result = el("div", { class: "notices", "aria-live": "polite" });
  node;

  /** @param {(text: string, fileName: string) => void} onOpen */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    this.setMaps([]);
    this.#mapMenu.value = this.#work.state.text ? OWN_MAP : NO_MAP;
    this.#mapMenu.onchange = () => this.#showChoice();
    this.#showChoice();
    const tools = [
      el("label", {}, "Map ", this.#mapMenu),
      this.#blankField,
      button("Suggest a map", () => this.#send(true)),
      button("Import", () => this.#send(false), "primary"),
    ];
    const toolbar = el("div", { class: "tools" }, ...tools);
    this.node = el(
      "details",
      { class: "card level-file import-panel" },
      el("summary", {}, "Import levels"),
      el(
        "p",
        { class: "aside" },
        "Choose spreadsheets, or your game's own files and a map. Add the rules file, if you have one.",
      ),
      toolbar,
      this.#mapEditor,
      this.#result,
    );
    // Until then, the only file input on the screen is the one that opens a level.
    this.node.addEventListener("toggle", () => toolbar.prepend(this.#files), { once: true });
  }

  close() {
    this.#request.cancel();
  }

  /** @param {string[]} names The shipped maps. */
  setMaps(names) {
    const { value } = this.#mapMenu;
    const choices = [
      [NO_MAP, "none: spreadsheets"],
      [OWN_MAP, "your own"],
      ...names.map((name) => [name, name]),
    ];
    setChildren(
      this.#mapMenu,
      ...choices.map(([key, label]) => el("option", { value: key, selected: key === value }, label)),
    );
  }

  #showChoice() {
    this.#mapEditor.hidden = this.#mapMenu.value !== OWN_MAP;
    this.#blankField.hidden = this.#mapMenu.value !== NO_MAP;
  }

  /** @param {boolean} suggestsMap */
  async #send(suggestsMap) {
    const chosen = [...(this.#files.files ?? [])];
    if (!chosen.length) return this.#showError({ message: "choose the files first" });
    if (chosen.reduce((bytes, { size }) => bytes + size, 0) > MAX_BYTES) {
      return this.#showError({
        message: "the files are past the page's limit of 700 KiB; use `matchfall level import`",
      });
    }
    const files = await Promise.all(chosen.map(upload)).catch(() => null);
    if (!files) return this.#showError({ message: "a file has changed or gone; choose the files again" });
    const { value } = this.#mapMenu;
    const map = value === NO_MAP ? null : value === OWN_MAP ? this.#work.state.text : value;
    const request = { files, map, blank: this.#blankMenu.value || null, suggest_map: suggestsMap };
    const reply = await this.#request.send({ ask: "import", ...request }, (error) => this.#showError(error));
    if (reply?.map) this.#showSuggestion(reply.map);
    else if (reply) this.#showReply(reply);
  }

  /** @param {Diagnostic} error */
  #showError({ message, line, column }) {
    setChildren(this.#result, errorNotice(message, "Nothing was imported"));
    if (line) showErrorPosition(this.#mapBox, line, column ?? 1);
  }

  /** @param {string} text */
  #showSuggestion(text) {
    const previous = this.#work.state.text;
    const use = (/** @type {string} */ map) => {
      this.#work.change({ text: map });
      setChildren(this.#result);
    };
    use(text);
    this.#mapMenu.value = OWN_MAP;
    this.#showChoice();
    setChildren(
      this.#result,
      noteNotice("replace each TODO in the map with a meaning, and then import"),
      previous !== "" && previous !== text && button("Bring back the previous map", () => use(previous)),
    );
  }

  /** @param {ImportReply} reply */
  #showReply({ levels, errors, notes, zip }) {
    const saveAll = () => download("levels.zip", bytesOf(zip ?? ""));
    const unlisted = errors.length - MAX_LISTED_ERRORS;
    setChildren(
      this.#result,
      ...errors.slice(0, MAX_LISTED_ERRORS).map((message) => errorNotice(message)),
      unlisted > 0 && noteNotice(`and ${unlisted} more errors`),
      ...notes.map(noteNotice),
      zip &&
        button(
          `Save ${levels.length === 1 ? "the level" : `all ${levels.length} levels`} as a zip file`,
          saveAll,
        ),
      el("ul", {}, ...levels.map((level) => this.#levelItem(level))),
    );
  }

  /** @param {ImportedLevel} level */
  #levelItem({ file, text, notes, findings }) {
    const messages = [
      ...notes.map((note) => `note: ${note}`),
      ...findings.map(({ severity, message }) => `${severity}: ${message}`),
    ];
    return el(
      "li",
      {},
      button(file, () => this.#onOpen(text, file)),
      ...messages.map((message) => el("span", { class: "aside" }, ...inlineCode(message))),
    );
  }
}
