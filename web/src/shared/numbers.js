// Small helpers for numbers and ranges of indexes.

/**
 * Limits a value to a range. If `min` is greater than `max`, the result is `min`.
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function clamp(value, min, max) {
  return Math.max(min, Math.min(value, max));
}

/**
 * Chooses which part of a long list to show. Returns the start and the (exclusive) end of at most `maxCount`
 * indexes, with `focus` near their middle.
 * @param {number} focus
 * @param {number} length
 * @param {number} maxCount It may have a fraction, when it comes from a size in pixels.
 */
export function visibleRange(focus, length, maxCount) {
  // Adding 0.01 keeps a rounding error from dropping the last item.
  const count = Math.min(length, Math.max(1, Math.floor(maxCount + 0.01)));
  const start = clamp(focus - Math.floor(count / 2), 0, length - count);
  return [start, start + count];
}
