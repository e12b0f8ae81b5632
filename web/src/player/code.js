// Shows Python code with line numbers, and highlights the lines that the current step ran.

import { el } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";

/** @import { Step } from "../generated/types.js" */
/** @import { Code } from "../shared/types.js" */

/**
 * @param {Code} code
 * @param {(line: number) => void} [runTo] If given, each line is a button that calls this with its number.
 */
export function codeListing(code, runTo) {
  const lines = code.map((tokens, index) => {
    const indent = tokens[0]?.[1].trim() === "" ? tokens[0][1] : "";
    const spans = tokens
      .slice(indent ? 1 : 0)
      .map(([kind, text]) => (kind === "plain" ? text : el("span", { class: kind }, text)));
    const text = el("code", {}, el("span", { class: "indent" }, indent), ...spans);
    text.style.setProperty("--indent", `${indent.length}ch`);
    const parts = [el("span", { class: "number" }, index + 1), text];
    if (!runTo || !tokens.length) return el("div", { class: "line" }, ...parts);
    const attributes = { type: "button", class: "line", tabindex: -1, title: `Run to line ${index + 1}` };
    return el("button", { ...attributes, onclick: () => runTo(index + 1) }, ...parts);
  });
  const attributes = {
    class: "listing",
    role: "group",
    "aria-label": "Python code",
    tabindex: runTo ? null : 0,
  };
  return el("div", attributes, el("div", { class: "lines" }, ...lines));
}

export class CodeView {
  #lines;

  /**
   * @param {Code} code
   * @param {(line: number) => void} runTo
   */
  constructor(code, runTo) {
    this.node = codeListing(code, runTo);
    this.#lines = /** @type {HTMLElement[]} */ ([...this.node.querySelectorAll(".line")]);
    this.node.addEventListener("keydown", (event) => {
      const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!direction) return;
      const buttons = [...this.node.querySelectorAll("button")];
      buttons[buttons.findIndex((line) => line === event.target) + direction]?.focus();
      event.preventDefault();
    });
  }

  /** @param {Step} step */
  update(step) {
    this.#lines.forEach((line, index) => {
      const isLast = index + 1 === step.last_line;
      line.classList.toggle("ran", step.lines.includes(index + 1));
      line.ariaCurrent = isLast ? "step" : null;
      if (line instanceof HTMLButtonElement) line.tabIndex = isLast ? 0 : -1;
    });
    const { offsetTop, offsetHeight } = this.#lines[step.last_line - 1];
    const margin = Math.min(4 * offsetHeight, (this.node.clientHeight - offsetHeight) / 2);
    this.node.scrollTop = clamp(
      this.node.scrollTop,
      offsetTop + offsetHeight + margin - this.node.clientHeight,
      offsetTop - margin,
    );
  }

  /**
   * Returns a copy of the nodes of a line, to show in another place. Lines count from 1.
   * @param {number} line
   */
  copyOf(line) {
    return [...this.#lines[line - 1].childNodes].map((part) => part.cloneNode(true));
  }

  focus() {
    this.#lines.find((line) => line.ariaCurrent)?.focus();
  }
}
