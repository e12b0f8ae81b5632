// Starts the site, and shows the screen that the address names.

import { Refusal, ask } from "./api.js";
import { DesignScreen } from "../screens/design/design.js";
import { el, fill, prose } from "../shared/dom.js";
import { gameScreen } from "../screens/zuma-game/zuma-game.js";
import { homeScreen, screensOf } from "../screens/home/home.js";
import { lessonScreen } from "../screens/lesson/lesson.js";
import { levelsScreen } from "../screens/levels/levels.js";
import { VERSION, linkTo, readLink } from "../shared/link.js";
import { practiceScreen } from "../screens/practice/practice.js";
import { themeButton } from "../shared/theme-switch.js";
import { watchScreen } from "../screens/watch/watch.js";

/** @import { Problem, Screen } from "../shared/types.js" */

const SCREENS = new Map(
  Object.entries({ watch: watchScreen, lesson: lessonScreen, practice: practiceScreen, play: gameScreen }),
);
/** @type {Map<string, {title: string, make: (link: Record<string, string | undefined>) => Screen}>} Those of no problem. */
const OWN_SCREENS = new Map([
  ["practice", { title: "Practice", make: (link) => practiceScreen(undefined, link) }],
  ["levels", { title: "Match-three levels", make: levelsScreen }],
  ["design", { title: "Design a level", make: (link) => new DesignScreen(link) }],
]);
const [bar, main] = [el("header", { class: "bar" }), el("main")];
/** @type {Screen | undefined} */
let screen;

/** @param {string} message */
function faultScreen(message) {
  const home = el("a", { href: "./" }, "See all the problems");
  return {
    node: el(
      "div",
      { class: "narrow" },
      el("h1", {}, "This page cannot be shown"),
      el("p", { role: "alert" }, ...prose(message)),
      home,
    ),
  };
}

/**
 * @param {Problem} problem
 * @param {string} shown
 */
function tabs(problem, shown) {
  const links = screensOf(problem).map(([view, name]) => {
    const tab = el("a", { "aria-current": view === shown && "page" }, name);
    // The input, the step and the moves go along to the other screens, as they stand when the tab is used.
    const aim = () => (tab.href = linkTo({ ...readLink(), view }));
    for (const event of ["pointerdown", "focus", "click"]) tab.addEventListener(event, aim);
    aim();
    return tab;
  });
  return el("nav", { class: "tabs", "aria-label": problem.title }, ...links);
}

/** @param {Problem[]} problems */
function route(problems) {
  const link = readLink();
  const [problem, view] = [
    problems.find((each) => [each.problem, String(each.number)].includes(link.problem ?? "")),
    link.view ?? "watch",
  ];
  const make = problem && screensOf(problem).some(([name]) => name === view) && SCREENS.get(view);
  const own = link.problem ? undefined : OWN_SCREENS.get(view);
  screen?.close?.();
  if ((link.v ?? VERSION) !== VERSION)
    screen = faultScreen(`The link has version ${link.v}, and this matchfall reads version ${VERSION}.`);
  else if (problem && make) screen = make(problem, link);
  else if (own) screen = own.make(link);
  else
    screen = link.problem
      ? faultScreen(
          problem
            ? `${problem.title} has no screen \`${view}\`.`
            : `There is no problem \`${link.problem}\`.`,
        )
      : homeScreen(problems);
  showBar(
    problem && make
      ? [el("h1", {}, problem.title), tabs(problem, view)]
      : own
        ? [el("h1", {}, own.title)]
        : [],
  );
  fill(main, screen.node);
  document.title = [(problem ?? own)?.title, "matchfall"].filter(Boolean).join(" · ");
  scrollTo(0, 0);
}

/** @param {HTMLElement[]} middle */
function showBar(middle) {
  fill(
    bar,
    el("a", { class: "brand", href: "#" }, "matchfall"),
    ...middle,
    el("div", { class: "tools" }, themeButton()),
  );
}

document.body.prepend(bar, main);
showBar([]);
try {
  const { problems } = await ask({ ask: "problems" });
  addEventListener("hashchange", () => route(problems));
  route(problems);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  fill(main, faultScreen(error.message).node);
}
