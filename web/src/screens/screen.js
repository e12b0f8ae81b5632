// The type that every screen has. Only the type checker reads this file.

/**
 * @typedef {object} Screen
 * @property {HTMLElement} node The content of the page while the screen is open.
 * @property {() => void} [close] Stops the screen's requests, timers and listeners when the user leaves.
 */

export {};
