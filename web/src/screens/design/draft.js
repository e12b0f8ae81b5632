// A draft is a level that is being designed, with the file that it came from.

import { SharedList, adoptRecords, uniqueId } from "../../client/store.js";
import { Work } from "../../client/work.js";
import { isValidSize } from "../../components/fields.js";
import { CLASSIC_SIGNS, COLOURS } from "../../generated/theme.js";

/** @import { SignInfo } from "../../generated/types.js" */
/** @import { Layers, LevelFile } from "../../shared/types.js" */

/**
 * @typedef {object} Draft
 * @property {string} id The same for every state of one draft.
 * @property {string} fileName It is empty if the level's name gives the file's name.
 * @property {string} source The text that the draft was opened from. Saving writes the changes into this text.
 * @property {LevelFile} level It keeps the cells outside `rows` and `columns`, and the weights of unused colours, so
 *   that lowering a number loses nothing.
 * @property {number} rows
 * @property {number} columns
 * @property {SignInfo[]} [signs] The signs of the level's rules. It is absent if they are the classic ones.
 */

export const MAX_SIDE = 16;
const MAX_RECENT_DRAFTS = 50;

/** The colours after these get brushes and fields only in a level that deals them. */
export const USUAL_COLOURS = 8;

/** The layers that every draft has. */
const LAYERS = ["board", "power", "jelly", "locks"];

/** @param {Draft} draft */
export const signsOf = ({ signs }) => signs ?? CLASSIC_SIGNS;

/**
 * The keys of a level that hold one sign for each cell.
 * @param {Draft} draft
 */
export const layersOf = (draft) => [
  ...new Set(
    [...LAYERS, ...signsOf(draft).map(({ layer }) => layer), "alike"].filter((key) =>
      Array.isArray(draft.level[key]),
    ),
  ),
];

/**
 * @param {Partial<LevelFile> & {board: string[]}} keys The keys of a level file. The others get their defaults.
 * @returns {Draft}
 */
export function newDraft(keys, source = "", fileName = "") {
  const emptyLayer = keys.board.map((row) => ".".repeat(row.length));
  /** @type {LevelFile} */
  const level = {
    version: 1,
    name: "",
    colours: 5,
    refill: "random",
    specials: true,
    swaps: "matching",
    goals: {},
    power: emptyLayer,
    jelly: emptyLayer,
    locks: emptyLayer,
    ...keys,
  };
  return {
    id: uniqueId(),
    fileName,
    source,
    level,
    rows: level.board.length,
    columns: level.board[0].length,
  };
}

export const plainDraft = () =>
  newDraft({ board: Array(8).fill("????????"), moves: 20, goals: { score: 5000 } });

/**
 * Crops a level or extends it with random tiles, at the right and the bottom.
 * @type {(draft: Draft, rows: number, columns: number) => LevelFile}
 */
export function resizeLevel(draft, rows, columns) {
  const { level } = draft;
  const layer = (/** @type {string} */ key) =>
    Array.from({ length: rows }, (_, row) =>
      (level[key][row] ?? "").slice(0, columns).padEnd(columns, key === "board" ? "?" : "."),
    );
  return { ...level, ...Object.fromEntries(layersOf(draft).map((key) => [key, layer(key)])) };
}

/**
 * The level as it is shown, played and saved.
 * @param {Draft} draft
 * @returns {LevelFile}
 */
export function levelOf(draft) {
  const { level, rows, columns } = draft;
  const weights = Object.entries(level.weights ?? {}).filter(
    ([letter]) => COLOURS.indexOf(letter) < level.colours,
  );
  // The engine writes version 1 whenever a level uses nothing new.
  return { ...resizeLevel(draft, rows, columns), version: 2, weights: Object.fromEntries(weights) };
}

/**
 * The layers of a draft, in the form in which a game has them.
 * @param {Draft} draft
 * @returns {Layers}
 */
export function boardOf(draft) {
  const level = levelOf(draft);
  const others = layersOf(draft).filter((key) => !LAYERS.includes(key));
  return { ...level, layers: Object.fromEntries(others.map((key) => [key, level[key]])) };
}

/** @param {Draft} draft */
export function fileNameOf({ fileName, level }) {
  const words = level.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  const name = fileName.trim() || words.join("-");
  return /\.toml$/i.test(name) ? name : `${name}.toml`;
}

/** @param {Draft} draft */
function isValid(draft) {
  const { id, fileName, source, level } = draft;
  return (
    [id, fileName, source, level.name].every((text) => typeof text === "string") &&
    isValidSize(draft, MAX_SIDE) &&
    level.goals instanceof Object &&
    level.board.length > 0 &&
    signsOf(draft).every(({ layer, counted_as }) => typeof layer === "string" && Array.isArray(counted_as)) &&
    [...LAYERS, ...layersOf(draft)].every((key) =>
      level[key].every((/** @type {unknown} */ row) => typeof row === "string"),
    )
  );
}

/** The drafts that were edited in any tab. */
export const recentDrafts = new SharedList("drafts", MAX_RECENT_DRAFTS, (/** @type {Draft} */ draft) => {
  if (!isValid(draft)) throw new TypeError("the stored draft is damaged");
  return draft;
});

/** Returns the design screen's work. Each edit of a draft also goes to the recent drafts. */
export function openDraftWork() {
  const work = new Work("design", plainDraft(), isValid);
  // This key holds one level and its undo steps, in the format of matchfall 0.1.
  adoptRecords("matchfall-draft", ({ version, level, past }) => {
    const id = uniqueId();
    const drafts = [...past, level].map((keys) => ({ ...newDraft(keys), id }));
    return version === 1 && drafts.every(isValid) && work.open(...drafts) && recentDrafts.put(id, work.state);
  });
  let previous = work.state;
  work.addEventListener("change", () => {
    // Merely opening a level adds no draft, so that browsing the examples does not push real drafts off the list.
    if (work.state.id === previous.id && !work.has(previous)) recentDrafts.put(previous.id, work.state);
    previous = work.state;
  });
  return work;
}
