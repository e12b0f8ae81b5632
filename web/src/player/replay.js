// Rebuilds the complete panels of any step. To keep a trace small, a step may store a long list as only the changes
// since the previous step.

/** @import { Step } from "../generated/types.js" */
/** @import { Panel } from "../shared/types.js" */

/** The fields of a panel that may be stored as changes. */
const LIST_FIELDS = ["cells", "marks", "entries"];

export class Replay {
  #steps;
  /** @type {Record<string, Record<string, unknown[]>>} The current lists of each panel, by panel id. */
  #lists = {};
  /** @type {(() => void)[][]} For each step that has been applied, the functions that undo it. */
  #undo = [];

  /** @param {Step[]} steps */
  constructor(steps) {
    this.#steps = steps;
  }

  /**
   * Returns the panels of a step. The cost depends on the changes between the last step asked for and this step,
   * in either direction. The returned lists are valid only until the next call.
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
      for (const name of LIST_FIELDS) {
        const stored = panel[name];
        const previous = lists[name];
        if (Array.isArray(stored)) {
          lists[name] = name === "cells" ? stored.flat() : stored.slice();
          undo.push(() => (lists[name] = previous));
        } else if (stored) {
          undo.push(applyChanges(previous, stored));
        }
      }
    }
    return undo;
  }
}

/**
 * Changes a list in place, and returns a function that changes it back.
 * @param {unknown[]} items
 * @param {{length: number, changes: [number, unknown][]}} stored
 */
function applyChanges(items, { length, changes }) {
  const oldLength = items.length;
  const tail = items.splice(length);
  const replaced = changes.map(([position]) => items[position]);
  for (const [position, item] of changes) items[position] = item;
  return () => {
    changes.forEach(([position], index) => (items[position] = replaced[index]));
    items.length = oldLength - tail.length;
    for (const item of tail) items.push(item);
  };
}
