// The screen that lists the problems, each with a picture from a real run.

import { ask } from "../../app/api.js";
import { el } from "../../shared/dom.js";
import { badges } from "../lesson/lesson.js";
import { linkTo } from "../../shared/link.js";
import { Replay } from "../../player/replay.js";
import { Extents, Stage } from "../../player/stage.js";

/** @import { Problem, Screen, Show } from "../../shared/types.js" */

/** @param {Problem} problem */
export function screensOf({ problem }) {
  return [
    ["watch", "Watch"],
    ["lesson", "Lesson"],
    ["practice", "Practice"],
    ...(problem === "zuma" ? [["play", "Play"]] : []),
  ];
}

/**
 * Draws the step of the problem's example that has the most marks.
 * @param {Problem} problem
 * @param {HTMLElement} frame
 */
async function drawPreview({ problem }, frame) {
  /** @type {Show} */
  const show = await ask({ ask: "explain", problem });
  const [replay, stage] = [new Replay(show.trace.steps), new Stage(show, new Extents(show), true)];
  const shown = (/** @type {number} */ index) =>
    replay.panels(index).filter(({ id }) => ["board", "hand", "table"].includes(id));
  const scores = show.trace.steps.map((_, index) => {
    const [panel] = shown(index);
    return "marks" in panel
      ? panel.marks.filter(({ role }) => role !== "falling" && role !== "path").length
      : 0;
  });
  frame.replaceChildren(stage.node);
  stage.update(shown(scores.lastIndexOf(Math.max(...scores))), 0, { width: 280, height: 205 });
}

/**
 * @param {Problem[]} problems
 * @returns {Screen}
 */
export function homeScreen(problems) {
  const previews = problems.map(() => el("div", { class: "preview", "aria-hidden": "true" }));
  const draw = () =>
    problems.forEach((problem, index) => drawPreview(problem, previews[index]).catch(() => {}));
  const cards = problems.map((problem, index) => {
    const links = screensOf(problem).map(([view, name], place) =>
      el(
        "a",
        {
          class: place ? "button" : "button primary",
          href: linkTo({ problem: problem.problem, view }),
          "aria-label": `${name}: ${problem.title}`,
        },
        name,
      ),
    );
    return el(
      "li",
      { class: "card" },
      previews[index],
      el("h2", {}, problem.title),
      badges(problem),
      el("p", {}, problem.summary),
      el("div", { class: "tools" }, ...links),
    );
  });
  const others = [
    [
      "Play match-three levels",
      "Specials, jelly, frosting, locks and chocolate. Play an example or your own level file, take a hint, and watch the shortest win.",
      "levels",
      "Play a level",
    ],
    [
      "Design a level",
      "Paint a board, and see in a second how often a bot wins it, which goal fails, and how many moves it should allow.",
      "design",
      "Paint a level",
    ],
    [
      "Practise them all",
      "Predict an output or a state, find a planted bug, or choose an approach. Every question is on a fresh input, and a wrong answer is told which mistake it matches.",
      "practice",
      "Start a quiz",
    ],
  ].map(([title, summary, view, action]) => {
    const link = el("a", { class: "button primary", href: linkTo({ view }) }, action);
    return el(
      "li",
      { class: "card" },
      el("h2", {}, title),
      el("p", {}, summary),
      el("div", { class: "tools" }, link),
    );
  });
  const lead =
    "Every step is recorded from a real run on your own input, beside the Python that does it. An exact solver checks each answer.";
  draw();
  addEventListener("themechange", draw);
  const node = el(
    "div",
    { class: "home" },
    el("h1", {}, "Watch the algorithm reach its answer"),
    el("p", { class: "lead" }, lead),
    el("ul", {}, ...cards, ...others),
  );
  return { node, close: () => removeEventListener("themechange", draw) };
}
