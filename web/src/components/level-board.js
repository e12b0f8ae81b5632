// Draws a match-three board, and animates the events of a move on it. It knows no rules: the engine reports every
// event.

import { CLASSIC_SIGNS, COLOURS } from "../generated/theme.js";
import { animationDuration, el, setChildren } from "../shared/dom.js";
import { cellsOf, decorations, findSign, footprints, isTile, pieceElement } from "./level-signs.js";

/** @import { GameEvent, Place, SignInfo } from "../generated/types.js" */
/** @import { CellSigns } from "./level-signs.js" */
/** @import { Layers } from "../shared/types.js" */

/** A move with more events than this is not animated, because it would take too long to watch. */
const MAX_ANIMATED_EVENTS = 500;

/** These events start only when the animations of the earlier events have finished. */
const WAITING_EVENTS = ["round", "clear", "fall", "collect", "spread", "shuffle"];

/**
 * Whether a sign of the layer `board` is drawn as a piece, which can move: a tile, a colour bomb (`@`), an ingredient
 * (`*`), or any thing of a rules file.
 * @type {(sign: string, signs: SignInfo[]) => boolean}
 */
const isPiece = (sign, signs) =>
  isTile(sign) || "@*".includes(sign) || !!findSign(signs, "board", sign)?.look;

/**
 * Draws the part of a cell that does not move. CSS draws the classic things from data attributes. The floor is a hole,
 * frosting, chocolate, or `.` for a plain cell.
 * @type {(node: HTMLElement, cell: CellSigns, signs: SignInfo[], portal?: string) => void}
 */
function drawCell(node, cell, signs, portal) {
  const classic = (/** @type {string} */ layer) =>
    findSign(signs, layer, cell[layer])?.look ? "." : (cell[layer] ?? ".");
  const floor = isPiece(cell.board, signs) ? "." : cell.board;
  Object.assign(node.dataset, { floor, jelly: classic("jelly"), lock: classic("locks") });
  const portalMark =
    portal && el("span", { class: "mark", "data-mark": "portal", "aria-hidden": "true" }, portal);
  // The first child stays, because a pointer may be pressed on this cell.
  for (const child of [...node.children].slice(1)) child.remove();
  node.append(...decorations(cell, signs), ...(portalMark ? [portalMark] : []));
}

/** @type {(cell: CellSigns, signs: SignInfo[]) => string} */
function describeCell(cell, signs) {
  const describe = (/** @type {[string, string]} */ [layer, sign]) => {
    const info = findSign(signs, layer, sign);
    if (layer === "board" && COLOURS.includes(sign)) return sign;
    if (info && !info.look && layer === "locks") return "locked";
    if (info && !info.look && layer === "jelly") return `on jelly of ${sign}`;
    return info?.name.toLowerCase();
  };
  return Object.entries(cell).map(describe).filter(Boolean).join(", ");
}

/**
 * Draws one cell by itself, as it looks on a board. A large piece is drawn in the size of one cell.
 * @type {(cell: CellSigns, signs: SignInfo[]) => HTMLElement}
 */
export function cellPicture(cell, signs) {
  const node = el("div", { role: "gridcell" }, el("i"));
  drawCell(node, cell, signs);
  const piece = isPiece(cell.board, signs) && pieceElement(cell.board, cell.power, signs);
  return el(
    "div",
    { class: "level-board sample", "aria-hidden": "true" },
    node,
    el("div", { class: "pieces" }, piece),
  );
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
  #signs = CLASSIC_SIGNS;
  /** @type {Map<string, string>} The label of each end of a portal, by `"row,column"`. */
  #portals = new Map();
  /** @type {CellSigns[][]} */
  #shown = [];
  node = el("div", { class: "level-board", role: "grid", "aria-label": "Board" });

  /**
   * Sets what the next drawings need from the level.
   * @param {SignInfo[]} signs
   * @param {(Place | string)[][]} portals
   */
  setRules(signs, portals) {
    this.#signs = signs;
    const ends = portals.flatMap((places, index) => places.map((place, end) => ({ place, end, index })));
    this.#portals = new Map(
      ends.map(({ place, end, index }) => [String(place), `${end ? "out" : "in"} ${index + 1}`]),
    );
  }

  /** @param {Layers} game */
  show({ board, power, jelly, locks, layers }) {
    this.#drawCount++;
    if (this.cells.length !== board.length || this.cells[0].length !== board[0].length) {
      this.#createCells(board);
    }
    this.#pieces.clear();
    setChildren(this.#pieceLayer);
    const allLayers = Object.entries({ board, power, locks, jelly, ...layers });
    this.#shown = board.map((signs, row) =>
      [...signs].map((_, column) =>
        Object.fromEntries(allLayers.map(([layer, rows]) => [layer, rows[row][column]])),
      ),
    );
    for (const [[row, column]] of cellsOf(board)) {
      const cell = this.#shown[row][column];
      const portal = this.#portals.get(`${row},${column}`);
      drawCell(this.cells[row][column], cell, this.#signs, portal);
      this.cells[row][column].ariaLabel =
        `${row},${column}: ${describeCell(cell, this.#signs)}${portal ? `, portal ${portal}` : ""}`;
    }
    this.#drawPieces(cellsOf(board), (row, column) => power[row][column]);
  }

  /** @type {(cells: [Place, string][], powerAt: (row: number, column: number) => string) => void} */
  #drawPieces(cells, powerAt) {
    const pieces = cells.filter(([, sign]) => isPiece(sign, this.#signs));
    for (const { sign, places } of footprints(
      pieces,
      (sign) => findSign(this.#signs, "board", sign)?.look?.size,
    )) {
      this.#putPiece(places[0], pieceElement(sign, powerAt(...places[0]), this.#signs));
    }
  }

  /**
   * Shows new signs in one layer.
   * @type {(layer: string, cells: [Place, string][]) => void}
   */
  #changeLayer(layer, cells) {
    for (const [place, sign] of cells) {
      const [row, column] = place;
      const { dataset } = this.cells[row][column];
      const piece = this.#pieces.get(String(place));
      const cell = Object.assign(this.#shown[row][column], { [layer]: sign });
      // Other events change only what is drawn, so the classic parts of the cell are kept from there.
      const { floor, jelly, lock } = dataset;
      drawCell(this.cells[row][column], cell, this.#signs, this.#portals.get(String(place)));
      Object.assign(
        dataset,
        layer !== "board" && { floor },
        layer !== "jelly" && { jelly },
        layer !== "locks" && { lock },
      );
      if (layer === "board")
        this.#removePiece(
          place,
          sign === "." ? [{}, { transform: "scale(0)" }] : [{ opacity: 0 }, { opacity: 0 }],
        );
      else if (layer === "power" && piece) piece.dataset.power = sign;
    }
    if (layer === "board") this.#drawPieces(cells, () => ".");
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
   * Animates an illegal move: two pieces move towards each other and back. For a tap, the piece stays.
   * @param {Place[]} places
   */
  bounce([first, second = first]) {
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
          return this.#putPiece([row, column], pieceElement(sign, ".", this.#signs)).animate([above, {}], {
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
          this.#putPiece(event.at, pieceElement(event.content, event.power, this.#signs)).animate(
            [{ transform: "scale(0)" }, { transform: "scale(1.3)" }, {}],
            240,
          ),
        ];
      case "spread":
        this.cells[event.at[0]][event.at[1]].dataset.floor = "%";
        return this.#removePiece(event.at, [{}, { opacity: 0 }]);
      case "change":
        this.#changeLayer(
          event.layer,
          cells.map((place, index) => [place, event.signs[index]]),
        );
        return changeCells(() => {});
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
   * Moves pieces. Each path is a start and an end, and `durationOf` gives the milliseconds for a distance in cells.
   * @type {(paths: Place[][], durationOf: (rows: number) => number, easing: string) => Animation[]}
   */
  #movePieces(paths, durationOf, easing) {
    const nodes = paths.map(([from]) => this.#pieces.get(String(from)));
    for (const [from] of paths) this.#pieces.delete(String(from));
    return paths.flatMap(([from, to], index) => {
      const node = nodes[index];
      const timing = {
        duration: durationOf(Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]))),
        easing,
      };
      return node ? [this.#putPiece(to, node).animate([{ translate: translation(from) }, {}], timing)] : [];
    });
  }
}
