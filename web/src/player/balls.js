// A row of balls. Between two steps, new balls drop in, those that go pop, and the rest slide.

import { arch, spokenArc } from "./arcs.js";
import { around, el, fill } from "../shared/dom.js";
import { colourOf } from "./replay.js";

/** @import { Balls, Span } from "../shared/types.js" */

const MOST_SHOWN = 120;

/**
 * @param {Record<string, string>} colours
 * @param {string} name
 */
export function ball(colours, name) {
  if (name === ".") return el("span", { class: "ball" }, "•");
  return el("span", { class: "ball", "data-colour": colourOf(colours, name) }, name);
}

export class BallsView {
  #colours;
  #meanings;
  #gap;
  /** @type {{length: number, start: number, marks: Span[], slots: HTMLElement[]}} */
  #shown = { length: 0, start: 0, marks: [], slots: [] };
  node = el("div", { class: "balls" });

  /**
   * @param {Record<string, string>} colours
   * @param {number} longest The most balls that it will hold, so that they keep one size throughout.
   * @param {{meanings?: Map<string, string>, gap?: (at: number) => HTMLElement}} options
   *   `gap` makes a control for the place before a ball. A row with no controls is one picture to a screen reader.
   */
  constructor(colours, longest, { meanings, gap }) {
    this.#colours = colours;
    this.#meanings = meanings;
    this.#gap = gap;
    this.node.style.setProperty("--longest", String(Math.max(longest, 8)));
    if (!gap) this.node.role = "img";
  }

  /**
   * @param {Balls} row
   * @param {number} duration Of the movement from the row before, or 0 for none.
   */
  update({ balls, marks, arcs = [] }, duration) {
    const [names, before] = [[...balls], this.#shown];
    const [start, end] = around(
      marks[0]?.at ?? 0,
      names.length,
      this.#gap || arcs.length ? Infinity : MOST_SHOWN,
    );
    const places = duration ? before.slots.map((slot) => [slot.offsetLeft, slot.offsetTop]) : [];
    const slots = names.slice(start, end).map((name, index) => this.#slot(name, start + index, marks));
    const lastSlot = this.#gap && names.length > 0 && this.#slot(null, end, marks);
    const more = (/** @type {boolean} */ isCut) => isCut && el("span", { class: "aside" }, "…");
    fill(
      this.node,
      ...arcs.map((arc) => arch(arc, names, this.#colours)),
      more(start > 0),
      ...slots,
      lastSlot,
      more(end < names.length),
      !names.length && el("span", { class: "aside" }, "empty"),
    );
    const spoken = marks.map(
      (mark) =>
        `${mark.length ? names.slice(mark.at, mark.at + mark.length).join(" ") : "the gap"} at ${mark.at}: ${this.#meanings?.get(mark.role)}`,
    );
    if (!this.#gap)
      this.node.ariaLabel = [
        names.slice(start, end).join(" ") || "empty",
        ...spoken,
        ...arcs.map((arc) => spokenArc(arc, names)),
      ].join(". ");
    this.#shown = { length: names.length, start, marks, slots };
    if (arcs.length) this.#followArcs();
    else if (duration && start === before.start) this.#move(before, places, duration);
  }

  /** A row with arcs cannot wrap, so it scrolls, and keeps the current arc in sight. */
  #followArcs() {
    const { node } = this;
    node.classList.add("with-arcs");
    node.tabIndex = 0;
    const arc = node.querySelector(".arc[data-status=current]");
    if (arc instanceof HTMLElement)
      node.scrollLeft = arc.offsetLeft + (arc.offsetWidth - node.clientWidth) / 2;
  }

  /**
   * @param {string | null} name None for the place after the last ball.
   * @param {number} index
   * @param {Span[]} marks
   */
  #slot(name, index, marks) {
    const mark = marks.find(({ at, length }) => index >= at && index < at + length);
    const slot = el(
      "span",
      { class: "slot", "data-role": mark?.role },
      this.#gap?.(index),
      name && ball(this.#colours, name),
    );
    slot.classList.toggle("opens", index === mark?.at);
    slot.classList.toggle("closes", !!mark && index === mark.at + mark.length - 1);
    slot.classList.toggle(
      "after-gap",
      marks.some(({ at, length }) => at === index && !length),
    );
    slot.classList.toggle("end", !name);
    if (name) slot.dataset.index = String(index);
    return slot;
  }

  /**
   * @param {{length: number, start: number, marks: Span[], slots: HTMLElement[]}} before
   * @param {number[][]} places Where its slots stood.
   * @param {number} duration
   */
  #move(before, places, duration) {
    const { length, start, marks, slots } = this.#shown;
    const [grown, timing] = [length - before.length, { duration, easing: "cubic-bezier(.3, 0, .2, 1)" }];
    const added = marks.find(({ role }) => role === "new");
    const gone = before.marks.find(({ role, length }) => role === "going" && length === -grown);
    const change = gone ?? (added?.length === grown ? added : undefined);
    slots.forEach((slot, place) => {
      const index = start + place;
      if (added && index >= added.at && index < added.at + added.length) {
        slot.animate([{ transform: "translateY(-70%)", opacity: 0 }, {}], timing);
      } else if (change && index >= change.at && places[place - grown]) {
        const [left, top] = places[place - grown];
        const transform = `translate(${left - slot.offsetLeft}px, ${top - slot.offsetTop}px)`;
        slot.animate([{ transform }, { transform, offset: gone ? 0.35 : 0 }, { transform: "none" }], timing);
      }
    });
    for (
      let place = gone ? gone.at - start : 0;
      gone && place < gone.at - start + gone.length && places[place];
      place++
    ) {
      const ghost = el(
        "span",
        { class: "slot ghost", "aria-hidden": "true" },
        before.slots[place].querySelector(".ball"),
      );
      Object.assign(ghost.style, { left: `${places[place][0]}px`, top: `${places[place][1]}px` });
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
