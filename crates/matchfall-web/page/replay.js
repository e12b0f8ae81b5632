// Rebuilds the whole panels of any step. In a trace, a long list only says what changed since the step before.

/** @import { Panel, Step, Value } from "./types.js" */

const LISTS = ["cells", "marks", "entries"];

export class Replay {
  #steps;
  #applied = 0;
  /** @type {Map<string, {items: unknown[], isOwn: boolean}>} */
  #lists = new Map();

  /** @param {Step[]} steps */
  constructor(steps) {
    this.#steps = steps;
  }

  /**
   * Going forward costs what changed, and going back starts again. The lists are good until the next call.
   * @param {number} index
   * @returns {Panel[]}
   */
  panels(index) {
    if (index + 1 < this.#applied) this.#applied = 0;
    for (; this.#applied <= index; this.#applied++) {
      for (const panel of this.#steps[this.#applied].state.panels) this.#apply(panel);
    }
    return this.#steps[index].state.panels.map((panel) => {
      const lists = LISTS.filter((name) => name in panel).map((name) => [name, this.#own(panel.id + name)]);
      return { ...panel, ...Object.fromEntries(lists) };
    });
  }

  /** @param {Record<string, any>} panel */
  #apply(panel) {
    for (const name of LISTS) {
      const series = panel[name];
      if (Array.isArray(series)) {
        this.#lists.set(panel.id + name, { items: series, isOwn: false });
      } else if (series) {
        const items = this.#own(panel.id + name);
        items.length = series.length;
        for (const [place, item] of series.changes) items[place] = item;
      }
    }
  }

  /**
   * A flat copy that may be changed. It is made only when it is needed.
   * @param {string} key
   */
  #own(key) {
    const list = this.#lists.get(key) ?? { items: [], isOwn: true };
    if (!list.isOwn) Object.assign(list, { items: list.items.flat(), isOwn: true });
    return list.items;
  }
}

/**
 * A value in about `width` characters, with a long number rounded as in `2.3e58`.
 * @param {Value} value
 * @param {number} width
 */
export function label(value, width) {
  const text = String(value ?? "");
  if (text.length <= width) return text;
  const [, sign, digits] = /^(-?)(\d+)$/.exec(text) ?? [];
  if (!digits) return [...text].length > width ? `${[...text].slice(0, width - 1).join("")}…` : text;
  const rounded = Number(`${digits[0]}.${digits.slice(1, 12)}`).toExponential(width < 12 ? 1 : 5);
  const [mantissa, carry] = rounded.split("e");
  return `${sign}${mantissa}e${digits.length - 1 + Number(carry)}`;
}

/**
 * The colour of a tile or a ball.
 * @param {Record<string, string>} colours
 * @param {Value} name
 */
export function colourOf(colours, name) {
  return Object.hasOwn(colours, String(name)) ? colours[String(name)] : "grey";
}
