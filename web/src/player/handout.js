// The printed form of a trace: the code once, and then a card for each step.

import { el, setChildren } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";
import { codeListing } from "./code.js";
import { formatValue } from "./format.js";
import { narrationNodes, stepLabel, traceSummary, variableChips } from "./narration.js";
import { Replay } from "./replay.js";
import { Stage } from "./stage.js";

/** @import { PlayerData } from "../generated/types.js" */
/** @import { TraceSizes } from "./stage.js" */

const MAX_STEPS = 100;
const GRID_SPACE = { width: 310, height: 200 };

/**
 * Chooses the indexes of the steps to print. A long trace is printed from the current step on, and with its last step,
 * which has the answer.
 * @param {number} lastIndex
 * @param {number} currentIndex
 */
function printedIndexes(lastIndex, currentIndex) {
  const length = Math.min(lastIndex, MAX_STEPS - 1);
  const start = clamp(currentIndex, 0, lastIndex - length);
  return [...Array.from({ length }, (_, offset) => start + offset), lastIndex];
}

/**
 * Says which steps a shortened handout has, and how to get the others.
 * @param {number[]} numbers The numbers of the printed steps.
 */
function shorteningNote(numbers) {
  const [beforeLast, last] = numbers.slice(-2);
  const steps = `${numbers[0]} to ${beforeLast + 1 === last ? last : `${beforeLast}, and step ${last}`}`;
  const advice = "To print other steps, go to the first one that you want, and print again.";
  return el("p", {}, `This handout has steps ${steps}. ${advice}`);
}

/**
 * @param {HTMLElement} node It must already be in the document, because a canvas reads its colours from CSS.
 * @param {PlayerData} data
 * @param {TraceSizes} sizes
 * @param {number} currentIndex The index of the step that the player shows.
 */
export function fillHandout(node, data, sizes, currentIndex) {
  const { trace } = data;
  const replay = new Replay(trace.steps);
  const cards = el("div", { class: "cards" });
  const last = trace.steps.length - 1;
  const input = trace.arguments.map((argument) => JSON.stringify(argument)).join(", ");
  const indexes = printedIndexes(last, currentIndex);
  setChildren(
    node,
    el("h1", {}, trace.title),
    el("p", {}, "Input: ", el("code", {}, formatValue(input, 400))),
    codeListing(data.code),
    indexes.length <= last && shorteningNote(indexes.map((index) => trace.first_step + index)),
    cards,
    traceSummary(data),
  );
  for (const index of indexes) {
    const step = trace.steps[index];
    const stage = new Stage(data, sizes, true);
    const lineNumbers = step.lines.toSorted((a, b) => a - b).join(", ");
    const caption = `${stepLabel(trace, index)} · ${step.lines.length > 1 ? "lines" : "line"} ${lineNumbers}`;
    const values = el("div", { class: "variables" }, ...variableChips(step));
    cards.append(
      el(
        "div",
        { class: "card" },
        el("div", { class: "step-label" }, caption),
        ...narrationNodes(data, index),
        stage.node,
        values,
      ),
    );
    // A call tree or a queue would fill every card, so only the last card shows them.
    const isListPrinted = (/** @type {string} */ id) => index === last || id === "stack" || id === "memo";
    const panels = replay
      .panels(index)
      .filter((panel) => panel.type !== "positions" || (isListPrinted(panel.id) && panel.entries.length));
    stage.update(panels, 0, GRID_SPACE);
  }
}
