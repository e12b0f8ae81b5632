// The bar of buttons, with the scrubber and the speed.

import { el, fill, icon, iconButton } from "../shared/dom.js";
import { HAS_ADDRESS } from "../shared/link.js";
import { showKeys } from "./keys.js";
import { place } from "./narration.js";

/** @import { Player } from "./player.js" */

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 32];

export class Controls {
  #player;
  #play;
  #scrubber;
  #speed;
  #counter = el("span", { class: "counter" });

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#play = iconButton("play", "Play", "Space", () => player.toggle());
    this.#scrubber = el("input", { type: "range", min: 0, max: player.last, "aria-label": "Step" });
    this.#scrubber.oninput = () => player.seek(this.#scrubber.valueAsNumber);
    this.#speed = el(
      "select",
      { "aria-label": "Speed", title: "Speed (+ and -)" },
      ...SPEEDS.map((speed) => el("option", {}, `${speed}×`)),
    );
    this.#speed.onchange = () => player.setSpeed(this.#speed.selectedIndex);
    this.node = el(
      "div",
      { class: "controls card" },
      el(
        "div",
        { class: "transport" },
        iconButton("first", "First step", "Home", () => player.seek(0)),
        iconButton("back", "Previous step", "←", () => player.seek(player.index - 1)),
        this.#play,
        iconButton("next", "Next step", "→", () => player.seek(player.index + 1)),
        iconButton("over", "Step over a call", "O", () => player.stepOver()),
        iconButton("last", "Last step", "End", () => player.seek(player.last)),
      ),
      el("div", { class: "scrubber" }, this.#scrubber, this.#counter),
      el(
        "div",
        { class: "extras" },
        this.#speed,
        HAS_ADDRESS && iconButton("link", "Copy a link to this step", "C", () => player.copyLink()),
        iconButton("present", "Present", "F", () => player.present()),
        iconButton("keys", "Keys", "?", showKeys),
      ),
    );
  }

  update() {
    const {
      index,
      isPlaying,
      speed,
      show: { trace },
    } = this.#player;
    const action = isPlaying ? "Pause" : "Play";
    if (this.#play.ariaLabel !== action) {
      Object.assign(fill(this.#play, icon(isPlaying ? "pause" : "play")), {
        ariaLabel: action,
        title: `${action} (Space)`,
      });
    }
    this.#scrubber.valueAsNumber = index;
    this.#scrubber.ariaValueText = place(trace, index);
    this.#counter.textContent = `${trace.first_step + index} / ${trace.total_steps}`;
    this.#counter.style.minWidth = `${2 * String(trace.total_steps).length + 2}ch`;
    this.#speed.selectedIndex = speed;
  }
}
