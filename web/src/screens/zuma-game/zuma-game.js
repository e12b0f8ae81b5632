// The screen where the user plays a Zuma board. Every move is sent to the engine, which applies the rules.

import { LatestRequest } from "../../client/api.js";
import { Work } from "../../client/work.js";
import { InputForm, inputRequest } from "../../components/input-form.js";
import { moveSteps } from "../../components/move-steps.js";
import { offerUndo, undoButtons } from "../../components/undo.js";
import { BallsView, ballElement } from "../../player/balls.js";
import { animationDuration, button, el, setChildren } from "../../shared/dom.js";
import { isKeyReserved, pressShortcut } from "../../shared/keyboard.js";
import { setLink } from "../../shared/link.js";

/** @import { Input } from "../../components/input-form.js" */
/** @import { Link } from "../../shared/link.js" */
/** @import { Problem, PlayReply } from "../../generated/types.js" */
/** @import { Screen } from "../screen.js" */

/** @typedef {Input & {moves: string}} Position A board and a hand, and the moves made, such as `W9,B6`. */

/** How long each stage of a move (the insertion, then each pop) is animated. */
const FRAME_MS = 420;

const KEYS_HELP =
  "Keys: 1 to 9 choose a ball, ← and → choose a gap, Enter inserts, H gives a hint, U undoes, R starts again.";

/** @param {string} text */
function parseMoves(text) {
  return (text ? text.split(",") : []).map(([ball, ...digits]) => ({ ball, at: Number(digits.join("")) }));
}

/** @param {string} text */
const areMoves = (text) => !text || text.split(",").every((move) => /^.\d{1,9}$/u.test(move));

/** @param {number | null} minimum The fewest moves: null if unknown, and negative if the board cannot be cleared. */
function formatMinimum(minimum) {
  if (minimum === null) return "not known";
  return minimum < 0 ? "none" : minimum;
}

/**
 * @param {Problem} problem
 * @param {Link} link
 * @returns {Screen}
 */
export function zumaGameScreen(problem, link) {
  const request = new LatestRequest();
  const listeners = new AbortController();
  const example = problem.examples[0].input;
  const initial = { text: example, input: example, readings: "", moves: "" };
  const work = new Work(`play/${problem.problem}`, initial, ({ moves }) => areMoves(moves));
  const form = new InputForm(problem, work, "Play", start);
  const undo = undoButtons(work, listeners.signal);
  form.tools.append(undo);
  const score = el("p", { class: "score" });
  const message = el("p", { class: "message", role: "status" });
  const boardBox = el("div", { role: "group" });
  const handBox = el("div", { class: "hand", role: "group", "aria-label": "Hand" });
  const restartButton = button("Start again", () => play({ moves: "" }));
  const hintButton = button("Hint", () => play({}, { hint: true }));
  const card = el(
    "div",
    { class: "game card", tabindex: -1, hidden: true },
    score,
    el("h2", {}, "Board"),
    boardBox,
    el("h2", {}, "Hand"),
    handBox,
    message,
    el("div", { class: "tools" }, hintButton, restartButton),
    el("p", { class: "aside keyboard-help" }, KEYS_HELP),
  );

  /** @type {Position | undefined} The position on the screen. */
  let shown;
  /** @type {PlayReply | undefined} */
  let game;
  /** @type {BallsView | undefined} */
  let board;
  /** The index in the hand of the ball that the next move inserts. */
  let chosenIndex = 0;
  let frameTimer = 0;
  let isWaiting = false;

  const handBalls = () => [...(game?.hand ?? "")];
  const gapButtons = () => [...boardBox.querySelectorAll("button")];

  /** @type {(input: Input, undoGroup: symbol) => Promise<void>} */
  async function start(input, undoGroup) {
    const hadMoves = work.state.moves;
    if (!(await play({ ...input, moves: "" }, { undoGroup }))) return;
    if (hadMoves) offerUndo("your game");
    // The game's keys work only outside the text box.
    card.focus({ preventScroll: true });
  }

  /** Opens the link's game. A link with the same board and no moves continues the stored game. */
  async function openLink() {
    const { input = example, readings = "", moves = "" } = link;
    const isStored = work.has({ input, readings }) && (!moves || work.has({ moves }));
    if (isStored || !(link.input || link.moves)) return play({});
    if (!moves && work.state.moves) offerUndo("your game");
    const steps = areMoves(moves) ? moveSteps(moves, ",") : [];
    work.open({ text: input, input, readings, moves: "" }, ...steps);
    if ((await play({})) && !areMoves(moves)) {
      form.showError({
        message: "the link's moves were ignored: expected a ball and a gap in each, as in `W9,B6`",
      });
    }
  }

  /**
   * Asks the engine for a position. If it is legal, it becomes the user's game, and the result is true. The engine
   * keeps no state between requests.
   * @param {Partial<Position>} changes How the position differs from the user's game.
   * @param {{hint?: boolean, undoGroup?: symbol}} [options]
   */
  async function play(changes, { hint = false, undoGroup } = {}) {
    const { input, readings, moves } = { ...work.state, ...changes };
    const position = { input, readings, moves };
    isWaiting = true;
    /** @type {PlayReply | null} */
    const reply = await request.send(
      { ask: "play", ...inputRequest(position), moves: parseMoves(moves), hint },
      (error) => {
        isWaiting = false;
        card.hidden = !shown || !work.has(shown);
        form.showError(error);
      },
    );
    if (!reply) return false;
    work.change(position, undoGroup);
    updateAddress();
    showGame(reply, position);
    return true;
  }

  function updateAddress() {
    const { input, readings, moves } = work.state;
    // The algorithm and the step belong to the Watch screen, and the step is valid only for the same input.
    const watchFields = { algorithm: link.algorithm, step: input === link.input ? link.step : null };
    const fields = { input, readings: readings || null, moves: moves || null };
    setLink({ problem: problem.problem, view: "play", ...fields, ...watchFields });
  }

  /** @type {(reply: PlayReply, position: Position) => void} */
  function showGame(reply, position) {
    if (shown?.input !== position.input || shown.readings !== position.readings) {
      board = undefined;
      game = undefined;
    }
    const moves = parseMoves(position.moves);
    const isNewMove = board && moves.length === parseMoves(shown?.moves ?? "").length + 1;
    const hand = [...reply.hand];
    const ballToChoose = reply.hint?.ball ?? handBalls()[chosenIndex];
    game = reply;
    shown = position;
    chosenIndex = Math.max(0, hand.indexOf(ballToChoose));
    isWaiting = false;
    card.hidden = false;
    form.showNotes(reply.notes);

    const longestRow = [...reply.frames[0].balls].length + Math.min(hand.length, 3);
    board ??= new BallsView(reply.colours, longestRow, { createGap });
    if (!board.node.isConnected) setChildren(boardBox, board.node);
    setChildren(
      score,
      el("span", {}, "Your moves ", el("b", {}, moves.length)),
      el("span", {}, "Fewest possible ", el("b", {}, formatMinimum(reply.minimum))),
    );
    restartButton.ariaDisabled = String(!moves.length);
    hintButton.ariaDisabled = String(reply.is_over);
    showHand();
    clearTimeout(frameTimer);
    const duration = isNewMove ? animationDuration(FRAME_MS) : 0;
    showFrame(reply, duration ? 0 : reply.frames.length - 1, duration);
  }

  /**
   * Shows one stage of the last move, and schedules the next stage.
   * @type {(reply: PlayReply, index: number, duration: number) => void}
   */
  function showFrame(reply, index, duration) {
    const frame = reply.frames[index];
    const isLast = index === reply.frames.length - 1;
    const focusedGap = gapButtons().findIndex((control) => control === document.activeElement);
    board?.update(frame, duration);
    boardBox.ariaLabel = `Board: ${[...frame.balls].join(" ") || "empty"}`;
    for (const control of gapButtons()) control.ariaDisabled = String(!isLast || reply.is_over);
    const gapToFocus = reply.hint?.at ?? focusedGap;
    if (gapToFocus >= 0) (gapButtons()[gapToFocus] ?? gapButtons().at(-1) ?? restartButton).focus();
    message.textContent = isLast ? reply.message : "";
    if (!isLast) frameTimer = setTimeout(() => showFrame(reply, index + 1, duration), duration * 1.25);
  }

  function showHand() {
    const hadFocus = handBox.contains(document.activeElement);
    const controls = handBalls().map((name, index) => {
      const attributes = {
        type: "button",
        "aria-pressed": String(index === chosenIndex),
        "aria-label": `Ball ${index + 1}: ${name}`,
      };
      return el(
        "button",
        { ...attributes, onclick: () => chooseBall(index) },
        ballElement(game?.colours ?? {}, name),
      );
    });
    setChildren(handBox, ...controls, !controls.length && el("span", { class: "aside" }, "empty"));
    if (hadFocus) controls[chosenIndex]?.focus();
  }

  /** @param {number} index */
  function chooseBall(index) {
    if (index < handBalls().length) chosenIndex = index;
    showHand();
  }

  /**
   * Creates the button that inserts the chosen ball at an index.
   * @param {number} at
   */
  function createGap(at) {
    const control = el("button", { type: "button", class: "gap", "aria-label": `Insert at index ${at}` });
    control.onclick = () => {
      if (control.ariaDisabled === "true" || isWaiting) return;
      play({ moves: [work.state.moves, handBalls()[chosenIndex] + at].filter(Boolean).join() });
    };
    return control;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    pressShortcut(event, { u: undo.querySelector("button") });
    if (isKeyReserved(event) || card.hidden) return;
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (direction) {
      const current = gapButtons().findIndex((control) => control === event.target);
      gapButtons()[Math.max(0, current + direction)]?.focus();
    } else if (/^[1-9]$/.test(event.key)) {
      chooseBall(Number(event.key) - 1);
    } else {
      pressShortcut(event, { h: hintButton, r: restartButton });
    }
  }

  document.addEventListener("keydown", onKeyDown, { signal: listeners.signal });
  work.addEventListener("restore", () => {
    updateAddress();
    play({});
  });
  openLink();
  const close = () => {
    request.cancel();
    form.close();
    listeners.abort();
    clearTimeout(frameTimer);
  };
  return { node: el("div", { class: "narrow" }, form.node, card), close };
}
