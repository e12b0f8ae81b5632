// The bots that can play a level, and the fields that choose one.

import { el } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";

/** @import { Bot } from "../generated/types.js" */

/** @typedef {{bot: Bot, skill?: number}} Player The fields of a request that say who plays. */

/** @type {Bot[]} From the weakest to the strongest. */
export const BOTS = ["random", "casual", "greedy", "search", "expert"];

/**
 * The field for the casual bot's skill. It is shown only while a menu has that bot.
 * @type {(menu: HTMLSelectElement, value?: string) => {node: HTMLElement, input: HTMLInputElement, update: () => void}}
 */
export function skillField(menu, value = "0.5") {
  const input = el("input", { type: "number", min: 0, max: 1, step: 0.05, value, "data-own-undo": true });
  const node = el("label", { class: "skill" }, "Skill, 0 to 1 ", input);
  const update = () => void (node.hidden = menu.value !== "casual");
  menu.addEventListener("input", update);
  update();
  return { node, input, update };
}

/** @type {(menu: HTMLSelectElement, skill: HTMLInputElement) => Player | undefined} */
export function chosenPlayer(menu, skill) {
  const bot = BOTS.find((bot) => bot === menu.value);
  if (bot !== "casual" || !skill.value) return bot && { bot };
  return { bot, skill: clamp(skill.valueAsNumber, 0, 1) };
}
