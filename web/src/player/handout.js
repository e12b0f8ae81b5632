// What a trace prints as: the code once, and then a card for each step.

import { listing } from "./code.js";
import { el, fill } from "../shared/dom.js";
import { narration, place, summary, variables } from "./narration.js";
import { Replay, label } from "./replay.js";
import { Stage } from "./stage.js";

/** @import { Show } from "../shared/types.js" */
/** @import { Extents } from "./stage.js" */

const MOST_STEPS = 100;
const ROOM = { width: 310, height: 200 };

/**
 * @param {HTMLElement} node In the document already, since a canvas takes its colours from there.
 * @param {Show} show
 * @param {Extents} extents
 */
export function fillHandout(node, show, extents) {
  const { trace } = show;
  const [replay, cards, last] = [
    new Replay(trace.steps),
    el("div", { class: "cards" }),
    trace.steps.length - 1,
  ];
  const input = trace.arguments.map((argument) => JSON.stringify(argument)).join(", ");
  const cut =
    last >= MOST_STEPS &&
    el(
      "p",
      {},
      `This has the first ${MOST_STEPS - 1} steps and the last. To print others, save them with --steps A..B.`,
    );
  fill(
    node,
    el("h1", {}, trace.title),
    el("p", {}, "Input: ", el("code", {}, label(input, 400))),
    listing(show.code),
    cut,
    cards,
    summary(show),
  );
  trace.steps.forEach((step, index) => {
    if (index >= MOST_STEPS - 1 && index < last) return;
    const stage = new Stage(show, extents, true);
    const lines = `${place(trace, index)} · line${step.lines.length > 1 ? "s" : ""} ${step.lines.toSorted((one, other) => one - other).join(", ")}`;
    const values = el("div", { class: "variables" }, ...variables(step));
    cards.append(
      el(
        "div",
        { class: "card" },
        el("div", { class: "place" }, lines),
        ...narration(show, index),
        stage.node,
        values,
      ),
    );
    // A tree or a queue would fill every card, so they wait for the last.
    const isWanted = (/** @type {string} */ id) => index === last || id === "stack" || id === "memo";
    const panels = replay
      .panels(index)
      .filter((panel) => panel.type !== "positions" || (isWanted(panel.id) && panel.entries.length));
    stage.update(panels, 0, ROOM);
  });
}
