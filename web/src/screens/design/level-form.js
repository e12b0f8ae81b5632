// The form for everything in a level except its cells: the name, the size, the rules and the goals.

import { pieceElement } from "../../components/level-board.js";
import { COLOURS } from "../../generated/theme.js";
import { el } from "../../shared/dom.js";
import { clamp } from "../../shared/numbers.js";
import { resizeLevel } from "./draft.js";

/** @import { LevelFile } from "../../shared/types.js" */
/** @import { Draft } from "./draft.js" */

const MAX_SIDE = 16;

export class LevelForm {
  /** @type {Draft} */
  #draft;
  /**
   * One function for each field, which copies the level's value into the field.
   * @type {((level: LevelFile) => void)[]}
   */
  #fieldUpdaters = [];
  node;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    const name = el("input", { type: "text" });
    this.#bind(
      name,
      "input",
      (level) => (name.value = level.name),
      (level) => (level.name = name.value),
    );
    const rules = [
      el("label", { class: "full-width" }, "Name", name),
      this.#sizeField("Rows", 0),
      this.#sizeField("Columns", 1),
      this.#numberField("Colours", (level) => level.colours, setColours),
      this.#numberField(
        "Moves",
        (level) => level.moves,
        (level, moves) => (level.moves = moves),
        "no limit",
      ),
    ];
    const switches = [
      this.#checkbox(
        "Refill",
        (level) => level.refill === "random",
        (level, isChecked) => (level.refill = isChecked ? "random" : "none"),
      ),
      this.#checkbox(
        "Specials",
        (level) => level.specials,
        (level, isChecked) => (level.specials = isChecked),
      ),
      this.#checkbox(
        "Sideways swaps",
        (level) => level.swaps === "sideways",
        (level, isChecked) => (level.swaps = isChecked ? "sideways" : "matching"),
      ),
    ];
    /** @type {(key: "jelly" | "clear", label: string) => HTMLElement} */
    const goalCheckbox = (key, label) =>
      this.#checkbox(
        label,
        ({ goals }) => Boolean(goals[key]),
        ({ goals }, isChecked) => (goals[key] = isChecked),
      );
    /** @type {(key: "score" | "ingredients", label: string) => HTMLElement} */
    const goalAmount = (key, label) =>
      this.#numberField(
        label,
        ({ goals }) => goals[key],
        ({ goals }, count) => (goals[key] = count),
      );
    const goals = [
      goalCheckbox("jelly", "Clear the jelly"),
      goalCheckbox("clear", "Clear every tile"),
      goalAmount("score", "Score"),
      goalAmount("ingredients", "Ingredients"),
    ];
    this.node = el(
      "div",
      { class: "level-form" },
      el("div", { class: "fields" }, ...rules),
      el("div", { class: "tools" }, ...switches),
      el("fieldset", { class: "fields goals" }, el("legend", {}, "Goals"), ...goals),
      el(
        "fieldset",
        { class: "fields" },
        el("legend", {}, "Tiles to collect"),
        ...COLOURS.map((letter) => this.#collectField(letter)),
      ),
    );
  }

  update() {
    for (const updateField of this.#fieldUpdaters) updateField(this.#draft.level);
  }

  /**
   * Connects a field to the draft in both directions. The field is not rewritten while the user types in it.
   * @param {HTMLInputElement} input
   * @param {string} event The event that changes the draft.
   * @param {(level: LevelFile) => unknown} updateField Copies the level's value into the field.
   * @param {(level: LevelFile) => unknown} set Copies the field's value into the level.
   */
  #bind(input, event, updateField, set) {
    let isTyping = false;
    this.#fieldUpdaters.push((level) => isTyping || updateField(level));
    input.addEventListener(event, () => {
      const level = structuredClone(this.#draft.level);
      set(level);
      isTyping = true;
      this.#draft.change(level, event === "input" ? input : undefined);
      isTyping = false;
    });
    input.addEventListener("change", () => updateField(this.#draft.level));
  }

  /**
   * @param {string} label
   * @param {(level: LevelFile) => number | undefined} get
   * @param {(level: LevelFile, value: number | undefined) => unknown} set
   */
  #numberField(label, get, set, placeholder = "", event = "input") {
    const input = el("input", { type: "number", min: 0, placeholder, "aria-label": label });
    const value = () => (input.value === "" ? undefined : input.valueAsNumber);
    this.#bind(
      input,
      event,
      (level) => (input.value = String(get(level) ?? "")),
      (level) => set(level, value()),
    );
    return el("label", {}, label, input);
  }

  /**
   * @param {string} label
   * @param {(level: LevelFile) => boolean} get
   * @param {(level: LevelFile, isChecked: boolean) => unknown} set
   */
  #checkbox(label, get, set) {
    const input = el("input", { type: "checkbox" });
    this.#bind(
      input,
      "click",
      (level) => (input.checked = Boolean(get(level))),
      (level) => set(level, input.checked),
    );
    return el("label", { class: "flag" }, input, label);
  }

  /**
   * Creates the field for the rows (axis 0) or the columns (axis 1). It applies only a finished number, because
   * applying the 1 of 12 would crop the board.
   * @type {(label: string, axis: number) => HTMLElement}
   */
  #sizeField(label, axis) {
    const sizeOf = (/** @type {LevelFile} */ { board }) => [board.length, board[0].length];
    /** @type {(level: LevelFile, length: number | undefined) => void} */
    const set = (level, length) => {
      const size = sizeOf(level);
      size[axis] = clamp(Math.round(length ?? size[axis]), 1, MAX_SIDE);
      Object.assign(level, resizeLevel(level, size[0], size[1]));
    };
    return this.#numberField(label, (level) => sizeOf(level)[axis], set, "", "change");
  }

  /** @param {string} letter */
  #collectField(letter) {
    const field = this.#numberField(
      `Collect ${letter}`,
      ({ goals }) => goals.collect?.[letter],
      ({ goals }, count) => {
        goals.collect ??= {};
        if (count === undefined) delete goals.collect[letter];
        else goals.collect[letter] = count;
      },
    );
    field.firstChild?.replaceWith(pieceElement(letter));
    field.className = "collect";
    return field;
  }
}

/**
 * Sets the number of colours, and removes the weights of colours that are no longer used. Such a weight would
 * be an error that no field could fix.
 * @type {(level: LevelFile, colours: number | undefined) => void}
 */
function setColours(level, colours) {
  level.colours = colours ?? level.colours;
  const isUsed = (/** @type {[string, number]} */ [letter]) => COLOURS.indexOf(letter) < level.colours;
  if (level.weights) level.weights = Object.fromEntries(Object.entries(level.weights).filter(isUsed));
}
