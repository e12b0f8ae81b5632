// Looks up the signs of a level's rules, and draws the things that have no picture of their own.

import { COLOURS } from "../generated/theme.js";
import { el } from "../shared/dom.js";

/** @import { Look, Place, SignInfo } from "../generated/types.js" */

/** @typedef {Record<string, string>} CellSigns A cell's sign in each layer. A layer that is absent has nothing there. */

/** The marks that say where pieces enter and leave. Any other mark shows its own symbol. */
const MARK_SYMBOLS = /** @type {Record<string, string>} */ ({ spawners: "▼", exits: "◎" });
const MARK_LAYERS = ["spawners", "exits", "flow"];

/** Any rules that use these signs for specials get the classic stripes and wrapper. */
const DRAWN_POWERS = "-|+";

/** @type {(signs: SignInfo[], layer: string, sign: string) => SignInfo | undefined} */
export const findSign = (signs, layer, sign) =>
  signs.find((known) => known.layer === layer && known.sign === sign);

/**
 * Whether a sign is a tile: a colour's letter, or `?` for a tile with a random colour.
 * @param {string} sign
 */
export const isTile = (sign) => COLOURS.includes(sign) || sign === "?";

/** @type {(className: string, look: Look, label: string) => HTMLElement} */
function thingElement(className, { fill, text, size, hits }, label) {
  const node = el("span", { class: className, "aria-hidden": "true" }, el("span", {}, label));
  const variables = { fill, text, height: size[0], width: size[1], strength: hits[0] / hits[1] };
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, String(value));
  return node;
}

/**
 * A short label, such as `Cra2` for a crate with two hit points.
 * @param {SignInfo} info
 */
const labelOf = ({ name, look }) => name.slice(0, 3) + (look && look.hits[1] > 1 ? look.hits[0] : "");

/**
 * @param {string} sign
 * @param {string} [power] The sign in the power layer, which makes a tile special.
 * @param {SignInfo[]} [signs]
 */
export function pieceElement(sign, power = ".", signs = []) {
  const info = findSign(signs, "board", sign);
  if (info?.look) return thingElement("piece thing", info.look, labelOf(info));
  const special = DRAWN_POWERS.includes(power) ? undefined : findSign(signs, "power", power);
  return el(
    "span",
    { class: "piece", "data-sign": sign, "data-power": power, "aria-hidden": "true" },
    el("span", {}, isTile(sign) && sign),
    special?.look && thingElement("badge", special.look, labelOf(special)),
  );
}

/**
 * The floors, covers and marks of a cell, apart from jelly and locks, which CSS draws.
 * @type {(cell: CellSigns, signs: SignInfo[]) => HTMLElement[]}
 */
export function decorations(cell, signs) {
  return Object.entries(cell).flatMap(([layer, sign]) => {
    const info = sign === "." ? undefined : findSign(signs, layer, sign);
    if (info && MARK_LAYERS.includes(layer)) {
      const symbol =
        (MARK_SYMBOLS[layer] ?? info.symbol) + (layer === "spawners" && sign !== "x" ? sign : "");
      return [el("span", { class: "mark", "data-mark": layer, "aria-hidden": "true" }, symbol)];
    }
    return info?.look && info.look.slot !== "piece"
      ? [thingElement(info.look.slot, info.look, labelOf(info))]
      : [];
  });
}

/**
 * Groups the cells of one layer into things. As in a level file, a large thing starts at the first cell that no earlier
 * one covers. Each result has the thing's sign and its places, from the top left.
 * @param {[Place, string][]} cells The places and their signs.
 * @param {(sign: string) => [number, number] | undefined} sizeOf
 * @returns {{sign: string, places: Place[]}[]}
 */
export function footprints(cells, sizeOf) {
  const free = new Map(cells.map(([place, sign]) => [String(place), sign]));
  const inReadingOrder = cells.toSorted(([one], [other]) => one[0] - other[0] || one[1] - other[1]);
  return inReadingOrder.flatMap(([place, sign]) => {
    if (!free.has(String(place))) return [];
    const places = placesOfThing(place, sizeOf(sign)).filter((part) => free.get(String(part)) === sign);
    for (const part of places) free.delete(String(part));
    return [{ sign, places }];
  });
}

/** @type {(topLeft: Place, size?: [number, number]) => Place[]} */
export const placesOfThing = ([top, left], [height, width] = [1, 1]) =>
  Array.from({ length: height * width }, (_, index) => [
    top + Math.floor(index / width),
    left + (index % width),
  ]);

/** @type {(rows: string[]) => [Place, string][]} */
export const cellsOf = (rows) =>
  rows.flatMap((signs, row) =>
    [...signs].map((sign, column) => /** @type {[Place, string]} */ ([[row, column], sign])),
  );
