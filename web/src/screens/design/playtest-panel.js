// The panel that playtests the draft. It requests a few games at a time, so that the user sees the report grow and
// can stop the test.

import { LatestRequest } from "../../client/api.js";
import { Work } from "../../client/work.js";
import { BOTS, chosenPlayer, skillField } from "../../components/bots.js";
import { button, el, engineHtml, inlineCode, setChildren } from "../../shared/dom.js";
import { linkTo } from "../../shared/link.js";
import { clamp } from "../../shared/numbers.js";

/** How long each request should take, in milliseconds. */
const REQUEST_MS = 250;

const GAME_COUNTS = [100, 1000, 10_000, 100_000];

/** @import { LinkFields } from "../../shared/link.js" */
/** @import { Bot, TestReply } from "../../generated/types.js" */

/**
 * @typedef {{level: string, bot: Bot, skill?: number, players?: string, target: number | null, so_far: string | null}}
 *   Test A test and its results.
 */

export class PlaytestPanel {
  /** The settings, and a list that holds the last test, if there was one. */
  #work = new Work("playtest", {
    bot: "greedy",
    games: "1000",
    target: "50",
    test: /** @type {Test[]} */ ([]),
  });
  #skillWork = new Work("skill", { skill: "0.5" });
  #request = new LatestRequest();
  #requireLevel;
  #fittedPlayers;
  #botMenu = el("select", {}, ...BOTS.map((bot) => el("option", {}, bot)));
  #skill = skillField(this.#botMenu, this.#skillWork.state.skill);
  #gamesMenu = el(
    "select",
    {},
    ...GAME_COUNTS.map((value) => el("option", { value }, value.toLocaleString("en"))),
  );
  #target = el("input", { type: "number", min: 1, max: 100, "data-own-undo": true });
  #testButton = button("Test", () => (this.#isRunning ? this.#stop() : this.#run()), "primary");
  #progress = el("progress", { "aria-label": "Games played", hidden: true });
  #status = el("p", { class: "aside", role: "status" });
  #result = el("div", { class: "result" });
  #isRunning = false;
  /** @type {string | null | undefined} The level as TOML. It is null if the level has an error, and undefined at first. */
  #level;
  node;

  /**
   * @param {() => Promise<string | null>} requireLevel Returns the level's file, or says why there is none.
   * @param {(fields: LinkFields) => void} play Opens the level's game with these further fields in the link.
   * @param {() => string | undefined} fittedPlayers Returns the file of a model of players, if the user has one.
   */
  constructor(requireLevel, play, fittedPlayers) {
    this.#fittedPlayers = fittedPlayers;
    this.#requireLevel = requireLevel;
    const fields = { bot: this.#botMenu, games: this.#gamesMenu, target: this.#target };
    for (const key of /** @type {const} */ (["bot", "games", "target"])) {
      fields[key].value = this.#work.state[key];
      fields[key].addEventListener("input", () => this.#work.amend({ [key]: fields[key].value }));
    }
    this.#skill.update();
    this.#skill.input.oninput = () => this.#skillWork.amend({ skill: this.#skill.input.value });
    const watchBot = () => play({ ...chosenPlayer(this.#botMenu, this.#skill.input) });
    const tools = [
      el("label", {}, "Bot ", this.#botMenu),
      this.#skill.node,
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
    this.#showLastReport();
  }

  /** @param {string | null} level */
  setLevel(level) {
    if (level === this.#level) return;
    if (this.#isRunning) this.#stop();
    this.#level = level;
    this.#markIfStale();
  }

  #markIfStale() {
    const [test] = this.#work.state.test;
    const isStale = this.#result.hasChildNodes() && this.#level !== undefined && test.level !== this.#level;
    this.#result.classList.toggle("stale", isStale);
    this.#status.textContent = isStale ? "The level has changed since this test." : "";
  }

  /** Only the results are stored, so the engine has to draw them again. */
  async #showLastReport() {
    const [test] = this.#work.state.test;
    const reply = test && (await this.#request.send({ ...test, ask: "test", games: 0 }, () => {}));
    if (reply) this.#showReport(reply, test);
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
    const level = await this.#requireLevel();
    const player = chosenPlayer(this.#botMenu, this.#skill.input) ?? { bot: "greedy" };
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
    let quickestMs = Infinity;
    // The engine keeps no state, so each request carries the results of the earlier requests.
    /** @type {string | null} */
    let soFar = null;
    while (played < total) {
      const start = performance.now();
      // A prediction plays games of its own, so only the last request asks for it.
      const players = played + games === total ? this.#fittedPlayers() : undefined;
      /** @type {TestReply | null} */
      const reply = await this.#request.send(
        { ask: "test", level, ...player, players, target, games, so_far: soFar },
        showError,
      );
      if (!reply) return;
      played = reply.report.games;
      soFar = reply.so_far;
      // Size the next batch so that it takes about `REQUEST_MS` more than the quickest one. On a slow connection
      // even one game takes longer than `REQUEST_MS`, and the batches must still grow.
      const elapsedMs = performance.now() - start + 1;
      quickestMs = Math.min(quickestMs, elapsedMs);
      games = clamp(
        Math.round((games * (quickestMs + REQUEST_MS)) / elapsedMs),
        1,
        Math.min(20 * games, total - played),
      );
      this.#progress.value = played;
      const test = { level, ...player, players, target, so_far: soFar };
      this.#work.amend({ test: [test] });
      this.#showReport(reply, test);
    }
    this.#setRunning(false);
    // Announce the win rate to screen readers.
    this.#status.append(
      el("span", { class: "visually-hidden" }, this.#result.querySelector("dd")?.textContent),
    );
  }

  /** @type {(reply: TestReply, test: Test) => void} */
  #showReport(reply, { level, bot, skill }) {
    const lostGame = reply.report.lost_game;
    setChildren(this.#result, engineHtml(reply.html));
    const href = lostGame && linkTo({ view: "levels", text: level, seed: lostGame.seed, bot, skill });
    if (href) this.#result.append(el("a", { class: "button", href }, "Watch a lost game"));
    this.#markIfStale();
  }
}
