// Turns a pointer and the keyboard into brush strokes on a board whose cells have `data-place`.
//
// A mouse or a pen paints by dragging. A finger paints by tapping, because a swipe must scroll. A switch makes a
// swipe paint instead.

import { el } from "../shared/dom.js";
import { ARROW_OFFSETS } from "../shared/keyboard.js";
import { parsePlace } from "./place.js";

/** @import { Place } from "../generated/types.js" */

export class BrushInput {
  #board;
  #startStroke;
  /** @type {{paint: (places: Place[]) => void, last: Place} | null} The stroke in progress. */
  #stroke = null;
  /** @type {Place | null} The cell under a finger that has not started to scroll. */
  #tapped = null;
  /** @type {Place} */
  #cursor = [0, 0];
  #swipePaints = el("input", { type: "checkbox" });
  /** The switch, which only a touch screen shows. */
  swipeSwitch = el("label", { class: "touch-only" }, this.#swipePaints, " A swipe paints");

  /**
   * @param {HTMLElement} board
   * @param {(start: Place) => (places: Place[]) => void} startStroke Returns the function that paints the stroke's cells.
   */
  constructor(board, startStroke) {
    this.#board = board;
    this.#startStroke = startStroke;
    const setTouchAction = () =>
      (board.style.touchAction = this.#swipePaints.checked ? "pinch-zoom" : "manipulation");
    this.#swipePaints.onchange = setTouchAction;
    setTouchAction();
    board.addEventListener("pointerdown", (event) => this.#onPointerDown(event));
    board.addEventListener("pointermove", (event) => this.#stroke && this.#extend(this.#placeAt(event)));
    board.addEventListener("pointerup", (event) => {
      // A finger that has slid to another cell meant to scroll, even if there was nothing to scroll.
      if (this.#tapped && String(this.#tapped) === String(this.#placeAt(event))) this.#start(this.#tapped);
      this.#stroke = this.#tapped = null;
    });
    board.addEventListener("pointercancel", () => (this.#stroke = this.#tapped = null));
    board.addEventListener("keydown", (event) => this.#onKeyDown(event));
    // A screen reader clicks a cell with no pointer.
    board.addEventListener("click", ({ detail, target }) => detail || this.#dab(placeOf(target)));
  }

  /** Keeps the keyboard's cursor on the board, whose cells may have been replaced. */
  update() {
    this.#moveCursor(this.#cell(this.#cursor) ? this.#cursor : [0, 0]);
  }

  /** @type {(place: Place) => HTMLElement | null} */
  #cell(place) {
    return this.#board.querySelector(`[data-place="${place}"]`);
  }

  /** @param {PointerEvent} event */
  #placeAt({ clientX, clientY }) {
    const element = document.elementFromPoint(clientX, clientY);
    return this.#board.contains(element) ? placeOf(element) : null;
  }

  /** @param {Place} place */
  #moveCursor(place) {
    this.#cell(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cell(place)?.setAttribute("tabindex", "0");
    this.#cursor = place;
  }

  /** @param {PointerEvent} event */
  #onPointerDown(event) {
    const place = this.#placeAt(event);
    if (!place || event.button !== 0) return;
    if (event.pointerType === "touch" && !this.#swipePaints.checked) {
      this.#tapped = place;
    } else {
      this.#board.setPointerCapture(event.pointerId);
      this.#start(place);
    }
  }

  /** @param {Place} place */
  #start(place) {
    this.#stroke = { paint: this.#startStroke(place), last: place };
    this.#extend(place);
  }

  /** @param {Place | null} place */
  #dab(place) {
    if (place) this.#start(place);
    this.#stroke = null;
  }

  /**
   * Continues the stroke. A fast pointer skips cells, so the cells on the way are painted too.
   * @param {Place | null} place The cell under the pointer, if any.
   */
  #extend(place) {
    if (!this.#stroke || !place) return;
    const { paint, last } = this.#stroke;
    const steps = Math.max(1, ...place.map((coordinate, axis) => Math.abs(coordinate - last[axis])));
    const between = (/** @type {number} */ axis, /** @type {number} */ step) =>
      Math.round(last[axis] + ((place[axis] - last[axis]) * step) / steps);
    this.#stroke.last = place;
    this.#moveCursor(place);
    paint(Array.from({ length: steps }, (_, index) => [between(0, index + 1), between(1, index + 1)]));
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const place = placeOf(event.target);
    if (!place || event.ctrlKey || event.metaKey || event.altKey) return;
    const offset = ARROW_OFFSETS[event.key];
    if (offset) {
      /** @type {Place} */
      const target = [place[0] + offset[0], place[1] + offset[1]];
      if (this.#cell(target)) this.#moveCursor(target);
      this.#cell(target)?.focus();
    } else if (event.key === " " || event.key === "Enter") this.#dab(place);
    else return;
    event.preventDefault();
  }
}

/** @param {EventTarget | null} target */
function placeOf(target) {
  const text = target instanceof Element && target.closest("[data-place]")?.getAttribute("data-place");
  return text ? parsePlace(text) : null;
}
