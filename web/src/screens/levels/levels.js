// The screen for playing a match-three level. Every move goes to the engine, which holds the rules.

import { Asker } from "../../app/api.js";
import { button, el, fill } from "../../shared/dom.js";
import { isTaken } from "../../player/keys.js";
import { LevelBoard, piece } from "./level-board.js";
import { Hands, readPlace } from "./level-input.js";
import { LevelPicker } from "./level-picker.js";
import { updateLink } from "../../shared/link.js";
import { BOTS } from "../design/playtest-panel.js";

/** @import { LevelExample, LevelReply, Screen } from "../../shared/types.js" */

/** How long a solution or a bot points at each move before it makes it. */
const POINTING = 700;

const KEYS =
  "Click two neighbours, or drag one. Keys: arrows move, Space picks up, and an arrow then swaps. H hints, U undoes, R starts again, W watches.";

/** @param {string} move */
const placesOf = (move) => move.split("-").map(readPlace);

/**
 * @param {Record<string, string | undefined>} link
 * @returns {Screen}
 */
export function levelsScreen(link) {
  const [asker, node] = [new Asker(), el("div", { class: "levels" })];
  /** @type {Table | undefined} */
  let table;
  const fail = (/** @type {{message: string}} */ { message }) =>
    fill(node, el("p", { role: "alert" }, message));
  asker.ask({ ask: "levels" }, fail).then((reply) => reply && (table = new Table(node, reply.levels, link)));
  const close = () => {
    asker.cancel();
    table?.close();
  };
  return { node, close };
}

class Table {
  #asker = new Asker();
  #listening = new AbortController();
  #board = new LevelBoard();
  #hands = new Hands(this.#board, (move) => this.#swap(move));
  #picker;
  #deal = { level: "", seed: "0" };
  /** @type {string[]} */
  #moves = [];
  /** @type {string[]} The moves last asked for, which a quick next move or undo builds on. */
  #wanted = [];
  /** @type {LevelReply | undefined} */
  #shown;
  /** Rises with everything that the player does, which ends the watching of a solution or a bot. */
  #acts = 0;
  #isWatching = false;

  #title = el("div");
  #standing = el("div", { class: "standing" });
  #message = el("p", { class: "message", role: "status" });
  #hint = button("Hint", () => this.#advise());
  #undo = button("Undo", () => this.#go(this.#wanted.slice(0, -1)));
  #restart = button("Start again", () => this.#go([]));
  #watched = el(
    "select",
    { "aria-label": "What to watch" },
    el("option", { value: "" }, "the shortest win"),
    ...BOTS.map((value) => el("option", { value }, `the ${value} bot`)),
  );
  #watch = button(
    "",
    () => (this.#isWatching ? this.#act() : this.#watched.value ? this.#showBot() : this.#showSolution()),
    "primary",
  );
  #card;

  /**
   * @param {HTMLElement} node
   * @param {LevelExample[]} examples
   * @param {Record<string, string | undefined>} link
   */
  constructor(node, examples, link) {
    this.#picker = new LevelPicker(examples, link, () => this.#start([]));
    const tools = el(
      "div",
      { class: "tools" },
      this.#hint,
      this.#undo,
      this.#restart,
      el("span", { class: "tools" }, this.#watch, this.#watched),
    );
    const side = el("div", { class: "side" }, this.#message, tools, el("p", { class: "aside" }, KEYS));
    const head = el("div", { class: "head" }, this.#title, this.#standing);
    this.#card = el(
      "div",
      { class: "card level", hidden: true },
      head,
      el("div", { class: "frame" }, this.#board.node),
      side,
    );
    fill(node, this.#picker.node, this.#card, this.#picker.fileNode);
    const press = (/** @type {KeyboardEvent} */ event) => {
      const control = { h: this.#hint, u: this.#undo, r: this.#restart, w: this.#watch }[
        event.key.toLowerCase()
      ];
      if (!isTaken(event) && !this.#card.hidden) control?.click();
    };
    document.addEventListener("keydown", press, { signal: this.#listening.signal });
    const isUnknown = link.level && !examples.some(({ id }) => id === link.level);
    const started = this.#start(
      link.moves?.split(" ") ?? [],
      isUnknown ? [`there is no example named ${link.level}`] : [],
    );
    this.#watched.value = BOTS.find((bot) => bot === link.bot) ?? "";
    this.#watched.onchange = () => {
      this.#act();
      updateLink({ bot: this.#watched.value || null });
    };
    const act = this.#acts;
    started.then(() => {
      if (this.#shown && act === this.#acts && this.#watched.value && !link.moves) this.#showBot();
    });
  }

  close() {
    this.#act();
    this.#listening.abort();
  }

  #act() {
    this.#asker.cancel();
    this.#setWatching(false);
    this.#board.mark("hinted", []);
    return ++this.#acts;
  }

  /** @param {boolean} isWatching */
  #setWatching(isWatching) {
    this.#isWatching = isWatching;
    this.#watch.textContent = isWatching ? "Stop" : "Watch";
  }

  /** @type {(moves: string[], advice?: string, bot?: string) => Promise<LevelReply | null>} */
  #ask(moves, advice, bot) {
    this.#wanted = advice ? this.#moves : moves;
    return this.#asker.ask({ ask: "level", ...this.#deal, moves, advice, bot }, ({ message }) => {
      this.#wanted = this.#moves;
      this.#message.textContent = `${message}.`;
      this.#board.bounce(placesOf(moves.at(-1) ?? "0,0-0,0"));
    });
  }

  /** @type {(moves: string[], notes?: string[]) => Promise<void>} */
  async #start(moves, notes = []) {
    this.#act();
    const [deal, example] = [this.#picker.fields, this.#picker.example];
    const reply = await this.#asker.ask({ ask: "level", ...deal, moves }, (error) =>
      moves.length
        ? this.#start([], [...notes, `the link's moves were left out: ${error.message}`])
        : this.#picker.showError(error),
    );
    if (!reply) return;
    this.#deal = deal;
    this.#picker.showNotes([...notes, ...reply.notes], reply.is_random);
    fill(
      this.#title,
      el("h2", {}, reply.name || "Your level"),
      example && el("p", { class: "aside" }, example.summary),
    );
    updateLink({
      level: example?.id ?? null,
      text: example ? null : deal.level,
      seed: deal.seed === "0" ? null : deal.seed,
    });
    this.#card.hidden = false;
    await this.#show(reply, moves, false);
  }

  /** @param {string[]} moves */
  async #go(moves) {
    this.#act();
    const reply = await this.#ask(moves);
    if (reply) await this.#show(reply, moves, false);
  }

  /** @param {string} move */
  async #swap(move) {
    this.#act();
    const moves = [...this.#wanted, move];
    const reply = await this.#ask(moves);
    if (reply) await this.#show(reply, moves, moves.slice(0, -1).join() === this.#moves.join());
  }

  async #advise() {
    if (this.#shown?.game.status !== "playing") return;
    this.#act();
    this.#message.textContent = "Looking…";
    const hint = (await this.#ask(this.#moves, "hint"))?.hint;
    if (!hint) return;
    this.#board.mark("hinted", placesOf(hint.move));
    this.#message.textContent = hint.text;
  }

  async #showSolution() {
    const act = this.#act();
    this.#setWatching(true);
    this.#message.textContent = "Solving…";
    const start = await this.#ask([], "solve");
    const { moves, text } = start?.solution ?? { moves: [], text: "" };
    if (start && moves.length) await this.#show(start, [], false);
    for (let made = 1; made <= moves.length && act === this.#acts; made++) {
      await this.#demonstrate(moves.slice(0, made), text, act);
    }
    if (act !== this.#acts) return;
    this.#setWatching(false);
    if (text) this.#message.textContent = text;
  }

  /** It plays on from where the game stands, or from the start if that is over. */
  async #showBot() {
    const [act, bot] = [this.#act(), this.#watched.value];
    this.#setWatching(true);
    const moves = this.#shown?.game.status === "playing" ? [...this.#moves] : [];
    let reply = await this.#ask(moves, undefined, bot);
    if (reply) await this.#show(reply, [...moves], false);
    while (reply?.bot_move && act === this.#acts) {
      moves.push(reply.bot_move);
      reply = await this.#demonstrate([...moves], `The ${bot} bot plays.`, act, bot);
    }
    if (act !== this.#acts) return;
    this.#setWatching(false);
    if (reply) await this.#show(reply, moves, false);
  }

  /**
   * Points at the last of some moves, and then makes it.
   * @type {(moves: string[], text: string, act: number, bot?: string) => Promise<LevelReply | null>}
   */
  async #demonstrate(moves, text, act, bot) {
    const move = moves[moves.length - 1];
    this.#message.textContent = `${text} Move ${moves.length}: ${move}`;
    this.#board.mark("hinted", placesOf(move));
    await new Promise((resolve) => setTimeout(resolve, POINTING));
    const reply = act === this.#acts ? await this.#ask(moves, undefined, bot) : null;
    if (reply) await this.#show(reply, moves, true);
    return reply;
  }

  /** @type {(reply: LevelReply, moves: string[], isNewMove: boolean) => Promise<void>} */
  async #show(reply, moves, isNewMove) {
    const [before, { game, events, goals, loss }] = [this.#shown, reply];
    [this.#shown, this.#moves, this.#wanted] = [reply, moves, moves];
    updateLink({ moves: moves.join(" ") || null });
    // The move before may still be moving.
    this.#board.show(isNewMove && before ? before.game : game);
    this.#board.mark("hinted", []);
    this.#hands.reset();
    for (const control of [this.#undo, this.#restart]) control.ariaDisabled = String(!moves.length);
    this.#hint.ariaDisabled = String(game.status !== "playing");
    if (!this.#isWatching) this.#message.textContent = "";
    if (isNewMove) await this.#board.animate(events, game);
    if (this.#shown !== reply) return;

    const figure = (/** @type {string} */ name, /** @type {number} */ value) =>
      el("span", {}, el("b", {}, value.toLocaleString("en")), name);
    const counts =
      game.moves_left === null ? figure("moves made", moves.length) : figure("moves left", game.moves_left);
    const goal = (/** @type {LevelReply["goals"][0]} */ { name, colour, left, total }) =>
      el(
        "li",
        {},
        colour && piece(colour),
        el("span", {}, left ? `${name}: ${left.toLocaleString("en")} to go` : `${name}: done ✓`),
        el("progress", { max: total || 1, value: total ? total - left : 1, "aria-label": name }),
      );
    fill(
      this.#standing,
      el("p", { class: "figures" }, counts, figure("score", game.score)),
      el("ul", {}, ...goals.map(goal)),
    );
    this.#card.dataset.status = game.status;
    const shuffle = events.some(({ event }) => event === "shuffle")
      ? " No move was left, so the tiles were shuffled."
      : "";
    const news =
      isNewMove && before
        ? `${moves.at(-1)} scored ${(game.score - before.game.score).toLocaleString("en")}.${shuffle}`
        : "";
    const won = `Won in ${moves.length} ${moves.length === 1 ? "move" : "moves"}.`;
    if (!this.#isWatching && !this.#message.textContent)
      this.#message.textContent = { playing: news, won, lost: `Lost: ${loss}.` }[game.status];
  }
}
