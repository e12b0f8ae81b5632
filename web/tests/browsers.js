// Starts the browser that `MATCHFALL_BROWSER` names.
//
// - `chromium`, the default, has a desktop window and a mouse.
// - `phone` is Chromium with the screen of a phone, where every click of a test is a tap.
// - `firefox` is an ordinary Firefox, which is driven through WebDriver BiDi.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { launchFirefox } from "./firefox.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 }, isMobile: false, hasTouch: false };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const BROWSER = process.env.MATCHFALL_BROWSER || "chromium";
assert.ok(
  ["chromium", "phone", "firefox"].includes(BROWSER),
  `MATCHFALL_BROWSER is ${BROWSER}: expected chromium, phone or firefox`,
);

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

/** Chromium takes two taps for a double tap if they are less than 400 ms apart. */
const MIN_MS_BETWEEN_TAPS = 450;

/** The time of the last tap, for each browser context in which a click is a tap. */
const lastTapTimes = new WeakMap();
let clickWithMouse;

function turnClicksIntoTaps(page) {
  lastTapTimes.set(page.context(), -Infinity);
  const locatorMethods = Object.getPrototypeOf(page.locator("html"));
  clickWithMouse ??= locatorMethods.click;
  locatorMethods.click = async function (options = {}) {
    const context = this.page().context();
    const isTap = lastTapTimes.has(context) && !options.button && !options.clickCount;
    if (!isTap) return clickWithMouse.call(this, options);
    await sleep(Math.max(0, lastTapTimes.get(context) + MIN_MS_BETWEEN_TAPS - performance.now()));
    await this.tap(options);
    lastTapTimes.set(context, performance.now());
  };
}

/** Starts the browser. `folder` is a temporary folder that lasts as long as the browser. */
export async function launchBrowser(folder) {
  const { browser, adapt } =
    BROWSER === "firefox"
      ? await launchFirefox(findProgram("FIREFOX", ["firefox-esr", "firefox"]), folder)
      : { browser: await launchChromium() };
  return {
    /** Opens a blank page with storage of its own. `options` are those of Playwright's `newContext`. */
    async openPage(options) {
      const settings = { ...(BROWSER === "phone" ? PHONE : DESKTOP), ...options };
      const context = await browser.newContext(settings);
      await adapt?.(context, settings);
      const page = await context.newPage();
      if (BROWSER === "phone" && settings.hasTouch) turnClicksIntoTaps(page);
      return page;
    },
    close: () => browser.close(),
  };
}
