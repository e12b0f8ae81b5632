// A dialog in which the user paints a problem's input grid, with a pointer or with the keyboard.

import { Work } from "../../client/work.js";
import { BrushInput } from "../../components/brush-input.js";
import { isValidSize, sizeFields } from "../../components/fields.js";
import { undoButtons } from "../../components/undo.js";
import { colourOf } from "../../player/format.js";
import { button, el, setChildren, showDialog } from "../../shared/dom.js";
import { flushLink, updateLink } from "../../shared/link.js";

/** @import { Problem, Value } from "../../generated/types.js" */

const MAX_SIDE = 50;

/**
 * @typedef {object} Painting
 * @property {string} origin The JSON of the grid that the painting started from. It is empty after Cancel.
 * @property {Value[][]} cells It keeps the cells outside `rows` and `columns`, so that shrinking loses nothing.
 * @property {number} rows
 * @property {number} columns
 */

/** @type {(cells: Value[][], rows: number, columns: number) => Value[][]} */
const resized = (cells, rows, columns) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? 0),
  );

/**
 * Returns the unfinished painting of this grid, or starts a new one.
 * @param {Problem} problem
 * @param {Value[][]} grid
 */
function openPainting(problem, grid) {
  const [rows, columns] = [grid.length, grid[0].length].map((side) => Math.min(side, MAX_SIDE));
  const cells = resized(grid, rows, columns);
  /** @type {Painting} */
  const start = { origin: JSON.stringify(cells), cells, rows, columns };
  const isValid = (/** @type {Painting} */ painting) =>
    isValidSize(painting, MAX_SIDE) &&
    painting.cells.every((row) => row.every((value) => ["number", "string"].includes(typeof value)));
  const work = new Work(`paint/${problem.problem}`, start, isValid);
  if (work.state.origin !== start.origin) work.open(start);
  // Undo may bring back a painting of another grid. It is now the painting of this one, also after a reload.
  work.addEventListener("restore", () => work.amend({ origin: start.origin }));
  return work;
}

/**
 * Opens the dialog with a copy of a grid.
 * @param {Problem} problem
 * @param {Value[][]} initialGrid
 * @param {Record<string, string>} colours The colour of each tile. It is empty if the cells are not tiles.
 * @param {(grid: Value[][]) => void} onDone
 */
export function openGridPainter(problem, initialGrid, colours, onDone) {
  const work = openPainting(problem, initialGrid);
  const visibleCells = () => resized(work.state.cells, work.state.rows, work.state.columns);
  const hasTiles = Object.keys(colours).length > 0;
  const tileNames = [...new Set(initialGrid.flat())]
    .filter((value) => typeof value === "string")
    .slice(0, 12);
  /** @type {Value[]} */
  const brushes = tileNames.length ? [...tileNames, 0] : problem.brushes;
  let brush = brushes[0];
  const board = el("div", { class: "canvas", role: "group", "aria-label": "Cells" });
  const longest = Math.min(10, Math.max(...brushes.map((value) => String(value).length)));
  board.style.setProperty("--longest", String(longest));

  const brushInput = new BrushInput(board, () => {
    const stroke = Symbol();
    return (places) => {
      const { cells: old, rows, columns } = work.state;
      const cells = resized(old, Math.max(rows, old.length), Math.max(columns, old[0]?.length ?? 0));
      for (const [row, column] of places) cells[row][column] = brush;
      work.change({ cells }, stroke);
    };
  });

  /** @type {(node: HTMLElement, value: Value) => HTMLElement} */
  const showValue = (node, value) => {
    if (value === 0) node.dataset.colour = "none";
    else if (hasTiles) node.dataset.colour = colourOf(colours, value);
    // A grid with only two brushes is a grid of free cells and obstacles.
    else node.dataset.colour = brushes.length === 2 ? "blocked" : "none";
    return setChildren(node, value);
  };
  /** @type {HTMLElement[][]} */
  let nodes = [];
  const draw = () => {
    const cells = visibleCells();
    if (nodes.length !== cells.length || nodes[0].length !== cells[0].length) {
      const attributes = { type: "button", class: "swatch", tabindex: -1 };
      nodes = cells.map((values, row) =>
        values.map((_, column) => el("button", { ...attributes, "data-place": `${row},${column}` })),
      );
      board.style.setProperty("--columns", String(cells[0].length));
      const hadFocus = board.contains(document.activeElement);
      setChildren(board, ...nodes.flat());
      brushInput.update();
      if (hadFocus) nodes[0][0].focus();
    }
    cells.forEach((values, row) =>
      values.forEach((value, column) => {
        const label = `Row ${row}, column ${column}: ${value}`;
        if (nodes[row][column].ariaLabel !== label) showValue(nodes[row][column], value).ariaLabel = label;
      }),
    );
  };
  work.addEventListener("change", draw);
  draw();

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

  const setOpen = (/** @type {boolean} */ isOpen) => {
    updateLink({ paint: isOpen ? "open" : null });
    flushLink();
  };
  const close = (/** @type {string} */ origin) => {
    work.amend({ origin });
    setOpen(false);
    dialog.close();
  };
  const finish = () => {
    const cells = visibleCells();
    close(JSON.stringify(cells));
    onDone(cells);
  };
  const isCropped = initialGrid.length > MAX_SIDE || initialGrid[0].length > MAX_SIDE;
  const dialog = el("dialog", { class: "card painter", "aria-label": "Paint a grid" });
  // Escape closes the dialog, and keeps the painting for the next time.
  dialog.addEventListener("cancel", () => setOpen(false));
  dialog.append(
    el("h2", {}, "Paint a grid"),
    el(
      "p",
      {},
      "Pick a brush, and paint the cells.",
      el("span", { class: "no-touch" }, " You can drag, or use the arrow keys and Space."),
      isCropped && ` Only the top-left ${MAX_SIDE} by ${MAX_SIDE} is kept.`,
    ),
    el(
      "div",
      { class: "tools", role: "group", "aria-label": "Brush" },
      ...swatches,
      brushes.length > 2 && el("label", {}, "Other ", customBrush),
      brushInput.swipeSwitch,
    ),
    board,
    el(
      "div",
      { class: "tools" },
      ...sizeFields(work, MAX_SIDE),
      button("Clear", () => work.change({ cells: [] })),
      undoButtons(work, dialog),
    ),
    el(
      "div",
      { class: "tools" },
      button("Run this grid", finish, "primary"),
      button("Cancel", () => close("")),
    ),
  );
  setOpen(true);
  showDialog(dialog);
}
