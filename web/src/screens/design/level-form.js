// The fields for all that a level has besides its cells.

import { COLOURS } from "../../generated/theme.js";
import { clamp, el } from "../../shared/dom.js";
import { resized } from "./level-painter.js";
import { piece } from "../levels/level-board.js";

/** @import { Draft } from "./draft.js" */
/** @import { LevelFile } from "../../shared/types.js" */

const MOST_SIDE = 16;

export class LevelForm {
  /** @type {Draft} */
  #draft;
  /** @type {((level: LevelFile) => void)[]} */
  #showers = [];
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
      el("label", { class: "whole" }, "Name", name),
      this.#side("Rows", 0),
      this.#side("Columns", 1),
      this.#number("Colours", (level) => level.colours, setColours),
      this.#number(
        "Moves",
        (level) => level.moves,
        (level, moves) => (level.moves = moves),
        "no limit",
      ),
    ];
    const switches = [
      this.#flag(
        "Refill",
        (level) => level.refill === "random",
        (level, is) => (level.refill = is ? "random" : "none"),
      ),
      this.#flag(
        "Specials",
        (level) => level.specials,
        (level, is) => (level.specials = is),
      ),
      this.#flag(
        "Sideways swaps",
        (level) => level.swaps === "sideways",
        (level, is) => (level.swaps = is ? "sideways" : "matching"),
      ),
    ];
    const goals = [
      ...Object.entries({ jelly: "Clear the jelly", clear: "Clear every tile" }).map(([key, label]) =>
        this.#flag(
          label,
          ({ goals }) => goals[key],
          ({ goals }, is) => (goals[key] = is),
        ),
      ),
      ...Object.entries({ score: "Score", ingredients: "Ingredients" }).map(([key, label]) =>
        this.#number(
          label,
          ({ goals }) => goals[key],
          ({ goals }, count) => (goals[key] = count),
        ),
      ),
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
        ...COLOURS.map((letter) => this.#collect(letter)),
      ),
    );
  }

  show() {
    for (const show of this.#showers) show(this.#draft.level);
  }

  /**
   * @param {HTMLInputElement} input
   * @param {string} event
   * @param {(level: LevelFile) => unknown} show
   * @param {(level: LevelFile) => unknown} set
   */
  #bind(input, event, show, set) {
    let isTyping = false;
    this.#showers.push((level) => isTyping || show(level));
    input.addEventListener(event, () => {
      const level = structuredClone(this.#draft.level);
      set(level);
      isTyping = true;
      this.#draft.change(level, event === "input" ? input : undefined);
      isTyping = false;
    });
    input.addEventListener("change", () => show(this.#draft.level));
  }

  /**
   * @param {string} label
   * @param {(level: LevelFile) => number | undefined} get
   * @param {(level: LevelFile, value: number | undefined) => unknown} set
   */
  #number(label, get, set, placeholder = "", event = "input") {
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

  /** @type {(label: string, get: (level: LevelFile) => boolean, set: (level: LevelFile, is: boolean) => unknown) => HTMLElement} */
  #flag(label, get, set) {
    const input = el("input", { type: "checkbox" });
    this.#bind(
      input,
      "click",
      (level) => (input.checked = Boolean(get(level))),
      (level) => set(level, input.checked),
    );
    return el("label", { class: "flag" }, input, label);
  }

  /** It waits for the whole number, since the 1 of 12 would cut the board. @type {(label: string, axis: number) => HTMLElement} */
  #side(label, axis) {
    const sides = (/** @type {LevelFile} */ { board }) => [board.length, board[0].length];
    /** @type {(level: LevelFile, side: number | undefined) => void} */
    const set = (level, side) => {
      const size = sides(level);
      size[axis] = clamp(Math.round(side ?? size[axis]), 1, MOST_SIDE);
      Object.assign(level, resized(level, size[0], size[1]));
    };
    return this.#number(label, (level) => sides(level)[axis], set, "", "change");
  }

  /** @param {string} letter */
  #collect(letter) {
    const field = this.#number(
      `Collect ${letter}`,
      ({ goals }) => goals.collect?.[letter],
      ({ goals }, count) => (goals.collect = { ...goals.collect, [letter]: count }),
    );
    field.firstChild?.replaceWith(piece(letter));
    field.className = "collect";
    return field;
  }
}

/** A weight past the last colour would be an error that no field could mend. @type {(level: LevelFile, colours: number | undefined) => void} */
function setColours(level, colours) {
  level.colours = colours ?? level.colours;
  const isDealt = (/** @type {[string, number]} */ [letter]) => COLOURS.indexOf(letter) < level.colours;
  if (level.weights) level.weights = Object.fromEntries(Object.entries(level.weights).filter(isDealt));
}
