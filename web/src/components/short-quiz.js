// The short quiz that appears under a trace.

import { LatestRequest } from "../client/api.js";
import { randomSeed } from "../client/seed.js";
import { setChildren } from "../shared/dom.js";
import { Quiz } from "./quiz.js";

/** @import { Problem } from "../generated/types.js" */

/**
 * Returns a quiz of four questions about one problem.
 * @param {Problem} problem
 */
export function shortQuiz({ problem }) {
  const request = new LatestRequest();
  const start = async (/** @type {boolean} */ takesFocus) => {
    const reply = await request.send(
      { ask: "practice", problem, seed: randomSeed(), count: 4 },
      ({ message }) => setChildren(quiz.node, message),
    );
    if (reply) quiz.start(reply.questions, takesFocus);
  };
  const quiz = new Quiz(() => start(true));
  start(false);
  return quiz.node;
}
