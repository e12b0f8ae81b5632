// Rebuilds the whole panels of any step. In a trace, a long list only says what changed since the step before.

/** @import { Panel, Step, Value } from "../shared/types.js" */

const LISTS = ["cells", "marks", "entries"];

export class Replay {
  #steps;
  /** @type {Record<string, Record<string, unknown[]>>} The lists of each panel, by its id. */
  #lists = {};
  /** @type {(() => void)[][]} For each step that has been applied, how to take it back. */
  #undo = [];

  /** @param {Step[]} steps */
  constructor(steps) {
    this.#steps = steps;
  }

  /**
   * It costs what changes on the way there, forward or back. The lists are good until the next call.
   * @param {number} index
   * @returns {Panel[]}
   */
  panels(index) {
    while (this.#undo.length > index + 1) this.#undo.pop()?.forEach((undo) => undo());
    while (this.#undo.length <= index) this.#undo.push(this.#apply(this.#steps[this.#undo.length]));
    const { panels } = this.#steps[index].state;
    return panels.map((panel) => /** @type {Panel} */ ({ ...panel, ...this.#lists[panel.id] }));
  }

  /** @param {Step} step */
  #apply(step) {
    const undo = [];
    for (const panel of /** @type {Record<string, any>[]} */ (step.state.panels)) {
      const lists = (this.#lists[panel.id] ??= {});
      for (const name of LISTS) {
        const [series, before] = [panel[name], lists[name]];
        if (Array.isArray(series)) {
          lists[name] = name === "cells" ? series.flat() : series.slice();
          undo.push(() => (lists[name] = before));
        } else if (series) {
          undo.push(change(before, series));
        }
      }
    }
    return undo;
  }
}

/**
 * Changes a list in place, and returns a function that changes it back.
 * @param {unknown[]} items
 * @param {{length: number, changes: [number, unknown][]}} series
 */
function change(items, { length, changes }) {
  const [oldLength, tail, replaced] = [
    items.length,
    items.splice(length),
    changes.map(([place]) => items[place]),
  ];
  for (const [place, item] of changes) items[place] = item;
  return () => {
    changes.forEach(([place], index) => (items[place] = replaced[index]));
    items.length = oldLength - tail.length;
    for (const item of tail) items.push(item);
  };
}

/**
 * A value in about `width` characters, with a long number rounded as in `2.3e58`.
 * @param {Value} value
 * @param {number} width
 */
export function label(value, width) {
  const text = String(value ?? "");
  if (text.length <= width) return text;
  const [, sign, digits] = /^(-?)(\d+)$/.exec(text) ?? [];
  if (!digits) return [...text].length > width ? `${[...text].slice(0, width - 1).join("")}…` : text;
  const rounded = Number(`${digits[0]}.${digits.slice(1, 12)}`).toExponential(width < 12 ? 1 : 5);
  const [mantissa, carry] = rounded.split("e");
  return `${sign}${mantissa}e${digits.length - 1 + Number(carry)}`;
}

/**
 * The colour of a tile or a ball.
 * @param {Record<string, string>} colours
 * @param {Value} name
 */
export function colourOf(colours, name) {
  return Object.hasOwn(colours, String(name)) ? colours[String(name)] : "grey";
}
