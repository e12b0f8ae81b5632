// The brushes, and the board that they paint.

import { COLOURS, SIGNS } from "../../generated/theme.js";
import { el, fill } from "../../shared/dom.js";
import { LAYERS } from "./draft.js";
import { LevelBoard, cellPicture, isTile } from "../levels/level-board.js";
import { ARROWS, readPlace } from "../levels/level-input.js";

/** @import { Draft } from "./draft.js" */
/** @import { Layers, LevelFile, Place } from "../../shared/types.js" */

/** @typedef {{name: string, layer: keyof Layers, sign: string}} Brush */

/** @type {(layer: keyof Layers) => Brush[]} */
const brushesOf = (layer) => SIGNS.filter((brush) => brush.layer === layer);

/** @type {Record<string, Brush[]>} */
const BRUSHES = {
  Cells: brushesOf("board").filter(({ sign }) => !COLOURS.includes(sign)),
  Tiles: brushesOf("board").filter(({ sign }) => COLOURS.includes(sign)),
  "On a cell, or off again": [...brushesOf("jelly"), ...brushesOf("locks"), ...brushesOf("power")],
};

/**
 * A cell after a brush. Whatever could not stand with the new sign gives way.
 * @type {(cell: Record<keyof Layers, string>, layer: keyof Layers, sign: string) => Record<keyof Layers, string>}
 */
function painted(before, layer, sign) {
  const cell = { ...before, [layer]: sign };
  /** @type {Record<keyof Layers, (content: string) => boolean>} Whether a layer may have a sign over this content. */
  const isAllowed = {
    board: () => true,
    power: isTile,
    jelly: (content) => content !== "_",
    locks: (content) => isTile(content) || content === "@",
  };
  if (sign !== "." && !isAllowed[layer](cell.board)) cell.board = "?";
  for (const other of LAYERS) if (!isAllowed[other](cell.board)) cell[other] = ".";
  if (cell.power === "@") cell.power = ".";
  return cell;
}

/** @type {(level: LevelFile, rows: number, columns: number) => LevelFile} */
export function resized(level, rows, columns) {
  const layer = (/** @type {keyof Layers} */ key) =>
    Array.from({ length: rows }, (_, row) =>
      (level[key][row] ?? "").slice(0, columns).padEnd(columns, key === "board" ? "?" : "."),
    );
  return { ...level, ...Object.fromEntries(LAYERS.map((key) => [key, layer(key)])) };
}

export class Easel {
  board = new LevelBoard();
  palette = el("div", { class: "palette" });
  /** @type {Draft} */
  #draft;
  #brush = Object.values(BRUSHES)[2][0];
  #brushName = el("b");
  #mirror = el("input", { type: "checkbox" });
  /** @type {{sign: string, last: Place} | null} */
  #stroke = null;
  /** @type {Place} */
  #cursor = [0, 0];

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    const groups = Object.entries(BRUSHES).map(([name, all]) =>
      el("fieldset", {}, el("legend", {}, name), ...all.map((brush) => this.#swatch(brush))),
    );
    const mirror = el("label", {}, this.#mirror, " Mirror left and right");
    fill(this.palette, ...groups, el("p", {}, el("span", {}, "Brush: ", this.#brushName), mirror));
    this.#brushName.textContent = this.#brush.name;

    const { node } = this.board;
    node.addEventListener("pointerdown", (event) => {
      const place = placeAt(event);
      if (!place || event.button !== 0) return;
      node.setPointerCapture(event.pointerId);
      this.#begin(place);
    });
    node.addEventListener("pointermove", (event) => this.#extend(placeAt(event)));
    for (const end of ["pointerup", "pointercancel"]) node.addEventListener(end, () => (this.#stroke = null));
    node.addEventListener("keydown", (event) => this.#key(event));
  }

  show() {
    this.board.show(this.#draft.level);
    this.#point(this.#cell(this.#cursor) ? this.#cursor : [0, 0]);
  }

  /** @param {Brush} brush */
  #swatch(brush) {
    const choose = () => (this.#brushName.textContent = (this.#brush = brush).name);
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
  #point(place) {
    for (const cell of this.board.cells.flat()) cell.tabIndex = cell === this.#cell(place) ? 0 : -1;
    this.#cursor = place;
  }

  /** @param {Place} place */
  #begin(place) {
    const { layer, sign } = this.#brush;
    const takesOff = layer !== "board" && this.#draft.level[layer][place[0]][place[1]] === sign;
    this.#stroke = { sign: takesOff ? "." : sign, last: place };
    this.#extend(place);
  }

  /** @param {Place | null} place A quick pointer skips cells, so the way to it is painted too. */
  #extend(place) {
    if (!this.#stroke || !place) return;
    const [{ sign, last }, level] = [this.#stroke, structuredClone(this.#draft.level)];
    const steps = Math.max(1, ...place.map((part, axis) => Math.abs(part - last[axis])));
    for (let step = 1; step <= steps; step++) {
      const [row, own] = last.map((part, axis) => Math.round(part + ((place[axis] - part) * step) / steps));
      for (const column of this.#mirror.checked ? [own, level.board[0].length - 1 - own] : [own]) {
        const [board, power, jelly, locks] = LAYERS.map((key) => level[key][row][column]);
        const cell = painted({ board, power, jelly, locks }, this.#brush.layer, sign);
        for (const key of LAYERS)
          level[key][row] = level[key][row].slice(0, column) + cell[key] + level[key][row].slice(column + 1);
      }
    }
    this.#stroke.last = place;
    this.#point(place);
    this.#draft.change(level, this.#stroke);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const to = ARROWS[event.key]?.map((part, axis) => part + this.#cursor[axis]);
    if (to && this.#cell(to)) {
      this.#point(to);
      this.#cell(to).focus();
    } else if (event.key === " " || event.key === "Enter") {
      this.#begin(this.#cursor);
      this.#stroke = null;
    } else if (!to) return;
    event.preventDefault();
  }
}

/** @param {PointerEvent} event */
function placeAt({ clientX, clientY }) {
  const text = document
    .elementFromPoint(clientX, clientY)
    ?.closest("[data-place]")
    ?.getAttribute("data-place");
  return text ? readPlace(text) : null;
}
