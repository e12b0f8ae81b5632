// Draws arcs over a row of balls. An arc joins the balls that pop together. Its position and width are counted in
// balls, so it follows the row at any size.

import { el } from "../shared/dom.js";
import { colourOf } from "./format.js";

/** @import { Arc } from "../generated/types.js" */

/**
 * @param {Arc} arc
 * @param {string[]} names The letter of each ball in the row.
 * @param {Record<string, string>} colours
 */
export function arcElement({ balls, height, label, status }, names, colours) {
  const first = balls[0];
  const last = balls[balls.length - 1];
  // A leg is a vertical line from the arc down to one of the balls between its ends.
  const legs = balls.slice(1, -1).map((at) => withCssVariables(el("i"), { at: at - first }));
  const node = el("span", { class: "arc", "data-status": status }, ...legs, el("b", {}, label));
  const colour = colourOf(colours, names[first]);
  // A white line would be invisible on a light page, so it is drawn in grey.
  node.style.setProperty("--line", `var(--${colour === "white" ? "old-line" : colour})`);
  return withCssVariables(node, { at: first, span: last - first, height });
}

/**
 * Describes an arc for a screen reader.
 * @param {Arc} arc
 * @param {string[]} names
 */
export function describeArc({ balls, label, status }, names) {
  /** @type {Partial<Record<Arc["status"], string>>} */
  const states = { current: ", current", done: ", popped" };
  return `Group ${label}: ${names[balls[0]]} at ${balls.join(", ")}${states[status] ?? ""}`;
}

/**
 * @param {HTMLElement} node
 * @param {Record<string, number>} values
 */
function withCssVariables(node, values) {
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, String(value));
  return node;
}
