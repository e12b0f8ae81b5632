// Designing a level, and the offline report of a playtest.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PHONE, assertAccessible, launch, sees } from "./support.js";

const site = await launch();
after(site.close);

const design = (fields) => site.served({ view: "design", ...fields });
const cell = (page, place) => page.locator(`[data-place="${place}"]`);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const settled = (page) => page.locator(".design:not([aria-busy])").waitFor();
const SMALL =
  'moves = 3\nboard = "?????/?????/?????/?????"\njelly = "1...1/...../...../1...1"\ngoals.jelly = true';

async function paint(page, brush, ...places) {
  await page.getByRole("radio", { name: brush, exact: true }).check();
  await cell(page, places[0]).hover();
  await page.mouse.down();
  for (const place of places.slice(1)) await cell(page, place).hover();
  await page.mouse.up();
}

async function savedFile(page) {
  await settled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the file")]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

test("a painting is saved as a level file, and that opens again", () =>
  site.visit(design({}), async (page) => {
    for (const [label, value] of Object.entries({ Name: "<b>x</b>", Rows: "4", Columns: "5", Score: "" }))
      await page.getByLabel(label, { exact: true }).fill(value);
    await sees(page, "has refill and no goal");
    await page.getByLabel("Clear the jelly").check();
    await sees(page, "there is no jelly to clear");
    await paint(page, "Jelly", "3,0", "3,4");
    await paint(page, "Jelly", "3,2");
    await page.getByLabel("Mirror").check();
    await paint(page, "Hole", "3,0");
    await paint(page, "Lock", "1,2");
    await page.getByRole("radio", { name: "Frosting of 2" }).check();
    await cell(page, "1,2").focus();
    for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);

    const { name, text } = await savedFile(page);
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
    assert.equal((await savedFile(page)).text, text);
    await page
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from("moves = x") });
    await sees(page, "The level was not opened: line 1");
    assert.equal((await savedFile(page)).text, text);
  }));

test("a reload loses no painting, even of a level with a fault, nor the way back", () =>
  site.visit(design({ text: SMALL }), async (page) => {
    await cell(page, "7,7").waitFor({ state: "detached" });
    await page.getByLabel("Clear the jelly").uncheck();
    await paint(page, "Chocolate", "1,1", "1,3");
    await page.reload();
    await sees(page, "has refill and no goal");
    assert.equal(await page.locator('.frame [data-floor="%"]').count(), 3);

    const other = await page.context().newPage();
    await other.goto(design({}));
    await paint(other, "Chocolate", "0,0");
    assert.equal(await other.locator('.frame [data-floor="%"]').count(), 4);
    await page.reload();
    await settled(page);
    assert.equal(await page.locator('.frame [data-floor="%"]').count(), 3);
    await page.keyboard.press("Control+z");
    assert.equal(await page.locator('.frame [data-floor="%"]').count(), 0);
    await press(page, "Redo");
    assert.equal(await page.locator('.frame [data-floor="%"]').count(), 3);
  }));

test("a stored draft of version 1 opens", () =>
  site.visit(design({}), async (page) => {
    const stored = readFileSync(new URL("samples/draft-v1.json", import.meta.url), "utf8");
    await page.evaluate((text) => localStorage.setItem("matchfall-draft", text), stored);
    await page.reload();
    assert.match((await savedFile(page)).text, /name = "Pond".*\n_\?2\?\n.*jelly = true/s);
    await press(page, "Undo");
    assert.equal(await page.getByLabel("Name").inputValue(), "Before");
  }));

test("a test gives the program's report, and its lost game can be watched", () =>
  site.visit(
    design({ text: SMALL.replace("moves", 'name = "<b>x</b>"\nmoves') }),
    async (page) => {
      await cell(page, "7,7").waitFor({ state: "detached" });
      await settled(page);
      await press(page, "Test");
      const [report] = site.json("level", "test", site.file("small.toml", SMALL));
      await sees(page, new RegExp(`^${(100 * report.win_rate).toFixed(1)}% .* of 1,000 greedy games`));
      assert.equal(await page.locator(".heat-map .heat").count(), 4);
      await assertAccessible(page);

      await page.getByRole("link", { name: "Watch a lost game" }).click();
      await page.locator("[data-status=lost]").waitFor();
      await sees(page, "<b>x</b>");
      await page.waitForURL(
        ({ hash }) => new URLSearchParams(hash).get("moves") === report.lost_game.moves.join(" "),
      );

      await press(page, "Edit");
      await settled(page);
      await sees(page, "of 1,000 greedy games");
      await page.getByLabel("Games").first().selectOption("100000");
      await page.getByLabel("Bot").selectOption("search");
      await press(page, "Test");
      await sees(page, "search games");
      await paint(page, "Lock", "0,0");
      await sees(page, "The level has changed since this test.");
      await press(page, "Watch the bot play");
      await sees(page, "The search bot plays. Move 2");
    },
    { reducedMotion: "reduce" },
  ));

test("a finger paints", () =>
  site.visit(
    design({}),
    async (page) => {
      await cell(page, "2,3").tap();
      await page.locator('[data-place="2,3"][data-jelly="1"]').waitFor();
    },
    PHONE,
  ));

const named = (name) => `name = ${JSON.stringify(name)}\n${SMALL}`;
const files = [named("=1+1"), named("<b>x</b>"), named('"></title></svg><img src=x onerror=alert(1)>')];
const paths = files.map((text, index) => site.file(`${index}.toml`, text));
const report = site.saved(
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

test("the report has a curve, plots and heat maps, and names stay text", () =>
  site.visit(report, async (page) => {
    assert.deepEqual((await page.locator("td a").allTextContents()).slice(0, 2), ["=1+1", "<b>x</b>"]);
    assert.equal(await page.locator("img, bdi *, title *").count(), 0);
    assert.equal(await page.locator("[aria-label='The difficulty curve'] .point").count(), 3);
    assert.equal(await page.locator("#level-2 svg").count(), 3);
    await page.getByRole("link", { name: "<b>x</b>" }).click();
    await sees(page, "2. <b>x</b>");
  }));

for (const [name, options] of Object.entries({ desktop: {}, dark: { colorScheme: "dark" }, phone: PHONE })) {
  test(`the screen and the report are accessible: ${name}`, async () => {
    await site.visit(design({}), assertAccessible, options);
    await site.visit(report, assertAccessible, options);
  });
}
