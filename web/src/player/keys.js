// The player's keys, and the dialog that lists them.

import { button, el } from "../shared/dom.js";
import { HAS_ADDRESS } from "../shared/link.js";
import { switchTheme } from "../shared/theme-switch.js";

/** @import { Player } from "./player.js" */

/** @type {[shown: string, keys: string[], what: string, act: (player: Player, event: KeyboardEvent) => void][]} */
const ALL_KEYS = [
  ["Space", [" ", "k"], "Play or pause", (player) => player.toggle()],
  [
    "→",
    ["arrowright", "pagedown"],
    "Next step, or ten with Shift",
    (player, { shiftKey }) => player.seek(player.index + (shiftKey ? 10 : 1)),
  ],
  [
    "←",
    ["arrowleft", "pageup"],
    "Previous step, or ten with Shift",
    (player, { shiftKey }) => player.seek(player.index - (shiftKey ? 10 : 1)),
  ],
  ["O", ["o"], "Step over a call", (player) => player.stepOver()],
  ["U", ["u"], "Step out of this call", (player) => player.stepOut()],
  ["Home", ["home"], "First step", (player) => player.seek(0)],
  ["End", ["end"], "Last step", (player) => player.seek(player.last)],
  [
    "0 to 9",
    [..."0123456789"],
    "Scrub to that many tenths of the way",
    (player, { key }) => player.seek(Math.round((player.last * Number(key)) / 10)),
  ],
  ["+", ["+", "="], "Faster", (player) => player.setSpeed(player.speed + 1)],
  ["-", ["-"], "Slower", (player) => player.setSpeed(player.speed - 1)],
  [
    "L",
    ["l"],
    "Go to the code. Then ↑ and ↓ pick a line, and Enter runs to it",
    (player) => player.code.focus(),
  ],
  ["S", ["s"], "Go to the list of steps. Then ↑ and ↓ move in it", (player) => player.steps.node.focus()],
  ["C", ["c"], "Copy a link to this step", (player) => player.copyLink()],
  ["F", ["f"], "Present: large, and with nothing else on the screen", (player) => player.present()],
  ["T", ["t"], "Switch between light and dark", switchTheme],
  ["?", ["?"], "Show these keys", showKeys],
];
const KEYS = ALL_KEYS.filter(([shown]) => HAS_ADDRESS || shown !== "C");

/**
 * Whether a key belongs to the browser, or to the control that has the focus.
 * @param {KeyboardEvent} event
 */
export function isTaken({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return true;
  const owners =
    key === " "
      ? "button, summary, select, textarea, input:not([type=range])"
      : "select, textarea, input:not([type=range])";
  return target instanceof Element && !!target.closest(`dialog, ${owners}`);
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function press(player, event) {
  const found = KEYS.find(([, keys]) => keys.includes(event.key?.toLowerCase()));
  if (!found || isTaken(event)) return;
  event.preventDefault();
  found[3](player, event);
}

export function showKeys() {
  const rows = KEYS.flatMap(([shown, , what]) => [el("dt", {}, el("kbd", {}, shown)), el("dd", {}, what)]);
  const dialog = el(
    "dialog",
    { class: "card", "aria-label": "Keys" },
    el("h2", {}, "Keys"),
    el("dl", {}, ...rows),
  );
  dialog.append(button("Close", () => dialog.close()));
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
