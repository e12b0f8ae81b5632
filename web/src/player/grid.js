// Shows a grid of tiles or a table of numbers in the available space. A grid that is too large to read is shown as
// an overview, with a close-up of the current cells next to it.

import { el, setChildren } from "../shared/dom.js";
import { clamp, visibleRange } from "../shared/numbers.js";
import { formatValue } from "./format.js";
import { GridCanvas, MAX_LABEL_LENGTH, RULER_SIZE } from "./grid-canvas.js";

/** @import { PlayerData, Value } from "../generated/types.js" */
/** @import { GridPanel } from "../shared/types.js" */
/** @import { Viewport } from "./grid-canvas.js" */

/** @typedef {{width: number, height: number}} Size In CSS pixels. */

// Heights of a cell, in CSS pixels.
const MAX_CELL_SIZE = 104;
const CLOSE_UP_CELL_SIZE = 36;
const MIN_LABELLED_SIZE = { tiles: 17, table: 24 };

/** The hidden table for screen readers has at most this many rows and columns around the focus. */
const MAX_SPOKEN_CELLS = 12;

export class GridView {
  #main = el("canvas", { "aria-hidden": "true" });
  #closeUp = el("canvas", { "aria-hidden": "true", class: "close-up" });
  #spokenTable = el("div", { class: "visually-hidden" });
  #options;
  #meanings;
  /** The width of a cell divided by its height. */
  #aspect;
  #frame = 0;
  #timer = 0;
  /**
   * The tiles that the previous step marked for removal, by cell index.
   * @type {Map<number, Value>}
   */
  #markedTiles = new Map();
  /** @type {Viewport | undefined} */
  viewport;
  node = el("div", { class: "grid" }, this.#main, this.#closeUp, this.#spokenTable);

  /**
   * @param {PlayerData} data
   * @param {GridPanel} widest The grid at the step with the longest values, so that cells keep one size.
   * @param {boolean} isPrinted
   */
  constructor(data, widest, isPrinted) {
    this.#options = { colours: data.trace.colours, roles: data.roles.map(([role]) => role) };
    this.#meanings = new Map(data.roles);
    this.isPrinted = isPrinted;
    let longest = 1;
    for (const value of widest.cells) {
      longest = Math.max(longest, formatValue(value, MAX_LABEL_LENGTH[widest.type]).length);
    }
    this.#aspect = longest < 4 ? 1 : longest * 0.3;
  }

  /**
   * @param {GridPanel} grid
   * @param {Size} space
   * @param {number} duration The length of the animation from the previous step in milliseconds, or 0 for none.
   * @param {Viewport} [above] The viewport of the table above, if this one-row grid must line up with it.
   */
  update(grid, space, duration, above) {
    cancelAnimationFrame(this.#frame);
    const options = { ...this.#options, pixelRatio: this.isPrinted ? 3 : devicePixelRatio };
    const viewports = above?.hasLabels ? [{ ...above, rows: [0, 1] }] : this.#chooseViewports(grid, space);
    const canvases = viewports.map(
      (viewport, index) => new GridCanvas(index ? this.#closeUp : this.#main, grid, viewport, options),
    );
    this.#closeUp.hidden = viewports.length === 1;
    this.viewport = viewports[0];

    const vanishingTiles = new Map([...this.#markedTiles].filter(([index]) => grid.cells[index] === 0));
    const markedIndexes = grid.marks
      .filter(({ role }) => role === "going")
      .map((mark) => mark.row * grid.columns + mark.column);
    this.#markedTiles = new Map(markedIndexes.map((index) => [index, grid.cells[index]]));
    const end = performance.now() + (vanishingTiles.size || grid.falls ? duration : 0);
    const paint = () => {
      const timeLeft = end - performance.now();
      for (const canvas of canvases) {
        canvas.paint(timeLeft > 0 ? { progress: 1 - timeLeft / duration, vanishingTiles } : undefined);
      }
      this.node.classList.toggle("moving", timeLeft > 0);
      if (timeLeft > 0) this.#frame = requestAnimationFrame(paint);
    };
    paint();
    // Nobody reads the hidden table while the scrubber moves, so it is rebuilt only after a pause.
    clearTimeout(this.#timer);
    if (!this.isPrinted) {
      this.#timer = setTimeout(() => setChildren(this.#spokenTable, this.#buildSpokenTable(grid)), 150);
    }
  }

  /**
   * Chooses what to show: either one viewport, or an overview and a close-up.
   * @param {GridPanel} grid
   * @param {Size} space
   * @returns {Viewport[]}
   */
  #chooseViewports(grid, space) {
    /** @type {(space: Size, aspect: number, minSize: number, maxSize: number) => Viewport} */
    const fit = (space, aspect, minSize, maxSize) => {
      const width = space.width - RULER_SIZE - 3;
      const height = space.height - RULER_SIZE - 3;
      const cellHeight =
        Math.floor(2 * clamp(Math.min(width / aspect / grid.columns, height / grid.rows), minSize, maxSize)) /
        2;
      const rows = visibleRange(grid.focus[0], grid.rows, height / cellHeight);
      const columns = visibleRange(grid.focus[1], grid.columns, width / cellHeight / aspect);
      return {
        rows,
        columns,
        cellHeight,
        cellWidth: cellHeight * aspect,
        hasLabels: maxSize >= CLOSE_UP_CELL_SIZE && cellHeight >= MIN_LABELLED_SIZE[grid.type],
      };
    };
    const entireGrid = fit(space, this.#aspect, 1, MAX_CELL_SIZE);
    if (entireGrid.hasLabels) return [entireGrid];
    const readable = fit(space, this.#aspect, MIN_LABELLED_SIZE[grid.type] + 6, MAX_CELL_SIZE);
    if (Math.min(grid.rows, grid.columns) < 8 || Math.min(space.width, space.height) < 200) return [readable];

    // Otherwise the close-up goes beside or under the overview, whichever leaves the overview more space.
    const closeUp = {
      width: Math.min(space.width, RULER_SIZE + 3 + CLOSE_UP_CELL_SIZE * Math.max(5, 3 * this.#aspect)),
      height: RULER_SIZE + 3 + CLOSE_UP_CELL_SIZE * 5,
    };
    const isBeside = space.width - closeUp.width > space.height - closeUp.height;
    if (!isBeside) {
      Object.assign(closeUp, { width: space.width, height: RULER_SIZE + 3 + CLOSE_UP_CELL_SIZE * 3 });
    }
    const overviewSpace = isBeside
      ? { ...space, width: space.width - closeUp.width - 12 }
      : { ...space, height: space.height - closeUp.height - 12 };
    this.node.classList.toggle("stacked", !isBeside);
    const closeUpViewport = fit(closeUp, this.#aspect, CLOSE_UP_CELL_SIZE, CLOSE_UP_CELL_SIZE);
    return [
      { ...fit(overviewSpace, 1, 1.5, CLOSE_UP_CELL_SIZE - 1), closeUp: closeUpViewport },
      closeUpViewport,
    ];
  }

  /**
   * Builds the hidden table for screen readers.
   * @param {GridPanel} grid
   */
  #buildSpokenTable(grid) {
    const [rows, columns] = [grid.rows, grid.columns].map((length, axis) => {
      const [start, end] = visibleRange(grid.focus[axis], length, MAX_SPOKEN_CELLS);
      return Array.from({ length: end - start }, (_, index) => start + index);
    });
    const isInRange = (/** @type {number} */ at, /** @type {number} */ start, /** @type {number} */ length) =>
      at >= start && at < start + length;
    const tableRow = (/** @type {number} */ row) => {
      const marks = grid.marks.filter((mark) => isInRange(row, mark.row, mark.rows));
      const cells = columns.map((column) => {
        const value = grid.cells[row * grid.columns + column];
        const roles = marks
          .filter((mark) => isInRange(column, mark.column, mark.columns))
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
    return el("table", { "aria-label": grid.title }, head, ...rows.map(tableRow));
  }
}
