// A text box whose text is the field `text` of some work, so that typing is stored and can be undone.

import { el } from "../shared/dom.js";

/** @import { Work } from "../client/work.js" */

/** Typing after a pause of this length is a new step for Undo. */
const PAUSE_MS = 1000;

/**
 * @param {Work<any>} work
 * @param {Parameters<typeof el>[1]} attributes
 */
export function textBox(work, attributes) {
  const box = el("textarea", {
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    ...attributes,
  });
  let step = { inputType: "", time: 0 };
  box.addEventListener("beforeinput", ({ inputType, timeStamp }) => {
    const replacesSelection = box.selectionStart !== box.selectionEnd;
    const continues = inputType === step.inputType && timeStamp - step.time < PAUSE_MS && !replacesSelection;
    if (continues) step.time = timeStamp;
    else step = { inputType, time: timeStamp };
  });
  box.addEventListener("input", () => work.change({ text: box.value }, step));

  const update = () => {
    // A text box has only `\n` as a line end.
    const text = work.state.text.replace(/\r\n?/g, "\n");
    const old = box.value;
    if (text === old) return;
    box.value = text;
    if (document.activeElement !== box) return;
    // Put the caret where the change ends, as the browser's own undo does.
    let kept = 0;
    while (kept < text.length && text.at(-1 - kept) === old.at(-1 - kept)) kept++;
    box.setSelectionRange(text.length - kept, text.length - kept);
  };
  work.addEventListener("change", update);
  update();
  return box;
}

/**
 * Moves the focus and the caret to an error. It selects nothing, because the user's next key would replace that.
 * @param {HTMLTextAreaElement} box
 * @param {number} line Counted from 1.
 * @param {number} column In characters, counted from 1.
 */
export function showErrorPosition(box, line, column) {
  const lines = box.value.split("\n");
  const lineStart = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const offset = [...lines.slice(0, line - 1), lineStart].join("\n").length;
  box.ariaInvalid = "true";
  // A browser scrolls the box to the caret when the box gets the focus.
  box.setSelectionRange(offset, offset);
  box.focus();
  return offset;
}
