// Tests of levels with rules of their own on the page: playing, painting and importing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { cell, clickButton, waitForValue } from "./actions.js";
import { assertAccessible, launchSite, waitForText } from "./support.js";

const site = await launchSite();
after(site.close);

const waitForCell = (page, label) => page.getByRole("gridcell", { name: label, exact: true }).waitFor();

async function paint(page, brush, place) {
  await page.getByRole("radio", { name: brush, exact: true }).check();
  await cell(page, place).click();
}

async function savedFile(page, label) {
  await page.locator(".design:not([aria-busy])").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, label)]);
  return readFileSync(await download.path());
}

test("a tap clears a group, damages a box and wins stars", () => {
  const text =
    'version = 2\nrules = "blast"\nrefill = "none"\nstars = [10, 9000]\nboard = "AAB/2CB"\ngoals.collect.B = 2';
  return site.visit(site.servedUrl({ view: "levels", text }), async (page) => {
    await waitForCell(page, "1,0: box of 2");
    await cell(page, "0,0").click();
    await waitForCell(page, "1,0: box of 1");
    await assertAccessible(page);
    await cell(page, "1,2").click();
    await waitForText(page, "Won in 2 moves, with 1 of 2 stars.");
  });
});

test("a new blocker gets a brush and a goal, and survives a reload", () =>
  site.visit(site.servedUrl({ view: "design" }), async (page) => {
    await page.getByText("Level file and rules").click();
    await page.locator(".design:not([aria-busy])").waitFor();
    await clickButton(page, "Add a blocker");
    await paint(page, "Crate of 2", "7,0");
    await page.getByLabel("Remove crate", { exact: true }).fill("all");
    await page.reload();
    await waitForCell(page, "7,0: crate of 2");
    await waitForValue(page.getByLabel("Remove crate", { exact: true }), "all");
    await assertAccessible(page);
    const text = String(await savedFile(page, "Save the file"));
    for (const part of ["version = 2", "\nd???????\n", 'crate = "all"', "# One sign for each"])
      assert.ok(text.includes(part), text);
  }));

test("a large piece is painted and removed whole", () =>
  site.visit(site.servedUrl({ view: "design", text: 'extends = "juicy-match"' }), async (page) => {
    await paint(page, "Pie of 1", "7,7");
    await waitForCell(page, "6,6: pie of 1");
    await paint(page, "Hole", "7,6");
    await waitForCell(page, "6,7: random tile");
    assert.match(String(await savedFile(page, "Save the file")), /\?{8}\n\?{6}_\?\n/);
  }));

test("a game's file is imported with a suggested map, which survives a reload", () =>
  site.visit(site.servedUrl({ view: "design" }), async (page) => {
    const buffer = Buffer.from('{"tiles":[[0,1,1],[1,1,1],[1,1,1]],"targetScore":900,"moves":12,}');
    const choose = async () => {
      await page.getByText("Import levels", { exact: true }).click();
      await page
        .getByLabel("Files to import")
        .setInputFiles({ name: "first.json", mimeType: "application/json", buffer });
    };
    await choose();
    await clickButton(page, "Suggest a map");
    await waitForText(page, "replace each TODO");
    await clickButton(page, "Import");
    await waitForText(page, "does not say yet what the code");
    const box = page.getByLabel("Map file");
    await box.fill(
      (await box.inputValue())
        .replace('"0" = "TODO"', '"0" = "hole"')
        .replace('"1" = "TODO"', '"1" = "random"'),
    );
    await page.reload();
    await choose();
    await clickButton(page, "Import");
    await clickButton(page, "001-first.toml");
    await waitForCell(page, "0,0: hole");
    await assertAccessible(page);
    assert.ok((await savedFile(page, "Save the level as a zip file")).includes("001-first.toml"));
  }));

test("a level that names a rules file asks for that file", () =>
  site.visit(
    site.servedUrl({
      view: "design",
      text: 'version = 2\nrules = "my.toml"\nboard = "???/?c?"\ngoals.crate = 1',
    }),
    async (page) => {
      await page.getByRole("button", { name: "Open its rules file" }).waitFor();
      const buffer = Buffer.from('pieces.crate.signs = "c"');
      await page
        .locator(".notices [type=file]")
        .setInputFiles({ name: "my.toml", mimeType: "text/plain", buffer });
      await waitForCell(page, "1,1: crate");
    },
  ));
