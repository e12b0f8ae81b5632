// Starts the player in a saved file, on the trace that the file holds.

import { button, el } from "../shared/dom.js";
import { readLink } from "../shared/link.js";
import { summary } from "./narration.js";
import { Player } from "./player.js";
import { themeButton } from "../shared/theme-switch.js";

/** @type {import("../shared/types.js").Show} */
const show = JSON.parse(document.getElementById("show")?.textContent ?? "");
const player = new Player(show);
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
    el("h1", {}, show.trace.title),
    tools,
  ),
  el("main", {}, el("div", { class: "first-screen" }, player.node), summary(show)),
);
player.open(readLink().step);
addEventListener("hashchange", () => player.open(readLink().step));
