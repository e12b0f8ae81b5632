// An error or a note about the user's input.

import { el, inlineCode } from "../shared/dom.js";

/**
 * @param {string} message
 * @param {string} [heading]
 */
export function errorNotice(message, heading = "Error") {
  return el("p", { role: "alert" }, el("b", {}, `${heading}: `), ...inlineCode(message));
}

/** @param {string} message */
export function noteNotice(message) {
  return el("p", {}, "Note: ", ...inlineCode(message));
}
