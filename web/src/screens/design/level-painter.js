// The palette of brushes, and the board that the user paints with them.

import { BrushInput } from "../../components/brush-input.js";
import { LevelBoard, cellPicture } from "../../components/level-board.js";
import { cellsOf, findSign, footprints, isTile, placesOfThing } from "../../components/level-signs.js";
import { COLOURS } from "../../generated/theme.js";
import { el, setChildren } from "../../shared/dom.js";
import { USUAL_COLOURS, boardOf, layersOf, levelOf, resizeLevel, signsOf } from "./draft.js";

/** @import { Work } from "../../client/work.js" */
/** @import { CellSigns } from "../../components/level-signs.js" */
/** @import { Place, SignInfo } from "../../generated/types.js" */
/** @import { LevelFile } from "../../shared/types.js" */
/** @import { Draft } from "./draft.js" */

const FLOW_LAYERS = ["spawners", "exits", "flow"];

/** @type {(signs: SignInfo[], colours: number) => Record<string, SignInfo[]>} */
function brushGroups(signs, colours) {
  const brushesOf = (/** @type {string} */ layer) => signs.filter((brush) => brush.layer === layer);
  const layers = new Set(["jelly", "locks", ...signs.map(({ layer }) => layer)]);
  const overlays = [...layers].filter((layer) => !["board", "power", ...FLOW_LAYERS].includes(layer));
  return {
    Cells: brushesOf("board").filter(({ sign }) => !COLOURS.includes(sign)),
    Tiles: brushesOf("board").filter(({ sign }) =>
      COLOURS.slice(0, Math.max(USUAL_COLOURS, colours)).includes(sign),
    ),
    "Add to a cell, or remove": [...overlays, "power"].flatMap(brushesOf),
    "Where pieces enter, leave and fall": FLOW_LAYERS.flatMap(brushesOf),
  };
}

/**
 * Returns a cell with a new sign in one layer. Signs in other layers that conflict with the new sign are replaced.
 * @type {(cell: CellSigns, layer: string, sign: string, signs: SignInfo[]) => CellSigns}
 */
function paintCell(before, layer, sign, signs) {
  const cell = { ...before, [layer]: sign };
  const isAllowed = (/** @type {string} */ other) => {
    const look = findSign(signs, other, cell[other])?.look;
    const piece = findSign(signs, "board", cell.board)?.look;
    if (other === "power") return isTile(cell.board);
    if (look ? look.slot !== "cover" : other !== "locks") return other === "board" || cell.board !== "_";
    return isTile(cell.board) || cell.board === "@" || String(piece?.size) === "1,1";
  };
  if (sign !== "." && !isAllowed(layer)) cell.board = "?";
  for (const other of Object.keys(cell)) if (!isAllowed(other)) cell[other] = ".";
  // In the power layer, `@` marks a colour bomb. The board layer already says that.
  if (cell.power === "@" && !findSign(signs, "power", "@")) cell.power = ".";
  return cell;
}

/** A copy of a draft's level that can be painted. It includes the cells that the draft's size hides. */
class Canvas {
  /** @type {(draft: Draft, layer: string) => Canvas} */
  static of(draft, layer) {
    const withLayer = { ...draft, level: { ...draft.level, [layer]: draft.level[layer] ?? [] } };
    const { rows, columns, level } = draft;
    const full = resizeLevel(
      withLayer,
      Math.max(rows, level.board.length),
      Math.max(columns, level.board[0].length),
    );
    return new Canvas(full, layersOf(withLayer), signsOf(draft));
  }

  /**
   * @param {LevelFile} level
   * @param {string[]} layers
   * @param {SignInfo[]} signs
   */
  constructor(level, layers, signs) {
    this.level = level;
    this.layers = layers;
    this.signs = signs;
  }

  /** @type {(layer: string, place: Place, sign: string) => void} */
  #set(layer, [row, column], sign) {
    const old = this.level[layer][row];
    this.level[layer][row] = old.slice(0, column) + sign + old.slice(column + 1);
  }

  /** @type {(layer: string, place: Place) => Place[]} The places of the thing that covers a place. */
  #thingAt(layer, place) {
    const sizeOf = (/** @type {string} */ sign) => findSign(this.signs, layer, sign)?.look?.size;
    if (String(sizeOf(this.level[layer][place[0]][place[1]]) ?? "1,1") === "1,1") return [place];
    const things = footprints(cellsOf(this.level[layer]), sizeOf);
    return things.find(({ places }) => places.some((part) => String(part) === String(place)))?.places ?? [];
  }

  /**
   * Paints one thing. A large thing that loses any of its cells is removed whole.
   * @type {(layer: string, places: Place[], sign: string) => void}
   */
  paint(layer, places, sign) {
    const painted = places.map((place) => {
      const before = Object.fromEntries(this.layers.map((key) => [key, this.level[key][place[0]][place[1]]]));
      const cell = paintCell(before, layer, sign, this.signs);
      const changed = this.layers.filter((key) => key === layer || cell[key] !== before[key]);
      return changed.map((key) => ({ key, place, sign: cell[key], removed: this.#thingAt(key, place) }));
    });
    for (const { key, removed } of painted.flat()) {
      for (const place of removed) this.#set(key, place, key === "board" ? "?" : ".");
    }
    for (const change of painted.flat()) this.#set(change.key, change.place, change.sign);
  }
}

export class LevelPainter {
  board = new LevelBoard();
  palette = el("div", { class: "palette" });
  #work;
  /** @type {SignInfo | undefined} */
  #brush;
  /** Says which brushes the palette has, so that it is rebuilt only when they change. */
  #paletteKey = "";
  #brushName = el("b");
  #mirror = el("input", { type: "checkbox" });
  #options;

  /** @param {Work<Draft>} work */
  constructor(work) {
    this.#work = work;
    const input = new BrushInput(this.board.node, (place) => this.#startStroke(place));
    const mirror = el("label", {}, this.#mirror, " Mirror left and right");
    this.#options = el("p", {}, el("span", {}, "Brush: ", this.#brushName), mirror, input.swipeSwitch);
    const draw = () => {
      this.#showPalette();
      this.board.setRules(signsOf(work.state), work.state.level.portals ?? []);
      this.board.show(boardOf(work.state));
      input.update();
    };
    work.addEventListener("change", draw);
    draw();
  }

  #showPalette() {
    const signs = signsOf(this.#work.state);
    const groups = Object.entries(brushGroups(signs, this.#work.state.level.colours));
    const key = JSON.stringify(groups);
    if (key === this.#paletteKey) return;
    this.#paletteKey = key;
    const brushes = groups.flatMap(([, group]) => group);
    this.#choose(
      brushes.find(({ name }) => name === this.#brush?.name) ?? findSign(signs, "jelly", "1") ?? brushes[0],
    );
    const fieldsets = groups
      .filter(([, group]) => group.length)
      .map(([name, group]) =>
        el("fieldset", {}, el("legend", {}, name), ...group.map((brush) => this.#brushButton(brush, signs))),
      );
    setChildren(this.palette, ...fieldsets, this.#options);
  }

  /** @param {SignInfo} brush */
  #choose(brush) {
    this.#brush = brush;
    this.#brushName.textContent = brush.name;
  }

  /** @type {(brush: SignInfo, signs: SignInfo[]) => HTMLElement} */
  #brushButton(brush, signs) {
    const radio = { type: "radio", name: "brush", checked: brush === this.#brush, "aria-label": brush.name };
    const picture = cellPicture({ board: "?", [brush.layer]: brush.sign }, signs);
    return el(
      "label",
      { title: brush.name },
      el("input", { ...radio, onchange: () => this.#choose(brush) }),
      picture,
    );
  }

  /**
   * Returns the function that paints a stroke's cells. Outside the layer `board`, a stroke that starts on the brush's
   * own sign erases.
   * @param {Place} start
   * @returns {(places: Place[]) => void}
   */
  #startStroke(start) {
    if (!this.#brush) return () => {};
    const { layer, sign, look } = this.#brush;
    const erases = layer !== "board" && levelOf(this.#work.state)[layer]?.[start[0]][start[1]] === sign;
    const [height, width] = (!erases && look?.size) || [1, 1];
    const stroke = Symbol();
    /** The cells of this stroke. A large thing must not replace the one that was painted just before. */
    const painted = new Set();
    return (places) => {
      const { rows, columns } = this.#work.state;
      const canvas = Canvas.of(this.#work.state, layer);
      for (const [row, column] of height > rows || width > columns ? [] : places) {
        const [top, left] = [Math.min(row, rows - height), Math.min(column, columns - width)];
        for (const side of this.#mirror.checked ? [left, columns - width - left] : [left]) {
          const cells = placesOfThing([top, side], [height, width]);
          if (cells.some((cell) => painted.has(String(cell)))) continue;
          for (const cell of cells) painted.add(String(cell));
          canvas.paint(layer, cells, erases ? "." : sign);
        }
      }
      this.#work.change({ level: canvas.level }, stroke);
    };
  }
}
