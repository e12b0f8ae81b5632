// The panel that playtests the draft. It requests a few games at a time, so that the user sees the report grow and
// can stop the test.

import { LatestRequest } from "../../client/api.js";
import { BOTS, chosenBot } from "../../components/bots.js";
import { button, el, inlineCode, setChildren } from "../../shared/dom.js";
import { linkTo } from "../../shared/link.js";
import { clamp } from "../../shared/numbers.js";

/** How long each request should take, in milliseconds. */
const REQUEST_MS = 250;

/** @import { TestReply } from "../../generated/types.js" */

/**
 * The last report. It is kept outside the panel, so that it is still there after the user has watched a game.
 * @type {{reply: TestReply, level: string, bot: string} | null}
 */
let lastReport = null;

export class PlaytestPanel {
  #request = new LatestRequest();
  #botMenu = el("select", {}, ...BOTS.map((bot) => el("option", { selected: bot === "greedy" }, bot)));
  #gamesMenu = el(
    "select",
    {},
    ...[100, 1000, 10_000, 100_000].map((value) =>
      el("option", { value, selected: value === 1000 }, value.toLocaleString("en")),
    ),
  );
  #target = el("input", { type: "number", min: 1, max: 100, value: 50 });
  #testButton = button("Test", () => (this.#isRunning ? this.#stop() : this.#run()), "primary");
  #progress = el("progress", { "aria-label": "Games played", hidden: true });
  #status = el("p", { class: "aside", role: "status" });
  #result = el("div", { class: "result" });
  #isRunning = false;
  /** @type {string | null} The level as TOML, or null if the level has an error. */
  #level = null;
  /** @type {string | null} The level that the visible report describes. */
  #testedLevel = null;
  node;

  constructor() {
    const watchBot = () =>
      this.#level &&
      (location.hash = linkTo({ view: "levels", text: this.#level, bot: this.#botMenu.value }));
    const tools = [
      el("label", {}, "Bot ", this.#botMenu),
      el("label", {}, "Games ", this.#gamesMenu),
      el("label", {}, "Target win rate, % ", this.#target),
      this.#testButton,
      button("Watch the bot play", watchBot),
    ];
    this.node = el(
      "section",
      { class: "card playtest-panel" },
      el("h2", {}, "How hard is it?"),
      el("div", { class: "tools" }, ...tools),
      this.#progress,
      this.#status,
      this.#result,
      el(
        "p",
        { class: "aside" },
        "Use a bot's win rate to compare levels. People will win at a different rate.",
      ),
    );
    if (lastReport) {
      this.#showReport(lastReport.reply, lastReport.level, lastReport.bot);
      this.#botMenu.value = lastReport.bot;
    }
  }

  /** @param {string | null} level */
  setLevel(level) {
    if (level !== this.#level) this.#stop();
    this.#level = level;
    for (const control of this.node.querySelectorAll(".tools button")) control.ariaDisabled = String(!level);
    const isStale = this.#testedLevel !== null && this.#testedLevel !== level;
    this.#result.classList.toggle("stale", isStale);
    this.#status.textContent = isStale ? "The level has changed since this test." : "";
  }

  close() {
    this.#stop();
  }

  #stop() {
    this.#request.cancel();
    this.#setRunning(false);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    this.#isRunning = isRunning;
    this.#progress.hidden = !isRunning;
    this.#testButton.textContent = isRunning ? "Stop" : "Test";
  }

  async #run() {
    const level = this.#level;
    const bot = chosenBot(this.#botMenu) ?? "greedy";
    const total = Number(this.#gamesMenu.value);
    if (!level) return;
    const target = this.#target.value ? this.#target.valueAsNumber / 100 : null;
    const showError = (/** @type {{message: string}} */ { message }) => {
      this.#stop();
      setChildren(this.#status, el("b", {}, "Error: "), ...inlineCode(message));
    };
    this.#setRunning(true);
    this.#status.textContent = "";
    Object.assign(this.#progress, { max: total, value: 0 });
    let played = 0;
    let games = 4;
    // The engine keeps no state, so each request carries the results of the earlier requests.
    /** @type {string | null} */
    let soFar = null;
    while (played < total) {
      const start = performance.now();
      /** @type {TestReply | null} */
      const reply = await this.#request.send(
        { ask: "test", level, bot, target, games, so_far: soFar },
        showError,
      );
      if (!reply) return;
      played = reply.report.games;
      soFar = reply.so_far;
      // Size the next batch so that it takes about `REQUEST_MS`.
      games = clamp(
        Math.round((games * REQUEST_MS) / (performance.now() - start + 1)),
        1,
        Math.min(20 * games, total - played),
      );
      this.#progress.value = played;
      this.#showReport(reply, level, bot);
    }
    this.#setRunning(false);
    // Announce the win rate to screen readers.
    this.#status.append(
      el("span", { class: "visually-hidden" }, this.#result.querySelector("dd")?.textContent),
    );
  }

  /** @type {(reply: TestReply, level: string, bot: string) => void} */
  #showReport(reply, level, bot) {
    const html = reply.html;
    const lostGame = reply.report.lost_game;
    lastReport = { reply, level, bot };
    // eslint-disable-next-line no-restricted-properties -- The engine builds this HTML, with no user text.
    this.#result.innerHTML = html;
    const href = lostGame && linkTo({ view: "levels", text: level, seed: lostGame.seed, bot });
    if (href) this.#result.append(el("a", { class: "button", href }, "Watch a lost game"));
    this.#result.classList.remove("stale");
    this.#testedLevel = level;
  }
}
