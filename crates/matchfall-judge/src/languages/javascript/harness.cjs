// Loads a solution as the judge does, and answers one case a line.
// Its arguments are the file, the function's name, and the mark that tells an answer from a debug print.

const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const { compileFunction } = require("node:vm");

const [path, entry, mark] = process.argv.slice(2);

/** @returns {(...values: unknown[]) => unknown} */
function load() {
  const source = readFileSync(path, "utf8").replace(/^export (default )?(?=\w)|^export \{.*/gm, "");
  const names = ["Solution", entry].map((name) => `typeof ${name} === "function" && ${name}`);
  const module = { exports: /** @type {any} */ ({}) };
  const run = compileFunction(`${source}\n;return [${names}];`, ["require", "module", "exports"], {
    filename: path,
  });
  const [Solution, bare] = run(require, module, module.exports);
  if (Solution?.prototype?.[entry]) return (...values) => new Solution()[entry](...values);
  const found = bare || Solution?.[entry]?.bind(Solution) || module.exports[entry] || module.exports;
  if (typeof found !== "function") throw new Error(`found no function ${entry}`);
  return found;
}

/** @param {unknown} value */
function toJson(value) {
  if (typeof value !== "object") return typeof value === "string" ? JSON.stringify(value) : String(value);
  return JSON.stringify(value, (_, part) =>
    ArrayBuffer.isView(part) ? Array.from(/** @type {any} */ (part)) : part,
  );
}

process.on("uncaughtException", (error) => {
  const isOwn = (/** @type {string} */ line) => !/^\s+at /.test(line) || line.includes(path);
  console.error(
    String(error?.stack ?? error)
      .split("\n")
      .filter(isOwn)
      .join("\n"),
  );
  if (/^(_|\w*Queue|Deque) is not defined/.test(error?.message)) {
    console.error("The judge supplies lodash and some queue packages, but matchfall does not.");
  }
  process.exit(1);
});

const solve = load();
console.log(`\n${mark}ready`);
createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(`\n${mark}${toJson(solve(...JSON.parse(line)))}`);
});
