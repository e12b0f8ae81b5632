// The palette of brushes, and the board that the user paints with them.

import { LevelBoard, cellPicture, isTile } from "../../components/level-board.js";
import { parsePlace } from "../../components/place.js";
import { COLOURS, SIGNS } from "../../generated/theme.js";
import { el, setChildren } from "../../shared/dom.js";
import { ARROW_OFFSETS } from "../../shared/keyboard.js";
import { LAYERS } from "./draft.js";

/** @import { Place } from "../../generated/types.js" */
/** @import { Layers } from "../../shared/types.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {{name: string, layer: keyof Layers, sign: string}} Brush */

/** @type {(layer: keyof Layers) => Brush[]} */
const brushesOf = (layer) => SIGNS.filter((brush) => brush.layer === layer);

/** @type {Record<string, Brush[]>} */
const BRUSHES = {
  Cells: brushesOf("board").filter(({ sign }) => !COLOURS.includes(sign)),
  Tiles: brushesOf("board").filter(({ sign }) => COLOURS.includes(sign)),
  "Add to a cell, or remove": [...brushesOf("jelly"), ...brushesOf("locks"), ...brushesOf("power")],
};

/**
 * Returns a cell with a new sign in one layer. Signs in other layers that conflict with the new sign are replaced.
 * @type {(cell: Record<keyof Layers, string>, layer: keyof Layers, sign: string) => Record<keyof Layers, string>}
 */
function paintCell(before, layer, sign) {
  const cell = { ...before, [layer]: sign };
  /** @type {Record<keyof Layers, (content: string) => boolean>} Whether a layer allows a sign over this board sign. */
  const isAllowed = {
    board: () => true,
    power: isTile,
    jelly: (content) => content !== "_",
    locks: (content) => isTile(content) || content === "@",
  };
  if (sign !== "." && !isAllowed[layer](cell.board)) cell.board = "?";
  for (const other of LAYERS) if (!isAllowed[other](cell.board)) cell[other] = ".";
  // In the power layer, `@` marks a colour bomb. The board layer already says that.
  if (cell.power === "@") cell.power = ".";
  return cell;
}

export class LevelPainter {
  board = new LevelBoard();
  palette = el("div", { class: "palette" });
  /** @type {Draft} */
  #draft;
  #brush = Object.values(BRUSHES)[2][0];
  #brushName = el("b");
  #mirror = el("input", { type: "checkbox" });
  /**
   * The brush stroke in progress: the sign that it paints, and the last cell that it reached.
   * @type {{sign: string, last: Place} | null}
   */
  #stroke = null;
  /** @type {Place} */
  #cursor = [0, 0];

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    const groups = Object.entries(BRUSHES).map(([name, brushes]) =>
      el("fieldset", {}, el("legend", {}, name), ...brushes.map((brush) => this.#brushButton(brush))),
    );
    const mirror = el("label", {}, this.#mirror, " Mirror left and right");
    setChildren(this.palette, ...groups, el("p", {}, el("span", {}, "Brush: ", this.#brushName), mirror));
    this.#brushName.textContent = this.#brush.name;

    const { node } = this.board;
    node.addEventListener("pointerdown", (event) => {
      const place = placeAt(event);
      if (!place || event.button !== 0) return;
      node.setPointerCapture(event.pointerId);
      this.#startStroke(place);
    });
    node.addEventListener("pointermove", (event) => this.#extendStroke(placeAt(event)));
    for (const end of ["pointerup", "pointercancel"]) node.addEventListener(end, () => (this.#stroke = null));
    node.addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  update() {
    this.board.show(this.#draft.level);
    this.#moveCursor(this.#cell(this.#cursor) ? this.#cursor : [0, 0]);
  }

  /** @param {Brush} brush */
  #brushButton(brush) {
    const choose = () => {
      this.#brush = brush;
      this.#brushName.textContent = brush.name;
    };
    const radio = { type: "radio", name: "brush", checked: brush === this.#brush, "aria-label": brush.name };
    const picture = cellPicture({
      board: "?",
      power: ".",
      jelly: ".",
      locks: ".",
      [brush.layer]: brush.sign,
    });
    return el("label", { title: brush.name }, el("input", { ...radio, onchange: choose }), picture);
  }

  /** @param {Place} place */
  #cell([row, column]) {
    return this.board.cells[row]?.[column];
  }

  /** @param {Place} place */
  #moveCursor(place) {
    for (const cell of this.board.cells.flat()) cell.tabIndex = cell === this.#cell(place) ? 0 : -1;
    this.#cursor = place;
  }

  /**
   * Starts a stroke. On a cell that already has the brush's jelly, lock or power, the stroke erases.
   * @param {Place} place
   */
  #startStroke(place) {
    const { layer, sign } = this.#brush;
    const erases = layer !== "board" && this.#draft.level[layer][place[0]][place[1]] === sign;
    this.#stroke = { sign: erases ? "." : sign, last: place };
    this.#extendStroke(place);
  }

  /**
   * Continues the stroke. A fast pointer skips cells, so the cells on the way are painted too.
   * @param {Place | null} place The cell under the pointer, if any.
   */
  #extendStroke(place) {
    if (!this.#stroke || !place) return;
    const { sign, last } = this.#stroke;
    const level = structuredClone(this.#draft.level);
    const steps = Math.max(1, ...place.map((coordinate, axis) => Math.abs(coordinate - last[axis])));
    for (let step = 1; step <= steps; step++) {
      const [row, pointerColumn] = last.map((coordinate, axis) =>
        Math.round(coordinate + ((place[axis] - coordinate) * step) / steps),
      );
      const columns = [pointerColumn];
      if (this.#mirror.checked) columns.push(level.board[0].length - 1 - pointerColumn);
      for (const column of columns) {
        const [board, power, jelly, locks] = LAYERS.map((key) => level[key][row][column]);
        const cell = paintCell({ board, power, jelly, locks }, this.#brush.layer, sign);
        for (const key of LAYERS) {
          level[key][row] = level[key][row].slice(0, column) + cell[key] + level[key][row].slice(column + 1);
        }
      }
    }
    this.#stroke.last = place;
    this.#moveCursor(place);
    this.#draft.change(level, this.#stroke);
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const offset = ARROW_OFFSETS[event.key];
    /** @type {Place | undefined} */
    const target = offset && [this.#cursor[0] + offset[0], this.#cursor[1] + offset[1]];
    if (target && this.#cell(target)) {
      this.#moveCursor(target);
      this.#cell(target).focus();
    } else if (event.key === " " || event.key === "Enter") {
      this.#startStroke(this.#cursor);
      this.#stroke = null;
    } else if (!target) return;
    event.preventDefault();
  }
}

/** @param {PointerEvent} event */
function placeAt({ clientX, clientY }) {
  const text = document
    .elementFromPoint(clientX, clientY)
    ?.closest("[data-place]")
    ?.getAttribute("data-place");
  return text ? parsePlace(text) : null;
}
