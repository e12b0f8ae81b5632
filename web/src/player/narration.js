// The words of a trace: those of one step, and those at its end.

import { bullets, el } from "../shared/dom.js";
import { label } from "./replay.js";

/** @import { Cost, Show, Step, Trace } from "../shared/types.js" */

/**
 * @param {Trace} trace
 * @param {number} index
 */
export function place(trace, index) {
  return `Step ${trace.first_step + index} of ${trace.total_steps}`;
}

/**
 * @param {Show} show
 * @param {number} index
 */
export function narration({ trace, is_wrong }, index) {
  const { kind, title, explanation, insight } = trace.steps[index];
  const isLast = trace.first_step + index === trace.total_steps;
  const warning = isLast && trace.truncated ? trace.verdict : index === 0 ? trace.caveat : null;
  return [
    el(
      "h2",
      { class: isLast && is_wrong ? "wrong" : null },
      title,
      " ",
      el("span", { class: "kind", "data-kind": kind }, kind),
    ),
    el("p", {}, explanation),
    warning && el("p", { class: "aside warning" }, el("b", {}, "Note "), warning),
    insight && el("p", { class: "aside insight" }, el("b", {}, "Insight "), insight),
  ];
}

/** @param {Step} step */
export function variables(step) {
  return Object.entries(step.state.variables).map(([name, value]) =>
    el("code", {}, `${name} = `, el("b", {}, label(value, 18))),
  );
}

/** @param {Cost} cost */
export function costs({ time, space }) {
  return el(
    "dl",
    { class: "cost" },
    el("dt", {}, "Time"),
    el("dd", {}, time),
    el("dt", {}, "Space"),
    el("dd", {}, space),
  );
}

/** @param {Show} show */
export function summary({ trace, is_wrong }) {
  return el(
    "div",
    { class: "summary" },
    el(
      "div",
      { class: "card" },
      el("h2", {}, "How it ends"),
      el("p", { class: is_wrong ? "verdict wrong" : "verdict" }, trace.verdict),
      trace.caveat && el("p", {}, trace.caveat),
      costs(trace.cost),
    ),
    el("div", { class: "card" }, el("h2", {}, "Key takeaways"), bullets(trace.takeaways)),
  );
}
