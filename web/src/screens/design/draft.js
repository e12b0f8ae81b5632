// The draft is the level that is being designed, with its undo history. It uses the keys of the level file. Every
// change is stored in the browser at once.

/** @import { Layers, LevelFile } from "../../shared/types.js" */

const STORAGE_KEY = "matchfall-draft";
const DRAFT_VERSION = 1;
const MAX_UNDOS = 100;

/** The keys of a level that hold one sign for each cell. */
export const LAYERS = /** @type {const} */ (["board", "power", "jelly", "locks"]);

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {LevelFile}
 */
export function blankLevel(rows, columns) {
  return withDefaults({ board: Array(rows).fill("?".repeat(columns)), moves: 20, goals: { score: 5000 } });
}

/**
 * Returns the level with the default value for each optional key that it lacks.
 * @param {Partial<LevelFile> & {board: string[]}} level
 * @returns {LevelFile}
 */
export function withDefaults(level) {
  const emptyLayer = () => level.board.map((row) => ".".repeat(row.length));
  const defaults = /** @type {const} */ ({
    name: "",
    colours: 5,
    refill: "random",
    specials: true,
    swaps: "matching",
  });
  return {
    version: 1,
    ...defaults,
    goals: {},
    power: emptyLayer(),
    jelly: emptyLayer(),
    locks: emptyLayer(),
    ...level,
  };
}

/** The tab's own storage is read first, so that two tabs each keep their own level after a reload. */
const STORAGES = [() => sessionStorage, () => localStorage];

export class Draft {
  level = blankLevel(8, 8);
  /**
   * The levels that Undo goes back to, oldest first.
   * @type {LevelFile[]}
   */
  past = [];
  /**
   * The levels that Redo goes forward to.
   * @type {LevelFile[]}
   */
  future = [];
  /** Whether the browser stored the last change. */
  isStored = true;
  /** @type {unknown} The undo group of the last change. */
  #undoGroup = null;
  /** @type {() => void} */
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const storage of STORAGES) {
      try {
        const { version, level, past } = JSON.parse(storage().getItem(STORAGE_KEY) ?? "");
        if (version !== DRAFT_VERSION) continue;
        this.level = withDefaults(level);
        this.past = past.map(withDefaults);
        return;
      } catch {
        // This storage is unavailable or has no valid draft, so try the next.
      }
    }
  }

  /**
   * @param {LevelFile} level
   * @param {unknown} [undoGroup] Consecutive changes in the same group, such as one brush stroke, are undone together.
   */
  change(level, undoGroup = Symbol()) {
    if (JSON.stringify(level) === JSON.stringify(this.level)) return;
    if (undoGroup !== this.#undoGroup) this.past = [...this.past, this.level].slice(-MAX_UNDOS);
    this.future = [];
    this.#setAndStore(level, undoGroup);
  }

  undo() {
    this.#restore(this.past, this.future);
  }

  redo() {
    this.#restore(this.future, this.past);
  }

  /**
   * Restores the last level of one history list, and adds the current level to the other list.
   * @type {(from: LevelFile[], to: LevelFile[]) => void}
   */
  #restore(from, to) {
    const level = from.pop();
    if (!level) return;
    to.push(this.level);
    this.#setAndStore(level, null);
  }

  /** @type {(level: LevelFile, undoGroup: unknown) => void} */
  #setAndStore(level, undoGroup) {
    this.level = level;
    this.#undoGroup = undoGroup;
    this.isStored = false;
    for (const storage of STORAGES) {
      try {
        storage().setItem(STORAGE_KEY, JSON.stringify({ version: DRAFT_VERSION, level, past: this.past }));
        this.isStored = true;
      } catch {
        // If no storage works, `isStored` stays false and the screen warns the user.
      }
    }
    this.#onChange();
  }
}

/**
 * Crops a level or extends it with random tiles, at the right and the bottom.
 * @type {(level: LevelFile, rows: number, columns: number) => LevelFile}
 */
export function resizeLevel(level, rows, columns) {
  const layer = (/** @type {keyof Layers} */ key) =>
    Array.from({ length: rows }, (_, row) =>
      (level[key][row] ?? "").slice(0, columns).padEnd(columns, key === "board" ? "?" : "."),
    );
  return { ...level, ...Object.fromEntries(LAYERS.map((key) => [key, layer(key)])) };
}
