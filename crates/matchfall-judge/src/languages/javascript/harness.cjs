// Loads a JavaScript solution as LeetCode does. Then reads one case per line, and prints one answer per line.
//
// The arguments are the solution's file, the name of the function to call, and a prefix for each answer.
// The prefix distinguishes the answers from the solution's debug output.

const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const { compileFunction } = require("node:vm");

const [path, entry, prefix] = process.argv.slice(2);

/**
 * Runs the file, and returns its method or function that is named `entry`.
 * @returns {(...values: unknown[]) => unknown}
 */
function loadSolution() {
  // The source runs as the body of a function, where `export` is not allowed.
  const source = readFileSync(path, "utf8").replace(/^export (default )?(?=\w)|^export \{.*/gm, "");
  // Each of these expressions gives the class or function with that name, or false if there is none.
  const lookups = ["Solution", entry].map((name) => `typeof ${name} === "function" && ${name}`);
  const module = { exports: /** @type {any} */ ({}) };
  const run = compileFunction(`${source}\n;return [${lookups}];`, ["require", "module", "exports"], {
    filename: path,
  });
  const [Solution, topLevel] = run(require, module, module.exports);
  if (Solution?.prototype?.[entry]) return (...values) => new Solution()[entry](...values);
  const found = topLevel || Solution?.[entry]?.bind(Solution) || module.exports[entry] || module.exports;
  if (typeof found !== "function") throw new Error(`found no function ${entry}`);
  return found;
}

/**
 * Formats an answer. Typed arrays become lists, and values such as `undefined` and `NaN` keep their names.
 * @param {unknown} value
 */
function toJson(value) {
  if (typeof value !== "object") return typeof value === "string" ? JSON.stringify(value) : String(value);
  return JSON.stringify(value, (_, part) =>
    ArrayBuffer.isView(part) ? Array.from(/** @type {any} */ (part)) : part,
  );
}

process.on("uncaughtException", (error) => {
  // Of the stack trace, only the frames in the solution's file are shown.
  const isShown = (/** @type {string} */ line) => !/^\s+at /.test(line) || line.includes(path);
  console.error(
    String(error?.stack ?? error)
      .split("\n")
      .filter(isShown)
      .join("\n"),
  );
  if (/^(_|\w*Queue|Deque) is not defined/.test(error?.message)) {
    console.error("The judge supplies lodash and some queue packages, but matchfall does not.");
  }
  process.exit(1);
});

const solve = loadSolution();
console.log(`\n${prefix}ready`);
createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(`\n${prefix}${toJson(solve(...JSON.parse(line)))}`);
});
