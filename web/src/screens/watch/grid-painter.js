// A dialog in which the user paints a problem's input grid, with a pointer or with the keyboard.

import { colourOf } from "../../player/format.js";
import { button, el, setChildren } from "../../shared/dom.js";
import { ARROW_OFFSETS } from "../../shared/keyboard.js";
import { clamp } from "../../shared/numbers.js";

/** @import { Problem, Value } from "../../generated/types.js" */

const MAX_SIDE = 50;

/**
 * Opens the dialog with a copy of a grid.
 * @param {Problem} problem
 * @param {Value[][]} initialGrid
 * @param {Record<string, string>} colours The colour of each tile. It is empty if the cells are not tiles.
 * @param {(grid: Value[][]) => void} onDone
 */
export function openGridPainter(problem, initialGrid, colours, onDone) {
  let cells = initialGrid.slice(0, MAX_SIDE).map((row) => row.slice(0, MAX_SIDE));
  const hasTiles = Object.keys(colours).length > 0;
  const tileNames = [...new Set(cells.flat())].filter((value) => typeof value === "string").slice(0, 12);
  /** @type {Value[]} */
  const brushes = tileNames.length ? [...tileNames, 0] : problem.brushes;
  let brush = brushes[0];
  const board = el("div", { class: "canvas", role: "group", "aria-label": "Cells" });

  /** @type {(node: HTMLElement, value: Value) => HTMLElement} */
  const showValue = (node, value) => {
    if (value === 0) node.dataset.colour = "none";
    else if (hasTiles) node.dataset.colour = colourOf(colours, value);
    // A grid with only two brushes is a grid of free cells and obstacles.
    else node.dataset.colour = brushes.length === 2 ? "blocked" : "none";
    return setChildren(node, value);
  };
  /** @type {(row: number, column: number) => HTMLElement} */
  const createCell = (row, column) => {
    const node = el("button", { type: "button", class: "swatch", tabindex: row + column ? -1 : 0 });
    const updateCell = () =>
      Object.assign(showValue(node, cells[row][column]), {
        ariaLabel: `Row ${row}, column ${column}: ${cells[row][column]}`,
      });
    const paintCell = () => {
      cells[row][column] = brush;
      updateCell();
    };
    node.onclick = paintCell;
    node.onpointerdown = (event) => {
      // The browser sends all events of a touch to the first cell, unless that cell releases the pointer.
      node.releasePointerCapture(event.pointerId);
      paintCell();
    };
    node.onpointerenter = (event) => event.buttons === 1 && paintCell();
    node.onkeydown = (event) => {
      const [down, right] = ARROW_OFFSETS[event.key] ?? [];
      const next =
        cells[row + down]?.[column + right] != null &&
        board.children[(row + down) * cells[0].length + column + right];
      if (!(next instanceof HTMLElement)) return;
      node.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
      event.preventDefault();
    };
    return updateCell();
  };
  const draw = () => {
    board.style.setProperty(
      "--longest",
      String(Math.min(10, Math.max(...brushes.map((value) => String(value).length)))),
    );
    board.style.setProperty("--columns", String(cells[0].length));
    setChildren(board, ...cells.flatMap((values, row) => values.map((_, column) => createCell(row, column))));
  };

  const sizeInputs = [cells.length, cells[0].length].map((value) =>
    el("input", { type: "number", min: 1, max: MAX_SIDE, value }),
  );
  const resize = () => {
    const [rows, columns] = sizeInputs.map(
      (input) => (input.valueAsNumber = clamp(Math.trunc(input.valueAsNumber) || 1, 1, MAX_SIDE)),
    );
    cells = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? 0),
    );
    draw();
  };
  for (const input of sizeInputs) input.onchange = resize;

  const swatches = brushes.map((value) =>
    showValue(el("button", { type: "button", class: "swatch", onclick: () => pickBrush(value) }), value),
  );
  const customBrush = el("input", {
    type: "number",
    step: 1,
    oninput: () => Number.isInteger(customBrush.valueAsNumber) && pickBrush(customBrush.valueAsNumber),
  });
  const pickBrush = (/** @type {Value} */ value) => {
    brush = value;
    swatches.forEach((swatch, index) => (swatch.ariaPressed = String(brushes[index] === value)));
  };
  pickBrush(brush);
  draw();

  const clear = () => {
    cells = cells.map((row) => row.map(() => 0));
    draw();
  };
  const finish = () => {
    dialog.close();
    onDone(cells);
  };
  const isCropped = initialGrid.length > MAX_SIDE || initialGrid[0].length > MAX_SIDE;
  const dialog = el(
    "dialog",
    { class: "card painter", "aria-label": "Paint a grid", onclose: () => dialog.remove() },
    el("h2", {}, "Paint a grid"),
    el(
      "p",
      {},
      "Pick a brush, then click or drag over the cells. Arrow keys and Space work too.",
      isCropped && ` Only the top-left ${MAX_SIDE} by ${MAX_SIDE} is kept.`,
    ),
    el(
      "div",
      { class: "tools", role: "group", "aria-label": "Brush" },
      ...swatches,
      brushes.length > 2 && el("label", {}, "Other ", customBrush),
    ),
    board,
    el(
      "div",
      { class: "tools" },
      el("label", {}, "Rows ", sizeInputs[0]),
      el("label", {}, "Columns ", sizeInputs[1]),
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
