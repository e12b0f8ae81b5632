// The screen with a problem's lesson.

import { download } from "../../app/api.js";
import { listing } from "../../player/code.js";
import { bullets, button, copy, el, prose } from "../../shared/dom.js";
import { linkTo } from "../../shared/link.js";
import { costs } from "../../player/narration.js";

/** @import { Example, Problem, Screen } from "../../shared/types.js" */

/** @param {Problem} problem */
export function badges({ number, difficulty }) {
  return el(
    "p",
    { class: "badges" },
    el("span", {}, `LeetCode ${number}`),
    " ",
    el("span", { "data-difficulty": difficulty }, difficulty),
  );
}

/**
 * @param {Problem} problem
 * @param {Example} example
 */
function worked({ problem, parameters }, example) {
  const value = (/** @type {string} */ name, /** @type {string} */ json) =>
    el(
      "pre",
      {},
      `${name} =${json.startsWith("[[") ? "\n" : " "}`,
      el("b", {}, json.replaceAll("],[", "],\n [")),
    );
  return el(
    "div",
    { class: "card example" },
    el("h3", {}, example.title),
    el(
      "div",
      { class: "values" },
      ...parameters.map((name, index) => value(name, example.arguments[index])),
      value("answer", example.answer),
    ),
    el("p", {}, example.working),
    el("a", { href: linkTo({ problem, input: example.input }) }, "Watch it run"),
  );
}

/**
 * @param {Problem} problem
 * @returns {Screen}
 */
export function lessonScreen(problem) {
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => el("p", {}, ...prose(text)));
  const others = problem.algorithms
    .slice(1)
    .map(({ name, summary, caveat }) =>
      el(
        "p",
        {},
        el("a", { href: linkTo({ problem: problem.problem, algorithm: name }) }, `Watch ${summary}`),
        `. ${caveat ?? ""}`,
      ),
    );
  const solution = el(
    "details",
    { class: "card solution" },
    el("summary", {}, "Show the full solution"),
    listing(problem.solution_code),
    button("Copy the solution", () => copy(problem.solution, "the solution")),
    problem.one_row_code && el("h3", {}, "The same with a table of one row"),
    problem.one_row_code && listing(problem.one_row_code),
  );
  const node = el(
    "article",
    { class: "lesson narrow" },
    badges(problem),
    el("h2", {}, "The problem"),
    ...paragraphs(problem.statement),
    el("h2", {}, "Limits at the judge"),
    bullets(problem.limits),
    el("h2", {}, "Worked examples"),
    ...problem.examples.map((example) => worked(problem, example)),
    el("h2", {}, "Key insights"),
    bullets(problem.insights),
    el("h2", {}, "The approach"),
    ...paragraphs(problem.approach),
    ...others,
    el("h2", {}, "The cost"),
    costs(problem.algorithms[0].cost),
    el("h2", {}, "Your turn"),
    el(
      "p",
      {},
      "The starter is a Python file with the judge's function to fill in. Run it, and it tries the examples. Then ",
      el("code", {}, `matchfall check ${problem.problem} solution.py`),
      " looks for the smallest input that breaks it.",
    ),
    el(
      "p",
      {},
      button("Save the starter", () => download("solution.py", problem.starter), "primary"),
    ),
    solution,
  );
  return { node };
}
