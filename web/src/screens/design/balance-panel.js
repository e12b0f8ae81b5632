// The panel that tunes levels to a win rate, and fits a model to the results of real players. It sends one request for
// each level, so that the user sees the progress and can stop.

import { LatestRequest } from "../../client/api.js";
import { download } from "../../client/download.js";
import { bytesOf, upload } from "../../client/upload.js";
import { Work } from "../../client/work.js";
import { BOTS, chosenPlayer, skillField } from "../../components/bots.js";
import { filePicker, readText } from "../../components/file-picker.js";
import { errorNotice, noteNotice } from "../../components/notice.js";
import { button, el, engineHtml, setChildren } from "../../shared/dom.js";

/** @import { Observation, RatesReply, TuneReply } from "../../generated/types.js" */

/** The value of the menu's entry for the fitted model. */
const PLAYERS = "players";

/** @type {(label: string, multiple?: boolean) => [HTMLElement, HTMLInputElement]} */
function fileField(label, multiple = false) {
  const input = el("input", { type: "file", multiple });
  return [el("label", {}, `${label} `, input), input];
}

export class BalancePanel {
  /** A browser does not let a page keep the chosen files, but the results took time, so they survive a reload. */
  #work = new Work("balance", {
    audience: "greedy",
    skill: "0.5",
    target: "50",
    onlyMoves: false,
    players: "",
    observations: /** @type {Observation[]} */ ([]),
    tuned: /** @type {TuneReply[]} */ ([]),
    /** The draft's file before it was tuned. It is empty if files were tuned. */
    draft: "",
  });
  #requests = { run: new LatestRequest(), fit: new LatestRequest(), curve: new LatestRequest() };
  #draft;
  #levels = fileField("Level files", true);
  #curve = fileField("or a curve file");
  #rates = fileField("Players' results");
  #audienceMenu = el(
    "select",
    {},
    ...BOTS.map((value) => el("option", { value }, `the ${value} bot`)),
    el("option", { value: PLAYERS }, "your fitted players"),
  );
  #skill = skillField(this.#audienceMenu, this.#work.state.skill);
  #target = el("input", { type: "number", min: 1, max: 100, "data-own-undo": true });
  #onlyMoves = el("input", { type: "checkbox" });
  #progress = el("progress", { "aria-label": "Levels done" });
  #running = el(
    "div",
    { class: "tools", hidden: true },
    this.#progress,
    button("Stop", () => this.#stop()),
  );
  #notices = el("div", { class: "notices", "aria-live": "polite" });
  #tuning = el("div");
  #model = el("div");
  /** Increases when a run starts or stops, so that an older run ends itself. */
  #runId = 0;
  node = el(
    "details",
    { class: "card level-file balance-panel" },
    el("summary", {}, "Tune levels, and fit your players"),
  );

  /**
   * @param {object} draft
   * @param {() => Promise<string | null>} draft.text Returns the draft's file, or says why there is none.
   * @param {(text: string) => void} draft.apply Changes the draft to the level in a file.
   */
  constructor(draft) {
    this.#draft = draft;
    this.node.addEventListener("toggle", () => this.#build(), { once: true });
  }

  /** The file of the fitted model, or `undefined` if there is none. */
  get players() {
    return this.#work.state.players || undefined;
  }

  close() {
    this.#stop();
    for (const request of Object.values(this.#requests)) request.cancel();
  }

  #build() {
    const fields = { audience: this.#audienceMenu, skill: this.#skill.input, target: this.#target };
    for (const key of /** @type {const} */ (["audience", "skill", "target"])) {
      fields[key].value = this.#work.state[key];
      fields[key].addEventListener("input", () => this.#work.amend({ [key]: fields[key].value }));
    }
    this.#skill.update();
    this.#onlyMoves.checked = this.#work.state.onlyMoves;
    this.#onlyMoves.oninput = () => this.#work.amend({ onlyMoves: this.#onlyMoves.checked });
    const tools = (/** @type {Node[]} */ ...nodes) => el("div", { class: "tools" }, ...nodes);
    const aside = (/** @type {string} */ text) => el("p", { class: "aside" }, text);
    this.node.append(
      aside(
        "Choose the level files of your game, with its rules file if it has one. Without files, Tune uses the level above.",
      ),
      tools(this.#levels[0]),
      this.#running,
      this.#notices,
      el("h3", {}, "Tune"),
      tools(
        el("label", {}, "Win rate, % ", this.#target),
        this.#curve[0],
        el("label", {}, "for ", this.#audienceMenu),
        this.#skill.node,
        el("label", {}, this.#onlyMoves, " Change only the moves"),
        button("Tune", () => this.#tune(), "primary"),
      ),
      this.#tuning,
      el("h3", {}, "Fit your players"),
      aside("The results are a table with the columns level, attempts and wins, or level and win_rate."),
      tools(
        this.#rates[0],
        button("Fit", () => this.#fit(), "primary"),
        ...filePicker(
          (text) => this.#openModel(text),
          (message) => this.#fail(message),
          "Open a model",
        ),
      ),
      this.#model,
    );
    this.#showTuning();
    this.#showModel();
  }

  #stop() {
    this.#runId++;
    this.#requests.run.cancel();
    this.#running.hidden = true;
  }

  /** @param {string} message */
  #fail(message) {
    this.#stop();
    setChildren(this.#notices, errorNotice(message));
    this.#notices.scrollIntoView({ block: "nearest" });
    return null;
  }

  /**
   * Starts a run: reads the chosen levels, and finds each one's rate in a table.
   * @type {(table: File | undefined, isCurve: boolean) => Promise<RatesReply | null>}
   */
  async #start(table, isCurve) {
    this.#stop();
    setChildren(this.#notices);
    const runId = this.#runId;
    const read = async (/** @type {File} */ file) => ({
      file: file.name,
      text: await readText(file).catch((error) =>
        Promise.reject(new Error(`${file.name}: ${error.message}`)),
      ),
    });
    const draft = this.#levels[1].files?.length ? "" : await this.#draft.text();
    if (draft === null) return null;
    const request = await Promise.all([
      Promise.all([...(this.#levels[1].files ?? [])].map(read)),
      table && upload(table),
    ]).then(
      ([files, table]) => ({
        files: draft ? [{ file: "level.toml", text: draft }] : files,
        table,
        is_curve: isCurve,
      }),
      (error) => this.#fail(error.message),
    );
    if (!request || runId !== this.#runId) return null;
    const reply = await this.#requests.run.send({ ask: "rates", ...request }, ({ message }) =>
      this.#fail(message),
    );
    if (!reply) return null;
    setChildren(this.#notices, ...reply.notes.map(noteNotice));
    Object.assign(this.#progress, { max: reply.levels.length, value: 0 });
    this.#running.hidden = false;
    this.#running.scrollIntoView({ block: "nearest" });
    return reply;
  }

  async #tune() {
    const [curve] = this.#curve[1].files ?? [];
    const target = this.#target.valueAsNumber / 100;
    const audience = chosenPlayer(this.#audienceMenu, this.#skill.input) ?? { players: this.players };
    if (!curve && !(target > 0 && target <= 1))
      return this.#fail("type a win rate from 1 to 100, or choose a curve file");
    if ("players" in audience && !audience.players)
      return this.#fail("fit your players first, or open a model");
    const isDraft = !this.#levels[1].files?.length;
    const settings = { ...audience, only_moves: this.#onlyMoves.checked };
    const game = await this.#start(curve, true);
    if (!game) return null;
    const tuned = [];
    for (const { file, text, win_rate } of game.levels) {
      const reply = await this.#requests.run.send(
        { ask: "tune", file, level: text, rules: game.rules, target: win_rate ?? target, ...settings },
        ({ message }) => this.#fail(`${file}: ${message}`),
      );
      if (!reply) break;
      this.#progress.value = tuned.push(reply);
      this.#work.amend({ tuned: [...tuned], draft: isDraft ? text : "" });
    }
    if (tuned.length === game.levels.length) this.#stop();
    return this.#showTuning();
  }

  async #showTuning() {
    const { tuned, draft } = this.#work.state;
    const request = /** @type {const} */ ({ ask: "curve", levels: tuned });
    const reply =
      tuned.length > 0 && (await this.#requests.curve.send(request, ({ message }) => this.#fail(message)));
    if (!reply) return;
    const apply = async () => {
      if ([draft, tuned[0].text].includes((await this.#draft.text()) ?? "")) this.#draft.apply(tuned[0].text);
      else this.#fail("the level has changed since it was tuned, so tune it again");
    };
    const actions = [
      draft
        ? button("Use these values", apply)
        : button("Save the tuned levels as a zip file", () =>
            download("tuned-levels.zip", bytesOf(reply.zip)),
          ),
      button("Save the values as CSV", () => download("values.csv", reply.csv)),
    ];
    setChildren(this.#tuning, engineHtml(reply.html), el("div", { class: "tools" }, ...actions));
  }

  async #fit() {
    const [rates] = this.#rates[1].files ?? [];
    if (!rates || !this.#levels[1].files?.length)
      return this.#fail("choose the level files and the players' results first");
    const game = await this.#start(rates, false);
    if (!game) return null;
    const observations = [];
    for (const { file, text, win_rate, attempts } of game.levels) {
      const reply = await this.#requests.run.send(
        { ask: "profile", level: text, rules: game.rules },
        ({ message }) => this.#fail(`${file}: ${message}`),
      );
      if (!reply) return null;
      this.#progress.value = observations.push({
        file,
        win_rate: win_rate ?? 0,
        attempts,
        profile: reply.profile,
      });
    }
    this.#stop();
    this.#work.amend({ observations });
    return this.#showModel();
  }

  /** @param {string} text */
  async #openModel(text) {
    const reply = await this.#requests.fit.send({ ask: "players", players: text }, ({ message }) =>
      this.#fail(message),
    );
    if (!reply) return;
    setChildren(this.#notices);
    this.#work.amend({ players: text, observations: [] });
    await this.#showModel();
  }

  async #showModel() {
    const { observations, players } = this.#work.state;
    const onError = (/** @type {{message: string}} */ { message }) => void this.#fail(message);
    if (!observations.length && !players) return setChildren(this.#model);
    const reply = observations.length
      ? await this.#requests.fit.send({ ask: "fit", levels: observations }, onError)
      : await this.#requests.fit.send({ ask: "players", players }, onError);
    if (!reply) return;
    this.#work.amend({ players: reply.players });
    const forget = () => {
      this.#work.amend({ players: "", observations: [] });
      this.#showModel();
    };
    setChildren(
      this.#model,
      engineHtml(reply.html),
      el("p", { class: "aside" }, "“How hard is it?” now predicts your players' win rate too."),
      el(
        "div",
        { class: "tools" },
        button("Save the model", () => download("players.toml", reply.players)),
        button("Forget the model", forget),
      ),
    );
  }
}
