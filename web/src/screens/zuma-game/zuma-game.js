// The screen where the user plays a Zuma board. Every move is sent to the engine, which applies the rules.

import { LatestRequest } from "../../client/api.js";
import { InputForm } from "../../components/input-form.js";
import { BallsView, ballElement } from "../../player/balls.js";
import { animationDuration, button, el, setChildren } from "../../shared/dom.js";
import { isKeyReserved } from "../../shared/keyboard.js";
import { updateLink } from "../../shared/link.js";

/** @import { Link } from "../../shared/link.js" */
/** @import { Problem, ZumaGame, ZumaMove } from "../../generated/types.js" */
/** @import { Screen } from "../screen.js" */

/** How long each stage of a move (the insertion, then each pop) is animated. */
const FRAME_MS = 420;

const KEYS_HELP =
  "Keys: 1 to 9 choose a ball, ← and → choose a gap, Enter inserts, H gives a hint, U undoes, R starts again.";

/** @param {string | undefined} text The link's field `moves`, such as `W9,B6`. */
function parseMoves(text) {
  return (text ? text.split(",") : []).map(([ball, ...digits]) => ({ ball, at: Number(digits.join("")) }));
}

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
  const form = new InputForm(problem, link, "Play", () => start([]));
  const score = el("p", { class: "score" });
  const message = el("p", { class: "message", role: "status" });
  const boardBox = el("div", { role: "group" });
  const handBox = el("div", { class: "hand", role: "group", "aria-label": "Hand" });
  const undoButton = button("Undo", () => play(moves.slice(0, -1)));
  const restartButton = button("Start again", () => play([]));
  const hintButton = button("Hint", () => play(moves, true));
  const card = el(
    "div",
    { class: "game card", hidden: true },
    score,
    el("h2", {}, "Board"),
    boardBox,
    el("h2", {}, "Hand"),
    handBox,
    message,
    el("div", { class: "tools" }, hintButton, undoButton, restartButton),
    el("p", { class: "aside" }, KEYS_HELP),
  );

  /** The input that the game started from. The text in the form may have changed since. */
  let puzzle = { ...form.fields, readings: form.readings };
  /** @type {ZumaMove[]} */
  let moves = [];
  /** @type {ZumaGame | undefined} */
  let game;
  /** @type {BallsView | undefined} */
  let board;
  /** The index in the hand of the ball that the next move inserts. */
  let chosenIndex = 0;
  let frameTimer = 0;
  let isWaiting = false;

  const handBalls = () => [...(game?.hand ?? "")];
  const gapButtons = () => [...boardBox.querySelectorAll("button")];

  /** @param {ZumaMove[]} firstMoves */
  function start(firstMoves) {
    puzzle = { ...form.fields, readings: form.readings };
    board = undefined;
    chosenIndex = 0;
    return play(firstMoves);
  }

  /**
   * Asks the engine for the game after these moves, and shows it. The engine keeps no state between requests.
   * @param {ZumaMove[]} allMoves
   * @param {boolean} [hint] Whether to ask for a hint too.
   */
  async function play(allMoves, hint = false) {
    isWaiting = true;
    /** @type {ZumaGame | null} */
    const reply = await request.send({ ask: "play", ...puzzle, moves: allMoves, hint }, (error) => {
      isWaiting = false;
      card.hidden = !board;
      form.showError(error);
    });
    if (!reply) return;
    const isNewMove = board && allMoves.length > moves.length;
    const hand = [...reply.hand];
    const ballToChoose = reply.hint?.ball ?? handBalls()[chosenIndex];
    game = reply;
    moves = allMoves;
    chosenIndex = Math.max(0, hand.indexOf(ballToChoose));
    isWaiting = false;
    card.hidden = false;
    form.showNotes([]);
    updateLink({
      input: puzzle.input,
      readings: puzzle.readings.join() || null,
      // The step belongs to the Watch screen, and is valid only for the same input.
      step: puzzle.input === link.input ? link.step : null,
      moves: moves.map(({ ball, at }) => ball + at).join() || null,
    });

    const longestRow = [...reply.frames[0].balls].length + Math.min(hand.length, 3);
    board ??= new BallsView(reply.colours, longestRow, { createGap });
    if (!board.node.isConnected) setChildren(boardBox, board.node);
    setChildren(
      score,
      el("span", {}, "Your moves ", el("b", {}, moves.length)),
      el("span", {}, "Fewest possible ", el("b", {}, formatMinimum(reply.minimum))),
    );
    for (const control of [undoButton, restartButton]) control.ariaDisabled = String(!moves.length);
    hintButton.ariaDisabled = String(reply.is_over);
    showHand();
    clearTimeout(frameTimer);
    const duration = isNewMove ? animationDuration(FRAME_MS) : 0;
    showFrame(reply, duration ? 0 : reply.frames.length - 1, duration);
  }

  /**
   * Shows one stage of the last move, and schedules the next stage.
   * @type {(reply: ZumaGame, index: number, duration: number) => void}
   */
  function showFrame(reply, index, duration) {
    const frame = reply.frames[index];
    const isLast = index === reply.frames.length - 1;
    const focusedGap = gapButtons().findIndex((control) => control === document.activeElement);
    board?.update(frame, duration);
    boardBox.ariaLabel = `Board: ${[...frame.balls].join(" ") || "empty"}`;
    for (const control of gapButtons()) control.ariaDisabled = String(!isLast || reply.is_over);
    const gapToFocus = reply.hint?.at ?? focusedGap;
    if (gapToFocus >= 0) (gapButtons()[gapToFocus] ?? gapButtons().at(-1) ?? undoButton).focus();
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
      play([...moves, { ball: handBalls()[chosenIndex], at }]);
    };
    return control;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (isKeyReserved(event) || card.hidden) return;
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (direction) {
      const current = gapButtons().findIndex((control) => control === event.target);
      gapButtons()[Math.max(0, current + direction)]?.focus();
    } else if (/^[1-9]$/.test(event.key)) {
      chooseBall(Number(event.key) - 1);
    } else {
      const control = { h: hintButton, u: undoButton, r: restartButton }[event.key.toLowerCase()];
      control?.click();
    }
  }

  document.addEventListener("keydown", onKeyDown, { signal: listeners.signal });
  start(parseMoves(link.moves));
  const close = () => {
    request.cancel();
    form.close();
    listeners.abort();
    clearTimeout(frameTimer);
  };
  return { node: el("div", { class: "narrow" }, form.node, card), close };
}
