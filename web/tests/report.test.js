// Tests of the offline playtest report on several levels.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, assertAccessible, launchSite } from "./support.js";

const site = await launchSite();
after(site.close);

const level = (name, moves, score) =>
  `name = "${name}"\nmoves = ${moves}\nboard = "??????/??????/??????/??????"\ngoals.score = ${score}`;
// Sorted as text, the limits, the win rates and the names would all come in another order.
const paths = [
  level("Pond 10", 9, 1200),
  level("Pond 9", 10, 60),
  "moves = x",
  level("<b>Peak</b>", 2, 900_000),
  ...Array.from({ length: 8 }, (_, index) => level(`Valley ${index}`, 100, 60)),
].map((text, index) => site.writeFile(`${index}.toml`, text));
const report = site.savedUrl("level", "test", ...paths, "--games", "40");

/** The numbers of the levels, in the order of the table's rows. */
const order = async (page) => (await page.locator("tbody td:first-child").allTextContents()).map(Number);

/** Whether all of an element is inside the window. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  });

test("the table sorts by each column in both directions, with an untested level last", () =>
  site.visit(report, async (page) => {
    const valleys = [5, 6, 7, 8, 9, 10, 11, 12];
    for (const [heading, direction, expected] of [
      ["Wins", "ascending", [4, 1, 2, ...valleys, 3]],
      ["Wins", "descending", [2, ...valleys, 1, 4, 3]],
      ["Limit", "ascending", [4, 1, 2, ...valleys, 3]],
      ["No.", "ascending", [1, 2, 3, 4, ...valleys]],
    ]) {
      await page.getByRole("button", { name: heading }).click();
      assert.deepEqual(await order(page), expected, `${heading}, ${direction}`);
      assert.ok((await page.locator(`[aria-sort=${direction}]`).textContent()).startsWith(heading));
    }
    await page.getByRole("button", { name: "Level" }).press("Enter");
    assert.deepEqual((await order(page)).slice(2), [2, 1, ...valleys]);
  }));

test("the hardest level is named, and a link leads from it back to its row", () =>
  site.visit(report, async (page) => {
    const hardest = page.locator("p.hardest");
    assert.match(await hardest.textContent(), /^Hardest: 4\. <b>Peak<\/b>, won in 0\.0% \(/);
    await hardest.getByRole("link").click();
    const back = page.locator("#level-4").getByRole("link", { name: "Back to the table" });
    assert.ok(await isInView(back));
    await back.click();
    assert.ok(await isInView(page.locator("tr:target").getByRole("link", { name: "Peak" })));
  }));

test("a phone shows the whole curve with readable labels, and each level's win rate", () =>
  site.visit(
    report,
    async (page) => {
      const curve = page.getByRole("img", { name: "The difficulty curve" });
      assert.ok(await isInView(curve));
      assert.equal(await curve.locator(".point").count(), 11);
      assert.ok((await curve.getByText("100%", { exact: true }).boundingBox()).height >= 11);
      const { x, width } = await page.locator("#row-1 td").nth(3).boundingBox();
      assert.ok(x + width <= PHONE.viewport.width);
      await assertAccessible(page);
    },
    PHONE,
  ));
