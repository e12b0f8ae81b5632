// Tests of the JavaScript package. They pack it and install it outside the repository, as a user would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launchSite, waitForText } from "../../../web/tests/support.js";
import { newProject, repositoryPath } from "./support.js";

const folder = newProject();
const inFolder = { cwd: folder, encoding: "utf8" };
writeFileSync(join(folder, "all.js"), 'export * from "matchfall";');
const matchfall = await import(pathToFileURL(join(folder, "all.js")));
const { Game, Level, cascade, crush, examples, zuma } = matchfall;

const site = await launchSite({ staticFolder: folder });
after(() => site.close().then(() => rmSync(folder, { recursive: true })));

test("the example game and the manual's code run, and their types check", () => {
  copyFileSync(repositoryPath("examples/game.js"), join(folder, "game.js"));
  const [, code] = /```js\n(.*?)```/s.exec(
    readFileSync(repositoryPath("docs/reference/javascript.md"), "utf8"),
  );
  writeFileSync(join(folder, "manual.js"), code);
  assert.match(execFileSync(process.execPath, ["game.js"], inFolder), /won with \d+ points/);
  execFileSync(process.execPath, ["manual.js"], inFolder);

  writeFileSync(
    join(folder, "wrong.js"),
    'import { zuma } from "matchfall";\nzuma("RR", "R").moves[0].colour;',
  );
  const tsc = [
    repositoryPath("node_modules/typescript/bin/tsc"),
    "--checkJs",
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
  ];
  execFileSync(process.execPath, [...tsc, "game.js", "manual.js"], inFolder);
  assert.throws(() => execFileSync(process.execPath, [...tsc, "wrong.js"], inFolder), {
    stdout: /'colour' does not exist/,
  });
  assert.deepEqual(Object.keys(matchfall), [
    "Game",
    "Level",
    "cascade",
    "crush",
    "examples",
    "ruleExamples",
    "zuma",
  ]);
});

test("grids and chains give the same answers as the program", () => {
  const readCases = (name) =>
    readFileSync(repositoryPath(`crates/matchfall/tests/cases/${name}.jsonl`), "utf8")
      .trim()
      .split("\n")
      .map(JSON.parse);
  for (const { board, hand, min } of [
    ...readCases("zuma-traps"),
    ...readCases("zuma-ladder").filter(({ min }) => min !== null),
  ]) {
    assert.equal(zuma(board, hand).min, min, `${board} ${hand}`);
  }
  assert.deepEqual(zuma("RRWWRRBBRR", "WB"), site.runJson("zuma", "RRWWRRBBRR", "WB"));
  assert.deepEqual(zuma("RWRWRW", null, { memoryLimit: 0 }).limit, "memory");

  let state = 1;
  const randomTile = () => (state = (state * 48271) % 2147483647) % 5;
  for (const side of [3, 9, 33, 70]) {
    const rows = Array.from({ length: side }, () => Array.from({ length: side }, randomTile));
    const settled = site.runJson("crush", JSON.stringify(rows));
    assert.deepEqual(crush(rows.map((row) => Uint8Array.from(row))), settled);
    for (const { crushed, falls } of cascade(rows)) {
      const tiles = falls.map(([[row, column]]) => rows[row][column]);
      for (const [row, column] of [...crushed, ...falls.map(([from]) => from)]) rows[row][column] = 0;
      falls.forEach(([, [row, column]], index) => (rows[row][column] = tiles[index]));
    }
    assert.deepEqual(rows, settled.grid);
  }
  assert.deepEqual(crush("AAB/CDB", { minRun: 2 }), site.runJson("crush", "-q", "AAB/CDB", "--min-run", "2"));
  assert.match(crush("1 2\n4 4").notes[0], /size/);
  assert.equal(new Level("AAB/BBA").start().solve().min, 1);
});

test("one seed gives the same game and the same report as in the program", () => {
  for (const { id } of examples()) {
    const level = Level.example(id);
    const seed = 2n ** 64n - 5n;
    const events = [];
    let game = new Level(level.toJSON()).start(seed);
    for (let move = game.botMove("search"); move; move = game.botMove("search")) {
      events.push(game.play(move));
      game = Game.restore(game.copy().save());
    }
    const played = site.runJson("level", "play", id, "--seed", String(seed), "--bot", "search", "--events");
    assert.deepEqual({ ...game.state, events }, played, id);

    const [{ file, findings, caveats, ...report }] = site.runJson(
      "level",
      "test",
      id,
      "--games",
      "30",
      "--seed",
      "9",
    );
    assert.deepEqual(
      [level.playtest({ games: 30, seed: 9n }), level.lint()],
      [report, findings],
      `${file} ${caveats}`,
    );
  }
  assert.deepEqual(
    Level.example("mayan-steps").start().solve(),
    site.runJson("level", "solve", "mayan-steps"),
  );
  assert.equal(Level.example("the-works").start().solve({ timeLimit: 0.05 }).limit, "time");
});

test("bad input throws the same message as the program, and leaves the game unchanged", () => {
  const game = Level.example("clean-sweep").start();
  const before = game.save();
  for (const [call, message] of [
    [() => crush([[1, 2], [3]]), /^row 1: .*expected 2/],
    [() => crush([[1, -2]]), /negative number/],
    [() => crush([[1, NaN]]), /found NaN/],
    [() => crush(), /found undefined, expected a grid/],
    [() => crush("1 2", { minrun: 2 }), /found `minrun`, expected one of the options minRun/],
    [() => zuma("RR"), /expected a hand/],
    [() => zuma("RR", "R", { timeLimit: -1 }), /timeLimit as 0 seconds or more/],
    [() => game.solve({ timeLimit: NaN }), /found NaN, expected timeLimit/],
    [() => new Level({ board: "AB", moves: NaN }), /found NaN/],
    [() => new Level({ board: "AB", goals: { collect: new Map([["A", 3]]) } }), /found a Map/],
    [() => Level.example("harvest").playtest({ games: 0 }), /games as a whole number from 1/],
    [() => new Level("movse = 3\nboard = 'A'"), /nearest known one is `moves`/],
    [() => Level.example("harvest").start(1.5), /found 1.5, expected a seed/],
    [() => Level.example("harvest").start(-1n), /expected a seed/],
    [() => Level.example("harvest").playtest({ bot: "clever" }), /there is no bot `clever`/],
    [() => game.play("0,0-0,1"), /not legal: 0,0 is empty/],
    [() => game.play(3), /expected a move/],
    [() => new Level("harvest"), /found the name `harvest`, expected the text/],
    [() => Game.restore("{}"), /has no `level`/],
  ]) {
    assert.throws(call, { name: "Error", message });
  }
  assert.equal(game.save(), before);
});

test("the game runs in a browser, with an import map and no bundler", () => {
  const imports = { matchfall: "./node_modules/matchfall/browser.js" };
  const page = `<!doctype html><link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>
    <main><p role="alert">.</p></main><script>console.log = (text) => (document.querySelector("p").textContent = text);</script>
    <script type="module" src="game.js"></script>`;
  writeFileSync(join(folder, "index.html"), page);
  return site.visit(site.servedUrl({}), (page) => waitForText(page, /won with \d+ points/));
});

test("a level can have other rules", () => {
  const game = new Level("AAB\nAAB", { rules: "samegame" }).start();
  assert.deepEqual(game.play("0,0")[0], { event: "tap", at: [0, 0] });
  assert.deepEqual(Game.restore(game.save()).state.board, ["B..", "B.."]);
  for (const { id } of matchfall.ruleExamples()) {
    assert.equal(String(new Level(Level.example(id).toJSON())), String(Level.example(id)));
  }
  assert.throws(() => new Level("AAB", { rules: "rules.toml" }), /there is no rule set/);
});
