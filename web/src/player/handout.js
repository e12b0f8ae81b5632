// The printed form of a trace: the code once, and then a card for each step.

import { el, setChildren } from "../shared/dom.js";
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
 * @param {HTMLElement} node It must already be in the document, because a canvas reads its colours from CSS.
 * @param {PlayerData} data
 * @param {TraceSizes} sizes
 */
export function fillHandout(node, data, sizes) {
  const { trace } = data;
  const replay = new Replay(trace.steps);
  const cards = el("div", { class: "cards" });
  const last = trace.steps.length - 1;
  const input = trace.arguments.map((argument) => JSON.stringify(argument)).join(", ");
  const truncationNote =
    last >= MAX_STEPS &&
    el(
      "p",
      {},
      `This handout has the first ${MAX_STEPS - 1} steps and the last. To print others, save them with --steps A..B.`,
    );
  setChildren(
    node,
    el("h1", {}, trace.title),
    el("p", {}, "Input: ", el("code", {}, formatValue(input, 400))),
    codeListing(data.code),
    truncationNote,
    cards,
    traceSummary(data),
  );
  trace.steps.forEach((step, index) => {
    if (index >= MAX_STEPS - 1 && index < last) return;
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
  });
}
