// A scrolling list that creates only the visible rows, so that a long list costs no more than a short one.

import { el, setChildren } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";

export class VirtualList {
  #rows = el("div", { class: "rows", role: "none" });
  #length = 0;
  /** @type {(index: number) => HTMLElement} */
  #createRow = () => el("div");
  #focus = 0;
  // These measurements are cached, because reading one from the DOM forces a layout.
  #scrollTop = 0;
  #visibleHeight = 0;
  #rowHeight = 1;
  #frame = 0;

  /** @param {Record<string, string>} attributes */
  constructor(attributes) {
    const onscroll = () => {
      if (this.#frame || Math.abs(this.node.scrollTop - this.#scrollTop) < 1) return;
      this.#scrollTop = this.node.scrollTop;
      this.#draw();
    };
    /** @type {HTMLElement} */
    this.node = el("div", { class: "virtual", tabindex: 0, ...attributes, onscroll }, this.#rows);
    new ResizeObserver(() => {
      this.#visibleHeight = this.node.clientHeight;
      this.#rowHeight = parseFloat(getComputedStyle(this.node).lineHeight) || 1;
      this.update(this.#length, this.#focus, this.#createRow);
    }).observe(this.node);
  }

  /**
   * @param {number} length
   * @param {number} focus The index of the row to scroll into view.
   * @param {(index: number) => HTMLElement} createRow
   */
  update(length, focus, createRow) {
    this.#length = length;
    this.#focus = focus;
    this.#createRow = createRow;
    const rowHeight = this.#rowHeight;
    const visibleHeight = this.#visibleHeight;
    const margin = Math.min(2 * rowHeight, (visibleHeight - rowHeight) / 2);
    const top = clamp(
      this.#scrollTop,
      (focus + 1) * rowHeight + margin - visibleHeight,
      focus * rowHeight - margin,
    );
    this.#scrollTop = clamp(top, 0, length * rowHeight - visibleHeight);
    this.#rows.style.height = `${length * rowHeight}px`;
    this.#draw();
    this.#frame ||= requestAnimationFrame(() => {
      this.node.scrollTop = this.#scrollTop;
      this.#frame = 0;
    });
  }

  #draw() {
    const first = Math.floor(this.#scrollTop / this.#rowHeight) - 1;
    const visible = Array.from(
      { length: Math.ceil(this.#visibleHeight / this.#rowHeight) + 3 },
      (_, offset) => first + offset,
    );
    // The focused row is always kept, because a screen reader may be on it.
    const indexes = [...new Set([...visible, this.#focus])].filter(
      (index) => index >= 0 && index < this.#length,
    );
    const rows = indexes.map((index) => {
      const node = this.#createRow(index);
      node.style.top = `${index * this.#rowHeight}px`;
      return node;
    });
    setChildren(this.#rows, ...rows);
  }
}
