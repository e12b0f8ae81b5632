// The screen that runs an algorithm on an input.

import { Asker, download } from "../../app/api.js";
import { button, el, fill, toast } from "../../shared/dom.js";
import { InputForm } from "../../app/input-form.js";
import { pushLink, updateLink } from "../../shared/link.js";
import { summary } from "../../player/narration.js";
import { paint } from "./grid-painter.js";
import { Player } from "../../player/player.js";
import { shortQuiz } from "../practice/practice.js";

/** @import { Problem, Screen, Value } from "../../shared/types.js" */

/**
 * @param {Problem} problem
 * @param {Record<string, string | undefined>} link
 * @returns {Screen}
 */
export function watchScreen(problem, link) {
  const [asker, saver] = [new Asker(), new Asker()];
  const form = new InputForm(problem, link, "Run", () => run());
  const choices = problem.algorithms.map(({ name, summary }) =>
    el("option", { value: name, selected: name === link.algorithm }, `${name}: ${summary}`),
  );
  const algorithms = el("select", { "aria-label": "Algorithm", onchange: () => run() }, ...choices);
  const [screen, ending] = [el("div", { class: "first-screen" }, form.node), el("div")];
  const node = el("div", {}, screen, ending);
  /** @type {Player | undefined} */
  let player;
  /** @type {{input?: string}} The request that the player shows. */
  let shown = {};

  /** @param {Record<string, string | undefined>} [opened] The link, if this run opens one. */
  async function run(opened) {
    const fields = {
      problem: problem.problem,
      algorithm: opened?.algorithm ?? algorithms.value,
      ...form.fields,
    };
    const request = { ...fields, readings: form.readings };
    node.ariaBusy = "true";
    const reply = await asker.ask({ ask: "explain", ...request }, (error) => {
      node.ariaBusy = null;
      player?.seek(player.index);
      player?.node.setAttribute("hidden", "");
      fill(ending);
      form.showError(error);
    });
    if (!reply) return;
    [node.ariaBusy, shown] = [null, request];
    form.showNotes(reply.notes);
    const speed = player?.speed;
    player?.close();
    player?.node.remove();
    (opened ? updateLink : pushLink)(fields);

    player = new Player(reply);
    player.speed = speed ?? player.speed;
    screen.append(player.node);
    fill(ending, summary(reply), exports);
    player.open(opened?.step);
    if (opened) return;
    player.node.focus({ preventScroll: true });
    player.reveal();
  }

  /** @type {(request: {ask: string, step?: number}, ending: string) => Promise<void>} */
  const save = async (request, ending) => {
    const reply = await saver.ask({ ...shown, ...request }, ({ message }) => toast(message));
    if (reply) download(`${problem.problem}${ending}`, reply.text);
  };
  const stepNumber = () => (player?.index ?? 0) + 1;
  const exports = el(
    "div",
    { class: "card exports tools" },
    el("h2", {}, "Take it with you"),
    button("Save as a page", () => save({ ask: "page" }, ".html")),
    button("Save this step as a picture", () =>
      save({ ask: "picture", step: stepNumber() }, `-step-${stepNumber()}.svg`),
    ),
    button("Print a handout", () => print()),
  );

  const openPainter = async () => {
    if (form.value !== shown.input) await run();
    const trace = player?.show.trace;
    const grid = /** @type {Value[][]} */ (
      trace?.arguments[0] ?? JSON.parse(problem.examples[0].arguments[0])
    );
    paint(problem, grid, trace?.colours ?? {}, (cells) => form.run(JSON.stringify(cells)));
  };
  if (problem.brushes.length) form.tools.append(button("Paint", openPainter));
  if (choices.length > 1) form.tools.append(algorithms);
  run(link);
  // Asked for after the trace, which is what the reader is waiting for.
  node.append(shortQuiz(problem));
  const close = () => {
    asker.cancel();
    form.close();
    player?.close();
  };
  return { node, close };
}
