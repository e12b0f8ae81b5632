// Draws a row of Zuma balls. Between two steps, new balls drop in, removed balls pop, and the other balls slide.

import { el, setChildren } from "../shared/dom.js";
import { visibleRange } from "../shared/numbers.js";
import { arcElement, describeArc } from "./arcs.js";
import { colourOf } from "./format.js";

/** @import { Balls, Span } from "../generated/types.js" */

/**
 * @typedef {object} DrawnRow
 * @property {number} length The number of balls in the whole row.
 * @property {number} start The index of the first visible ball.
 * @property {Span[]} marks
 * @property {HTMLElement[]} slots One box for each visible ball, which also shows the ball's mark.
 */

const MAX_VISIBLE_BALLS = 120;

/**
 * @param {Record<string, string>} colours
 * @param {string} name
 */
export function ballElement(colours, name) {
  if (name === ".") return el("span", { class: "ball" }, "•");
  return el("span", { class: "ball", "data-colour": colourOf(colours, name) }, name);
}

export class BallsView {
  #colours;
  #meanings;
  #createGap;
  /** @type {DrawnRow} */
  #drawn = { length: 0, start: 0, marks: [], slots: [] };
  node = el("div", { class: "balls" });

  /**
   * @param {Record<string, string>} colours
   * @param {number} longest The length of the longest row that will be shown, so that balls keep one size.
   * @param {{meanings?: Map<string, string>, createGap?: (at: number) => HTMLElement}} options
   *   `meanings` describes each role of a mark. `createGap` creates the button for the gap before a ball.
   *   A screen reader treats a row without such buttons as one image.
   */
  constructor(colours, longest, { meanings, createGap }) {
    this.#colours = colours;
    this.#meanings = meanings;
    this.#createGap = createGap;
    this.node.style.setProperty("--longest", String(Math.max(longest, 8)));
    if (!createGap) this.node.role = "img";
  }

  /**
   * @param {Balls} row
   * @param {number} duration The length of the animation from the previous row in milliseconds, or 0 for none.
   */
  update({ balls, marks, arcs = [] }, duration) {
    const names = [...balls];
    const previous = this.#drawn;
    const [start, end] = visibleRange(
      marks[0]?.at ?? 0,
      names.length,
      this.#createGap || arcs.length ? Infinity : MAX_VISIBLE_BALLS,
    );
    const oldOffsets = duration ? previous.slots.map((slot) => [slot.offsetLeft, slot.offsetTop]) : [];
    const slots = names.slice(start, end).map((name, index) => this.#createSlot(name, start + index, marks));
    const lastSlot = this.#createGap && names.length > 0 && this.#createSlot(null, end, marks);
    const ellipsis = (/** @type {boolean} */ isTruncated) =>
      isTruncated && el("span", { class: "aside" }, "…");
    setChildren(
      this.node,
      ...arcs.map((arc) => arcElement(arc, names, this.#colours)),
      ellipsis(start > 0),
      ...slots,
      lastSlot,
      ellipsis(end < names.length),
      !names.length && el("span", { class: "aside" }, "empty"),
    );
    const markDescriptions = marks.map(({ at, length, role }) => {
      const marked = length ? names.slice(at, at + length).join(" ") : "the gap";
      return `${marked} at ${at}: ${this.#meanings?.get(role)}`;
    });
    if (!this.#createGap) {
      this.node.ariaLabel = [
        names.slice(start, end).join(" ") || "empty",
        ...markDescriptions,
        ...arcs.map((arc) => describeArc(arc, names)),
      ].join(". ");
    }
    this.#drawn = { length: names.length, start, marks, slots };
    if (arcs.length) this.#scrollToCurrentArc();
    else if (duration && start === previous.start) this.#animateChange(previous, oldOffsets, duration);
  }

  /** A row with arcs cannot wrap, so it scrolls sideways to keep the current arc visible. */
  #scrollToCurrentArc() {
    const { node } = this;
    node.classList.add("with-arcs");
    node.tabIndex = 0;
    const arc = node.querySelector(".arc[data-status=current]");
    if (arc instanceof HTMLElement) {
      node.scrollLeft = arc.offsetLeft + (arc.offsetWidth - node.clientWidth) / 2;
    }
  }

  /**
   * @param {string | null} name The ball's letter, or null for the gap after the last ball.
   * @param {number} index
   * @param {Span[]} marks
   */
  #createSlot(name, index, marks) {
    const mark = marks.find(({ at, length }) => index >= at && index < at + length);
    const slot = el(
      "span",
      { class: "slot", "data-role": mark?.role },
      this.#createGap?.(index),
      name && ballElement(this.#colours, name),
    );
    slot.classList.toggle("mark-start", index === mark?.at);
    slot.classList.toggle("mark-end", !!mark && index === mark.at + mark.length - 1);
    slot.classList.toggle(
      "after-gap",
      marks.some(({ at, length }) => at === index && !length),
    );
    slot.classList.toggle("end", !name);
    if (name) slot.dataset.index = String(index);
    return slot;
  }

  /**
   * Animates the change from the previous row to the current row.
   * @param {DrawnRow} previous
   * @param {number[][]} oldOffsets The left and top offsets of the previous row's slots.
   * @param {number} duration
   */
  #animateChange(previous, oldOffsets, duration) {
    const { length, start, marks, slots } = this.#drawn;
    const growth = length - previous.length;
    const timing = { duration, easing: "cubic-bezier(.3, 0, .2, 1)" };
    const added = marks.find(({ role }) => role === "new");
    const removed = previous.marks.find(({ role, length }) => role === "going" && length === -growth);
    const change = removed ?? (added?.length === growth ? added : undefined);
    slots.forEach((slot, slotIndex) => {
      const index = start + slotIndex;
      if (added && index >= added.at && index < added.at + added.length) {
        slot.animate([{ transform: "translateY(-70%)", opacity: 0 }, {}], timing);
      } else if (change && index >= change.at && oldOffsets[slotIndex - growth]) {
        const [left, top] = oldOffsets[slotIndex - growth];
        const transform = `translate(${left - slot.offsetLeft}px, ${top - slot.offsetTop}px)`;
        slot.animate(
          [{ transform }, { transform, offset: removed ? 0.35 : 0 }, { transform: "none" }],
          timing,
        );
      }
    });
    if (removed) this.#animatePop(removed.at - start, removed.length, previous, oldOffsets, duration);
  }

  /**
   * Shows each removed ball once more, as a ghost at its old position, and shrinks the ghost to nothing.
   * @param {number} first The index of the first removed ball among the previous slots.
   * @param {number} count
   * @param {DrawnRow} previous
   * @param {number[][]} oldOffsets
   * @param {number} duration
   */
  #animatePop(first, count, previous, oldOffsets, duration) {
    for (let slotIndex = first; slotIndex < first + count && oldOffsets[slotIndex]; slotIndex++) {
      const ghost = el(
        "span",
        { class: "slot ghost", "aria-hidden": "true" },
        previous.slots[slotIndex].querySelector(".ball"),
      );
      Object.assign(ghost.style, {
        left: `${oldOffsets[slotIndex][0]}px`,
        top: `${oldOffsets[slotIndex][1]}px`,
      });
      this.node.append(ghost);
      const frames = [
        { transform: "scale(1.25)", offset: 0.2 },
        { transform: "scale(0)", offset: 0.6 },
        { transform: "scale(0)" },
      ];
      ghost.animate(frames, duration).onfinish = () => ghost.remove();
    }
  }
}
