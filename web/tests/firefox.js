// Starts an ordinary Firefox, and fills the gaps in Playwright's support for it.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { firefox } from "playwright-core";

const DOWNLOAD_TIMEOUT_MS = 30_000;

/** A test has asked for something that Firefox's driver cannot do. The message names it. */
export class Unsupported extends Error {}

/** Runs in the page. Firefox's driver cannot set the user's preferences, so the page's scripts are told them here. */
function answerMediaQueries(answers) {
  const { matchMedia } = window;
  window.matchMedia = (query) => matchMedia(query in answers ? (answers[query] ? "all" : "not all") : query);
}

const locatorMethods = (page) => Object.getPrototypeOf(page.locator("html"));

/** Playwright ignores these calls in Firefox, so a test that made them would prove nothing. */
function refuseUnsupportedCalls(page) {
  const refuse = (feature) => () => Promise.reject(new Unsupported(`Firefox's driver has no ${feature}`));
  page.emulateMedia = refuse("media emulation");
  const pressButton = page.mouse.down.bind(page.mouse);
  page.mouse.down = (options) => (options?.clickCount > 1 ? refuse("click counts")() : pressButton(options));
}

let fillBySelecting;

/** Playwright fails to select the old text of a number field in Firefox, and would add to it. */
function replaceNumbersWithKeys(page) {
  fillBySelecting ??= locatorMethods(page).fill;
  locatorMethods(page).fill = async function (text, options) {
    if ((await this.getAttribute("type")) !== "number") return fillBySelecting.call(this, text, options);
    await this.press("ControlOrMeta+a");
    await (text ? this.page().keyboard.type(text) : this.page().keyboard.press("Delete"));
  };
}

/**
 * Waits until Firefox has saved a file in `downloads`. Firefox gives a download no id, so Playwright never reports it.
 * The file is then moved out, because Firefox would change the name of a second file with the same name.
 */
async function waitForDownload(downloads) {
  for (const start = Date.now(); Date.now() - start < DOWNLOAD_TIMEOUT_MS; await sleep(20)) {
    // Until a download is complete, its file is empty, and its data is in a file that ends with `.part`.
    const [name, ...others] = readdirSync(downloads);
    if (!name || others.length || name.endsWith(".part")) continue;
    if (!statSync(join(downloads, name), { throwIfNoEntry: false })?.size) continue;
    const path = join(mkdtempSync(`${downloads}-`), name);
    renameSync(join(downloads, name), path);
    return { suggestedFilename: () => name, path: async () => path };
  }
  assert.fail(`expected one downloaded file, and found [${readdirSync(downloads)}]`);
}

/** Returns the browser, and a function that must be called with each new context and its settings. */
export async function launchFirefox(executablePath, folder) {
  const downloads = join(folder, "downloads");
  mkdirSync(downloads);
  const browser = await firefox.launch({
    // This channel selects WebDriver BiDi. Without it, Playwright needs its own build of Firefox.
    channel: "moz-firefox",
    executablePath,
    downloadsPath: downloads,
    firefoxUserPrefs: {
      // The panel of downloads would take the focus from the page.
      "browser.download.alwaysOpenPanel": false,
      // All pages share one process, because starting a process takes longer than most tests.
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.processCount": 1,
      "dom.ipc.processPrelaunch.enabled": false,
      "fission.autostart": false,
    },
  });

  async function adapt(context, { colorScheme, reducedMotion }) {
    await context.addInitScript(answerMediaQueries, {
      "(prefers-color-scheme: dark)": colorScheme === "dark",
      "(prefers-reduced-motion: reduce)": reducedMotion === "reduce",
    });
    context.on("page", (page) => {
      refuseUnsupportedCalls(page);
      replaceNumbersWithKeys(page);
      const waitForEvent = page.waitForEvent.bind(page);
      page.waitForEvent = (event, options) =>
        event === "download" ? waitForDownload(downloads) : waitForEvent(event, options);
    });
  }
  return { browser, adapt };
}
