// Draws a match-three board, and animates the events of a move on it. It knows no rules: the engine reports every
// event.

import { COLOURS, SIGNS } from "../generated/theme.js";
import { animationDuration, el, setChildren } from "../shared/dom.js";

/** @import { GameEvent, Place } from "../generated/types.js" */
/** @import { Layers } from "../shared/types.js" */

/** A move with more events than this is not animated, because it would take too long to watch. */
const MAX_ANIMATED_EVENTS = 500;

/** These events start only when the animations of the earlier events have finished. */
const WAITING_EVENTS = ["round", "clear", "fall", "collect", "spread", "shuffle"];

/** @type {(layer: keyof Layers, sign: string) => string | undefined} */
const signName = (layer, sign) =>
  SIGNS.find((known) => known.layer === layer && known.sign === sign)?.name.toLowerCase();

/**
 * Whether a sign is a tile: a colour's letter, or `?` for a tile with a random colour.
 * @param {string} sign
 */
export const isTile = (sign) => COLOURS.includes(sign) || sign === "?";

/**
 * Whether a sign is something that can move: a tile, a colour bomb (`@`) or an ingredient (`*`).
 * @param {string} sign
 */
export const isPiece = (sign) => isTile(sign) || sign === "@" || sign === "*";

/**
 * @param {string} sign
 * @param {string} [power] The sign in the power layer, which makes a tile striped or wrapped.
 */
export function pieceElement(sign, power = ".") {
  const face = el("span", {}, isTile(sign) && sign);
  return el("span", { class: "piece", "data-sign": sign, "data-power": power, "aria-hidden": "true" }, face);
}

/**
 * Sets the data attributes from which CSS draws a cell. The floor is the part that does not move: a hole,
 * frosting, chocolate, or `.` for a plain cell.
 * @type {(cell: HTMLElement, sign: string, jelly: string, lock: string) => void}
 */
function setCellData(cell, sign, jelly, lock) {
  Object.assign(cell.dataset, { floor: isPiece(sign) ? "." : sign, jelly, lock });
}

/**
 * Draws one cell by itself, as it looks on a board.
 * @param {Record<keyof Layers, string>} signs The cell's sign in each layer.
 */
export function cellPicture({ board, power, jelly, locks }) {
  const cell = el("div", { role: "gridcell" }, el("i"));
  setCellData(cell, board, jelly, locks);
  const pieces = el("div", { class: "pieces" }, isPiece(board) && pieceElement(board, power));
  return el("div", { class: "level-board", "aria-hidden": "true" }, cell, pieces);
}

/** @param {Place} place */
const translation = ([row, column]) => `${column * 100}% ${row * 100}%`;

export class LevelBoard {
  /** @type {HTMLElement[][]} */
  cells = [];
  /** @type {Map<string, HTMLElement>} The element of each piece, by `"row,column"`. */
  #pieces = new Map();
  #pieceLayer = el("div", { class: "pieces" });
  /** Increases with each redraw or new animation, so that an older animation knows that it must stop. */
  #drawCount = 0;
  node = el("div", { class: "level-board", role: "grid", "aria-label": "Board" });

  /** @param {Layers} game */
  show({ board, power, jelly, locks }) {
    this.#drawCount++;
    if (this.cells.length !== board.length || this.cells[0].length !== board[0].length) {
      this.#createCells(board);
    }
    this.#pieces.clear();
    setChildren(this.#pieceLayer);
    board.forEach((signs, row) =>
      [...signs].forEach((sign, column) => {
        const cell = this.cells[row][column];
        const powerSign = power[row][column];
        const jellyLayers = jelly[row][column];
        setCellData(cell, sign, jellyLayers, locks[row][column]);
        const description = [
          COLOURS.includes(sign) ? sign : signName("board", sign),
          signName("power", powerSign),
          locks[row][column] === "x" && "locked",
          jellyLayers !== "." && `on jelly of ${jellyLayers}`,
        ];
        cell.ariaLabel = `${row},${column}: ${description.filter(Boolean).join(", ")}`;
        if (isPiece(sign)) this.#putPiece([row, column], pieceElement(sign, powerSign));
      }),
    );
  }

  /**
   * Creates the cells and the row and column numbers for a board of a new size.
   * @param {string[]} board
   */
  #createCells(board) {
    const cell = (/** @type {Place} */ place) =>
      el("div", { role: "gridcell", tabindex: -1, "data-place": String(place) }, el("i"));
    this.cells = board.map((signs, row) => [...signs].map((_, column) => cell([row, column])));
    this.node.style.setProperty("--rows", String(board.length));
    this.node.style.setProperty("--columns", String(board[0].length));
    this.#pieceLayer.ariaHidden = "true";
    const rulers = Object.entries({ rows: board.length, columns: board[0].length }).map(([side, length]) =>
      el(
        "div",
        { "data-ruler": side, "aria-hidden": "true" },
        ...Array.from({ length }, (_, number) => el("span", {}, number)),
      ),
    );
    setChildren(
      this.node,
      ...this.cells.map((row) => el("div", { role: "row" }, ...row)),
      this.#pieceLayer,
      ...rulers,
    );
  }

  /**
   * Adds a CSS class to the cells at these places, and removes it from all other cells.
   * @param {string} className
   * @param {Place[]} places
   */
  mark(className, places) {
    for (const cell of this.cells.flat()) {
      cell.classList.toggle(
        className,
        places.some((place) => String(place) === cell.dataset.place),
      );
    }
  }

  /**
   * Animates an illegal swap: two pieces move towards each other, and then move back.
   * @param {Place[]} places
   */
  bounce([first, second]) {
    for (const [from, to] of [
      [first, second],
      [second, first],
    ]) {
      const partway = translation([from[0] + (to[0] - from[0]) * 0.4, from[1] + (to[1] - from[1]) * 0.4]);
      this.#pieces.get(String(from))?.animate([{}, { translate: partway }, {}], {
        duration: animationDuration(260),
        easing: "ease-in-out",
      });
    }
  }

  /**
   * Animates a move, starting from the board that is drawn. At the end it draws `after`, unless something else has
   * been drawn in the meantime.
   * @param {GameEvent[]} events
   * @param {Layers} after
   */
  async animate(events, after) {
    const drawCount = ++this.#drawCount;
    const animatedEvents = animationDuration(1) && events.length <= MAX_ANIMATED_EVENTS ? events : [];
    /** @type {Promise<unknown>[]} */
    let running = [];
    for (const [index, event] of animatedEvents.entries()) {
      running.push(...this.#startAnimations(event).map((animation) => animation.finished.catch(() => {})));
      // The events of one round are animated together. So are a fall and the new tiles that enter behind it.
      const next = animatedEvents[index + 1]?.event ?? "round";
      if (WAITING_EVENTS.includes(next) || (next === "enter" && event.event !== "fall")) {
        await Promise.all(running);
        running = [];
        if (drawCount !== this.#drawCount) return;
      }
    }
    this.show(after);
  }

  /**
   * Starts the animations of one event, and returns them.
   * @type {(event: GameEvent) => Animation[]}
   */
  #startAnimations(event) {
    const cells = "cells" in event ? event.cells : [];
    /** @type {(update: (data: DOMStringMap) => void) => Animation[]} */
    const changeCells = (update) =>
      cells.map(([row, column]) => {
        update(this.cells[row][column].dataset);
        return this.cells[row][column].animate([{ filter: "brightness(1.6)" }, {}], 200);
      });
    const removeLayer = (/** @type {string | undefined} */ layers) =>
      Number(layers) > 1 ? String(Number(layers) - 1) : ".";
    switch (event.event) {
      case "swap":
        return this.#movePieces([cells, [cells[1], cells[0]]], () => 160, "ease-in-out");
      case "fall":
        return this.#movePieces(event.paths, (rows) => 110 * Math.sqrt(rows), "ease-in");
      case "shuffle":
        return this.#movePieces(event.paths, () => 600, "ease-in-out");
      case "enter":
        return event.pieces.map(([[row, column], sign]) => {
          const rows = event.pieces.filter(([place]) => place[1] === column).length;
          const above = { translate: translation([row - rows, column]), opacity: 0 };
          return this.#putPiece([row, column], pieceElement(sign)).animate([above, {}], {
            duration: 110 * Math.sqrt(rows),
            easing: "ease-in",
          });
        });
      case "blast":
        return cells.map(([row, column]) =>
          this.cells[row][column].animate(
            [{ background: "var(--flash)" }, { background: "var(--blast)" }, {}],
            260,
          ),
        );
      case "clear":
        return cells.flatMap((place) =>
          this.#removePiece(place, [{}, { transform: "scale(1.2)" }, { transform: "scale(0)" }]),
        );
      case "collect":
        return cells.flatMap((place) =>
          this.#removePiece(place, [{}, { transform: "translateY(70%)", opacity: 0 }]),
        );
      case "special":
        this.#pieces.get(String(event.at))?.remove();
        return [
          this.#putPiece(event.at, pieceElement(event.content, event.power)).animate(
            [{ transform: "scale(0)" }, { transform: "scale(1.3)" }, {}],
            240,
          ),
        ];
      case "spread":
        this.cells[event.at[0]][event.at[1]].dataset.floor = "%";
        return this.#removePiece(event.at, [{}, { opacity: 0 }]);
      case "jelly":
        return changeCells((data) => (data.jelly = removeLayer(data.jelly)));
      case "crack":
        return changeCells((data) => (data.floor = removeLayer(data.floor)));
      case "unlock":
        return changeCells((data) => (data.lock = "."));
      default:
        return [];
    }
  }

  /** @type {(place: Place, node: HTMLElement) => HTMLElement} */
  #putPiece(place, node) {
    node.style.translate = translation(place);
    this.#pieces.set(String(place), node);
    if (!node.isConnected) this.#pieceLayer.append(node);
    return node;
  }

  /** @type {(place: Place, frames: Keyframe[]) => Animation[]} */
  #removePiece(place, frames) {
    const node = this.#pieces.get(String(place));
    this.#pieces.delete(String(place));
    if (!node) return [];
    const animation = node.animate(frames, { duration: 220, fill: "forwards" });
    animation.onfinish = () => node.remove();
    return [animation];
  }

  /**
   * Moves pieces. Each path is a start and an end, and `durationOf` gives the milliseconds for a distance in rows.
   * @type {(paths: Place[][], durationOf: (rows: number) => number, easing: string) => Animation[]}
   */
  #movePieces(paths, durationOf, easing) {
    const nodes = paths.map(([from]) => this.#pieces.get(String(from)));
    for (const [from] of paths) this.#pieces.delete(String(from));
    return paths.flatMap(([from, to], index) => {
      const node = nodes[index];
      const timing = { duration: durationOf(Math.abs(to[0] - from[0])), easing };
      return node ? [this.#putPiece(to, node).animate([{ translate: translation(from) }, {}], timing)] : [];
    });
  }
}
