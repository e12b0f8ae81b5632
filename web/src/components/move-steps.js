// A game's moves as steps of its undo history.

/**
 * Returns one step for each move, so that Undo takes back the moves of a game that came from a link.
 * @param {string} moves
 * @param {string} separator
 */
export function moveSteps(moves, separator) {
  const ends = [...moves.matchAll(new RegExp(`${separator}|$`, "g"))].map(({ index }) => index);
  return ends.map((end) => ({ moves: moves.slice(0, end) }));
}
