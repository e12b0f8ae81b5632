// Tests of the casual bot, of tuning and of fitting on the design screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { clickButton, waitForValue } from "./actions.js";
import { assertAccessible, launchSite, waitForText } from "./support.js";

const site = await launchSite();
after(site.close);

const levelText = (moves, name = "") =>
  `# Keep me.\nname = "${name}"\nmoves = ${moves}\nboard = "?????/?????/?????/?????/?????"\ngoals.collect.A = 20\n`;
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const openPanel = (page) => page.getByText("Tune levels, and fit your players").click();

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, label)]);
  return String(readFileSync(await download.path()));
}

test("the casual bot keeps its skill, and shows a lost game with it", () =>
  site.visit(site.servedUrl({ view: "design", text: levelText(8) }), async (page) => {
    await waitForValue(page.getByLabel("Moves", { exact: true }), "8");
    await page.getByLabel("Bot").selectOption("casual");
    await page.getByLabel("Skill").fill("0.2");
    await clickButton(page, "Test");
    await waitForText(page, "1,000 casual games at skill 0.2");
    await page.reload();
    await page.getByRole("link", { name: "Watch a lost game" }).click();
    await waitForText(page, "The casual bot plays.");
    await waitForValue(page.getByLabel("Skill"), "0.2");
  }));

test("the draft is tuned, and takes the values as one step", () =>
  site.visit(site.servedUrl({ view: "design", text: levelText(3) }), async (page) => {
    await waitForValue(page.getByLabel("Moves", { exact: true }), "3");
    await openPanel(page);
    await clickButton(page, "Tune");
    await waitForText(page, "1 of 1 level reached the target.");
    await page.reload();
    await openPanel(page);
    const [, moves] = (await page.getByRole("cell", { name: /^3 to/ }).textContent()).split(" to ");
    await assertAccessible(page);
    await clickButton(page, "Use these values");
    await waitForValue(page.getByLabel("Moves", { exact: true }), moves);
    assert.match(await saved(page, "Save the file"), /^# Keep me/);
  }));

test("players are fitted, and a game is tuned for them", () =>
  site.visit(site.servedUrl({ view: "design" }), async (page) => {
    const numbers = Array.from({ length: 10 }, (_, index) => index + 1);
    const rows = numbers.map((number) => `${number};1000;${5 * number ** 2}`);
    await openPanel(page);
    await page
      .getByLabel("Level files")
      .setInputFiles(numbers.map((number) => fileOf(`${number}.toml`, levelText(5 + number, "<i>x"))));
    await page.getByLabel("Players' results").setInputFiles(fileOf("rates.csv", "level;users\n1;2"));
    await clickButton(page, "Fit");
    await waitForText(page, "expected rows under the headings");
    await page
      .getByLabel("Players' results")
      .setInputFiles(fileOf("rates.csv", ["Level;Attempts;Wins", ...rows].join("\n")));
    await clickButton(page, "Fit");
    await page.getByText("on levels that it has not seen").waitFor({ timeout: 120_000 });
    assert.match(await saved(page, "Save the model"), /\[players\]\nlevels = 10/);

    await page.getByLabel("or a curve file").setInputFiles(fileOf("curve.csv", "level,target\n2,0.4\n7,0.2"));
    await page.locator(".balance-panel select").selectOption("players");
    await clickButton(page, "Tune");
    await page.getByText(/of 2 levels reached/).waitFor({ timeout: 120_000 });
    await page.getByRole("cell", { name: "<i>x" }).first().waitFor();
    await assertAccessible(page);
    assert.match(await saved(page, "Save the values as CSV"), /"7.toml","<i>x",0.2,/);
    await clickButton(page, "Test");
    await page.getByText("as the fitted model predicts").waitFor({ timeout: 120_000 });
  }));
