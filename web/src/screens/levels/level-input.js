// Turns clicks, drags and keys on a board into swaps or taps. The engine decides whether a move is legal.

import { parsePlace } from "../../components/place.js";
import { ARROW_OFFSETS } from "../../shared/keyboard.js";

/** @import { LevelBoard } from "../../components/level-board.js" */
/** @import { Place } from "../../generated/types.js" */

/** How far the pointer must move to count as a drag, as a fraction of a cell's width. */
const DRAG_THRESHOLD = 0.35;

export class SwapInput {
  /** @type {LevelBoard} */
  #board;
  /** @type {(move: string) => void} */
  #onSwap;
  /** @type {Place} */
  #cursor = [0, 0];
  /** @type {Place | null} The selected cell, which the next click or arrow key swaps. */
  #selected = null;
  /**
   * Where the pointer went down, until it is released or has dragged.
   * @type {{place: Place, x: number, y: number} | null}
   */
  #pressed = null;
  /** Whether the level's moves are taps. */
  taps = false;

  /**
   * @param {LevelBoard} board
   * @param {(move: string) => void} onSwap Receives a move such as `2,0-3,0`.
   */
  constructor(board, onSwap) {
    this.#board = board;
    this.#onSwap = onSwap;
    board.node.addEventListener("pointerdown", (event) => this.#onPointerDown(event));
    board.node.addEventListener("pointermove", (event) => this.#onPointerMove(event));
    board.node.addEventListener("pointerup", () => this.#onPointerUp());
    board.node.addEventListener("pointercancel", () => (this.#pressed = null));
    board.node.addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  /** Clears the selection, and keeps the cursor on the board, whose size may have changed. */
  reset() {
    this.#select(null);
    this.#moveCursor(this.#cell(this.#cursor) ? this.#cursor : [0, 0], false);
  }

  /** @param {Place} place */
  #cell([row, column]) {
    return this.#board.cells[row]?.[column];
  }

  /** @type {(place: Place, takesFocus?: boolean) => void} */
  #moveCursor(place, takesFocus = true) {
    const previous = this.#cell(this.#cursor);
    const cell = this.#cell(place);
    if (previous) previous.tabIndex = -1;
    this.#cursor = place;
    cell.tabIndex = 0;
    if (takesFocus) cell.focus();
  }

  /** @param {Place | null} place */
  #select(place) {
    this.#selected = place;
    for (const cell of this.#board.cells.flat()) {
      cell.ariaSelected = String(cell.dataset.place === String(place));
    }
  }

  /** @type {(from: Place, to: Place) => void} */
  #swap(from, to) {
    this.#select(null);
    this.#moveCursor(to);
    this.#onSwap((from[0] + from[1] < to[0] + to[1] ? [from, to] : [to, from]).join("-"));
  }

  /**
   * Handles a click. It swaps with a selected neighbour, or else selects or deselects the cell.
   * @param {Place} place
   */
  #choose(place) {
    if (this.taps) return this.#onSwap(String(place));
    const selected = this.#selected;
    const distance = selected && Math.abs(selected[0] - place[0]) + Math.abs(selected[1] - place[1]);
    if (selected && distance === 1) this.#swap(selected, place);
    else this.#select(distance === 0 ? null : place);
  }

  /** @param {PointerEvent} event */
  #onPointerDown({ target, button, clientX: x, clientY: y, pointerId }) {
    const text = target instanceof HTMLElement && target.closest("[data-place]")?.getAttribute("data-place");
    if (!text || button !== 0) return;
    this.#pressed = { place: parsePlace(text), x, y };
    this.#moveCursor(this.#pressed.place, false);
    this.#board.node.setPointerCapture(pointerId);
  }

  /** @param {PointerEvent} event */
  #onPointerMove({ clientX, clientY }) {
    if (!this.#pressed || this.taps) return;
    const { place, x, y } = this.#pressed;
    const down = clientY - y;
    const right = clientX - x;
    if (Math.hypot(down, right) < DRAG_THRESHOLD * this.#cell(place).offsetWidth) return;
    const isVertical = Math.abs(down) > Math.abs(right);
    /** @type {Place} */
    const to = [
      place[0] + (isVertical ? Math.sign(down) : 0),
      place[1] + (isVertical ? 0 : Math.sign(right)),
    ];
    this.#pressed = null;
    if (this.#cell(to)) this.#swap(place, to);
  }

  #onPointerUp() {
    if (this.#pressed) this.#choose(this.#pressed.place);
    this.#pressed = null;
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.#cursor;
    const arrow = ARROW_OFFSETS[event.key];
    /** @type {Place | undefined} */
    const to = arrow && [from[0] + arrow[0], from[1] + arrow[1]];
    if (to && this.#cell(to) && (this.#selected || event.shiftKey) && !this.taps) this.#swap(from, to);
    else if (to && this.#cell(to)) this.#moveCursor(to);
    else if (event.key === " " || event.key === "Enter") this.#choose(from);
    else if (event.key === "Escape") this.#select(null);
    else if (!to) return;
    event.preventDefault();
  }
}
