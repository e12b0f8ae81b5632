// Keyboard helpers for the player and the screens.

/**
 * The change of row and column for each arrow key.
 * @type {Record<string, number[]>}
 */
export const ARROW_OFFSETS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Whether a shortcut must ignore this key press, because the browser or the focused control uses it.
 * @param {KeyboardEvent} event
 */
export function isKeyReserved({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return true;
  const controlsThatUseKey =
    key === " "
      ? "button, summary, select, textarea, input:not([type=range])"
      : "select, textarea, input:not([type=range])";
  return target instanceof Element && !!target.closest(`dialog, ${controlsThatUseKey}`);
}
