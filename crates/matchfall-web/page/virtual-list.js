// A scrolling list that makes only the rows in sight, so that its length costs nothing.

import { clamp, el, fill } from "./dom.js";

export class VirtualList {
  #rows = el("div", { class: "rows", role: "none" });
  #length = 0;
  /** @type {(index: number) => HTMLElement} */
  #row = () => el("div");
  #focus = 0;
  #drawnAt = -1;

  /** @param {Record<string, string>} attributes */
  constructor(attributes) {
    const onscroll = () => this.node.scrollTop !== this.#drawnAt && this.#draw();
    /** @type {HTMLElement} */
    this.node = el("div", { class: "virtual", tabindex: 0, ...attributes, onscroll }, this.#rows);
    new ResizeObserver(() => this.update(this.#length, this.#focus, this.#row)).observe(this.node);
  }

  /**
   * @param {number} length
   * @param {number} focus The row to bring into sight.
   * @param {(index: number) => HTMLElement} row
   */
  update(length, focus, row) {
    [this.#length, this.#focus, this.#row] = [length, focus, row];
    const [height, room] = [this.#rowHeight(), this.node.clientHeight];
    this.#rows.style.height = `${length * height}px`;
    const margin = Math.min(2 * height, (room - height) / 2);
    this.node.scrollTop = clamp(
      this.node.scrollTop,
      (focus + 1) * height + margin - room,
      focus * height - margin,
    );
    this.#draw();
  }

  #rowHeight() {
    return parseFloat(getComputedStyle(this.node).lineHeight) || 1;
  }

  #draw() {
    const [height, top] = [this.#rowHeight(), (this.#drawnAt = this.node.scrollTop)];
    const [first, last] = [
      Math.floor(top / height) - 2,
      Math.ceil((top + this.node.clientHeight) / height) + 2,
    ];
    // The focused row stays, since a screen reader may be pointing at it.
    const indexes = new Set([...Array.from({ length: last - first }, (_, row) => first + row), this.#focus]);
    const rows = [...indexes]
      .filter((index) => index >= 0 && index < this.#length)
      .map((index) => {
        const row = this.#row(index);
        row.style.top = `${index * height}px`;
        return row;
      });
    fill(this.#rows, ...rows);
  }
}
