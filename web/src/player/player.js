// The player: where a trace stands, and the views that show it.

import { CodeView } from "./code.js";
import { Controls, SPEEDS } from "./controls.js";
import { button, clamp, copy, el, fill, motion, toast } from "../shared/dom.js";
import { fillHandout } from "./handout.js";
import { press } from "./keys.js";
import { currentLink, updateLink } from "../shared/link.js";
import { narration, place, variables } from "./narration.js";
import { Replay } from "./replay.js";
import { Extents, Stage } from "./stage.js";
import { StepList } from "./step-list.js";

/** @import { Show, Step } from "../shared/types.js" */

const MILLISECONDS_A_STEP = 1400;
const MOVEMENT = 520;

export class Player {
  index = 0;
  speed = SPEEDS.indexOf(1);
  isPlaying = false;
  #timer = 0;
  #replay;
  #stage;
  #controls;
  #narration = el("div", { class: "narration card", tabindex: 0, role: "group", "aria-label": "Narration" });
  #echo = el("div", { class: "line echo", "aria-hidden": "true" });
  #variables = el("div", { class: "variables" });
  #spoken = el("div", { class: "unseen", "aria-live": "polite", "aria-atomic": "true" });
  #handout = el("div", { class: "handout" });
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #fittedSize = "";

  /** @param {Show} show */
  constructor(show) {
    const extents = new Extents(show);
    this.show = show;
    this.last = show.trace.steps.length - 1;
    this.#replay = new Replay(show.trace.steps);
    this.#stage = new Stage(show, extents, false);
    this.#stage.node.classList.add("card");
    this.#controls = new Controls(this);
    this.code = new CodeView(show.code, (line) => this.runTo(line));
    this.steps = new StepList(show.trace, (index) => this.seek(index));
    this.node = el(
      "section",
      { class: "player", tabindex: -1, "aria-label": show.trace.title },
      el("div", { class: "scene" }, this.#narration, this.#echo, this.#stage.node),
      el(
        "div",
        { class: "source" },
        el("div", { class: "code card" }, this.code.node, this.#variables),
        el("div", { class: "steps card" }, this.steps.node),
      ),
      this.#controls.node,
      this.#spoken,
    );

    this.#controls.node.addEventListener("click", () => this.reveal(), { once: true });

    const options = { signal: this.#listening.signal };
    const prepareHandout = () => this.#handout.childElementCount || fillHandout(this.#handout, show, extents);
    document.addEventListener("keydown", (event) => press(this, event), options);
    document.addEventListener(
      "fullscreenchange",
      () => document.fullscreenElement || this.present(false),
      options,
    );
    addEventListener("themechange", () => this.#draw(0), options);
    addEventListener("beforeprint", prepareHandout, options);
    matchMedia("print").addEventListener("change", prepareHandout, options);
    document.body.append(this.#handout);
    document.body.classList.add("has-handout");
    this.#resizing.observe(this.node);
  }

  close() {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#resizing.disconnect();
    this.#handout.remove();
    document.body.classList.remove("has-handout");
    this.present(false);
  }

  /** @param {string | undefined} number Of a step, as a link has it. The player must be in the document. */
  open(number) {
    this.#fit();
    this.seek((Math.trunc(Number(number)) || 0) - this.show.trace.first_step);
    if (this.index > 0) this.reveal();
  }

  /** Brings the scene into sight, where the window is too small for the whole player. */
  reveal() {
    if (innerHeight < this.node.getBoundingClientRect().bottom) this.node.scrollIntoView();
  }

  /**
   * Goes to a step, and stops there.
   * @param {number} index
   */
  seek(index) {
    this.isPlaying = false;
    this.#go(index);
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    this.#go(!this.isPlaying ? this.index : this.index === this.last ? 0 : this.index + 1);
  }

  stepOver() {
    const { depth } = this.show.trace.steps[this.index].state;
    this.seek(this.#find((step) => step.state.depth <= depth) ?? this.last);
  }

  stepOut() {
    const { depth } = this.show.trace.steps[this.index].state;
    this.seek(this.#find((step) => step.state.depth < depth) ?? this.last);
  }

  /** @param {number} line */
  runTo(line) {
    // No step runs a `def`, but one who clicks on it wants the call.
    const wanted = this.show.code[line - 1][0][1] === "def" ? line + 1 : line;
    const runs = (/** @type {Step} */ step) => step.lines.includes(wanted);
    const [next, first] = [this.#find(runs), this.#find(runs, 0)];
    if (next == null)
      toast(
        first == null
          ? `No step runs line ${line}.`
          : `No later step runs line ${line}, so this is the first that does.`,
      );
    this.seek(next ?? first ?? this.index);
  }

  /** @param {number} speed An index of `SPEEDS`. */
  setSpeed(speed) {
    this.speed = clamp(speed, 0, SPEEDS.length - 1);
    this.#go(this.index);
  }

  copyLink() {
    return copy(currentLink().href, "a link to this step");
  }

  /** @param {boolean} [wanted] By default, the opposite of how it is. */
  present(wanted) {
    const isPresenting = document.documentElement.classList.toggle("presenting", wanted);
    if (isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  /** @param {(step: Step) => boolean} isWanted */
  #find(isWanted, from = this.index + 1) {
    const found = this.show.trace.steps.findIndex((step, index) => index >= from && isWanted(step));
    return found < 0 ? null : found;
  }

  /** @param {number} wanted */
  #go(wanted) {
    const [{ trace }, before] = [this.show, this.index];
    this.index = clamp(wanted, 0, this.last);
    const step = trace.steps[this.index];
    const pause = (MILLISECONDS_A_STEP * (step.insight ? 2 : 1)) / SPEEDS[this.speed];
    this.isPlaying &&= this.index < this.last;
    clearTimeout(this.#timer);
    if (this.isPlaying) this.#timer = setTimeout(() => this.#go(this.index + 1), pause);

    this.#narrate(this.index);
    fill(this.#echo, ...this.code.copyOf(step.last_line));
    fill(this.#variables, ...variables(step));
    this.#controls.update();
    this.#draw(
      this.index === before + 1 ? motion(this.isPlaying ? Math.min(MOVEMENT, pause * 0.8) : MOVEMENT) : 0,
    );
    // While it plays there is time for a title at most.
    const all = [
      place(trace, this.index),
      step.title,
      ...[...this.#narration.querySelectorAll("p")].map((text) => text.textContent),
    ];
    const words = this.isPlaying ? (pause >= 1000 ? step.title : "") : all.join("\n");
    if (this.#spoken.textContent !== words) this.#spoken.textContent = words;
    updateLink({ step: trace.first_step + this.index });
  }

  /** @param {number} index */
  #narrate(index) {
    const toSummary = () => {
      this.present(false);
      document.querySelector(".summary")?.scrollIntoView({ behavior: motion(1) ? "smooth" : "instant" });
    };
    const [title, ...words] = narration(this.show, index);
    if (index === this.last && title instanceof Element)
      title.prepend(button("Takeaways ↓", toSummary, "small"));
    fill(this.#narration, title, ...words);
  }

  /** Gives the narration the height of its longest steps, so that the board does not jump between them. */
  #fit() {
    const { steps } = this.show.trace;
    const size = [this.node.offsetWidth, innerHeight, getComputedStyle(this.node).fontSize].join();
    if (size !== this.#fittedSize) {
      const length = (/** @type {Step} */ step) => step.title.length + step.explanation.length;
      const longest = steps.reduce(
        (best, step, index) => (index < this.last && length(step) > length(steps[best]) ? index : best),
        Math.min(1, this.last),
      );
      // The first step and the last may be much longer, and are given their room only when they show.
      const indexes = [
        longest,
        ...steps.flatMap((step, index) => (step.insight && index && index < this.last ? [index] : [])),
      ];
      this.#narration.style.minHeight = "";
      const heights = indexes.map((index) => {
        this.#narrate(index);
        return this.#narration.offsetHeight;
      });
      this.#narration.style.minHeight = `${Math.max(...heights) + 1}px`;
      this.#narrate(this.index);
      this.#fittedSize = size;
    }
    this.#draw(0);
  }

  /** @param {number} duration */
  #draw(duration) {
    if (!this.node.offsetWidth) return;
    // What measures the page goes first, while little has changed and a layout is cheap.
    this.code.update(this.show.trace.steps[this.index]);
    const above = this.#stage.node.getBoundingClientRect().top - this.node.getBoundingClientRect().top;
    const room = this.#stage.measure(innerHeight - above - this.#controls.node.offsetHeight);
    this.#stage.update(this.#replay.panels(this.index), duration, room);
    this.steps.update(this.index);
  }
}
