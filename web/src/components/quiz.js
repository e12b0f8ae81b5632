// A quiz shows one question at a time, and then the score by topic. Its styles are in screens/practice/quiz.css.

import { codeListing } from "../player/code.js";
import { bulletList, button, el, inlineCode, setChildren } from "../shared/dom.js";
import { isKeyReserved } from "../shared/keyboard.js";
import { linkTo } from "../shared/link.js";

/** @import { PageQuestion } from "../generated/types.js" */

const LETTERS = "abcd";

export class Quiz {
  /** @type {PageQuestion[]} */
  #questions = [];
  /**
   * For each answered question, whether the answer was right.
   * @type {boolean[]}
   */
  #results = [];
  #onNew;
  node = el("section", { class: "quiz card", tabindex: -1, "aria-label": "Quiz" });

  /** @param {() => void} onNew Called when the user wants new questions. */
  constructor(onNew) {
    this.#onNew = onNew;
    // The quiz handles keys only while it has the focus, because a player on the same screen has its own keys.
    this.node.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      const control =
        !isKeyReserved(event) && /^[a-dh]$/.test(key) && this.node.querySelector(`[data-key="${key}"]`);
      if (control instanceof HTMLElement) control.click();
      event.stopPropagation();
    });
  }

  /**
   * @param {PageQuestion[]} questions
   * @param {boolean} takesFocus
   */
  start(questions, takesFocus) {
    this.#questions = questions;
    this.#results = [];
    this.#showNext(takesFocus);
  }

  /** Shows the next question, or the score if there are no more. */
  #showNext(takesFocus = true) {
    const question = this.#questions[this.#results.length];
    setChildren(this.node, ...(question ? this.#questionNodes(question) : this.#scoreNodes()));
    if (!takesFocus) return;
    this.node.focus({ preventScroll: true });
    if (this.node.getBoundingClientRect().top < 0) this.node.scrollIntoView();
  }

  /** @param {PageQuestion} question */
  #questionNodes(question) {
    const [prompt, input] = question.prompt.split("\n\n");
    const hint = el("p", { class: "hint", role: "status" });
    const outcome = el("div", { class: "outcome", tabindex: -1 });
    const hintButton = button("Hint", () => setChildren(hint, ...inlineCode(question.hint)));
    hintButton.dataset.key = "h";
    const choose = (/** @type {number} */ choice) => {
      options.forEach((option, index) => {
        option.disabled = true;
        if (index !== choice && index !== question.answer) return;
        option.dataset.mark = index === question.answer ? "right" : "wrong";
        option.append(el("b", { class: "mark" }, index === question.answer ? "✓ right" : "✗ yours"));
      });
      this.#results.push(choice === question.answer);
      hintButton.remove();
      setChildren(outcome, ...this.#solutionNodes(question, choice)).focus();
    };
    const options = question.options.map((text, index) => {
      const content = question.hides_code
        ? el("span", {}, text)
        : el("code", {}, text.replaceAll("],[", "],\n ["));
      const attributes = {
        type: "button",
        class: "option",
        "data-key": LETTERS[index],
        onclick: () => choose(index),
      };
      return el("button", attributes, el("kbd", {}, LETTERS[index]), content);
    });
    const topic = `${question.problem_title} · ${question.kind_title} · ${question.difficulty}`;
    const questionBox = el(
      "div",
      { class: "question" },
      el("p", {}, ...inlineCode(prompt)),
      el("pre", {}, input),
      el("div", { class: `options ${question.options[0].startsWith("[[") ? "of-grids" : ""}` }, ...options),
      el("div", { class: "tools" }, hintButton, hint),
      outcome,
    );
    return [
      el(
        "h2",
        {},
        `Question ${this.#results.length + 1} of ${this.#questions.length} `,
        el("span", { class: "aside" }, topic),
      ),
      el("div", { class: "two-columns" }, !question.hides_code && codeListing(question.tokens), questionBox),
    ];
  }

  /**
   * @param {PageQuestion} question
   * @param {number} choice
   */
  #solutionNodes(question, choice) {
    const isRight = choice === question.answer;
    const mistakes = question.feedback
      .map((text, index) => `${LETTERS[index]}) ${text}`)
      .filter((_, index) => index !== question.answer);
    const traceLink = {
      class: "button",
      href: linkTo({ problem: question.problem, input: question.input }),
      target: "_blank",
    };
    const isLast = this.#results.length === this.#questions.length;
    return [
      el(
        "p",
        {},
        el(
          "b",
          { class: isRight ? "right" : "wrong" },
          isRight ? "Right. " : `No, the answer is ${LETTERS[question.answer]}. `,
        ),
        ...inlineCode(question.feedback[choice]),
      ),
      el(
        "div",
        { class: "tools" },
        button(isLast ? "See the score" : "Next question", () => this.#showNext(), "primary"),
        el("a", traceLink, "Watch this input ↗"),
      ),
      el("h3", {}, "Solution"),
      el("ol", {}, ...question.solution.map((step) => el("li", {}, ...inlineCode(step)))),
      el("p", {}, el("b", {}, "Quick check: "), ...inlineCode(question.quick_check)),
      el("h3", {}, "Common mistakes"),
      bulletList(mistakes),
      question.hides_code &&
        el("details", {}, el("summary", {}, "The code of each approach"), codeListing(question.tokens)),
    ];
  }

  #scoreNodes() {
    const missed = this.#questions.filter((_, index) => !this.#results[index]);
    const table = (/** @type {"problem_title" | "kind_title"} */ topic, /** @type {string} */ caption) => {
      const names = [...new Set(this.#questions.map((question) => question[topic]))].sort();
      const rows = names.map((name) => {
        const [total, wrong] = [this.#questions, missed].map(
          (questions) => questions.filter((question) => question[topic] === name).length,
        );
        return el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, `${total - wrong} of ${total}`));
      });
      return el("table", {}, el("caption", {}, caption), ...rows);
    };
    const retryButton =
      missed.length > 0 &&
      button(`Try the ${missed.length} that you missed again`, () => this.start(missed, true), "primary");
    return [
      el("h2", {}, `Score: ${this.#questions.length - missed.length} of ${this.#questions.length}`),
      el("div", { class: "scores" }, table("problem_title", "By problem"), table("kind_title", "By kind")),
      el("div", { class: "tools" }, retryButton, button("New questions", this.#onNew)),
    ];
  }
}
