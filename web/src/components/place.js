// A place is the row and column of a cell on a level's board.

/** @import { Place } from "../generated/types.js" */

/**
 * @param {string} text A row and a column, such as `2,0`.
 * @returns {Place}
 */
export function parsePlace(text) {
  const [row, column] = text.split(",").map(Number);
  return [row, column];
}
