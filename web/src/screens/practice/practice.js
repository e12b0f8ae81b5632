// The practice screen: a quiz, with menus that choose its questions.

import { LatestRequest } from "../../client/api.js";
import { download } from "../../client/download.js";
import { randomSeed } from "../../client/seed.js";
import { Quiz } from "../../components/quiz.js";
import { button, el, setChildren, toast } from "../../shared/dom.js";
import { updateLink } from "../../shared/link.js";

/** @import { Link } from "../../shared/link.js" */
/** @import { Problem, QuizRequest } from "../../generated/types.js" */
/** @import { Screen } from "../screen.js" */

/** The value and the label of each option, for each link field that has a menu. */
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
 * @param {Problem | undefined} problem Undefined for questions about all problems.
 * @param {Link} link
 * @returns {Screen}
 */
export function practiceScreen(problem, link) {
  const request = new LatestRequest();
  const quiz = new Quiz(() => start(randomSeed()));
  const [kind, difficulty, count] = Object.entries(MENUS).map(([name, entries]) => {
    // The link may have a value that the menu lacks, such as another count.
    const fromLink =
      link[name] && !entries.some(([value]) => value === link[name]) ? [[link[name], link[name]]] : [];
    const options = [...entries, ...fromLink].map(([value, text]) =>
      el("option", { value, selected: value === link[name] }, text),
    );
    return el("select", { "aria-label": name, onchange: () => start(randomSeed()) }, ...options);
  });
  /** @type {QuizRequest} The settings of the current quiz, so that the worksheet gets the same questions. */
  let settings;

  /** @param {number} seed */
  async function start(seed) {
    const fields = {
      kind: /** @type {QuizRequest["kind"]} */ (kind.value || null),
      difficulty: /** @type {QuizRequest["difficulty"]} */ (difficulty.value || null),
      count: Number(count.value),
      seed,
    };
    settings = { ...fields, problem: problem?.problem };
    const reply = await request.send({ ask: "practice", ...settings }, ({ message }) =>
      setChildren(quiz.node, el("p", { role: "alert" }, message)),
    );
    if (!reply) return;
    updateLink(fields);
    quiz.start(reply.questions, !(document.activeElement instanceof HTMLSelectElement));
  }

  const saveWorksheet = async () => {
    const reply = await new LatestRequest().send({ ask: "worksheet", ...settings }, ({ message }) =>
      toast(message),
    );
    if (reply) download("worksheet.html", reply.text);
  };
  const tools = el(
    "div",
    { class: "tools" },
    kind,
    difficulty,
    count,
    button("New questions", () => start(randomSeed())),
    button("Save as a worksheet", saveWorksheet),
  );
  start(link.seed ? Number(link.seed) : randomSeed());
  return { node: el("div", { class: "practice" }, tools, quiz.node), close: () => request.cancel() };
}
