// Starts the browser that `MATCHFALL_BROWSER` names, and hides the differences between the browsers from the tests.
//
// - `chromium`, the default, has a desktop window and a mouse.
// - `phone` is Chromium with the screen of a phone, where every click of a test is a tap.
// - `firefox` is an ordinary Firefox, which is driven through WebDriver BiDi.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium, firefox } from "playwright-core";

export const DESKTOP = { viewport: { width: 1440, height: 900 }, isMobile: false, hasTouch: false };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const BROWSER = process.env.MATCHFALL_BROWSER || "chromium";
assert.ok(
  ["chromium", "phone", "firefox"].includes(BROWSER),
  `MATCHFALL_BROWSER is ${BROWSER}: expected chromium, phone or firefox`,
);

/** A test has asked for something that this browser's driver cannot do. The message names it. */
export class Unsupported extends Error {}

/** Returns the path in an environment variable, or else the path of the first of these programs that is installed. */
function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env[variable] ||
    candidates.find(existsSync) ||
    assert.fail(`${names.at(-1)} is not on the PATH: install it, or set ${variable} to its path`)
  );
}

function launchChromium() {
  // The headless shell is the same engine without the browser's own windows, so it opens a page much faster.
  const names = ["chromium-headless-shell", "chromium-browser", "google-chrome", "chromium"];
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", names),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  });
}

function launchFirefox() {
  return firefox.launch({
    // This channel selects WebDriver BiDi. Without it, Playwright needs its own build of Firefox.
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    // All pages share one process, because starting a process takes longer than most tests.
    firefoxUserPrefs: {
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.processCount": 1,
      "dom.ipc.processPrelaunch.enabled": false,
      "fission.autostart": false,
    },
  });
}

export const launchBrowser = BROWSER === "firefox" ? launchFirefox : launchChromium;

/** Runs in the page. Firefox's driver cannot set the user's preferences, so the page's scripts are told them here. */
function answerMediaQueries(answers) {
  const { matchMedia } = window;
  window.matchMedia = (query) => matchMedia(query in answers ? (answers[query] ? "all" : "not all") : query);
}

const refuse = (feature) => () => Promise.reject(new Unsupported(`Firefox's driver has no ${feature}`));
const locatorMethods = (page) => Object.getPrototypeOf(page.locator("html"));

/** Playwright ignores these calls in Firefox, so a test that made them would prove nothing. */
function refuseUnsupportedCalls(page) {
  page.tap = page.touchscreen.tap = locatorMethods(page).tap = refuse("touch input");
  page.emulateMedia = refuse("media emulation");
  page.context().newCDPSession = refuse("DevTools protocol");
}

/** The browser contexts in which a click is a tap. */
const touchContexts = new WeakSet();
let clickWithMouse;

function turnClicksIntoTaps(page) {
  touchContexts.add(page.context());
  clickWithMouse ??= locatorMethods(page).click;
  locatorMethods(page).click = function (options = {}) {
    const isTap = touchContexts.has(this.page().context()) && !options.button && !options.clickCount;
    return isTap ? this.tap(options) : clickWithMouse.call(this, options);
  };
}

/** Opens a blank page with storage of its own. `options` are those of Playwright's `newContext`. */
export async function openPage(browser, options) {
  const settings = { ...(BROWSER === "phone" ? PHONE : DESKTOP), ...options };
  const context = await browser.newContext(settings);
  if (BROWSER === "firefox") {
    await context.addInitScript(answerMediaQueries, {
      "(prefers-color-scheme: dark)": settings.colorScheme === "dark",
      "(prefers-reduced-motion: reduce)": settings.reducedMotion === "reduce",
    });
  }
  const page = await context.newPage();
  if (BROWSER === "firefox") refuseUnsupportedCalls(page);
  if (BROWSER === "phone" && settings.hasTouch) turnClicksIntoTaps(page);
  return page;
}
