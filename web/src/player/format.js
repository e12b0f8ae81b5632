// How the player writes values and colours tiles.

/** @import { Value } from "../generated/types.js" */

/**
 * Writes a value in about `width` characters. Long text is shortened, and a long number is rounded, as in
 * `2.3e58`.
 * @param {Value} value
 * @param {number} width
 */
export function formatValue(value, width) {
  const text = String(value ?? "");
  if (text.length <= width) return text;
  const [, sign, digits] = /^(-?)(\d+)$/.exec(text) ?? [];
  if (!digits) return [...text].length > width ? `${[...text].slice(0, width - 1).join("")}…` : text;
  const rounded = Number(`${digits[0]}.${digits.slice(1, 12)}`).toExponential(width < 12 ? 1 : 5);
  const [mantissa, carry] = rounded.split("e");
  return `${sign}${mantissa}e${digits.length - 1 + Number(carry)}`;
}

/**
 * Returns the colour name of a tile or a ball, or grey if the trace gives it none.
 * @param {Record<string, string>} colours
 * @param {Value} name
 */
export function colourOf(colours, name) {
  return Object.hasOwn(colours, String(name)) ? colours[String(name)] : "grey";
}
