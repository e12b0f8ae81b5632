// A list of Zuma positions: a tree of calls, a stack, a memo, a queue or some moves.

import { ball } from "./balls.js";
import { around, el, fill } from "./dom.js";
import { VirtualList } from "./virtual-list.js";

/** @import { Entry, PositionsPanel, Show } from "./types.js" */

const MOST_BALLS = 24;
const DEEPEST = 8;
const PRINTED_ROWS = 6;

export class PositionsView {
  #show;
  #list;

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
    this.node.ariaLabel = title;
    if (this.#list) this.#list.update(entries.length, focus, (index) => this.#row(entries[index]));
    else
      fill(
        this.node,
        ...entries.slice(...around(focus, entries.length, PRINTED_ROWS)).map((entry) => this.#row(entry)),
      );
  }

  /** @param {Entry} entry */
  #row({ board, hand, status, depth = 0, label = "", inserted, value }) {
    const [, sign, meaning] = this.#show.statuses.find(([name]) => name === status) ?? [];
    const row = (/** @type {string} */ text, /** @type {number | undefined} */ marked) => {
      const names = [...text];
      const [start, end] = around(marked ?? 0, names.length, MOST_BALLS);
      const balls = names.slice(start, end).map((name) => ball(this.#show.trace.colours, name));
      if (marked != null) balls[marked - start].classList.add("inserted");
      return [start > 0 && "…", ...balls, end < names.length && "…"];
    };
    const spoken = [
      depth && `level ${depth}`,
      label,
      board || "empty",
      hand && `hand ${hand}`,
      value != null && `value ${value}`,
      meaning,
    ];
    return el(
      "div",
      {
        class: "position",
        "data-status": status,
        role: "img",
        "aria-label": spoken.filter(Boolean).join(", "),
      },
      ...Array.from({ length: Math.min(depth, DEEPEST) }, (_, level) =>
        el("span", { class: level === depth - 1 ? "branch" : "trunk" }),
      ),
      el("span", { class: "sign" }, sign),
      label ? el("span", { class: "label" }, label) : null,
      el(
        "span",
        { class: "mini" },
        ...(board ? row(board, inserted) : ["empty"]),
        hand ? el("span", { class: "divider" }) : null,
        ...row(hand, undefined),
      ),
      value != null && el("span", { class: "value" }, String(value)),
    );
  }
}
