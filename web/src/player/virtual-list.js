// A scrolling list that makes only the rows in sight, so that its length costs nothing.

import { clamp, el, fill } from "../shared/dom.js";

export class VirtualList {
  #rows = el("div", { class: "rows", role: "none" });
  #length = 0;
  /** @type {(index: number) => HTMLElement} */
  #row = () => el("div");
  #focus = 0;
  // These are remembered, since asking for one makes the browser lay the page out.
  #top = 0;
  #room = 0;
  #rowHeight = 1;
  #frame = 0;

  /** @param {Record<string, string>} attributes */
  constructor(attributes) {
    const onscroll = () => {
      if (this.#frame || Math.abs(this.node.scrollTop - this.#top) < 1) return;
      this.#top = this.node.scrollTop;
      this.#draw();
    };
    /** @type {HTMLElement} */
    this.node = el("div", { class: "virtual", tabindex: 0, ...attributes, onscroll }, this.#rows);
    new ResizeObserver(() => {
      this.#room = this.node.clientHeight;
      this.#rowHeight = parseFloat(getComputedStyle(this.node).lineHeight) || 1;
      this.update(this.#length, this.#focus, this.#row);
    }).observe(this.node);
  }

  /**
   * @param {number} length
   * @param {number} focus The row to bring into sight.
   * @param {(index: number) => HTMLElement} row
   */
  update(length, focus, row) {
    [this.#length, this.#focus, this.#row] = [length, focus, row];
    const [height, room] = [this.#rowHeight, this.#room];
    const margin = Math.min(2 * height, (room - height) / 2);
    const top = clamp(this.#top, (focus + 1) * height + margin - room, focus * height - margin);
    this.#top = clamp(top, 0, length * height - room);
    this.#rows.style.height = `${length * height}px`;
    this.#draw();
    this.#frame ||= requestAnimationFrame(() => {
      this.node.scrollTop = this.#top;
      this.#frame = 0;
    });
  }

  #draw() {
    const first = Math.floor(this.#top / this.#rowHeight) - 1;
    const inSight = Array.from(
      { length: Math.ceil(this.#room / this.#rowHeight) + 3 },
      (_, row) => first + row,
    );
    // The focused row stays, since a screen reader may be pointing at it.
    const indexes = [...new Set([...inSight, this.#focus])].filter(
      (index) => index >= 0 && index < this.#length,
    );
    const rows = indexes.map((index) => {
      const row = this.#row(index);
      row.style.top = `${index * this.#rowHeight}px`;
      return row;
    });
    fill(this.#rows, ...rows);
  }
}
