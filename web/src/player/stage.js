// Arranges the panels of a step, with a key to their marks. It knows kinds of panel, and no problem.

import { BallsView } from "./balls.js";
import { clamp, el, fill } from "../shared/dom.js";
import { GridView } from "./grid.js";
import { RULER } from "./grid-canvas.js";
import { PositionsView } from "./positions.js";
import { Replay } from "./replay.js";

/** @import { GridPanel, Panel, Room, Show } from "../shared/types.js" */

const GAP = 20;
const TITLE_HEIGHT = 26;
const NARROW = 460;

/** The sizes that hold through a whole trace, so that nothing jumps from step to step. */
export class Extents {
  /** @param {Show} show */
  constructor({ trace: { steps } }) {
    const replay = new Replay(steps);
    // Tiles only go, and a table only fills.
    const fullest = replay.panels(0)[0].type === "table" ? steps.length - 1 : 0;
    this.widest = new Map(replay.panels(fullest).map((panel) => [panel.id, panel]));
    this.longestRow = 0;
    this.highestArc = 0;
    for (const panel of /** @type {Panel[]} */ (steps.flatMap((step) => step.state.panels))) {
      if (panel.type !== "balls") continue;
      if (panel.balls.length > this.longestRow)
        this.longestRow = Math.max(this.longestRow, [...panel.balls].length);
      for (const { height } of panel.arcs ?? []) this.highestArc = Math.max(this.highestArc, height);
    }
  }
}

export class Stage {
  #show;
  #extents;
  #isPrinted;
  #arranged = "";
  #panes = el("div", { class: "panes" });
  #key = el("div", { class: "key" });
  /** @type {Map<string, {box: HTMLElement, title: HTMLElement, view: GridView | BallsView | PositionsView}>} */
  #views = new Map();
  node = el("div", { class: "stage" }, this.#panes, this.#key);

  /**
   * @param {Show} show
   * @param {Extents} extents
   * @param {boolean} isPrinted
   */
  constructor(show, extents, isPrinted) {
    this.#show = show;
    this.#extents = extents;
    this.#isPrinted = isPrinted;
    this.node.style.setProperty("--highest", String(extents.highestArc));
  }

  /**
   * @param {Panel[]} panels
   * @param {number} duration Of the movement from the step before, or 0 for none.
   * @param {Room} room For the grids.
   */
  update(panels, duration, { width, height }) {
    const panes = this.#arrange(panels);
    this.#fillKey(panels);

    const isStacked =
      width < NARROW &&
      !this.#isPrinted &&
      panes.some(([first]) => first.type === "positions" || (first.type === "table" && first.columns > 5));
    this.#panes.classList.toggle("stacked", isStacked);
    const paneWidth = isStacked ? width : (width + GAP) / panes.length - GAP;
    const hasRow = panels.some(({ id }) => id === "row");

    /** @type {GridView | undefined} */
    let above;
    for (const panel of panels) {
      const { title, view } = this.#view(panel);
      title.textContent = panel.title;
      if (panel.type === "balls" && view instanceof BallsView) view.update(panel, duration);
      if (panel.type === "positions" && view instanceof PositionsView) view.update(panel);
      if ("cells" in panel && view instanceof GridView) {
        // The one-row form takes about as much as one more row of the table.
        const spare = height - TITLE_HEIGHT - RULER - (hasRow ? TITLE_HEIGHT + RULER + 14 : 0);
        const rowHeight = hasRow ? Math.max(34, spare / (panel.rows + 1)) : 0;
        const gridRoom = { width: paneWidth, height: RULER + (panel.id === "row" ? 34 : spare - rowHeight) };
        view.update(panel, gridRoom, duration, panel.id === "row" ? above?.window : undefined);
        above = view;
      }
    }
  }

  /**
   * The room for the grids.
   * @param {number} inSight The height that the window has for the stage, if the layout gives it none.
   */
  measure(inSight) {
    const isFixed = getComputedStyle(this.#panes).contain === "size";
    return {
      width: this.#panes.clientWidth,
      height: isFixed ? this.#panes.clientHeight : clamp(inSight - 50, 260, 560),
    };
  }

  /**
   * Rows of balls go on top. Under them the first panel has a pane to itself, and the rest share another.
   * The one-row form stays under its table.
   * @param {Panel[]} panels
   */
  #arrange(panels) {
    const [first, ...rest] = panels.filter(({ type }) => type !== "balls");
    const panes = !first ? [] : rest[0]?.id === "row" || !rest.length ? [[first, ...rest]] : [[first], rest];
    const arrangement = panels.map(({ id }) => id).join();
    if (arrangement !== this.#arranged) {
      const boxes = (/** @type {Panel[]} */ some) => some.map((panel) => this.#view(panel).box);
      fill(this.#panes, ...panes.map((pane) => el("div", { class: "pane" }, ...boxes(pane))));
      fill(this.node, ...boxes(panels.filter(({ type }) => type === "balls")), this.#panes, this.#key);
      this.#panes.classList.toggle("lists", first?.type === "positions");
      this.node.classList.toggle("with-balls", panels[0].type === "balls");
      this.#arranged = arrangement;
    }
    return panes;
  }

  /** @param {Panel} panel */
  #view(panel) {
    const known = this.#views.get(panel.id);
    if (known) return known;
    const [show, extents, title] = [this.#show, this.#extents, el("h3")];
    const view =
      panel.type === "balls"
        ? new BallsView(show.trace.colours, extents.longestRow, { meanings: new Map(show.roles) })
        : panel.type === "positions"
          ? new PositionsView(show, this.#isPrinted)
          : new GridView(
              show,
              /** @type {GridPanel} */ (extents.widest.get(panel.id) ?? panel),
              this.#isPrinted,
            );
    const made = {
      box: el("div", { class: `panel of-${panel.type}`, "data-panel": panel.id }, title, view.node),
      title,
      view,
    };
    this.#views.set(panel.id, made);
    return made;
  }

  /** @param {Panel[]} panels */
  #fillKey(panels) {
    const used = new Set();
    for (const panel of panels) {
      if ("marks" in panel) for (const { role } of panel.marks) used.add(role);
      else for (const { status } of panel.entries) used.add(status);
    }
    const roles = this.#show.roles.filter(([role]) => used.has(role));
    const statuses = this.#show.statuses.filter(([status]) => used.has(status));
    fill(
      this.#key,
      ...roles.map(([role, meaning]) => el("span", {}, el("i", { "data-role": role }), meaning)),
      ...statuses.map(([status, sign, meaning]) =>
        el(
          "span",
          { "data-status": status },
          el("b", { class: "sign", "aria-hidden": "true" }, sign),
          meaning,
        ),
      ),
    );
  }
}
