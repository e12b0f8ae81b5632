// The Watch screen. It runs an algorithm on the user's input, and shows the trace in the player.

import { LatestRequest } from "../../client/api.js";
import { download } from "../../client/download.js";
import { InputForm } from "../../components/input-form.js";
import { shortQuiz } from "../../components/short-quiz.js";
import { traceSummary } from "../../player/narration.js";
import { Player } from "../../player/player.js";
import { button, el, setChildren, toast } from "../../shared/dom.js";
import { pushLink, updateLink } from "../../shared/link.js";
import { openGridPainter } from "./grid-painter.js";

/** @import { Link } from "../../shared/link.js" */
/** @import { Problem, TraceRequest, Value } from "../../generated/types.js" */
/** @import { Screen } from "../screen.js" */

/**
 * @param {Problem} problem
 * @param {Link} link
 * @returns {Screen}
 */
export function watchScreen(problem, link) {
  const traceRequest = new LatestRequest();
  const saveRequest = new LatestRequest();
  const form = new InputForm(problem, link, "Run", () => run());
  const choices = problem.algorithms.map(({ name, summary }) =>
    el("option", { value: name, selected: name === link.algorithm }, `${name}: ${summary}`),
  );
  const algorithmMenu = el("select", { "aria-label": "Algorithm", onchange: () => run() }, ...choices);
  const firstScreen = el("div", { class: "first-screen" }, form.node);
  const belowPlayer = el("div");
  const node = el("div", {}, firstScreen, belowPlayer);
  /** @type {Player | undefined} */
  let player;
  /** @type {TraceRequest} The request whose trace the player shows. */
  let shownRequest = { problem: problem.problem };

  /** @param {Link} [openedLink] The link, if this run comes from opening a link and not from the form. */
  async function run(openedLink) {
    const fields = {
      problem: problem.problem,
      algorithm: openedLink?.algorithm ?? algorithmMenu.value,
      ...form.fields,
    };
    const request = { ...fields, readings: form.readings };
    node.ariaBusy = "true";
    const reply = await traceRequest.send({ ask: "explain", ...request }, (error) => {
      node.ariaBusy = null;
      // Seeking to the current step pauses the player.
      player?.seek(player.index);
      player?.node.setAttribute("hidden", "");
      setChildren(belowPlayer);
      form.showError(error);
    });
    if (!reply) return;
    node.ariaBusy = null;
    shownRequest = request;
    form.showNotes(reply.notes);
    const speedIndex = player?.speedIndex;
    player?.close();
    player?.node.remove();
    if (openedLink) updateLink(fields);
    else pushLink(fields);

    player = new Player(reply);
    player.speedIndex = speedIndex ?? player.speedIndex;
    firstScreen.append(player.node);
    setChildren(belowPlayer, traceSummary(reply), exportCard);
    player.open(openedLink?.step);
    if (openedLink) return;
    player.node.focus({ preventScroll: true });
    player.scrollIntoView();
  }

  /** @type {(request: {ask: "page"} | {ask: "picture", step: number}, suffix: string) => Promise<void>} */
  const save = async (request, suffix) => {
    const reply = await saveRequest.send({ ...shownRequest, ...request }, ({ message }) => toast(message));
    if (reply) download(`${problem.problem}${suffix}`, reply.text);
  };
  const stepNumber = () => (player?.index ?? 0) + 1;
  const exportCard = el(
    "div",
    { class: "card exports tools" },
    el("h2", {}, "Save or print"),
    button("Save as a page", () => save({ ask: "page" }, ".html")),
    button("Save this step as a picture", () =>
      save({ ask: "picture", step: stepNumber() }, `-step-${stepNumber()}.svg`),
    ),
    button("Print a handout", () => print()),
  );

  const openPainter = async () => {
    if (form.value !== shownRequest.input) await run();
    const trace = player?.data.trace;
    const grid = /** @type {Value[][]} */ (
      trace?.arguments[0] ?? JSON.parse(problem.examples[0].arguments[0])
    );
    openGridPainter(problem, grid, trace?.colours ?? {}, (cells) => form.run(JSON.stringify(cells)));
  };
  if (problem.brushes.length) form.tools.append(button("Paint", openPainter));
  if (choices.length > 1) form.tools.append(algorithmMenu);
  run(link);
  // The quiz is requested after the trace, because the user is waiting for the trace.
  node.append(shortQuiz(problem));
  const close = () => {
    traceRequest.cancel();
    form.close();
    player?.close();
  };
  return { node, close };
}
