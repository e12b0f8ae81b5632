// A playtest of the level that is being designed. It asks for a few games at a time, so that the report grows in
// view and can be stopped.

import { Asker } from "../../app/api.js";
import { button, clamp, el, fill, prose } from "../../shared/dom.js";
import { linkTo } from "../../shared/link.js";

/** How long each request should take, in milliseconds. */
const TURN = 250;

export const BOTS = ["random", "greedy", "search"];

/** @typedef {{html: string, report: {lost_game: {seed: number} | null}}} Reply */

/** @type {[Reply, string, string] | null} The last report, with its level and bot, for a return from watching a game. */
let last = null;

export class Tester {
  #asker = new Asker();
  #bot = el("select", {}, ...BOTS.map((bot) => el("option", { selected: bot === "greedy" }, bot)));
  #games = el(
    "select",
    {},
    ...[100, 1000, 10_000, 100_000].map((value) =>
      el("option", { value, selected: value === 1000 }, value.toLocaleString("en")),
    ),
  );
  #target = el("input", { type: "number", min: 1, max: 100, value: 50 });
  #go = button("Test", () => (this.#isRunning ? this.#stop() : this.#run()), "primary");
  #progress = el("progress", { "aria-label": "Games played", hidden: true });
  #status = el("p", { class: "aside", role: "status" });
  #result = el("div", { class: "result" });
  #isRunning = false;
  /** @type {string | null} The level's file, unless it has a fault. */
  #level = null;
  /** @type {string | null} The level that the report is of. */
  #tested = null;
  node;

  constructor() {
    const watch = () =>
      this.#level && (location.hash = linkTo({ view: "levels", text: this.#level, bot: this.#bot.value }));
    const tools = [
      el("label", {}, "Bot ", this.#bot),
      el("label", {}, "Games ", this.#games),
      el("label", {}, "Wanted win rate, % ", this.#target),
      this.#go,
      button("Watch the bot play", watch),
    ];
    this.node = el(
      "section",
      { class: "card tester" },
      el("h2", {}, "How hard is it?"),
      el("div", { class: "tools" }, ...tools),
      this.#progress,
      this.#status,
      this.#result,
      el("p", { class: "aside" }, "A bot's win rate ranks levels. It is not a human's."),
    );
    if (last) {
      this.#show(...last);
      this.#bot.value = last[2];
    }
  }

  /** @param {string | null} level */
  setLevel(level) {
    if (level !== this.#level) this.#stop();
    this.#level = level;
    for (const control of this.node.querySelectorAll(".tools button")) control.ariaDisabled = String(!level);
    const isStale = this.#tested !== null && this.#tested !== level;
    this.#result.classList.toggle("stale", isStale);
    this.#status.textContent = isStale ? "The level has changed since this test." : "";
  }

  close() {
    this.#stop();
  }

  #stop() {
    this.#asker.cancel();
    this.#setRunning(false);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    [this.#isRunning, this.#progress.hidden] = [isRunning, !isRunning];
    this.#go.textContent = isRunning ? "Stop" : "Test";
  }

  async #run() {
    const [level, bot, total] = [this.#level, this.#bot.value, Number(this.#games.value)];
    if (!level) return;
    const target = this.#target.value ? this.#target.valueAsNumber / 100 : null;
    const fail = (/** @type {{message: string}} */ { message }) => {
      this.#stop();
      fill(this.#status, el("b", {}, "Error: "), ...prose(message));
    };
    this.#setRunning(true);
    this.#status.textContent = "";
    Object.assign(this.#progress, { max: total, value: 0 });
    for (let [played, games, soFar] = [0, 4, null]; played < total;) {
      const start = performance.now();
      const reply = await this.#asker.ask({ ask: "test", level, bot, target, games, so_far: soFar }, fail);
      if (!reply) return;
      [played, soFar] = [reply.report.games, reply.so_far];
      games = clamp(
        Math.round((games * TURN) / (performance.now() - start + 1)),
        1,
        Math.min(20 * games, total - played),
      );
      this.#progress.value = played;
      this.#show(reply, level, bot);
    }
    this.#setRunning(false);
    this.#status.append(el("span", { class: "unseen" }, this.#result.querySelector("dd")?.textContent));
  }

  /** @type {(reply: Reply, level: string, bot: string) => void} */
  #show(reply, level, bot) {
    const [html, lost] = [reply.html, reply.report.lost_game];
    last = [reply, level, bot];
    // eslint-disable-next-line no-restricted-properties -- The engine draws it, with figures and no user's text.
    this.#result.innerHTML = html;
    const href = lost && linkTo({ view: "levels", text: level, seed: lost.seed, bot });
    if (href) this.#result.append(el("a", { class: "button", href }, "Watch a lost game"));
    this.#result.classList.remove("stale");
    this.#tested = level;
  }
}
