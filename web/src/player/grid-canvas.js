// Paints part of a grid on a canvas, which stays quick at ten thousand cells.

import { MARKS } from "../generated/theme.js";
import { colourOf, label } from "./replay.js";

/** @import { Area, GridPanel, Value } from "../shared/types.js" */

/**
 * @typedef {{rows: number[], columns: number[], side: number, width: number, hasLabels: boolean,
 *   closeUp?: Window}} Window
 *   The rows and columns to show, each as a start and an end, and the height and width of a cell.
 * @typedef {{part: number, popped: Map<number, Value>}} Movement
 *   How far a movement has come, from 0 to 1, and the tiles that are going, by their index.
 */

export const RULER = 22;
export const LABEL_WIDTH = { tiles: 10, table: 6 };

/** The corners of each colour's shape, so that colour is never the only cue. None is a circle. */
const CORNERS = new Map(
  Object.entries({
    red: 0,
    yellow: 4,
    blue: 6,
    purple: 5,
    cyan: 8,
    orange: 0,
    brown: 4,
    navy: 6,
    pink: 5,
    teal: 8,
  }),
);

export class GridPainter {
  #pen;
  #style;
  /** @type {Map<string, string>} */
  #shades = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {GridPanel} grid
   * @param {Window} window
   * @param {{colours: Record<string, string>, roles: string[], sharpness: number}} look
   */
  constructor(canvas, grid, window, look) {
    this.grid = grid;
    this.window = window;
    this.look = look;
    const width = RULER + (window.columns[1] - window.columns[0]) * window.width + 2;
    const height = RULER + (window.rows[1] - window.rows[0]) * window.side + 2;
    const pixels = { width: Math.ceil(width * look.sharpness), height: Math.ceil(height * look.sharpness) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    canvas.style.width = `${pixels.width / look.sharpness}px`;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#style = getComputedStyle(canvas);
  }

  /** @param {Movement} [movement] */
  paint(movement) {
    const { grid, look } = this;
    const { rows, columns, side, hasLabels, closeUp } = this.window;
    const pen = this.#pen;
    pen.reset();
    pen.scale(look.sharpness, look.sharpness);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    this.#rulers();
    pen.beginPath();
    pen.rect(RULER - 2, RULER - 2, pen.canvas.width, pen.canvas.height);
    pen.clip();

    const isNear = (/** @type {Area} */ mark) =>
      mark.row < rows[1] &&
      mark.row + mark.rows > rows[0] &&
      mark.column < columns[1] &&
      mark.column + mark.columns > columns[0];
    const marks = grid.marks
      .filter(isNear)
      .sort((one, other) => look.roles.indexOf(one.role) - look.roles.indexOf(other.role));
    const isBlocked = new Set(
      marks.filter(({ role }) => role === "blocked").map((mark) => mark.row * grid.columns + mark.column),
    );
    this.#backgrounds();
    for (const mark of marks) {
      pen.fillStyle = this.#shade(MARKS[mark.role].fill ?? "") || "transparent";
      if (mark.role === "blocked" || !isBlocked.has(mark.row * grid.columns + mark.column))
        this.#box(mark, "fill");
    }
    if (grid.type === "tiles") this.#tiles(marks, movement);
    else if (hasLabels) this.#numbers(isBlocked);
    for (const mark of marks) if (hasLabels || mark.role !== "going") this.#outline(mark);
    if (side >= 40 && grid.type === "table") this.#arrows(marks);
    if (closeUp) {
      const [[row, below], [column, beyond]] = [closeUp.rows, closeUp.columns];
      this.#outline({ role: "focus", row, column, rows: below - row, columns: beyond - column });
    }
  }

  /** @param {string} name Of a variable in the style sheet. */
  #shade(name) {
    if (!this.#shades.has(name)) this.#shades.set(name, this.#style.getPropertyValue(`--${name}`).trim());
    return this.#shades.get(name) ?? "";
  }

  /**
   * The middle of a cell.
   * @param {number} row
   * @param {number} column
   */
  #centre(row, column) {
    const { rows, columns, side, width } = this.window;
    return [RULER + (column - columns[0] + 0.5) * width, RULER + (row - rows[0] + 0.5) * side];
  }

  /** @param {(row: number, column: number, value: Value, index: number) => void} visit */
  #eachCell(visit) {
    const { rows, columns } = this.window;
    for (let row = rows[0]; row < rows[1]; row++) {
      for (
        let column = columns[0], index = row * this.grid.columns + column;
        column < columns[1];
        column++, index++
      ) {
        visit(row, column, this.grid.cells[index], index);
      }
    }
  }

  #backgrounds() {
    const {
      grid,
      window: { rows, columns, side, hasLabels },
    } = this;
    const isFilled = (/** @type {number} */ index) => grid.type === "table" && grid.cells[index] !== null;
    for (let row = rows[0]; row < rows[1]; row++) {
      for (let column = columns[0], length = 1; column < columns[1]; column += length, length = 1) {
        const index = row * grid.columns + column;
        // Tiny cells show no gaps, so one box does for a stretch of them.
        while (side < 12 && column + length < columns[1] && isFilled(index + length) === isFilled(index))
          length++;
        this.#pen.fillStyle = this.#shade(
          isFilled(index) ? (hasLabels ? "filled" : "filled-distant") : "wash",
        );
        this.#box({ row, column, rows: 1, columns: length }, "fill");
      }
    }
  }

  #rulers() {
    const { rows, columns, side, width } = this.window;
    const every = (/** @type {number} */ room, /** @type {number} */ needed) =>
      [1, 5, 10, 20].find((step) => step * room >= needed) ?? 50;
    this.#pen.fillStyle = this.#shade("faint");
    this.#pen.font = `${side > 60 ? 13 : 11}px ${this.#style.fontFamily}`;
    for (let row = rows[0]; row < rows[1] && this.grid.rows > 1; row++) {
      if (row % every(side, 16) === 0)
        this.#pen.fillText(String(row), RULER / 2 - 1, this.#centre(row, 0)[1], RULER - 2);
    }
    for (let column = columns[0]; column < columns[1]; column++) {
      const needed = 6 + 7 * String(columns[1]).length;
      if (column % every(width, needed) === 0)
        this.#pen.fillText(String(column), this.#centre(0, column)[0], RULER / 2);
    }
  }

  /**
   * @param {Omit<Area, "role">} area
   * @param {"fill" | "stroke"} how
   */
  #box(area, how) {
    const { side, width } = this.window;
    const [[x, y], gap] = [this.#centre(area.row, area.column), side < 12 ? 0 : Math.max(0.5, side * 0.04)];
    const [left, top] = [x - width / 2 + gap, y - side / 2 + gap];
    const [wide, tall] = [area.columns * width - 2 * gap, area.rows * side - 2 * gap];
    if (side < 20) return this.#pen[`${how}Rect`](left, top, wide, tall);
    this.#pen.beginPath();
    this.#pen.roundRect(left, top, wide, tall, side * 0.16);
    this.#pen[how]();
  }

  /** @param {Area} mark */
  #outline(mark) {
    const [pen, { side }] = [this.#pen, this.window];
    if (mark.role === "falling" && side >= 20) {
      const [[x, y], size] = [this.#centre(mark.row + 0.42, mark.column), Math.max(4, side / 8)];
      this.#triangle(x, y + size, Math.PI / 2, size, "ink");
    }
    const { outline, dashes } = MARKS[mark.role];
    if (!outline) return;
    pen.strokeStyle = this.#shade(outline);
    pen.lineWidth = Math.max(1.5, Math.min(side / 14, mark.role === "next" ? 1.5 : 3.5));
    pen.setLineDash(side >= 20 ? dashes : []);
    this.#box(mark, "stroke");
    pen.setLineDash([]);
  }

  /**
   * An arrowhead with its tip at a point.
   * @param {number} x
   * @param {number} y
   * @param {number} angle
   * @param {number} size
   * @param {string} shade
   */
  #triangle(x, y, angle, size, shade) {
    const pen = this.#pen;
    pen.beginPath();
    pen.moveTo(x, y);
    for (const turn of [-0.7, 0.7])
      pen.lineTo(x - 1.5 * size * Math.cos(angle + turn), y - 1.5 * size * Math.sin(angle + turn));
    pen.closePath();
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [this.#shade(shade), this.#shade("card"), 3];
    pen.stroke();
    pen.fill();
  }

  /** @param {Area[]} marks */
  #arrows(marks) {
    const [written, path] = [
      marks.find(({ role }) => role === "new"),
      marks.filter(({ role }) => role === "path"),
    ];
    const reads = written ? marks.filter(({ role }) => role === "read").map((read) => [read, written]) : [];
    for (const [from, to] of [...reads, ...path.slice(1).map((to, index) => [path[index], to])]) {
      const [[x0, y0], [x1, y1]] = [this.#centre(from.row, from.column), this.#centre(to.row, to.column)];
      const [angle, size] = [Math.atan2(y1 - y0, x1 - x0), this.window.side / 7];
      const tip = [
        (x0 + x1) / 2 + 0.7 * size * Math.cos(angle),
        (y0 + y1) / 2 + 0.7 * size * Math.sin(angle),
      ];
      this.#triangle(tip[0], tip[1], angle, size, MARKS[from.role].outline ?? "ink");
    }
  }

  /** @param {Set<number>} isBlocked */
  #numbers(isBlocked) {
    const [pen, { side, width }] = [this.#pen, this.window];
    pen.font = `600 ${Math.min(side * 0.44, 34)}px ${this.#style.fontFamily}`;
    this.#eachCell((row, column, value, index) => {
      const [x, y] = this.#centre(row, column);
      pen.fillStyle = this.#shade(isBlocked.has(index) ? "on-blocked" : "ink");
      pen.fillText(
        label(value ?? (isBlocked.has(index) ? "✕" : ""), LABEL_WIDTH.table),
        x,
        y + 1,
        width * 0.84,
      );
    });
  }

  /**
   * @param {Area[]} marks
   * @param {Movement} [movement]
   */
  #tiles(marks, movement) {
    const { grid, window } = this;
    const fellFrom = new Map(
      movement && grid.falls?.map(([from, to, column]) => [to * grid.columns + column, from]),
    );
    const part = movement?.part ?? 1;
    // From afar an outline is lost among the colours, so the tiles that stay are faded.
    const going = new Set(
      marks.filter(({ role }) => role === "going").map((mark) => mark.row * grid.columns + mark.column),
    );
    this.#pen.font = `700 ${Math.min(window.side * (window.side < 24 ? 0.6 : 0.42), 34)}px ${this.#style.fontFamily}`;
    this.#eachCell((row, column, value, index) => {
      const from = fellFrom.get(index) ?? row;
      const popped = movement?.popped.get(index);
      this.#pen.globalAlpha = window.hasLabels || !going.size || going.has(index) ? 1 : 0.3;
      // A popped tile swells a little before it shrinks to nothing.
      if (popped != null) this.#tile(row, column, popped, (1 - part) * (1 + 2.2 * part));
      else if (value !== 0) this.#tile(from + (row - from) * part * part, column, value, 1);
    });
    this.#pen.globalAlpha = 1;
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {Value} name
   * @param {number} scale
   */
  #tile(row, column, name, scale) {
    const [pen, { side, width, hasLabels }] = [this.#pen, this.window];
    const [[x, y], colour] = [this.#centre(row, column), colourOf(this.look.colours, name)];
    const radius = side * (side < 24 ? 0.46 : 0.39) * scale;
    const corners = width > side ? undefined : CORNERS.get(colour);
    pen.beginPath();
    if (corners === 0) pen.arc(x, y, radius, 0, 2 * Math.PI);
    else if (corners === undefined) {
      const [wide, tall] = [radius * 0.92 + ((width - side) / 2) * scale, radius * 0.92];
      pen.roundRect(x - wide, y - tall, 2 * wide, 2 * tall, side < 20 ? 0 : radius * 0.3);
    }
    for (let corner = 0; corners && corner < corners; corner++) {
      const angle = (2 * Math.PI * (corner + (corners === 8 ? 0.5 : 0))) / corners;
      pen.lineTo(x + radius * 1.08 * Math.sin(angle), y - radius * 1.08 * Math.cos(angle));
    }
    pen.closePath();
    pen.fillStyle = this.#shade(colour);
    pen.fill();
    if (!hasLabels || scale < 0.7) return;
    [pen.strokeStyle, pen.lineWidth] = ["#0004", 1];
    pen.stroke();
    pen.fillStyle = this.#shade(`on-${colour}`);
    pen.fillText(label(name, LABEL_WIDTH.tiles), x, y + 1, width * 0.66);
  }
}
