// Fetches questions for a quiz, on a screen of its own or under a trace.

import { Asker, download, freshSeed } from "../../app/api.js";
import { button, el, fill, toast } from "../../shared/dom.js";
import { updateLink } from "../../shared/link.js";
import { Quiz } from "./quiz.js";

/** @import { Problem, Screen } from "../../shared/types.js" */

const MENUS = {
  kind: [
    ["", "Every kind"],
    ["predict-output", "Predict the output"],
    ["predict-state", "Predict the state"],
    ["find-bug", "Find the bug"],
    ["choose-approach", "Choose the approach"],
  ],
  difficulty: [
    ["", "Every difficulty"],
    ["easy", "Easy"],
    ["medium", "Medium"],
    ["hard", "Hard"],
  ],
  count: ["8", "4", "12", "20"].map((count) => [count, `${count} questions`]),
};

/**
 * A few questions on a problem.
 * @param {Problem} problem
 */
export function shortQuiz({ problem }) {
  const asker = new Asker();
  const start = async (/** @type {boolean} */ takesFocus) => {
    const reply = await asker.ask({ ask: "practice", problem, seed: freshSeed(), count: 4 }, ({ message }) =>
      fill(quiz.node, message),
    );
    if (reply) quiz.start(reply.questions, takesFocus);
  };
  const quiz = new Quiz(() => start(true));
  start(false);
  return quiz.node;
}

/**
 * @param {Problem | undefined} problem None for all of them.
 * @param {Record<string, string | undefined>} link
 * @returns {Screen}
 */
export function practiceScreen(problem, link) {
  const [asker, quiz] = [new Asker(), new Quiz(() => start(freshSeed()))];
  const [kind, difficulty, count] = Object.entries(MENUS).map(([name, entries]) => {
    const given =
      link[name] && !entries.some(([value]) => value === link[name]) ? [[link[name], link[name]]] : [];
    const options = [...entries, ...given].map(([value, text]) =>
      el("option", { value, selected: value === link[name] }, text),
    );
    return el("select", { "aria-label": name, onchange: () => start(freshSeed()) }, ...options);
  });
  let shown = {};

  /** @param {number} seed */
  async function start(seed) {
    const fields = {
      kind: kind.value || null,
      difficulty: difficulty.value || null,
      count: Number(count.value),
      seed,
    };
    shown = { ...fields, problem: problem?.problem };
    const reply = await asker.ask({ ask: "practice", ...shown }, ({ message }) =>
      fill(quiz.node, el("p", { role: "alert" }, message)),
    );
    if (!reply) return;
    updateLink(fields);
    quiz.start(reply.questions, !(document.activeElement instanceof HTMLSelectElement));
  }

  const save = async () => {
    const reply = await new Asker().ask({ ask: "worksheet", ...shown }, ({ message }) => toast(message));
    if (reply) download("worksheet.html", reply.text);
  };
  const tools = el(
    "div",
    { class: "tools" },
    kind,
    difficulty,
    count,
    button("New questions", () => start(freshSeed())),
    button("Save as a worksheet", save),
  );
  start(link.seed ? Number(link.seed) : freshSeed());
  return { node: el("div", { class: "practice" }, tools, quiz.node), close: () => asker.cancel() };
}
