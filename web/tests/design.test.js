// Tests of the design screen, and of the offline playtest report.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { cell, clickButton, openFile, swipe, waitForValue } from "./actions.js";
import { PHONE, assertAccessible, launchSite, waitForText } from "./support.js";

const site = await launchSite();
after(site.close);

const designUrl = (fields) => site.servedUrl({ view: "design", ...fields });
const waitForLint = (page) => page.locator(".design:not([aria-busy])").waitFor();
const SMALL_LEVEL =
  'moves = 3\nboard = "?????/?????/?????/?????"\njelly = "1...1/...../...../1...1"\ngoals.jelly = true';

/** Picks a brush and drags it over some cells. */
async function paint(page, brush, ...places) {
  await page.getByRole("radio", { name: brush, exact: true }).check();
  await cell(page, places[0]).hover();
  await page.mouse.down();
  for (const place of places.slice(1)) await cell(page, place).hover();
  await page.mouse.up();
}

async function saveFile(page) {
  await waitForLint(page);
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Save the file")]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

test("a slip in a number does not change the level unseen", () =>
  site.visit(designUrl({}), async (page) => {
    const field = (label) => page.getByLabel(label, { exact: true });
    await field("Moves").focus();
    for (const key of ["End", "-", "Tab"]) await page.keyboard.press(key);
    await field("Score").fill("");
    await field("Score").pressSequentially("7.000");
    await page.reload();
    await waitForValue(field("Moves"), "20");
    await waitForValue(field("Score"), "7000");
  }));

test("a painted level is saved as a level file, and the file opens again", () =>
  site.visit(designUrl({}), async (page) => {
    for (const [label, value] of Object.entries({ Name: "<b>x</b>", Rows: "4", Columns: "5", Score: "" })) {
      await page.getByLabel(label, { exact: true }).fill(value);
    }
    await waitForText(page, "has refill and no goal: set a goal, or turn off Refill");
    await page.getByLabel("Clear the jelly").check();
    await waitForText(page, "there is no jelly to clear");
    await paint(page, "Jelly", "3,0", "3,4");
    await paint(page, "Jelly", "3,2");
    await page.getByLabel("Mirror").check();
    await paint(page, "Hole", "3,0");
    await paint(page, "Lock", "1,2");
    await page.getByRole("radio", { name: "Frosting of 2" }).check();
    await cell(page, "1,2").focus();
    for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);

    const { name, text } = await saveFile(page);
    const layers = [...text.matchAll(/"""\n(.*?)\n"""/gs)].map(([, rows]) => rows.replaceAll("\n", "/"));
    assert.deepEqual(layers, [
      "?????/?????/??2??/_???_",
      "...../...../...../.1.1.",
      "...../..x../...../.....",
    ]);
    assert.deepEqual([name, text.includes('name = "<b>x</b>"')], ["b-x-b.toml", true]);

    await page.getByLabel("Start from").selectOption("Harvest");
    await page.locator('[data-place="5,5"]').waitFor();
    await page
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.locator('[data-place="5,5"]').waitFor({ state: "detached" });
    assert.equal((await saveFile(page)).text, text);
    await page
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from("moves = x") });
    await waitForText(page, "The level was not opened: line 1");
    assert.equal((await saveFile(page)).text, text);
  }));

test("a reload keeps the draft and its undo history, even if the level has an error", () =>
  site.visit(designUrl({ text: SMALL_LEVEL }), async (page) => {
    await cell(page, "7,7").waitFor({ state: "detached" });
    await page.getByLabel("Clear the jelly").uncheck();
    await paint(page, "Chocolate", "1,1", "1,3");
    await page.reload();
    await waitForText(page, "has refill and no goal");
    assert.equal(await page.locator('.frame [data-floor="%"]').count(), 3);

    const secondTab = await page.context().newPage();
    await secondTab.goto(designUrl({}));
    await paint(secondTab, "Chocolate", "0,0");
    assert.equal(await secondTab.locator('.frame [data-floor="%"]').count(), 4);
    await page.reload();
    await waitForLint(page);
    assert.equal(await page.locator('.frame [data-floor="%"]').count(), 3);
    await page.keyboard.press("Control+z");
    assert.equal(await page.locator('.frame [data-floor="%"]').count(), 0);
    await clickButton(page, "Redo");
    assert.equal(await page.locator('.frame [data-floor="%"]').count(), 3);
  }));

test("a stored draft of version 1 opens", () =>
  site.visit(designUrl({}), async (page) => {
    const stored = readFileSync(new URL("samples/draft-v1.json", import.meta.url), "utf8");
    await page.evaluate((text) => localStorage.setItem("matchfall-draft", text), stored);
    await page.reload();
    assert.match((await saveFile(page)).text, /name = "Pond".*\n_\?2\?\n.*jelly = true/s);
    await clickButton(page, "Undo");
    assert.equal(await page.getByLabel("Name").inputValue(), "Before");
  }));

test("a playtest gives the same report as the program, and its lost game can be watched", () =>
  site.visit(
    designUrl({ text: SMALL_LEVEL.replace("moves", 'name = "<b>x</b>"\nmoves') }),
    async (page) => {
      await cell(page, "7,7").waitFor({ state: "detached" });
      await waitForLint(page);
      await clickButton(page, "Test");
      const [report] = site.runJson("level", "test", site.writeFile("small.toml", SMALL_LEVEL));
      await waitForText(page, new RegExp(`^${(100 * report.win_rate).toFixed(1)}% .* of 1,000 greedy games`));
      assert.equal(await page.locator(".heat-map .heat").count(), 4);
      await assertAccessible(page);

      await page.getByRole("link", { name: "Watch a lost game" }).click();
      await page.locator("[data-status=lost]").waitFor();
      await waitForText(page, "<b>x</b>");
      await page.waitForURL(
        ({ hash }) => new URLSearchParams(hash).get("moves") === report.lost_game.moves.join(" "),
      );

      await clickButton(page, "Edit");
      await waitForLint(page);
      await waitForText(page, "of 1,000 greedy games");
      await page.getByLabel("Games").first().selectOption("100000");
      await page.getByLabel("Bot").selectOption("search");
      await clickButton(page, "Test");
      await waitForText(page, "search games");
      await paint(page, "Lock", "0,0");
      await waitForText(page, "The level has changed since this test.");
      await clickButton(page, "Watch the bot play");
      await waitForText(page, "The search bot plays. Move 2");
    },
    { reducedMotion: "reduce" },
  ));

test("a tap on a touch screen paints a cell", () =>
  site.visit(
    designUrl({}),
    async (page) => {
      await cell(page, "2,3").tap();
      await page.locator('[data-place="2,3"][data-jelly="1"]').waitFor();
    },
    PHONE,
  ));

const field = (page, label) => page.getByLabel(label, { exact: true });
const COMMENTED = `# By Ana
moves = 20 # was 25
name = "Cocoa feast"
weights = { A = 4, E = 3 }
board = """
????
????
??%A
"""

[goals] # two stars
score = 5000
`;

async function openLevel(page, name, text) {
  await openFile(page, name, text);
  await waitForValue(field(page, "File"), name);
}

test("a file keeps its name, its comments and its weights through edits, a game, Back and a reload", () =>
  site.visit(designUrl({}), async (page) => {
    await openLevel(page, "level-40.toml", COMMENTED);
    assert.equal(await field(page, "Weight of E").inputValue(), "3");
    await field(page, "Colours").fill("4");
    assert.doesNotMatch((await saveFile(page)).text, /E = 3/);
    await page.reload();
    await field(page, "Colours").fill("5");
    assert.deepEqual(await saveFile(page), { name: "level-40.toml", text: COMMENTED });

    await field(page, "Weight of A").fill("2");
    await field(page, "Moves").fill("18");
    await paint(page, "Hole", "0,0");
    const text = COMMENTED.replace("A = 4", "A = 2").replace("20", "18").replace("?", "_");
    for (const comeBack of [() => page.goBack(), () => clickButton(page, "Edit")]) {
      await clickButton(page, "Play it");
      await waitForText(page, "18moves left");
      await comeBack();
      assert.deepEqual(await saveFile(page), { name: "level-40.toml", text });
    }

    await page.getByLabel("Start from").selectOption("A plain board");
    assert.equal((await saveFile(page)).name, "level.toml");
    await clickButton(page, "Undo");
    assert.deepEqual(await saveFile(page), { name: "level-40.toml", text });
  }));

test("cells come back when the size does, and with Ctrl-Z in the size's field", () =>
  site.visit(designUrl({}), async (page) => {
    await openLevel(page, "a.toml", COMMENTED);
    for (const rows of ["2", "3"]) {
      await field(page, "Rows").fill(rows);
      await page.keyboard.press("Enter");
    }
    assert.equal((await saveFile(page)).text, COMMENTED);
    await field(page, "Columns").fill("2");
    await cell(page, "0,2").waitFor({ state: "detached" });
    await page.keyboard.press("Control+z");
    assert.equal(await field(page, "Columns").inputValue(), "4");
    assert.equal((await saveFile(page)).text, COMMENTED);
  }));

test("the recent drafts have the level of a tab that was closed", () =>
  site.visit(designUrl({}), async (first) => {
    await field(first, "Name").fill("First");
    const second = await first.context().newPage();
    await second.goto(designUrl({}));
    await waitForValue(field(second, "Name"), "First");
    await field(second, "Name").fill("Second");
    await first.close();
    await second.reload();
    await field(second, "Moves").fill("7");
    const drafts = second.getByLabel("Recent drafts");
    const names = async () =>
      (await drafts.locator("option").allTextContents()).map((text) => text.split(" ·")[0]);
    assert.deepEqual(await names(), ["Recent drafts", "Second", "First"]);
    await drafts.selectOption({ index: 2 });
    assert.equal(await field(second, "Name").inputValue(), "First");
    await field(second, "Name").fill("Third");
    assert.deepEqual(await names(), ["Recent drafts", "Third", "Second", "First"]);
  }));

test("a failed request does not block Save", () =>
  site.visit(designUrl({}), async (page) => {
    await waitForLint(page);
    await page.evaluate(async () => {
      const { LatestRequest } = await import("./client/api.js");
      const { send } = LatestRequest.prototype;
      LatestRequest.prototype.send = async (_, onError) => {
        LatestRequest.prototype.send = send;
        onError({ message: "no reply" });
        return null;
      };
    });
    await field(page, "Moves").fill("7");
    await waitForText(page, "no reply");
    assert.match((await saveFile(page)).text, /moves = 7/);
  }));

test("a playtest's settings and report last through Back and a reload", () =>
  site.visit(designUrl({}), async (page) => {
    await page.getByLabel("Games").first().selectOption("100");
    await page.getByLabel("Target").fill("35");
    await clickButton(page, "Test");
    await waitForText(page, "of 100 greedy games");
    await page.getByLabel("Bot").selectOption("random");
    await clickButton(page, "Play it");
    await waitForText(page, "20moves left");
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await waitForText(page, "of 100 greedy games");
      const values = await page
        .locator(".playtest-panel :is(select, input)")
        .evaluateAll((fields) => fields.map(({ value }) => value));
      assert.deepEqual(values, ["random", "0.5", "100", "35"]);
    }
  }));

test("on a phone, a size that was just typed is saved, played and tested", () =>
  site.visit(
    designUrl({}),
    async (page) => {
      const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
      await field(page, "Rows").fill("9");
      const [download] = await Promise.all([page.waitForEvent("download"), tap("Save the file")]);
      assert.match(readFileSync(await download.path(), "utf8"), /"""\n(\?{8}\n){9}"""/);
      await page.getByLabel("Games").first().selectOption("100");
      await field(page, "Rows").fill("5");
      await tap("Test");
      await waitForText(page, "of 100 greedy games");
      assert.match(
        await page.getByText("Watch a lost game").getAttribute("href"),
        /%22%0A((%3F){8}%0A){5}%22/,
      );
      await field(page, "Rows").fill("10");
      await tap("Play it");
      await page.locator('.level [data-place="9,0"]').waitFor();
    },
    PHONE,
  ));

test("on a phone, a swipe scrolls a wide board, and paints only if that is switched on", () =>
  site.visit(
    designUrl({}),
    async (page) => {
      const painted = () => page.locator('.frame [data-jelly="1"]').count();
      await field(page, "Columns").fill("16");
      await page.getByLabel("A swipe paints").tap();
      await swipe(cell(page, "2,6"), cell(page, "2,1"));
      assert.equal(await painted(), 6);
      await page.getByLabel("A swipe paints").tap();
      await swipe(cell(page, "4,6"), cell(page, "4,1"));
      await page.waitForFunction(() => document.querySelector(".board-scroller").scrollLeft > 0);
      assert.equal(await painted(), 6);
      await assertAccessible(page);
    },
    PHONE,
  ));

const levelNamed = (name) => `name = ${JSON.stringify(name)}\n${SMALL_LEVEL}`;
const files = [
  levelNamed("=1+1"),
  levelNamed("<b>x</b>"),
  levelNamed('"></title></svg><img src=x onerror=alert(1)>'),
];
const paths = files.map((text, index) => site.writeFile(`${index}.toml`, text));
const report = site.savedUrl(
  "level",
  "test",
  ...paths,
  "--games",
  "50",
  "--target",
  "0.3",
  "--against",
  paths[0],
);

test("the report has a curve, plots and heat maps, and markup in a name stays text", () =>
  site.visit(report, async (page) => {
    assert.deepEqual((await page.locator("td a").allTextContents()).slice(0, 2), ["=1+1", "<b>x</b>"]);
    assert.equal(await page.locator("img, bdi *, title *").count(), 0);
    assert.equal(await page.locator("[aria-label='The difficulty curve'] .point").count(), 3);
    assert.equal(await page.locator("#level-2 svg").count(), 3);
    await page.getByRole("link", { name: "<b>x</b>" }).click();
    await waitForText(page, "2. <b>x</b>");
  }));

for (const [name, options] of Object.entries({ desktop: {}, dark: { colorScheme: "dark" }, phone: PHONE })) {
  test(`the screen and the report are accessible: ${name}`, async () => {
    await site.visit(designUrl({}), assertAccessible, options);
    await site.visit(report, assertAccessible, options);
  });
}
