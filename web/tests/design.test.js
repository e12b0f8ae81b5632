// Tests of the design screen, and of the offline playtest report.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PHONE, assertAccessible, launchSite, waitForText } from "./support.js";

const site = await launchSite();
after(site.close);

const designUrl = (fields) => site.servedUrl({ view: "design", ...fields });
const cell = (page, place) => page.locator(`[data-place="${place}"]`);
const clickButton = (page, name) => page.getByRole("button", { name, exact: true }).click();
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

test("a painted level is saved as a level file, and the file opens again", () =>
  site.visit(designUrl({}), async (page) => {
    for (const [label, value] of Object.entries({ Name: "<b>x</b>", Rows: "4", Columns: "5", Score: "" })) {
      await page.getByLabel(label, { exact: true }).fill(value);
    }
    await waitForText(page, "has refill and no goal");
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
