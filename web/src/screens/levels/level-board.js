// A match-three board, and the events of a move as movement on it. It holds no rule.

import { COLOURS, SIGNS } from "../../generated/theme.js";
import { el, fill, motion } from "../../shared/dom.js";

/** @import { Layers, LevelEvent, Place } from "../../shared/types.js" */

/** A cascade with more events than this is not worth watching. */
const MOST_EVENTS = 500;

/** @type {(layer: keyof Layers, sign: string) => string | undefined} */
const signName = (layer, sign) =>
  SIGNS.find((known) => known.layer === layer && known.sign === sign)?.name.toLowerCase();

/**
 * Whether a sign is a tile with a colour, or one that will be dealt a colour.
 * @param {string} sign
 */
export const isTile = (sign) => COLOURS.includes(sign) || sign === "?";

/** @param {string} sign */
export const isPiece = (sign) => isTile(sign) || sign === "@" || sign === "*";

/**
 * @param {string} sign
 * @param {string} [power]
 */
export function piece(sign, power = ".") {
  const face = el("span", {}, isTile(sign) && sign);
  return el("span", { class: "piece", "data-sign": sign, "data-power": power, "aria-hidden": "true" }, face);
}

/** @type {(cell: HTMLElement, sign: string, jelly: string, lock: string) => void} */
function dress(cell, sign, jelly, lock) {
  Object.assign(cell.dataset, { floor: isPiece(sign) ? "." : sign, jelly, lock });
}

/** @param {Record<keyof Layers, string>} signs One cell, as a board draws it. */
export function cellPicture({ board, power, jelly, locks }) {
  const cell = el("div", { role: "gridcell" }, el("i"));
  dress(cell, board, jelly, locks);
  const pieces = el("div", { class: "pieces" }, isPiece(board) && piece(board, power));
  return el("div", { class: "level-board", "aria-hidden": "true" }, cell, pieces);
}

/** @param {Place} place */
const translation = ([row, column]) => `${column * 100}% ${row * 100}%`;

export class LevelBoard {
  /** @type {HTMLElement[][]} */
  cells = [];
  /** @type {Map<string, HTMLElement>} By place. */
  #pieces = new Map();
  #layer = el("div", { class: "pieces" });
  /** Rises whenever the board is drawn afresh, which ends any movement. */
  #drawing = 0;
  node = el("div", { class: "level-board", role: "grid", "aria-label": "Board" });

  /** @param {Layers} game */
  show({ board, power, jelly, locks }) {
    this.#drawing++;
    if (this.cells.length !== board.length || this.cells[0].length !== board[0].length) this.#lay(board);
    this.#pieces.clear();
    fill(this.#layer);
    board.forEach((signs, row) =>
      [...signs].forEach((sign, column) => {
        const [cell, own, layers] = [this.cells[row][column], power[row][column], jelly[row][column]];
        dress(cell, sign, layers, locks[row][column]);
        const words = [
          COLOURS.includes(sign) ? sign : signName("board", sign),
          signName("power", own),
          locks[row][column] === "x" && "locked",
          layers !== "." && `on jelly of ${layers}`,
        ];
        cell.ariaLabel = `${row},${column}: ${words.filter(Boolean).join(", ")}`;
        if (isPiece(sign)) this.#put([row, column], piece(sign, own));
      }),
    );
  }

  /** @param {string[]} board */
  #lay(board) {
    const cell = (/** @type {Place} */ place) =>
      el("div", { role: "gridcell", tabindex: -1, "data-place": String(place) }, el("i"));
    this.cells = board.map((signs, row) => [...signs].map((_, column) => cell([row, column])));
    this.node.style.setProperty("--rows", String(board.length));
    this.node.style.setProperty("--columns", String(board[0].length));
    this.#layer.ariaHidden = "true";
    const rulers = Object.entries({ rows: board.length, columns: board[0].length }).map(([side, length]) =>
      el(
        "div",
        { "data-ruler": side, "aria-hidden": "true" },
        ...Array.from({ length }, (_, number) => el("span", {}, number)),
      ),
    );
    fill(this.node, ...this.cells.map((row) => el("div", { role: "row" }, ...row)), this.#layer, ...rulers);
  }

  /**
   * Gives some cells a class, and takes it from the others.
   * @param {string} name
   * @param {Place[]} places
   */
  mark(name, places) {
    for (const cell of this.cells.flat())
      cell.classList.toggle(
        name,
        places.some((place) => String(place) === cell.dataset.place),
      );
  }

  /**
   * Shows two cells trying a swap, and going back.
   * @param {Place[]} places
   */
  bounce([one, other]) {
    for (const [from, to] of [
      [one, other],
      [other, one],
    ]) {
      const partway = translation([from[0] + (to[0] - from[0]) * 0.4, from[1] + (to[1] - from[1]) * 0.4]);
      this.#pieces
        .get(String(from))
        ?.animate([{}, { translate: partway }, {}], { duration: motion(260), easing: "ease-in-out" });
    }
  }

  /**
   * Plays a move from the board as it is drawn, and ends by drawing `after`, unless something else is drawn first.
   * @param {LevelEvent[]} events
   * @param {Layers} after
   */
  async animate(events, after) {
    const drawing = ++this.#drawing;
    const shown = motion(1) && events.length <= MOST_EVENTS ? events : [];
    /** @type {Promise<unknown>[]} */
    let moving = [];
    for (const [index, event] of shown.entries()) {
      moving.push(...this.#start(event).map((movement) => movement.finished.catch(() => {})));
      // The parts of one round move together, and so do a fall and the tiles that enter behind it.
      const next = shown[index + 1]?.event ?? "round";
      if (
        ["round", "clear", "fall", "collect", "spread", "shuffle"].includes(next) ||
        (next === "enter" && event.event !== "fall")
      ) {
        await Promise.all(moving);
        moving = [];
        if (drawing !== this.#drawing) return;
      }
    }
    this.show(after);
  }

  /** @type {(event: LevelEvent) => Animation[]} */
  #start({ event, cells = [], paths = [], pieces = [], at = [0, 0], content = "", power }) {
    /** @type {(change: (data: DOMStringMap) => void) => Animation[]} */
    const change = (change) =>
      cells.map(([row, column]) => {
        change(this.cells[row][column].dataset);
        return this.cells[row][column].animate([{ filter: "brightness(1.6)" }, {}], 200);
      });
    const thinner = (/** @type {string | undefined} */ layers) =>
      Number(layers) > 1 ? String(Number(layers) - 1) : ".";
    switch (event) {
      case "swap":
        return this.#carry([cells, [cells[1], cells[0]]], () => 160, "ease-in-out");
      case "fall":
        return this.#carry(paths, (rows) => 110 * Math.sqrt(rows), "ease-in");
      case "shuffle":
        return this.#carry(paths, () => 600, "ease-in-out");
      case "enter":
        return pieces.map(([[row, column], sign]) => {
          const rows = pieces.filter(([place]) => place[1] === column).length;
          const above = { translate: translation([row - rows, column]), opacity: 0 };
          return this.#put([row, column], piece(sign)).animate([above, {}], {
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
          this.#remove(place, [{}, { transform: "scale(1.2)" }, { transform: "scale(0)" }]),
        );
      case "collect":
        return cells.flatMap((place) =>
          this.#remove(place, [{}, { transform: "translateY(70%)", opacity: 0 }]),
        );
      case "special":
        this.#pieces.get(String(at))?.remove();
        return [
          this.#put(at, piece(content, power)).animate(
            [{ transform: "scale(0)" }, { transform: "scale(1.3)" }, {}],
            240,
          ),
        ];
      case "spread":
        this.cells[at[0]][at[1]].dataset.floor = "%";
        return this.#remove(at, [{}, { opacity: 0 }]);
      case "jelly":
        return change((data) => (data.jelly = thinner(data.jelly)));
      case "crack":
        return change((data) => (data.floor = thinner(data.floor)));
      case "unlock":
        return change((data) => (data.lock = "."));
      default:
        return [];
    }
  }

  /** @type {(place: Place, node: HTMLElement) => HTMLElement} */
  #put(place, node) {
    node.style.translate = translation(place);
    this.#pieces.set(String(place), node);
    if (!node.isConnected) this.#layer.append(node);
    return node;
  }

  /** @type {(place: Place, frames: Keyframe[]) => Animation[]} */
  #remove(place, frames) {
    const node = this.#pieces.get(String(place));
    this.#pieces.delete(String(place));
    if (!node) return [];
    const movement = node.animate(frames, { duration: 220, fill: "forwards" });
    movement.onfinish = () => node.remove();
    return [movement];
  }

  /** @type {(paths: Place[][], time: (rows: number) => number, easing: string) => Animation[]} */
  #carry(paths, time, easing) {
    const nodes = paths.map(([from]) => this.#pieces.get(String(from)));
    for (const [from] of paths) this.#pieces.delete(String(from));
    return paths.flatMap(([from, to], index) => {
      const node = nodes[index];
      const timing = { duration: time(Math.abs(to[0] - from[0])), easing };
      return node ? [this.#put(to, node).animate([{ translate: translation(from) }, {}], timing)] : [];
    });
  }
}
