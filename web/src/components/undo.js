// The Undo and Redo buttons of a screen or a dialog, and their keys.

import { button, el, toast } from "../shared/dom.js";

/** @import { Work } from "../client/work.js" */

/**
 * Returns the buttons that undo and redo changes to some work. Ctrl-Z, Ctrl-Shift-Z and Ctrl-Y press them, also in a
 * text field, since typing is part of the same history. A field outside the history has `data-own-undo`.
 * @param {Work<any>} work
 * @param {HTMLElement | AbortSignal} scope The keys work inside this element, or anywhere until this signal aborts.
 */
export function undoButtons(work, scope) {
  const undo = Object.assign(
    button("Undo", () => work.undo()),
    { title: "Undo (Ctrl-Z)" },
  );
  const redo = Object.assign(
    button("Redo", () => work.redo()),
    { title: "Redo (Ctrl-Y)" },
  );
  const update = () => {
    undo.ariaDisabled = String(!work.canUndo);
    redo.ariaDisabled = String(!work.canRedo);
  };
  work.addEventListener("change", update);
  update();

  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && event.target.closest("[data-own-undo]")) return;
    // With a layout that has no Latin letters, the key's position decides.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    const control = { z: event.shiftKey ? redo : undo, y: redo }[letter.toLowerCase()];
    if (!control) return;
    event.preventDefault();
    control.click();
  };
  if (scope instanceof AbortSignal) {
    // The screen behind a dialog must not change unseen.
    const onScreenKey = (/** @type {KeyboardEvent} */ event) =>
      document.querySelector("dialog[open]") || onKeyDown(event);
    document.addEventListener("keydown", onScreenKey, { signal: scope });
  } else scope.addEventListener("keydown", onKeyDown);
  return el("span", { class: "tools undo" }, undo, redo);
}

/**
 * Tells the user that replaced work is not lost.
 * @param {string} description Such as "your game".
 */
export function offerUndo(description) {
  toast(`Undo brings back ${description}.`);
}
