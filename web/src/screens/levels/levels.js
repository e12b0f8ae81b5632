// The screen for playing a match-three level. Every move is sent to the engine, which applies the rules.

import { LatestRequest } from "../../client/api.js";
import { Work } from "../../client/work.js";
import { BOTS, chosenPlayer, skillField } from "../../components/bots.js";
import { LevelBoard } from "../../components/level-board.js";
import { moveSteps } from "../../components/move-steps.js";
import { parsePlace } from "../../components/place.js";
import { offerUndo, undoButtons } from "../../components/undo.js";
import { button, el, setChildren } from "../../shared/dom.js";
import { pressShortcut } from "../../shared/keyboard.js";
import { setLink } from "../../shared/link.js";
import { SwapInput } from "./level-input.js";
import { LevelPicker } from "./level-picker.js";
import { statusMessage, statusNodes } from "./level-status.js";

/** @import { Link } from "../../shared/link.js" */
/** @import { Player } from "../../components/bots.js" */
/** @import { Advice, LevelExample, LevelReply } from "../../generated/types.js" */
/** @import { Screen } from "../screen.js" */

/** @typedef {{level: string, seed: string}} Deal The text of the level that is played, and the game's seed. */

/**
 * The game with its moves, and the text in the editor with the name of the file that it came from.
 * @typedef {Deal & {moves: string, text: string, fileName: string}} LevelsState
 */

/** How long each move of a solution or a bot is highlighted before it is made. */
const HIGHLIGHT_MS = 700;

/** How to make a move with a pointer, and with keys. */
const SWAP_HELP = ["Choose two neighbours, or drag one. ", "Space selects, and an arrow then swaps"];
const TAP_HELP = ["Tap a group of tiles. ", "and Space taps"];

/** @param {string} move */
const placesOf = (move) => move.split("-").map(parsePlace);

/** @param {string} moves */
const splitMoves = (moves) => moves.split(" ").filter(Boolean);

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
    .then(
      (reply) => reply && (view = new LevelGameView(node, [...reply.levels, ...reply.rule_levels], link)),
    );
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
  #work;
  /**
   * The moves in the latest request. A quick next move builds on these, even before the reply arrives.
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
  #help = el("p", { class: "aside" });
  #hintButton = button("Hint", () => this.#showHint());
  #undoButtons;
  #restartButton = button("Start again", () => this.#start({}));
  #watchMenu = el(
    "select",
    { "aria-label": "What to watch" },
    el("option", { value: "" }, "the shortest win"),
    ...BOTS.map((value) => el("option", { value }, `the ${value} bot`)),
  );
  #skill = skillField(this.#watchMenu);
  #watchButton = button("", () => this.#toggleWatching(), "primary");
  #card;

  /**
   * @param {HTMLElement} node
   * @param {LevelExample[]} examples
   * @param {Link} link
   */
  constructor(node, examples, link) {
    const level = examples[0].text;
    this.#work = new Work("levels", { level, seed: "0", moves: "", text: level, fileName: "" });
    this.#picker = new LevelPicker(examples, this.#work, (deal, undoGroup) => this.#start(deal, undoGroup));
    this.#undoButtons = undoButtons(this.#work, this.#listeners.signal);
    const tools = el(
      "div",
      { class: "tools" },
      this.#hintButton,
      this.#undoButtons,
      this.#restartButton,
      el("span", { class: "tools" }, this.#watchButton, this.#watchMenu, this.#skill.node),
    );
    const side = el("div", { class: "side" }, this.#message, tools, this.#help);
    const head = el("div", { class: "head" }, this.#title, this.#status);
    this.#card = el(
      "div",
      { class: "card level", hidden: true },
      head,
      el("div", { class: "frame" }, this.#board.node),
      side,
    );
    setChildren(node, this.#picker.node, this.#card, this.#picker.fileNode);
    const controls = { h: this.#hintButton, r: this.#restartButton, w: this.#watchButton };
    const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
      pressShortcut(event, {
        u: this.#undoButtons.querySelector("button"),
        ...(!this.#card.hidden && controls),
      });
    document.addEventListener("keydown", onKeyDown, { signal: this.#listeners.signal });
    this.#work.addEventListener("restore", () => this.#showStoredGame());
    this.#watchMenu.value = BOTS.find((bot) => bot === link.bot) ?? "";
    this.#skill.input.value = link.skill ?? this.#skill.input.value;
    this.#skill.update();
    this.#watchMenu.onchange = () => {
      this.#stopWatching();
      this.#updateLink();
    };
    this.#openLink(examples, link);
  }

  /** The moves that lead to the board on the screen. */
  get #moves() {
    return splitMoves(this.#work.state.moves);
  }

  /**
   * Opens the link's game, or the stored game if the link has none. If the link's moves are illegal, the game
   * starts without them.
   * @type {(examples: LevelExample[], link: Link) => Promise<void>}
   */
  async #openLink(examples, link) {
    const example = examples.find(({ id }) => id === link.level);
    const notes = link.level && !example ? [`there is no example named ${link.level}`] : [];
    const deal = { level: link.text ?? (example ?? examples[0]).text, seed: link.seed ?? "0" };
    let moves = link.moves ?? "";
    const hasGame = ["level", "text", "seed", "moves", "bot"].some((field) => field in link);
    if (hasGame && !this.#work.has({ ...deal, moves })) {
      const actionId = this.#startAction();
      if (moves) {
        await this.#request.send({ ask: "level", ...deal, moves: splitMoves(moves) }, ({ message }) => {
          notes.push(`the link's moves were ignored: ${message}`);
          moves = "";
        });
      }
      if (actionId !== this.#actionId) return;
      const { text, level } = this.#work.state;
      if (!moves && (this.#moves.length || text !== level)) offerUndo("your previous game");
      // Text that has not been played stays, unless the link has another level.
      const editor = level === deal.level ? {} : { text: deal.level, fileName: link.file ?? "" };
      this.#work.open({ ...deal, ...editor, moves: "" }, ...moveSteps(moves, " "));
    }
    const isShown = await this.#showStoredGame(notes);
    if (isShown && this.#watchMenu.value && !link.moves) this.#watchBot();
  }

  #updateLink() {
    const { level, seed, moves, fileName } = this.#work.state;
    const { example } = this.#picker;
    setLink({
      view: "levels",
      ...(example ? { level: example.id } : { text: level, file: fileName || null }),
      seed: seed === "0" ? null : seed,
      moves: moves || null,
      bot: this.#watchMenu.value || null,
      skill: chosenPlayer(this.#watchMenu, this.#skill.input)?.skill ?? null,
    });
  }

  close() {
    this.#startAction();
    this.#picker.close();
    this.#listeners.abort();
  }

  #toggleWatching() {
    if (this.#isWatching) this.#stopWatching();
    else if (this.#watchMenu.value) this.#watchBot();
    else this.#watchSolution();
  }

  #stopWatching() {
    this.#startAction();
    const reply = this.#shownReply;
    this.#message.textContent = reply ? statusMessage(reply, this.#moves, undefined) : "";
  }

  /** Stops any request, hint or automatic play, and returns the id of the new action. */
  #startAction() {
    this.#request.cancel();
    this.#setWatching(false);
    this.#board.mark("hinted", []);
    return ++this.#actionId;
  }

  /**
   * Shows or hides the game. Undo stays in reach, since it may bring a game back.
   * @param {boolean} hasGame
   */
  #setHasGame(hasGame) {
    const neighbour = hasGame ? this.#hintButton : this.#picker.node;
    this.#card.hidden = !hasGame;
    if (neighbour.nextSibling !== this.#undoButtons) neighbour.after(this.#undoButtons);
  }

  /** @param {boolean} isWatching */
  #setWatching(isWatching) {
    this.#isWatching = isWatching;
    this.#watchButton.textContent = isWatching ? "Stop" : "Watch";
  }

  /**
   * Requests the game after some moves. `advice` is "hint" or "solve", and `player` asks for that bot's next move. If
   * a move is illegal, it shows the reason and returns null.
   * @type {(moves: string[], advice?: Advice, player?: Player) => Promise<LevelReply | null>}
   */
  #requestGame(moves, advice, player) {
    this.#requestedMoves = advice ? this.#moves : moves;
    const { level, seed } = this.#work.state;
    return this.#request.send({ ask: "level", level, seed, moves, advice, ...player }, ({ message }) => {
      this.#requestedMoves = this.#moves;
      this.#message.textContent = `${message}.`;
      this.#board.bounce(placesOf(moves.at(-1) ?? "0,0-0,0"));
    });
  }

  /**
   * Shows the game that the work has, after a link, a reload or Undo. Returns whether that game is on the screen.
   * @param {string[]} [notes]
   */
  async #showStoredGame(notes = []) {
    const actionId = this.#startAction();
    const { level, seed } = this.#work.state;
    const moves = (this.#requestedMoves = this.#moves);
    this.#updateLink();
    const reply = await this.#request.send({ ask: "level", level, seed, moves }, (error) => {
      this.#setHasGame(false);
      this.#picker.showError(error);
    });
    if (reply) await this.#showDeal(reply, moves, notes);
    return !!reply && actionId === this.#actionId;
  }

  /**
   * Starts a new game. If its level or its seed has an error, the old game stays.
   * @param {Partial<Deal>} changes How the deal differs from the current one.
   * @param {symbol} [undoGroup]
   */
  async #start(changes, undoGroup) {
    this.#stopWatching();
    const { level, seed } = { ...this.#work.state, ...changes };
    const reply = await this.#request.send({ ask: "level", level, seed }, (error) =>
      this.#picker.showError(error),
    );
    if (!reply) return;
    this.#work.change({ level, seed, moves: "" }, undoGroup);
    await this.#showDeal(reply, [], []);
    if (this.#card.getBoundingClientRect().top < 0) this.#picker.node.scrollIntoView();
  }

  /** @type {(reply: LevelReply, moves: string[], notes: string[]) => Promise<void>} */
  #showDeal(reply, moves, notes) {
    const { example } = this.#picker;
    this.#picker.showLoaded([...notes, ...reply.notes], reply.is_random);
    setChildren(
      this.#title,
      el("h2", {}, reply.name || "Your level"),
      example && el("p", { class: "aside" }, example.summary),
    );
    this.#board.setRules(reply.signs, reply.portals);
    this.#input.taps = reply.swaps === "tap";
    const [pointer, keys] = this.#input.taps ? TAP_HELP : SWAP_HELP;
    const keysHelp = `Keys: arrows move, ${keys}. H gives a hint, U undoes, R starts again, W watches.`;
    setChildren(this.#help, pointer, el("span", { class: "keyboard-help" }, keysHelp));
    this.#setHasGame(true);
    return this.#showGame(reply, moves, false);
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
    if (start && moves.length && this.#moves.length) offerUndo("your game");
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
    const player = chosenPlayer(this.#watchMenu, this.#skill.input);
    this.#setWatching(true);
    const moves = this.#shownReply?.game.status === "playing" ? [...this.#moves] : [];
    let reply = await this.#requestGame(moves, undefined, player);
    if (reply) await this.#showGame(reply, [...moves], false);
    while (reply?.bot_move && actionId === this.#actionId) {
      moves.push(reply.bot_move);
      reply = await this.#demonstrate([...moves], `The ${player?.bot} bot plays.`, actionId, player);
    }
    if (actionId !== this.#actionId) return;
    this.#setWatching(false);
    if (reply) await this.#showGame(reply, moves, false);
  }

  /**
   * Highlights the last of these moves, waits, and then makes the move.
   * @type {(moves: string[], text: string, actionId: number, player?: Player) => Promise<LevelReply | null>}
   */
  async #demonstrate(moves, text, actionId, player) {
    const move = moves[moves.length - 1];
    this.#message.textContent = `${text} Move ${moves.length}: ${move}`;
    this.#board.mark("hinted", placesOf(move));
    await new Promise((resolve) => setTimeout(resolve, HIGHLIGHT_MS));
    const reply = actionId === this.#actionId ? await this.#requestGame(moves, undefined, player) : null;
    if (reply) await this.#showGame(reply, moves, true);
    return reply;
  }

  /** @type {(reply: LevelReply, moves: string[], isNewMove: boolean) => Promise<void>} */
  async #showGame(reply, moves, isNewMove) {
    const previous = this.#shownReply;
    const { game, events } = reply;
    this.#shownReply = reply;
    this.#requestedMoves = moves;
    // All the moves of one action, such as watching a solution, are one step for Undo.
    this.#work.change({ moves: moves.join(" ") }, this.#actionId);
    this.#updateLink();
    // Redraw first, because the previous move may still be animating.
    this.#board.show(isNewMove && previous ? previous.game : game);
    this.#board.mark("hinted", []);
    this.#input.reset();
    this.#restartButton.ariaDisabled = String(!moves.length);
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
