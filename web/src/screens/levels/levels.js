// The screen for playing a match-three level. Every move is sent to the engine, which applies the rules.

import { LatestRequest } from "../../client/api.js";
import { BOTS, chosenBot } from "../../components/bots.js";
import { LevelBoard } from "../../components/level-board.js";
import { parsePlace } from "../../components/place.js";
import { button, el, setChildren } from "../../shared/dom.js";
import { isKeyReserved } from "../../shared/keyboard.js";
import { updateLink } from "../../shared/link.js";
import { SwapInput } from "./level-input.js";
import { LevelPicker } from "./level-picker.js";
import { statusMessage, statusNodes } from "./level-status.js";

/** @import { Link } from "../../shared/link.js" */
/** @import { Advice, Bot, LevelExample, LevelReply } from "../../generated/types.js" */
/** @import { Screen } from "../screen.js" */

/** How long each move of a solution or a bot is highlighted before it is made. */
const HIGHLIGHT_MS = 700;

const KEYS_HELP =
  "Click two neighbours, or drag one. Keys: arrows move, Space selects, and an arrow then swaps. " +
  "H gives a hint, U undoes, R starts again, W watches.";

/** @param {string} move */
const placesOf = (move) => move.split("-").map(parsePlace);

/**
 * @param {Link} link
 * @returns {Screen}
 */
export function levelsScreen(link) {
  const request = new LatestRequest();
  const node = el("div", { class: "levels" });
  /** @type {LevelGameView | undefined} */
  let view;
  const showError = (/** @type {{message: string}} */ { message }) =>
    setChildren(node, el("p", { role: "alert" }, message));
  request
    .send({ ask: "levels" }, showError)
    .then((reply) => reply && (view = new LevelGameView(node, reply.levels, link)));
  const close = () => {
    request.cancel();
    view?.close();
  };
  return { node, close };
}

/** The game and its controls. The engine keeps no state, so each request has the level, the seed and all moves. */
class LevelGameView {
  #request = new LatestRequest();
  #listeners = new AbortController();
  #board = new LevelBoard();
  #input = new SwapInput(this.#board, (move) => this.#swap(move));
  #picker;
  /** The level's text and the seed of the current game. */
  #deal = { level: "", seed: "0" };
  /**
   * The moves that lead to the board on the screen.
   * @type {string[]}
   */
  #moves = [];
  /**
   * The moves in the latest request. A quick next move or undo builds on these, even before the reply arrives.
   * @type {string[]}
   */
  #requestedMoves = [];
  /** @type {LevelReply | undefined} */
  #shownReply;
  /** Increases with each action of the user. A solution or a bot stops playing when this changes. */
  #actionId = 0;
  #isWatching = false;

  #title = el("div");
  #status = el("div", { class: "game-status" });
  #message = el("p", { class: "message", role: "status" });
  #hintButton = button("Hint", () => this.#showHint());
  #undoButton = button("Undo", () => this.#goTo(this.#requestedMoves.slice(0, -1)));
  #restartButton = button("Start again", () => this.#goTo([]));
  #watchMenu = el(
    "select",
    { "aria-label": "What to watch" },
    el("option", { value: "" }, "the shortest win"),
    ...BOTS.map((value) => el("option", { value }, `the ${value} bot`)),
  );
  #watchButton = button("", () => this.#toggleWatching(), "primary");
  #card;

  /**
   * @param {HTMLElement} node
   * @param {LevelExample[]} examples
   * @param {Link} link
   */
  constructor(node, examples, link) {
    this.#picker = new LevelPicker(examples, link, () => this.#start([]));
    const tools = el(
      "div",
      { class: "tools" },
      this.#hintButton,
      this.#undoButton,
      this.#restartButton,
      el("span", { class: "tools" }, this.#watchButton, this.#watchMenu),
    );
    const side = el("div", { class: "side" }, this.#message, tools, el("p", { class: "aside" }, KEYS_HELP));
    const head = el("div", { class: "head" }, this.#title, this.#status);
    this.#card = el(
      "div",
      { class: "card level", hidden: true },
      head,
      el("div", { class: "frame" }, this.#board.node),
      side,
    );
    setChildren(node, this.#picker.node, this.#card, this.#picker.fileNode);
    const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
      const control = {
        h: this.#hintButton,
        u: this.#undoButton,
        r: this.#restartButton,
        w: this.#watchButton,
      }[event.key.toLowerCase()];
      if (!isKeyReserved(event) && !this.#card.hidden) control?.click();
    };
    document.addEventListener("keydown", onKeyDown, { signal: this.#listeners.signal });
    const isUnknown = link.level && !examples.some(({ id }) => id === link.level);
    const started = this.#start(
      link.moves?.split(" ") ?? [],
      isUnknown ? [`there is no example named ${link.level}`] : [],
    );
    this.#watchMenu.value = BOTS.find((bot) => bot === link.bot) ?? "";
    this.#watchMenu.onchange = () => {
      this.#startAction();
      updateLink({ bot: this.#watchMenu.value || null });
    };
    const actionId = this.#actionId;
    started.then(() => {
      if (this.#shownReply && actionId === this.#actionId && this.#watchMenu.value && !link.moves) {
        this.#watchBot();
      }
    });
  }

  close() {
    this.#startAction();
    this.#listeners.abort();
  }

  #toggleWatching() {
    if (this.#isWatching) this.#startAction();
    else if (this.#watchMenu.value) this.#watchBot();
    else this.#watchSolution();
  }

  /** Stops any request, hint or automatic play, and returns the id of the new action. */
  #startAction() {
    this.#request.cancel();
    this.#setWatching(false);
    this.#board.mark("hinted", []);
    return ++this.#actionId;
  }

  /** @param {boolean} isWatching */
  #setWatching(isWatching) {
    this.#isWatching = isWatching;
    this.#watchButton.textContent = isWatching ? "Stop" : "Watch";
  }

  /**
   * Requests the game after some moves. `advice` is "hint" or "solve", and `bot` asks for that bot's next move. If
   * a move is illegal, it shows the reason and returns null.
   * @type {(moves: string[], advice?: Advice, bot?: Bot) => Promise<LevelReply | null>}
   */
  #requestGame(moves, advice, bot) {
    this.#requestedMoves = advice ? this.#moves : moves;
    return this.#request.send({ ask: "level", ...this.#deal, moves, advice, bot }, ({ message }) => {
      this.#requestedMoves = this.#moves;
      this.#message.textContent = `${message}.`;
      this.#board.bounce(placesOf(moves.at(-1) ?? "0,0-0,0"));
    });
  }

  /**
   * Starts the level that the picker has. If the link's moves are illegal, it starts without them.
   * @type {(moves: string[], notes?: string[]) => Promise<void>}
   */
  async #start(moves, notes = []) {
    this.#startAction();
    const deal = this.#picker.fields;
    const example = this.#picker.example;
    const reply = await this.#request.send({ ask: "level", ...deal, moves }, (error) =>
      moves.length
        ? this.#start([], [...notes, `the link's moves were ignored: ${error.message}`])
        : this.#picker.showError(error),
    );
    if (!reply) return;
    this.#deal = deal;
    this.#picker.showNotes([...notes, ...reply.notes], reply.is_random);
    setChildren(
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
    await this.#showGame(reply, moves, false);
  }

  /**
   * Shows the game after these moves, without animation.
   * @param {string[]} moves
   */
  async #goTo(moves) {
    this.#startAction();
    const reply = await this.#requestGame(moves);
    if (reply) await this.#showGame(reply, moves, false);
  }

  /** @param {string} move */
  async #swap(move) {
    this.#startAction();
    const moves = [...this.#requestedMoves, move];
    const reply = await this.#requestGame(moves);
    if (reply) await this.#showGame(reply, moves, moves.slice(0, -1).join() === this.#moves.join());
  }

  async #showHint() {
    if (this.#shownReply?.game.status !== "playing") return;
    this.#startAction();
    this.#message.textContent = "Looking…";
    const hint = (await this.#requestGame(this.#moves, "hint"))?.hint;
    if (!hint) return;
    this.#board.mark("hinted", placesOf(hint.move));
    this.#message.textContent = hint.text;
  }

  async #watchSolution() {
    const actionId = this.#startAction();
    this.#setWatching(true);
    this.#message.textContent = "Solving…";
    const start = await this.#requestGame([], "solve");
    const { moves, text } = start?.solution ?? { moves: [], text: "" };
    if (start && moves.length) await this.#showGame(start, [], false);
    for (let count = 1; count <= moves.length && actionId === this.#actionId; count++) {
      await this.#demonstrate(moves.slice(0, count), text, actionId);
    }
    if (actionId !== this.#actionId) return;
    this.#setWatching(false);
    if (text) this.#message.textContent = text;
  }

  /** Lets a bot play from the current position, or from the start if the game is over. */
  async #watchBot() {
    const actionId = this.#startAction();
    const bot = chosenBot(this.#watchMenu);
    this.#setWatching(true);
    const moves = this.#shownReply?.game.status === "playing" ? [...this.#moves] : [];
    let reply = await this.#requestGame(moves, undefined, bot);
    if (reply) await this.#showGame(reply, [...moves], false);
    while (reply?.bot_move && actionId === this.#actionId) {
      moves.push(reply.bot_move);
      reply = await this.#demonstrate([...moves], `The ${bot} bot plays.`, actionId, bot);
    }
    if (actionId !== this.#actionId) return;
    this.#setWatching(false);
    if (reply) await this.#showGame(reply, moves, false);
  }

  /**
   * Highlights the last of these moves, waits, and then makes the move.
   * @type {(moves: string[], text: string, actionId: number, bot?: Bot) => Promise<LevelReply | null>}
   */
  async #demonstrate(moves, text, actionId, bot) {
    const move = moves[moves.length - 1];
    this.#message.textContent = `${text} Move ${moves.length}: ${move}`;
    this.#board.mark("hinted", placesOf(move));
    await new Promise((resolve) => setTimeout(resolve, HIGHLIGHT_MS));
    const reply = actionId === this.#actionId ? await this.#requestGame(moves, undefined, bot) : null;
    if (reply) await this.#showGame(reply, moves, true);
    return reply;
  }

  /** @type {(reply: LevelReply, moves: string[], isNewMove: boolean) => Promise<void>} */
  async #showGame(reply, moves, isNewMove) {
    const previous = this.#shownReply;
    const { game, events } = reply;
    this.#shownReply = reply;
    this.#moves = moves;
    this.#requestedMoves = moves;
    updateLink({ moves: moves.join(" ") || null });
    // Redraw first, because the previous move may still be animating.
    this.#board.show(isNewMove && previous ? previous.game : game);
    this.#board.mark("hinted", []);
    this.#input.reset();
    for (const control of [this.#undoButton, this.#restartButton]) {
      control.ariaDisabled = String(!moves.length);
    }
    this.#hintButton.ariaDisabled = String(game.status !== "playing");
    if (!this.#isWatching) this.#message.textContent = "";
    if (isNewMove) await this.#board.animate(events, game);
    if (this.#shownReply !== reply) return;

    setChildren(this.#status, ...statusNodes(reply, moves.length));
    this.#card.dataset.status = game.status;
    if (!this.#isWatching && !this.#message.textContent) {
      this.#message.textContent = statusMessage(reply, moves, isNewMove ? previous : undefined);
    }
  }
}
