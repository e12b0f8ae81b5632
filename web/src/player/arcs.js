// The arcs over a row of balls. They are measured in balls, so they follow the row at any size.

import { el } from "../shared/dom.js";
import { colourOf } from "./replay.js";

/** @import { Arc } from "../shared/types.js" */

/**
 * @param {Arc} arc
 * @param {string[]} names The row's balls.
 * @param {Record<string, string>} colours
 */
export function arch({ balls, height, label, status }, names, colours) {
  const [first, last] = [balls[0], balls[balls.length - 1]];
  const legs = balls.slice(1, -1).map((at) => placed(el("i"), { at: at - first }));
  const node = el("span", { class: "arc", "data-status": status }, ...legs, el("b", {}, label));
  const colour = colourOf(colours, names[first]);
  // A white line would be lost on a light page.
  node.style.setProperty("--line", `var(--${colour === "white" ? "old-line" : colour})`);
  return placed(node, { at: first, span: last - first, height });
}

/**
 * @param {Arc} arc
 * @param {string[]} names
 */
export function spokenArc({ balls, label, status }, names) {
  const state = { current: ", now", done: ", gone" }[status] ?? "";
  return `Group ${label}: ${names[balls[0]]} at ${balls.join(", ")}${state}`;
}

/**
 * @param {HTMLElement} node
 * @param {Record<string, number>} measures
 */
function placed(node, measures) {
  for (const [name, value] of Object.entries(measures)) node.style.setProperty(`--${name}`, String(value));
  return node;
}
