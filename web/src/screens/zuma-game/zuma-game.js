// The screen for playing a Zuma board by hand. Every move goes to the engine, which holds the rules.

import { Asker } from "../../app/api.js";
import { BallsView, ball } from "../../player/balls.js";
import { button, el, fill, motion } from "../../shared/dom.js";
import { InputForm } from "../../app/input-form.js";
import { isTaken } from "../../player/keys.js";
import { updateLink } from "../../shared/link.js";

/** @import { Game, Move, Problem, Screen } from "../../shared/types.js" */

const FRAME = 420;

/** @param {string | undefined} text Such as `W9,B6`. */
function readMoves(text) {
  return (text ? text.split(",") : []).map(([ball, ...digits]) => ({ ball, at: Number(digits.join("")) }));
}

/**
 * @param {Problem} problem
 * @param {Record<string, string | undefined>} link
 * @returns {Screen}
 */
export function gameScreen(problem, link) {
  const [asker, listening] = [new Asker(), new AbortController()];
  const form = new InputForm(problem, link, "Play", () => start([]));
  const [score, message] = [el("p", { class: "score" }), el("p", { class: "message", role: "status" })];
  const [boardBox, handBox] = [
    el("div", { role: "group" }),
    el("div", { class: "hand", role: "group", "aria-label": "Hand" }),
  ];
  let puzzle = { ...form.fields, readings: form.readings };
  /** @type {Move[]} */
  let moves = [];
  /** @type {Game | undefined} */
  let game;
  /** @type {BallsView | undefined} */
  let board;
  let [chosen, timer, isWaiting] = [0, 0, false];

  /** @param {Move[]} wanted */
  function start(wanted) {
    [puzzle, board, chosen] = [{ ...form.fields, readings: form.readings }, undefined, 0];
    return play(wanted);
  }

  /** @type {(wanted: Move[], hint?: boolean) => Promise<void>} */
  async function play(wanted, hint = false) {
    isWaiting = true;
    /** @type {Game | null} */
    const reply = await asker.ask({ ask: "play", ...puzzle, moves: wanted, hint }, (error) => {
      isWaiting = false;
      table.hidden = !board;
      form.showError(error);
    });
    if (!reply) return;
    const isNewMove = board && wanted.length > moves.length;
    const hand = [...reply.hand];
    const kept = reply.hint?.ball ?? [...(game?.hand ?? "")][chosen];
    [game, moves, chosen, isWaiting, table.hidden] = [
      reply,
      wanted,
      Math.max(0, hand.indexOf(kept)),
      false,
      false,
    ];
    form.showNotes([]);
    const step = puzzle.input === link.input ? link.step : null;
    updateLink({
      input: puzzle.input,
      readings: puzzle.readings.join() || null,
      step,
      moves: moves.map(({ ball, at }) => ball + at).join() || null,
    });
    board ??= new BallsView(reply.colours, [...reply.frames[0].balls].length + Math.min(hand.length, 3), {
      gap,
    });
    if (!board.node.isConnected) fill(boardBox, board.node);
    const least = reply.minimum === null ? "not known" : reply.minimum < 0 ? "none" : reply.minimum;
    fill(
      score,
      el("span", {}, "Your moves ", el("b", {}, moves.length)),
      el("span", {}, "Fewest possible ", el("b", {}, least)),
    );
    for (const control of [undo, restart]) control.ariaDisabled = String(!moves.length);
    hinter.ariaDisabled = String(reply.is_over);
    showHand();
    clearTimeout(timer);
    showFrame(reply, isNewMove && motion(FRAME) ? 0 : reply.frames.length - 1, isNewMove ? motion(FRAME) : 0);
  }

  /** @type {(shown: Game, index: number, duration: number) => void} */
  function showFrame(shown, index, duration) {
    const [frame, isLast] = [shown.frames[index], index === shown.frames.length - 1];
    const focused = gaps().findIndex((control) => control === document.activeElement);
    board?.update(frame, duration);
    boardBox.ariaLabel = `Board: ${[...frame.balls].join(" ") || "empty"}`;
    for (const control of gaps()) control.ariaDisabled = String(!isLast || shown.is_over);
    const wanted = shown.hint?.at ?? focused;
    if (wanted >= 0) (gaps()[wanted] ?? gaps().at(-1) ?? undo).focus();
    message.textContent = isLast ? shown.message : "";
    if (!isLast) timer = setTimeout(() => showFrame(shown, index + 1, duration), duration * 1.25);
  }

  function showHand() {
    const hadFocus = handBox.contains(document.activeElement);
    const controls = [...(game?.hand ?? "")].map((name, index) => {
      const attributes = {
        type: "button",
        "aria-pressed": String(index === chosen),
        "aria-label": `Ball ${index + 1}: ${name}`,
      };
      return el("button", { ...attributes, onclick: () => choose(index) }, ball(game?.colours ?? {}, name));
    });
    fill(handBox, ...controls, !controls.length && el("span", { class: "aside" }, "empty"));
    if (hadFocus) controls[chosen]?.focus();
  }

  /** @param {number} index */
  function choose(index) {
    if (index < [...(game?.hand ?? "")].length) chosen = index;
    showHand();
  }

  const gaps = () => [...boardBox.querySelectorAll("button")];
  const gap = (/** @type {number} */ at) => {
    const control = el("button", { type: "button", class: "gap", "aria-label": `Insert at index ${at}` });
    control.onclick = () =>
      control.ariaDisabled === "true" ||
      isWaiting ||
      play([...moves, { ball: [...(game?.hand ?? "")][chosen], at }]);
    return control;
  };
  const undo = button("Undo", () => play(moves.slice(0, -1)));
  const restart = button("Start again", () => play([]));
  const hinter = button("Hint", () => play(moves, true));
  const table = el(
    "div",
    { class: "game card", hidden: true },
    score,
    el("h2", {}, "Board"),
    boardBox,
    el("h2", {}, "Hand"),
    handBox,
    message,
    el("div", { class: "tools" }, hinter, undo, restart),
    el(
      "p",
      { class: "aside" },
      "Keys: 1 to 9 choose a ball, ← and → a gap, Enter inserts, H hints, U undoes, R starts again.",
    ),
  );

  const press = (/** @type {KeyboardEvent} */ event) => {
    if (isTaken(event) || table.hidden) return;
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const control = { h: hinter, u: undo, r: restart }[event.key.toLowerCase()];
    if (way) gaps()[Math.max(0, gaps().findIndex((each) => each === event.target) + way)]?.focus();
    else if (/^[1-9]$/.test(event.key)) choose(Number(event.key) - 1);
    else control?.click();
  };
  document.addEventListener("keydown", press, { signal: listening.signal });
  start(readMoves(link.moves));
  const close = () => {
    asker.cancel();
    form.close();
    listening.abort();
    clearTimeout(timer);
  };
  return { node: el("div", { class: "narrow" }, form.node, table), close };
}
