// Turns clicks, drags and keys on a board into swaps. Whether one is legal is for the engine to say.

/** @import { LevelBoard } from "./level-board.js" */
/** @import { Place } from "../../shared/types.js" */

/** The part of a cell that a pointer must cross to drag. */
const DRAG = 0.35;

/** @type {Record<string, Place>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {string} text Such as `2,0`. */
export const readPlace = (text) => text.split(",").map(Number);

export class Hands {
  /** @type {LevelBoard} */
  #board;
  /** @type {(move: string) => void} */
  #onSwap;
  /** @type {Place} */
  #cursor = [0, 0];
  /** @type {Place | null} The cell that the next click or arrow swaps. */
  #held = null;
  /** @type {{place: Place, x: number, y: number} | null} */
  #pressed = null;

  /**
   * @param {LevelBoard} board
   * @param {(move: string) => void} onSwap
   */
  constructor(board, onSwap) {
    [this.#board, this.#onSwap] = [board, onSwap];
    board.node.addEventListener("pointerdown", (event) => this.#press(event));
    board.node.addEventListener("pointermove", (event) => this.#drag(event));
    board.node.addEventListener("pointerup", () => this.#release());
    board.node.addEventListener("pointercancel", () => (this.#pressed = null));
    board.node.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Lets go, and keeps the cursor on a board that may have changed its size. */
  reset() {
    this.#hold(null);
    this.#point(this.#cell(this.#cursor) ? this.#cursor : [0, 0], false);
  }

  /** @param {Place} place */
  #cell([row, column]) {
    return this.#board.cells[row]?.[column];
  }

  /** @type {(place: Place, takesFocus?: boolean) => void} */
  #point(place, takesFocus = true) {
    const [before, cell] = [this.#cell(this.#cursor), this.#cell(place)];
    if (before) before.tabIndex = -1;
    [this.#cursor, cell.tabIndex] = [place, 0];
    if (takesFocus) cell.focus();
  }

  /** @param {Place | null} place */
  #hold(place) {
    this.#held = place;
    for (const cell of this.#board.cells.flat())
      cell.ariaSelected = String(cell.dataset.place === String(place));
  }

  /** @type {(from: Place, to: Place) => void} */
  #swap(from, to) {
    this.#hold(null);
    this.#point(to);
    this.#onSwap((from[0] + from[1] < to[0] + to[1] ? [from, to] : [to, from]).join("-"));
  }

  /** @param {Place} place */
  #choose(place) {
    const held = this.#held;
    const distance = held && Math.abs(held[0] - place[0]) + Math.abs(held[1] - place[1]);
    if (held && distance === 1) this.#swap(held, place);
    else this.#hold(distance === 0 ? null : place);
  }

  /** @param {PointerEvent} event */
  #press({ target, button, clientX: x, clientY: y, pointerId }) {
    const text = target instanceof HTMLElement && target.closest("[data-place]")?.getAttribute("data-place");
    if (!text || button !== 0) return;
    this.#pressed = { place: readPlace(text), x, y };
    this.#point(this.#pressed.place, false);
    this.#board.node.setPointerCapture(pointerId);
  }

  /** @param {PointerEvent} event */
  #drag({ clientX, clientY }) {
    if (!this.#pressed) return;
    const { place, x, y } = this.#pressed;
    const [down, right] = [clientY - y, clientX - x];
    if (Math.hypot(down, right) < DRAG * this.#cell(place).offsetWidth) return;
    const isDown = Math.abs(down) > Math.abs(right);
    /** @type {Place} */
    const to = [place[0] + (isDown ? Math.sign(down) : 0), place[1] + (isDown ? 0 : Math.sign(right))];
    this.#pressed = null;
    if (this.#cell(to)) this.#swap(place, to);
  }

  #release() {
    if (this.#pressed) this.#choose(this.#pressed.place);
    this.#pressed = null;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [from, arrow] = [this.#cursor, ARROWS[event.key]];
    /** @type {Place | undefined} */
    const to = arrow && [from[0] + arrow[0], from[1] + arrow[1]];
    if (to && this.#cell(to) && (this.#held || event.shiftKey)) this.#swap(from, to);
    else if (to && this.#cell(to)) this.#point(to);
    else if (event.key === " " || event.key === "Enter") this.#choose(from);
    else if (event.key === "Escape") this.#hold(null);
    else if (!to) return;
    event.preventDefault();
  }
}
