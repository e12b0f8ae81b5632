// Starts the program and Chromium, and opens pages that must stay quiet and on their own host.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { host } from "./host.js";

const program =
  process.env.MATCHFALL ?? fileURLToPath(new URL("../../target/debug/matchfall", import.meta.url));

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("set CHROMIUM to the path of Chromium")
  );
}

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export async function serve() {
  const server = spawn(program, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  return { address, stop: () => server.kill() };
}

/** `hosted` is a folder that a plain host serves in place of the program, such as the static site. */
export async function launch({ hosted = process.env.MATCHFALL_SITE } = {}) {
  const { address: site, stop } = await (hosted ? host(hosted) : serve());
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const folder = mkdtempSync(join(tmpdir(), "matchfall-"));
  let files = 0;

  return {
    /** The address of the served page, with some fields of a link. */
    served: (fields) => `${site}#${new URLSearchParams(fields)}`,

    /** What a command prints with `--json`. */
    json: (...args) => JSON.parse(execFileSync(program, [...args, "--json"], { maxBuffer: 1 << 26 })),

    /** The path of a new file with some text. */
    file(name, text) {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    },

    /** The address of the file that a command saves with `--html`. */
    saved(...args) {
      const file = join(folder, `${files++}.html`);
      execFileSync(program, [...args, "--html", file], { stdio: "ignore" });
      return pathToFileURL(file).href;
    },

    /** Gives `use` a page, and fails if the page logs an error or asks anything of another host. */
    async visit(address, use, options = {}) {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
      const [page, faults] = [await context.newPage(), []];
      const own = address.startsWith("file:") ? address.split("#")[0] : site;
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("dialog", (dialog) => faults.push(dialog.message()));
      page.on("request", (request) => {
        if (!request.url().startsWith(own) && !/^(data|blob):/.test(request.url()))
          faults.push(request.url());
      });
      try {
        await page.goto(address);
        await page
          .locator(
            "main :is(.narration h2, .lesson, .preview .stage, .game .balls, .frame .level-board, .playtest, .practice .option, .questions, [role=alert])",
          )
          .first()
          .waitFor();
        await use(page);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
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
export function atStep(page, number) {
  return page.locator(".counter", { hasText: new RegExp(`^${number} /`) }).waitFor();
}

export function sees(page, text) {
  return page.locator("main, .toast").getByText(text).locator("visible=true").first().waitFor();
}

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

/** A grid that is the same in every run. */
export function randomGrid(side, kinds) {
  let state = 1;
  const next = () => 1 + ((state = (state * 48271) % 2147483647) % kinds);
  return JSON.stringify(Array.from({ length: side }, () => Array.from({ length: side }, next)));
}
