// A grid of tiles or a table of numbers, fitted to its room. One too large to read gets a close-up beside it.

import { around, clamp, el, fill } from "../shared/dom.js";
import { GridPainter, LABEL_WIDTH, RULER } from "./grid-canvas.js";
import { label } from "./replay.js";

/** @import { GridPanel, Room, Show, Value } from "../shared/types.js" */
/** @import { Window } from "./grid-canvas.js" */

const LARGEST_CELL = 104;
const CLOSE_UP_CELL = 36;
const SMALLEST_LABELLED = { tiles: 17, table: 24 };

/** A screen reader is given this many rows and columns around the focus. */
const SPOKEN_SIDE = 12;

export class GridView {
  #main = el("canvas", { "aria-hidden": "true" });
  #closeUp = el("canvas", { "aria-hidden": "true", class: "close-up" });
  #spoken = el("div", { class: "unseen" });
  #look;
  #meanings;
  #aspect;
  #frame = 0;
  #timer = 0;
  /** @type {Map<number, Value>} */
  #going = new Map();
  /** @type {Window | undefined} */
  window;
  node = el("div", { class: "grid" }, this.#main, this.#closeUp, this.#spoken);

  /**
   * @param {Show} show
   * @param {GridPanel} widest The grid when its cells are longest, so that they keep one size throughout.
   * @param {boolean} isPrinted
   */
  constructor(show, widest, isPrinted) {
    this.#look = { colours: show.trace.colours, roles: show.roles.map(([role]) => role) };
    this.#meanings = new Map(show.roles);
    this.isPrinted = isPrinted;
    let longest = 1;
    for (const value of widest.cells)
      longest = Math.max(longest, label(value, LABEL_WIDTH[widest.type]).length);
    this.#aspect = longest < 4 ? 1 : longest * 0.3;
  }

  /**
   * @param {GridPanel} grid
   * @param {Room} room
   * @param {number} duration Of the movement from the step before, or 0 for none.
   * @param {Window} [above] The window of a table that this row lines up under.
   */
  update(grid, room, duration, above) {
    cancelAnimationFrame(this.#frame);
    const look = { ...this.#look, sharpness: this.isPrinted ? 3 : devicePixelRatio };
    const windows = above?.hasLabels ? [{ ...above, rows: [0, 1] }] : this.#windows(grid, room);
    const painters = windows.map(
      (window, index) => new GridPainter(index ? this.#closeUp : this.#main, grid, window, look),
    );
    this.#closeUp.hidden = windows.length === 1;
    this.window = windows[0];

    const popped = new Map([...this.#going].filter(([index]) => grid.cells[index] === 0));
    const going = grid.marks
      .filter(({ role }) => role === "going")
      .map((mark) => mark.row * grid.columns + mark.column);
    this.#going = new Map(going.map((index) => [index, grid.cells[index]]));
    const end = performance.now() + (popped.size || grid.falls ? duration : 0);
    const paint = () => {
      const left = end - performance.now();
      for (const painter of painters)
        painter.paint(left > 0 ? { part: 1 - left / duration, popped } : undefined);
      this.node.classList.toggle("moving", left > 0);
      if (left > 0) this.#frame = requestAnimationFrame(paint);
    };
    paint();
    // Nobody reads the table while the scrubber moves, so it waits for a rest.
    clearTimeout(this.#timer);
    if (!this.isPrinted) this.#timer = setTimeout(() => fill(this.#spoken, this.#table(grid)), 150);
  }

  /**
   * @param {GridPanel} grid
   * @param {Room} room
   * @returns {Window[]}
   */
  #windows(grid, room) {
    /** @type {(room: Room, aspect: number, least: number, most: number) => Window} */
    const fit = (room, aspect, least, most) => {
      const [width, height] = [room.width - RULER - 3, room.height - RULER - 3];
      const side =
        Math.floor(2 * clamp(Math.min(width / aspect / grid.columns, height / grid.rows), least, most)) / 2;
      const rows = around(grid.focus[0], grid.rows, height / side);
      const columns = around(grid.focus[1], grid.columns, width / side / aspect);
      return {
        rows,
        columns,
        side,
        width: side * aspect,
        hasLabels: most >= CLOSE_UP_CELL && side >= SMALLEST_LABELLED[grid.type],
      };
    };
    const whole = fit(room, this.#aspect, 1, LARGEST_CELL);
    if (whole.hasLabels) return [whole];
    const readable = fit(room, this.#aspect, SMALLEST_LABELLED[grid.type] + 6, LARGEST_CELL);
    if (Math.min(grid.rows, grid.columns) < 8 || Math.min(room.width, room.height) < 200) return [readable];

    const closeUp = {
      width: Math.min(room.width, RULER + 3 + CLOSE_UP_CELL * Math.max(5, 3 * this.#aspect)),
      height: RULER + 3 + CLOSE_UP_CELL * 5,
    };
    const isBeside = room.width - closeUp.width > room.height - closeUp.height;
    if (!isBeside) Object.assign(closeUp, { width: room.width, height: RULER + 3 + CLOSE_UP_CELL * 3 });
    const rest = isBeside
      ? { ...room, width: room.width - closeUp.width - 12 }
      : { ...room, height: room.height - closeUp.height - 12 };
    this.node.classList.toggle("stacked", !isBeside);
    const near = fit(closeUp, this.#aspect, CLOSE_UP_CELL, CLOSE_UP_CELL);
    return [{ ...fit(rest, 1, 1.5, CLOSE_UP_CELL - 1), closeUp: near }, near];
  }

  /** @param {GridPanel} grid */
  #table(grid) {
    const [rows, columns] = [grid.rows, grid.columns].map((length, axis) => {
      const [start, end] = around(grid.focus[axis], length, SPOKEN_SIDE);
      return Array.from({ length: end - start }, (_, index) => start + index);
    });
    const isOver = (/** @type {number} */ at, /** @type {number} */ start, /** @type {number} */ length) =>
      at >= start && at < start + length;
    const line = (/** @type {number} */ row) => {
      const marks = grid.marks.filter((mark) => isOver(row, mark.row, mark.rows));
      const cells = columns.map((column) => {
        const value = grid.cells[row * grid.columns + column];
        const roles = marks
          .filter((mark) => isOver(column, mark.column, mark.columns))
          .map(({ role }) => this.#meanings.get(role));
        return el(
          "td",
          {},
          [value === null || (value === 0 && grid.type === "tiles") ? "empty" : value, ...roles].join(", "),
        );
      });
      return el("tr", {}, el("th", { scope: "row" }, `row ${row}`), ...cells);
    };
    const head = el(
      "tr",
      {},
      el("td"),
      ...columns.map((column) => el("th", { scope: "col" }, `column ${column}`)),
    );
    return el("table", { "aria-label": grid.title }, head, ...rows.map(line));
  }
}
