// Paints a grid cell by cell, with a pointer or with keys.

import { button, clamp, el, fill } from "../../shared/dom.js";
import { colourOf } from "../../player/replay.js";

/** @import { Problem, Value } from "../../shared/types.js" */

const LARGEST_SIDE = 50;
const MOVES = new Map(
  Object.entries({ ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }),
);

/**
 * Opens a dialog on a copy of a grid.
 * @param {Problem} problem
 * @param {Value[][]} start
 * @param {Record<string, string>} colours Of tiles, if the cells are tiles.
 * @param {(grid: Value[][]) => void} onDone
 */
export function paint(problem, start, colours, onDone) {
  let cells = start.slice(0, LARGEST_SIDE).map((row) => row.slice(0, LARGEST_SIDE));
  const hasTiles = Object.keys(colours).length > 0;
  const named = [...new Set(cells.flat())].filter((value) => typeof value === "string").slice(0, 12);
  /** @type {Value[]} */
  const brushes = named.length ? [...named, 0] : problem.brushes;
  let brush = brushes[0];
  const board = el("div", { class: "canvas", role: "group", "aria-label": "Cells" });

  /** @type {(node: HTMLElement, value: Value) => HTMLElement} */
  const dress = (node, value) => {
    node.dataset.colour =
      value === 0 ? "none" : hasTiles ? colourOf(colours, value) : brushes.length === 2 ? "blocked" : "none";
    return fill(node, value);
  };
  /** @type {(row: number, column: number) => HTMLElement} */
  const cell = (row, column) => {
    const node = el("button", { type: "button", class: "swatch", tabindex: row + column ? -1 : 0 });
    const show = () =>
      Object.assign(dress(node, cells[row][column]), {
        ariaLabel: `Row ${row}, column ${column}: ${cells[row][column]}`,
      });
    const stroke = () => {
      cells[row][column] = brush;
      show();
    };
    node.onclick = stroke;
    node.onpointerdown = (event) => {
      // A finger is held to the cell where it lands, unless it is let go.
      node.releasePointerCapture(event.pointerId);
      stroke();
    };
    node.onpointerenter = (event) => event.buttons === 1 && stroke();
    node.onkeydown = (event) => {
      const [down, right] = MOVES.get(event.key) ?? [];
      const next =
        cells[row + down]?.[column + right] != null &&
        board.children[(row + down) * cells[0].length + column + right];
      if (!(next instanceof HTMLElement)) return;
      [node.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
      event.preventDefault();
    };
    return show();
  };
  const draw = () => {
    board.style.setProperty(
      "--longest",
      String(Math.min(10, Math.max(...brushes.map((value) => String(value).length)))),
    );
    board.style.setProperty("--columns", String(cells[0].length));
    fill(board, ...cells.flatMap((line, row) => line.map((_, column) => cell(row, column))));
  };

  const sides = [cells.length, cells[0].length].map((value) =>
    el("input", { type: "number", min: 1, max: LARGEST_SIDE, value }),
  );
  const resize = () => {
    const [rows, columns] = sides.map(
      (side) => (side.valueAsNumber = clamp(Math.trunc(side.valueAsNumber) || 1, 1, LARGEST_SIDE)),
    );
    cells = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? 0),
    );
    draw();
  };
  for (const side of sides) side.onchange = resize;

  const swatches = brushes.map((value) =>
    dress(el("button", { type: "button", class: "swatch", onclick: () => pick(value) }), value),
  );
  const other = el("input", {
    type: "number",
    step: 1,
    oninput: () => Number.isInteger(other.valueAsNumber) && pick(other.valueAsNumber),
  });
  const pick = (/** @type {Value} */ value) => {
    brush = value;
    swatches.forEach((swatch, index) => (swatch.ariaPressed = String(brushes[index] === value)));
  };
  pick(brush);
  draw();

  const clear = () => {
    cells = cells.map((row) => row.map(() => 0));
    draw();
  };
  const finish = () => {
    dialog.close();
    onDone(cells);
  };
  const isCut = start.length > LARGEST_SIDE || start[0].length > LARGEST_SIDE;
  const dialog = el(
    "dialog",
    { class: "card painter", "aria-label": "Paint a grid", onclose: () => dialog.remove() },
    el("h2", {}, "Paint a grid"),
    el(
      "p",
      {},
      "Pick a brush, then click or drag over the cells. Arrow keys and Space work too.",
      isCut && ` Only the top-left ${LARGEST_SIDE} by ${LARGEST_SIDE} is kept.`,
    ),
    el(
      "div",
      { class: "tools", role: "group", "aria-label": "Brush" },
      ...swatches,
      brushes.length > 2 && el("label", {}, "Other ", other),
    ),
    board,
    el(
      "div",
      { class: "tools" },
      el("label", {}, "Rows ", sides[0]),
      el("label", {}, "Columns ", sides[1]),
      button("Clear", clear),
    ),
    el(
      "div",
      { class: "tools" },
      button("Run this grid", finish, "primary"),
      button("Cancel", () => dialog.close()),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
