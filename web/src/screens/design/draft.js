// The level that is being designed, in the level file's keys, with its past. Each change is stored at once.

/** @import { LevelFile } from "../../shared/types.js" */

const KEY = "matchfall-draft";
const VERSION = 1;
const MOST_UNDOS = 100;

export const LAYERS = /** @type {const} */ (["board", "power", "jelly", "locks"]);

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {LevelFile}
 */
export function blankLevel(rows, columns) {
  return whole({ board: Array(rows).fill("?".repeat(columns)), moves: 20, goals: { score: 5000 } });
}

/**
 * With every key that a level file may leave out.
 * @param {Partial<LevelFile> & {board: string[]}} level
 * @returns {LevelFile}
 */
export function whole(level) {
  const bare = () => level.board.map((row) => ".".repeat(row.length));
  const usual = { name: "", colours: 5, refill: "random", specials: true, swaps: "matching", goals: {} };
  return { version: 1, ...usual, power: bare(), jelly: bare(), locks: bare(), ...level };
}

/** A tab's own store comes first, so that two tabs each keep their level through a reload. */
const STORES = [() => sessionStorage, () => localStorage];

export class Draft {
  level = blankLevel(8, 8);
  /** @type {LevelFile[]} */
  past = [];
  /** @type {LevelFile[]} */
  future = [];
  /** Whether the browser keeps it. */
  isStored = true;
  /** @type {unknown} What made the last change. */
  #cause = null;
  /** @type {() => void} */
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const store of STORES) {
      try {
        const { version, level, past } = JSON.parse(store().getItem(KEY) ?? "");
        if (version !== VERSION) continue;
        [this.level, this.past] = [whole(level), past.map(whole)];
        return;
      } catch {
        // Nothing is stored there.
      }
    }
  }

  /**
   * @param {LevelFile} level
   * @param {unknown} [cause] Changes with one cause in a row, such as a stroke, are undone together.
   */
  change(level, cause = Symbol()) {
    if (JSON.stringify(level) === JSON.stringify(this.level)) return;
    if (cause !== this.#cause) this.past = [...this.past, this.level].slice(-MOST_UNDOS);
    this.future = [];
    this.#set(level, cause);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @type {(from: LevelFile[], to: LevelFile[]) => void} */
  #travel(from, to) {
    const level = from.pop();
    if (!level) return;
    to.push(this.level);
    this.#set(level, null);
  }

  /** @type {(level: LevelFile, cause: unknown) => void} */
  #set(level, cause) {
    [this.level, this.#cause, this.isStored] = [level, cause, false];
    for (const store of STORES) {
      try {
        store().setItem(KEY, JSON.stringify({ version: VERSION, level, past: this.past }));
        this.isStored = true;
      } catch {
        // The screen says so.
      }
    }
    this.#onChange();
  }
}
