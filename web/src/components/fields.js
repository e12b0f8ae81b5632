// Form fields whose values are part of some work, so that they are stored and can be undone.

import { el } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";

/** @import { Work } from "../client/work.js" */

/**
 * Connects a field to some work in both directions. Each key press applies at once, so a button that is pressed next
 * sees the value. Everything that is typed before the field is left is one step for Undo.
 * @template {Record<string, unknown>} State
 * @param {HTMLInputElement} input
 * @param {Pick<Work<State>, "state" | "change" | "addEventListener">} work
 * @param {(state: State) => unknown} show Copies the value into the field.
 * @param {(state: State) => Partial<State>} read Returns the change that the field's value makes.
 */
export function bindField(input, work, show, read) {
  let isTyping = false;
  let group = Symbol();
  input.addEventListener("input", () => {
    // The field must not be rewritten now, because its text may be unfinished.
    isTyping = true;
    work.change(read(work.state), group);
    isTyping = false;
  });
  input.addEventListener("change", () => {
    group = Symbol();
    show(work.state);
  });
  work.addEventListener("change", () => isTyping || show(work.state));
  show(work.state);
  return input;
}

/**
 * Returns the fields for the rows and the columns of a board.
 * @param {Pick<Work<any>, "state" | "change" | "addEventListener">} work Its state has `rows` and `columns`.
 * @param {number} maxSide
 */
export function sizeFields(work, maxSide) {
  return Object.entries({ rows: "Rows", columns: "Columns" }).map(([key, label]) => {
    const input = el("input", { type: "number", min: 1, max: maxSide, "aria-label": label });
    const read = () => (input.value ? { [key]: clamp(Math.round(input.valueAsNumber), 1, maxSide) } : {});
    bindField(input, work, (state) => (input.value = String(state[key])), read);
    return el("label", {}, `${label} `, input);
  });
}

/** @type {(state: {rows: number, columns: number}, maxSide: number) => boolean} */
export function isValidSize({ rows, columns }, maxSide) {
  return [rows, columns].every((side) => Number.isInteger(side) && side >= 1 && side <= maxSide);
}
