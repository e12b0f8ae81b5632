// The entry point of a saved offline page. It starts the player on the trace that is embedded in the page.

import { button, el } from "../shared/dom.js";
import { readLink } from "../shared/link.js";
import { themeButton } from "../shared/theme-switch.js";
import { traceSummary } from "./narration.js";
import { Player } from "./player.js";

/** @import { PlayerData } from "../generated/types.js" */

const source = /** @type {HTMLElement} */ (document.getElementById("show"));
/** @type {PlayerData} */
const data = JSON.parse(source.textContent ?? "");
const player = new Player(data);
const tools = el(
  "div",
  { class: "tools" },
  button("Print", () => print()),
  themeButton(),
);
document.body.prepend(
  el(
    "header",
    { class: "bar" },
    el("span", { class: "brand" }, "matchfall"),
    el("h1", {}, data.trace.title),
    tools,
  ),
  el("main", {}, el("div", { class: "first-screen" }, player.node), traceSummary(data)),
);
const openStep = () => player.open(readLink().step ?? source.dataset.step);
openStep();
addEventListener("hashchange", openStep);
