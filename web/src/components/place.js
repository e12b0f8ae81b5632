// A place is the row and column of a cell on a level's board.

/** @param {string} text A row and a column, such as `2,0`. */
export const parsePlace = (text) => text.split(",").map(Number);
