// The names of the bots that can play a level, from the weakest to the strongest.

/** @import { Bot } from "../generated/types.js" */

/** @type {Bot[]} */
export const BOTS = ["random", "greedy", "search"];

/** @param {HTMLSelectElement} menu */
export const chosenBot = (menu) => BOTS.find((bot) => bot === menu.value);
