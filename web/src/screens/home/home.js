// The home screen. It lists the problems, each with a picture from a real run, and links to the other screens.

import { callEngine } from "../../client/api.js";
import { problemBadges, screensOf } from "../../components/problem.js";
import { Replay } from "../../player/replay.js";
import { Stage, TraceSizes } from "../../player/stage.js";
import { el } from "../../shared/dom.js";
import { linkTo } from "../../shared/link.js";

/** @import { PlayerData, Problem } from "../../generated/types.js" */
/** @import { Screen } from "../screen.js" */

const INTRODUCTION =
  "Every step is recorded from a real run on your own input, and shown next to its Python code. " +
  "An exact solver checks each answer.";

/** The screens that are not about one problem. */
const OTHER_SCREENS = [
  {
    title: "Play match-three levels",
    summary:
      "Specials, jelly, frosting, locks and chocolate. Play an example or your own level file, " +
      "get a hint, and watch the shortest win.",
    view: "levels",
    linkLabel: "Play a level",
  },
  {
    title: "Design a level",
    summary:
      "Paint a board, and see in a second how often a bot wins it, which goal fails, " +
      "and how many moves it should allow.",
    view: "design",
    linkLabel: "Paint a level",
  },
  {
    title: "Practise all problems",
    summary:
      "Predict an output or a state, find a planted bug, or choose an approach. " +
      "Every question has a new input, and a wrong answer shows you the mistake behind it.",
    view: "practice",
    linkLabel: "Start a quiz",
  },
];

/**
 * Draws the step of the problem's example that has the most marks.
 * @param {Problem} problem
 * @param {HTMLElement} frame
 */
async function drawPreview({ problem }, frame) {
  /** @type {PlayerData} */
  const data = await callEngine({ ask: "explain", problem });
  const replay = new Replay(data.trace.steps);
  const stage = new Stage(data, new TraceSizes(data), true);
  const previewPanels = (/** @type {number} */ index) =>
    replay.panels(index).filter(({ id }) => ["board", "hand", "table"].includes(id));
  const markCounts = data.trace.steps.map((_, index) => {
    const [panel] = previewPanels(index);
    return "marks" in panel
      ? panel.marks.filter(({ role }) => role !== "falling" && role !== "path").length
      : 0;
  });
  frame.replaceChildren(stage.node);
  stage.update(previewPanels(markCounts.lastIndexOf(Math.max(...markCounts))), 0, {
    width: 280,
    height: 205,
  });
}

/**
 * @param {Problem} problem
 * @param {HTMLElement} preview
 */
function problemCard(problem, preview) {
  const links = screensOf(problem).map(([view, name], index) => {
    const attributes = {
      class: index === 0 ? "button primary" : "button",
      href: linkTo({ problem: problem.problem, view }),
      "aria-label": `${name}: ${problem.title}`,
    };
    return el("a", attributes, name);
  });
  return el(
    "li",
    { class: "card" },
    preview,
    el("h2", {}, problem.title),
    problemBadges(problem),
    el("p", {}, problem.summary),
    el("div", { class: "tools" }, ...links),
  );
}

/** @param {(typeof OTHER_SCREENS)[number]} screen */
function screenCard({ title, summary, view, linkLabel }) {
  const link = el("a", { class: "button primary", href: linkTo({ view }) }, linkLabel);
  return el(
    "li",
    { class: "card" },
    el("h2", {}, title),
    el("p", {}, summary),
    el("div", { class: "tools" }, link),
  );
}

/**
 * @param {Problem[]} problems
 * @returns {Screen}
 */
export function homeScreen(problems) {
  const previews = problems.map(() => el("div", { class: "preview", "aria-hidden": "true" }));
  const drawPreviews = () => {
    for (const [index, problem] of problems.entries()) {
      // A preview is only decoration, so a failure to draw it is ignored.
      drawPreview(problem, previews[index]).catch(() => {});
    }
  };
  drawPreviews();
  addEventListener("themechange", drawPreviews);
  const problemCards = problems.map((problem, index) => problemCard(problem, previews[index]));
  const node = el(
    "div",
    { class: "home" },
    el("h1", {}, "Watch the algorithm reach its answer"),
    el("p", { class: "lead" }, INTRODUCTION),
    el("ul", {}, ...problemCards, ...OTHER_SCREENS.map(screenCard)),
  );
  return { node, close: () => removeEventListener("themechange", drawPreviews) };
}
