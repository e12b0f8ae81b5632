// What the screen says about a game: the moves, the score, the goals and the result of the last move.

import { cellPicture } from "../../components/level-board.js";
import { pieceElement } from "../../components/level-signs.js";
import { el } from "../../shared/dom.js";

/** @import { LevelReply } from "../../generated/types.js" */

/** @type {(name: string, value: number) => HTMLElement} */
function figure(name, value) {
  return el("span", {}, el("b", {}, value.toLocaleString("en")), name);
}

/** @type {(goal: LevelReply["goals"][0], signs: LevelReply["signs"]) => HTMLElement} */
function goalItem({ name, colour, thing, left, total }, signs) {
  const info = signs.find(({ counted_as }) => thing && counted_as.includes(thing));
  return el(
    "li",
    {},
    colour && pieceElement(colour),
    info && cellPicture({ board: info.layer === "power" ? "?" : ".", [info.layer]: info.sign }, signs),
    el("span", {}, left ? `${name}: ${left.toLocaleString("en")} to go` : `${name}: done ✓`),
    el("progress", { max: total || 1, value: total ? total - left : 1, "aria-label": name }),
  );
}

/**
 * Returns the elements that show the moves, the score and the progress of each goal.
 * @param {LevelReply} reply
 * @param {number} movesMade
 */
export function statusNodes({ game, goals, signs }, movesMade) {
  const count = game.moves_left ?? movesMade;
  const moves = figure(
    `${count === 1 ? "move" : "moves"} ${game.moves_left === null ? "made" : "left"}`,
    count,
  );
  return [
    el("p", { class: "figures" }, moves, figure("score", game.score)),
    el("ul", {}, ...goals.map((goal) => goalItem(goal, signs))),
  ];
}

/**
 * Says how the game ended, or else what the last move scored.
 * @param {LevelReply} reply
 * @param {string[]} moves
 * @param {LevelReply | undefined} previous The reply before the last move, if that move was just made.
 */
export function statusMessage({ game, events, loss, stars }, moves, previous) {
  const withStars = stars[1] ? `, with ${stars[0]} of ${stars[1]} stars` : "";
  if (game.status === "won")
    return `Won in ${moves.length} ${moves.length === 1 ? "move" : "moves"}${withStars}.`;
  if (game.status === "lost") return `Lost: ${loss}.`;
  if (!previous) return "";
  const scored = `${moves.at(-1)} scored ${(game.score - previous.game.score).toLocaleString("en")}.`;
  const wasShuffled = events.some(({ event }) => event === "shuffle");
  return wasShuffled ? `${scored} No move was left, so the tiles were shuffled.` : scored;
}
