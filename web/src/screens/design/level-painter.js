// The palette of brushes, and the board that the user paints with them.

import { BrushInput } from "../../components/brush-input.js";
import { LevelBoard, cellPicture, isTile } from "../../components/level-board.js";
import { COLOURS, SIGNS } from "../../generated/theme.js";
import { el, setChildren } from "../../shared/dom.js";
import { LAYERS, levelOf, resizeLevel } from "./draft.js";

/** @import { Work } from "../../client/work.js" */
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
  #work;
  #brush = Object.values(BRUSHES)[2][0];
  #brushName = el("b");
  #mirror = el("input", { type: "checkbox" });

  /** @param {Work<Draft>} work */
  constructor(work) {
    this.#work = work;
    const input = new BrushInput(this.board.node, (place) => this.#startStroke(place));
    const groups = Object.entries(BRUSHES).map(([name, brushes]) =>
      el("fieldset", {}, el("legend", {}, name), ...brushes.map((brush) => this.#brushButton(brush))),
    );
    const mirror = el("label", {}, this.#mirror, " Mirror left and right");
    const brushName = el("span", {}, "Brush: ", this.#brushName);
    setChildren(this.palette, ...groups, el("p", {}, brushName, mirror, input.swipeSwitch));
    this.#brushName.textContent = this.#brush.name;
    const draw = () => {
      this.board.show(levelOf(work.state));
      input.update();
    };
    work.addEventListener("change", draw);
    draw();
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

  /**
   * Returns the function that paints a stroke's cells. A stroke that starts on a cell with the brush's jelly, lock
   * or power erases.
   * @param {Place} start
   * @returns {(places: Place[]) => void}
   */
  #startStroke(start) {
    const { layer, sign } = this.#brush;
    const erases = layer !== "board" && levelOf(this.#work.state)[layer][start[0]][start[1]] === sign;
    const stroke = Symbol();
    return (places) => {
      const { level: old, rows, columns } = this.#work.state;
      const level = resizeLevel(
        old,
        Math.max(rows, old.board.length),
        Math.max(columns, old.board[0].length),
      );
      for (const [row, pointerColumn] of places) {
        for (const column of this.#mirror.checked
          ? [pointerColumn, columns - 1 - pointerColumn]
          : [pointerColumn]) {
          const [board, power, jelly, locks] = LAYERS.map((key) => level[key][row][column]);
          const cell = paintCell({ board, power, jelly, locks }, layer, erases ? "." : sign);
          for (const key of LAYERS) {
            level[key][row] =
              level[key][row].slice(0, column) + cell[key] + level[key][row].slice(column + 1);
          }
        }
      }
      this.#work.change({ level }, stroke);
    };
  }
}
