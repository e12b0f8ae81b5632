// Helpers for the browser tests. They start the program and Chromium, and open pages. A test fails if its page logs
// an error or contacts another host.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { serveFolder } from "./host.js";

const program =
  process.env.MATCHFALL ?? fileURLToPath(new URL("../../target/debug/matchfall", import.meta.url));

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ?? candidates.find(existsSync) ?? assert.fail("set CHROMIUM to the path of Chromium")
  );
}

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** Starts `matchfall serve` on a free port. */
export async function startServer() {
  const server = spawn(program, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  return { address, stop: () => server.kill() };
}

/**
 * Starts a server and a browser. If `staticFolder` is given, a plain file server serves that folder. Otherwise the
 * program serves the page.
 */
export async function launchSite({ staticFolder = process.env.MATCHFALL_SITE } = {}) {
  const { address: site, stop } = await (staticFolder ? serveFolder(staticFolder) : startServer());
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const folder = mkdtempSync(join(tmpdir(), "matchfall-"));
  let fileCount = 0;

  return {
    /** Returns the URL of the served page, with these link fields. */
    servedUrl: (fields) => `${site}#${new URLSearchParams(fields)}`,

    /** Runs a command with `--json`, and returns its parsed output. */
    runJson: (...args) => JSON.parse(execFileSync(program, [...args, "--json"], { maxBuffer: 1 << 26 })),

    /** Writes a temporary file, and returns its path. */
    writeFile(name, text) {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    },

    /** Runs a command with `--html`, and returns the URL of the page that it saved. */
    savedUrl(...args) {
      const file = join(folder, `${fileCount++}.html`);
      execFileSync(program, [...args, "--html", file], { stdio: "ignore" });
      return pathToFileURL(file).href;
    },

    /** Opens a page and passes it to `check`. Fails if the page logs an error or contacts another host. */
    async visit(address, check, options = {}) {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
      const page = await context.newPage();
      const errors = [];
      const allowedPrefix = address.startsWith("file:") ? address.split("#")[0] : site;
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("dialog", (dialog) => errors.push(dialog.message()));
      page.on("request", (request) => {
        if (!request.url().startsWith(allowedPrefix) && !/^(data|blob):/.test(request.url())) {
          errors.push(request.url());
        }
      });
      try {
        await page.goto(address);
        // Wait until any one of the screens has drawn its content.
        await page
          .locator(
            "main :is(.narration h2, .lesson, .preview .stage, .game .balls, .frame .level-board, .playtest, .practice .option, .questions, [role=alert])",
          )
          .first()
          .waitFor();
        await check(page);
      } finally {
        await context.close();
        assert.deepEqual(errors, []);
      }
    },

    async close() {
      await browser.close();
      stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Waits until the player is at a step. */
export function waitForStep(page, number) {
  return page.locator(".counter", { hasText: new RegExp(`^${number} /`) }).waitFor();
}

export function waitForText(page, text) {
  return page.locator("main, .toast").getByText(text).locator("visible=true").first().waitFor();
}

/** Fails if axe finds a serious accessibility problem, or if the page scrolls sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  assert.ok(
    (await page.evaluate("document.documentElement.scrollWidth")) <= page.viewportSize().width,
    "the page is wider than its window",
  );
}

/** Returns the JSON of a square grid with values from 1 to `maxValue`. It is the same in every run. */
export function randomGrid(side, maxValue) {
  let state = 1;
  const next = () => 1 + ((state = (state * 48271) % 2147483647) % maxValue);
  return JSON.stringify(Array.from({ length: side }, () => Array.from({ length: side }, next)));
}
