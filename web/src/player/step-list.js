// The list of all steps by title. Clicking a step goes to it.

import { el } from "../shared/dom.js";
import { VirtualList } from "./virtual-list.js";

/** @import { Trace } from "../generated/types.js" */

export class StepList {
  #list = new VirtualList({ role: "listbox", "aria-label": "Steps" });
  #trace;
  #current = 0;
  node = this.#list.node;

  /**
   * @param {Trace} trace
   * @param {(index: number) => void} onSelect
   */
  constructor(trace, onSelect) {
    this.#trace = trace;
    this.node.classList.add("step-list");
    // The rows are rebuilt while a trace plays, so a row may be gone before a `click` event could fire.
    this.node.addEventListener("mousedown", ({ target, button }) => {
      const row = target instanceof Element && button === 0 ? target.closest("[role=option]") : null;
      if (row) onSelect(Number(row.ariaPosInSet) - 1);
    });
    this.node.addEventListener("keydown", (event) => {
      const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!direction) return;
      onSelect(this.#current + direction);
      event.preventDefault();
    });
  }

  /** @param {number} current */
  update(current) {
    const { steps, first_step } = this.#trace;
    this.#current = current;
    this.#list.update(steps.length, current, (index) => {
      const { kind, title, state } = steps[index];
      const ariaAttributes = {
        "aria-posinset": index + 1,
        "aria-setsize": steps.length,
        "aria-selected": String(index === current),
      };
      const name = el("span", { class: "name" }, title);
      name.style.paddingLeft = `${Math.min(state.depth, 8) * 0.7}em`;
      const parts = [
        el("span", { class: "number" }, first_step + index),
        name,
        el("span", { class: "kind", "data-kind": kind }, kind),
      ];
      return el("div", { role: "option", id: `step-${index}`, ...ariaAttributes }, ...parts);
    });
    this.node.setAttribute("aria-activedescendant", `step-${current}`);
  }
}
