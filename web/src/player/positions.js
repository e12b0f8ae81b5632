// A list of Zuma positions: a tree of calls, a stack, a memo, a queue or some moves.

import { around, el, fill } from "../shared/dom.js";
import { colourOf } from "./replay.js";
import { VirtualList } from "./virtual-list.js";

/** @import { Entry, PositionsPanel, Show } from "../shared/types.js" */

const MOST_BALLS = 24;
const DEEPEST = 8;
const PRINTED_ROWS = 5;
const LONG_LIST = 100;
const REST = 130;

export class PositionsView {
  #show;
  #list;
  #updated = 0;
  #timer = 0;

  /**
   * @param {Show} show
   * @param {boolean} isPrinted
   */
  constructor(show, isPrinted) {
    this.#show = show;
    this.#list = isPrinted ? null : new VirtualList({ role: "group" });
    this.node = this.#list?.node ?? el("div");
    this.node.classList.add("positions");
  }

  /** @param {PositionsPanel} panel */
  update({ title, entries, focus }) {
    const list = this.#list;
    this.node.ariaLabel = title;
    if (!list) {
      const shown = entries.slice(...around(focus, entries.length, PRINTED_ROWS));
      fill(this.node, ...shown.map((entry) => this.#row(entry, false)));
      return;
    }
    const draw = (/** @type {boolean} */ isPlain) =>
      list.update(entries.length, focus, (index) => this.#row(entries[index], isPlain));
    // Colouring the rows is most of the cost of a frame, so while a long list flies past it waits for a rest.
    const isFlying = entries.length > LONG_LIST && performance.now() - this.#updated < REST;
    this.#updated = performance.now();
    clearTimeout(this.#timer);
    if (isFlying) this.#timer = setTimeout(() => draw(false), REST);
    draw(isFlying);
  }

  /**
   * @param {Entry} entry
   * @param {boolean} isPlain
   */
  #row({ board, hand, status, depth = 0, label = "", inserted, value }, isPlain) {
    const [, sign, meaning] = this.#show.statuses.find(([name]) => name === status) ?? [];
    const shown = (/** @type {string} */ text, /** @type {number | undefined} */ marked = undefined) =>
      isPlain ? [text.slice(0, 2 * MOST_BALLS)] : pieces(this.#show.trace.colours, text, marked);
    const balls = [...(board ? shown(board, inserted) : ["empty"]), hand ? " | " : "", ...shown(hand)];
    const mini = el("span", { class: "mini" }, ...balls);
    // The letters shrink to share the room that the rest of the row leaves.
    mini.style.setProperty("--letters", String([...(mini.textContent ?? "")].length + 1));
    mini.style.setProperty(
      "--taken",
      String(Math.min(depth, DEEPEST) * 1.1 + label.length * 0.55 + (value == null ? 3 : 5)),
    );
    const spoken = [
      depth && `level ${depth}`,
      label,
      board || "empty",
      hand && `hand ${hand}`,
      value != null && `value ${value}`,
      meaning,
    ];
    const row = el(
      "div",
      {
        class: "position",
        "data-status": status,
        role: "img",
        "aria-label": spoken.filter(Boolean).join(", "),
      },
      depth > 0 && el("span", { class: "branches" }),
      el("span", { class: "sign" }, sign),
      label ? el("span", { class: "label" }, label) : null,
      mini,
      value != null && el("span", { class: "value" }, String(value)),
    );
    row.style.setProperty("--depth", String(Math.min(depth, DEEPEST)));
    return row;
  }
}

/**
 * Some balls as text, with a coloured piece for each run. That is far quicker to lay out than a box for each ball.
 * @param {Record<string, string>} colours
 * @param {string} text
 * @param {number} [inserted] The index of a ball to set apart.
 */
function pieces(colours, text, inserted) {
  const names = [...text];
  const [start, end] = around(inserted ?? 0, names.length, MOST_BALLS);
  /** @type {HTMLElement[]} */
  const runs = [];
  for (let index = start; index < end; index++) {
    const goesOn =
      index > start && names[index] === names[index - 1] && inserted !== index && inserted !== index - 1;
    if (!goesOn)
      runs.push(
        el("b", { "data-colour": colourOf(colours, names[index]), class: index === inserted && "inserted" }),
      );
    runs[runs.length - 1].textContent += names[index];
  }
  return [start > 0 && "…", ...runs, end < names.length && "…"];
}
