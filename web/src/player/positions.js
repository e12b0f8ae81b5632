// Shows a list: a call tree, a stack, a memo, a queue or a list of moves. An entry is a Zuma position, which is a
// board and a hand, or else it is text.

import { el, setChildren } from "../shared/dom.js";
import { visibleRange } from "../shared/numbers.js";
import { colourOf } from "./format.js";
import { VirtualList } from "./virtual-list.js";

/** @import { Entry, PlayerData } from "../generated/types.js" */
/** @import { PositionsPanel } from "../shared/types.js" */

const MAX_BALLS = 24;
const MAX_INDENT = 8;
const PRINTED_ROWS = 5;
/** A list with more rows than this is drawn without colours while it changes quickly. */
const MAX_ALWAYS_COLOURED_ROWS = 100;
/** Updates that are closer together than this count as quick changes. */
const QUICK_UPDATE_MS = 130;

export class PositionsView {
  #data;
  #list;
  #lastUpdateTime = 0;
  #timer = 0;

  /**
   * @param {PlayerData} data
   * @param {boolean} isPrinted
   */
  constructor(data, isPrinted) {
    this.#data = data;
    this.#list = isPrinted ? null : new VirtualList({ role: "group" });
    this.node = this.#list?.node ?? el("div");
    this.node.classList.add("positions");
  }

  /** @param {PositionsPanel} panel */
  update({ title, entries, focus }) {
    const list = this.#list;
    this.node.ariaLabel = title;
    if (!list) {
      const printed = entries.slice(...visibleRange(focus, entries.length, PRINTED_ROWS));
      setChildren(this.node, ...printed.map((entry) => this.#createRow(entry, false)));
      return;
    }
    const draw = (/** @type {boolean} */ isPlain) =>
      list.update(entries.length, focus, (index) => this.#createRow(entries[index], isPlain));
    // Colouring the rows is most of the cost of a frame, so it is put off until the updates pause.
    const isChangingQuickly =
      entries.length > MAX_ALWAYS_COLOURED_ROWS && performance.now() - this.#lastUpdateTime < QUICK_UPDATE_MS;
    this.#lastUpdateTime = performance.now();
    clearTimeout(this.#timer);
    if (isChangingQuickly) this.#timer = setTimeout(() => draw(false), QUICK_UPDATE_MS);
    draw(isChangingQuickly);
  }

  /**
   * @param {Entry} entry
   * @param {boolean} isPlain Whether to leave out the colours, for speed.
   */
  #createRow({ board, hand, text, status, depth = 0, label = "", inserted, value }, isPlain) {
    const [, sign, meaning] = this.#data.statuses.find(([name]) => name === status) ?? [];
    const format = (/** @type {string} */ row, /** @type {number | undefined} */ marked = undefined) =>
      isPlain ? [row.slice(0, 2 * MAX_BALLS)] : colouredRuns(this.#data.trace.colours, row, marked);
    const balls = [
      ...(board ? format(board, inserted) : [text ?? "empty"]),
      hand ? " | " : "",
      ...format(hand),
    ];
    const ballsNode = el("span", { class: text ? "position-text" : "position-balls" }, ...balls);
    // The letters shrink to fit the row. `--taken` is the width of the row's other parts, in em.
    ballsNode.style.setProperty("--letters", String([...(ballsNode.textContent ?? "")].length + 1));
    ballsNode.style.setProperty(
      "--taken",
      String(Math.min(depth, MAX_INDENT) * 1.1 + label.length * 0.55 + (value == null ? 3 : 5)),
    );
    const description = [
      depth && `level ${depth}`,
      label,
      text ?? (board || "empty"),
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
        "aria-label": description.filter(Boolean).join(", "),
      },
      depth > 0 && el("span", { class: "branches" }),
      el("span", { class: "sign" }, sign),
      label ? el("span", { class: "label" }, label) : null,
      ballsNode,
      value != null && el("span", { class: "value" }, String(value)),
    );
    row.style.setProperty("--depth", String(Math.min(depth, MAX_INDENT)));
    return row;
  }
}

/**
 * Writes balls as text, with one coloured element per run. That is much faster to lay out than one element per
 * ball.
 * @param {Record<string, string>} colours
 * @param {string} text
 * @param {number} [inserted] The index of the ball that was just inserted, which is highlighted.
 */
function colouredRuns(colours, text, inserted) {
  const names = [...text];
  const [start, end] = visibleRange(inserted ?? 0, names.length, MAX_BALLS);
  /** @type {HTMLElement[]} */
  const runs = [];
  for (let index = start; index < end; index++) {
    const continuesRun =
      index > start && names[index] === names[index - 1] && inserted !== index && inserted !== index - 1;
    if (!continuesRun) {
      runs.push(
        el("b", { "data-colour": colourOf(colours, names[index]), class: index === inserted && "inserted" }),
      );
    }
    runs[runs.length - 1].textContent += names[index];
  }
  return [start > 0 && "…", ...runs, end < names.length && "…"];
}
