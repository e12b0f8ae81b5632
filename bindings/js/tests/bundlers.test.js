// Both entries of the package must play a game in a browser, in a page and in a worker, with each bundler's defaults.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import * as esbuild from "esbuild";
import * as vite from "vite";

import { launchBrowser } from "../../../web/tests/browsers.js";
import { serveFolder } from "../../../web/tests/host.js";
import { newProject, repositoryPath } from "./support.js";

const folder = newProject();
const browser = await launchBrowser(folder);
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

const PLAY = `function play(seed) {
  const game = Level.example("two-ponds").start(seed);
  for (let move = game.botMove(); move; move = game.botMove()) game.play(move);
  return game.state.status + " " + game.state.score;
}`;

const installed = join(folder, "node_modules/matchfall");
const { Level } = await import(pathToFileURL(join(installed, "node.js")));
const play = new Function("Level", `return ${PLAY}`)(Level);
const EXPECTED = `${play(1)}, ${play(2)}`;

/** The code that imports an entry, and defines the promise `ready`. */
const imports = (entry, wasm) =>
  entry === "matchfall"
    ? 'import { Level } from "matchfall"; const ready = Promise.resolve();'
    : `import { Level, init } from "matchfall/init"; import url from "${wasm}"; const ready = init(url);`;

/** The page sends its message at once, so a worker that is still loading would miss it. */
function writeProject(name, importCode, newWorker, script) {
  const root = join(folder, name);
  mkdirSync(root);
  const files = {
    "index.html": `<!doctype html><link rel="icon" href="data:,"><body>${script}`,
    "worker.js": `${importCode} ${PLAY} onmessage = ({ data }) => ready.then(() => postMessage(play(data)));`,
    "main.js": `${importCode} ${PLAY}
      const worker = ${newWorker};
      worker.onmessage = ({ data }) => ready.then(() => (document.body.textContent = play(1) + ", " + data));
      worker.postMessage(2);`,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
  return root;
}

async function assertPlays(address) {
  const page = await browser.openPage();
  const errors = [];
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()),
  );
  page.on("pageerror", (error) => errors.push(error.message));
  try {
    await page.goto(address);
    await page.getByText(EXPECTED).waitFor();
  } finally {
    await page.context().close();
    assert.deepEqual(errors, []);
  }
}

/** Only the entry `init` leaves the engine in a file of its own. */
async function assertFolderPlays(output, entry) {
  const engines = readdirSync(output, { recursive: true }).filter((name) => name.endsWith(".wasm"));
  assert.equal(engines.length, entry === "matchfall" ? 0 : 1);
  const { address, stop } = await serveFolder(output);
  await assertPlays(address).finally(stop);
}

for (const [index, entry] of ["matchfall", "matchfall/init"].entries()) {
  test(`${entry} works in Vite's dev server and in its build`, async () => {
    const root = writeProject(
      `vite-${index}`,
      imports(entry, "matchfall/engine.wasm?url"),
      'new Worker(new URL("./worker.js", import.meta.url), { type: "module" })',
      '<script type="module" src="/main.js"></script>',
    );
    const server = await vite.createServer({
      root,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    await server.listen();
    await assertPlays(server.resolvedUrls.local[0]).finally(() => server.close());
    await vite.build({ root, logLevel: "error", base: "./" });
    await assertFolderPlays(join(root, "dist"), entry);
  });

  test(`${entry} works with esbuild`, async () => {
    const code = imports(entry, "matchfall/engine.wasm");
    const root = writeProject(
      `esbuild-${index}`,
      code,
      'new Worker("worker.js")',
      '<script src="main.js"></script>',
    );
    const outdir = join(root, "dist");
    const { warnings } = await esbuild.build({
      entryPoints: ["main.js", "worker.js", "index.html"].map((name) => join(root, name)),
      bundle: true,
      loader: { ".wasm": "file", ".html": "copy" },
      outdir,
    });
    assert.deepEqual(warnings, []);
    await assertFolderPlays(outdir, entry);
  });
}

test("init says what is wrong, can be called again, and has types", () => {
  const code = `import assert from "node:assert/strict";
    import { readFileSync } from "node:fs";
    import { Level, init, zuma } from "matchfall/init";
    assert.throws(() => zuma("RR", "R"), /await init/);
    assert.throws(() => Level.example("harvest"), /await init/);
    await assert.rejects(init(), /needs the address or the bytes/);
    await assert.rejects(init("data:text/html,<p>"), /cannot load matchfall.engine.wasm from data:/);
    const bytes = readFileSync(new URL(import.meta.resolve("matchfall/engine.wasm")));
    const [level] = await Promise.all([init(bytes).then(() => Level.example("harvest")), init(bytes)]);
    assert.equal(level.name, "Harvest");`;
  execFileSync(process.execPath, ["--input-type=module", "--eval", code], { cwd: folder, stdio: "pipe" });

  const manual = readFileSync(repositoryPath("docs/reference/javascript.md"), "utf8");
  writeFileSync(join(folder, "manual.js"), /```js\n(import \{ Level, init .*?)```/s.exec(manual)[1]);
  const flags = ["--checkJs", "--noEmit", "--strict", "--module", "esnext", "--moduleResolution", "bundler"];
  const files = ["manual.js", repositoryPath("node_modules/vite/client.d.ts")];
  execFileSync(process.execPath, [repositoryPath("node_modules/typescript/bin/tsc"), ...flags, ...files], {
    cwd: folder,
    encoding: "utf8",
  });
});
