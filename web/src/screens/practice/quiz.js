// A quiz: one question at a time, and then the score by topic.

import { listing } from "../../player/code.js";
import { bullets, button, el, fill, prose } from "../../shared/dom.js";
import { isTaken } from "../../player/keys.js";
import { linkTo } from "../../shared/link.js";

/** @import { Question } from "../../shared/types.js" */

const LETTERS = "abcd";

export class Quiz {
  /** @type {Question[]} */
  #questions = [];
  /** @type {boolean[]} */
  #marks = [];
  #onNew;
  node = el("section", { class: "quiz card", tabindex: -1, "aria-label": "Quiz" });

  /** @param {() => void} onNew Asks for other questions. */
  constructor(onNew) {
    this.#onNew = onNew;
    // These keys are the quiz's only while the focus is in it, since a player on the same screen has its own.
    this.node.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      const control =
        !isTaken(event) && /^[a-dh]$/.test(key) && this.node.querySelector(`[data-key="${key}"]`);
      if (control instanceof HTMLElement) control.click();
      event.stopPropagation();
    });
  }

  /**
   * @param {Question[]} questions
   * @param {boolean} takesFocus
   */
  start(questions, takesFocus) {
    [this.#questions, this.#marks] = [questions, []];
    this.#show(takesFocus);
  }

  #show(takesFocus = true) {
    const question = this.#questions[this.#marks.length];
    fill(this.node, ...(question ? this.#ask(question) : this.#score()));
    if (!takesFocus) return;
    this.node.focus({ preventScroll: true });
    if (this.node.getBoundingClientRect().top < 0) this.node.scrollIntoView();
  }

  /** @param {Question} question */
  #ask(question) {
    const [words, input] = question.prompt.split("\n\n");
    const [hint, outcome] = [
      el("p", { class: "hint", role: "status" }),
      el("div", { class: "outcome", tabindex: -1 }),
    ];
    const hinter = button("Hint", () => fill(hint, ...prose(question.hint)));
    hinter.dataset.key = "h";
    const choose = (/** @type {number} */ choice) => {
      options.forEach((option, index) => {
        option.disabled = true;
        if (index !== choice && index !== question.answer) return;
        option.dataset.mark = index === question.answer ? "right" : "wrong";
        option.append(el("b", { class: "mark" }, index === question.answer ? "✓ right" : "✗ yours"));
      });
      this.#marks.push(choice === question.answer);
      hinter.remove();
      fill(outcome, ...this.#solution(question, choice)).focus();
    };
    const options = question.options.map((text, index) => {
      const shown = question.hides_code
        ? el("span", {}, text)
        : el("code", {}, text.replaceAll("],[", "],\n ["));
      const attributes = {
        type: "button",
        class: "option",
        "data-key": LETTERS[index],
        onclick: () => choose(index),
      };
      return el("button", attributes, el("kbd", {}, LETTERS[index]), shown);
    });
    const topic = `${question.problem_title} · ${question.kind_title} · ${question.difficulty}`;
    const asking = el(
      "div",
      { class: "asking" },
      el("p", {}, ...prose(words)),
      el("pre", {}, input),
      el("div", { class: `options ${question.options[0].startsWith("[[") ? "of-grids" : ""}` }, ...options),
      el("div", { class: "tools" }, hinter, hint),
      outcome,
    );
    return [
      el(
        "h2",
        {},
        `Question ${this.#marks.length + 1} of ${this.#questions.length} `,
        el("span", { class: "aside" }, topic),
      ),
      el("div", { class: "halves" }, !question.hides_code && listing(question.tokens), asking),
    ];
  }

  /**
   * @param {Question} question
   * @param {number} choice
   */
  #solution(question, choice) {
    const isRight = choice === question.answer;
    const others = question.feedback
      .map((text, index) => `${LETTERS[index]}) ${text}`)
      .filter((_, index) => index !== question.answer);
    const trace = {
      class: "button",
      href: linkTo({ problem: question.problem, input: question.input }),
      target: "_blank",
    };
    const isLast = this.#marks.length === this.#questions.length;
    return [
      el(
        "p",
        {},
        el(
          "b",
          { class: isRight ? "right" : "wrong" },
          isRight ? "Right. " : `No, the answer is ${LETTERS[question.answer]}. `,
        ),
        ...prose(question.feedback[choice]),
      ),
      el(
        "div",
        { class: "tools" },
        button(isLast ? "See the score" : "Next question", () => this.#show(), "primary"),
        el("a", trace, "Watch this input ↗"),
      ),
      el("h3", {}, "Solution"),
      el("ol", {}, ...question.solution.map((step) => el("li", {}, ...prose(step)))),
      el("p", {}, el("b", {}, "Quick check: "), ...prose(question.quick_check)),
      el("h3", {}, "Common mistakes"),
      bullets(others),
      question.hides_code &&
        el("details", {}, el("summary", {}, "The code of each approach"), listing(question.tokens)),
    ];
  }

  #score() {
    const missed = this.#questions.filter((_, index) => !this.#marks[index]);
    const table = (/** @type {"problem_title" | "kind_title"} */ topic, /** @type {string} */ caption) => {
      const names = [...new Set(this.#questions.map((question) => question[topic]))].sort();
      const rows = names.map((name) => {
        const [asked, wrong] = [this.#questions, missed].map(
          (some) => some.filter((question) => question[topic] === name).length,
        );
        return el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, `${asked - wrong} of ${asked}`));
      });
      return el("table", {}, el("caption", {}, caption), ...rows);
    };
    const again =
      missed.length > 0 &&
      button(`Try the ${missed.length} that you missed again`, () => this.start(missed, true), "primary");
    return [
      el("h2", {}, `Score: ${this.#questions.length - missed.length} of ${this.#questions.length}`),
      el("div", { class: "scores" }, table("problem_title", "By problem"), table("kind_title", "By kind")),
      el("div", { class: "tools" }, again, button("New questions", this.#onNew)),
    ];
  }
}
