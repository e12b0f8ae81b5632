// Tests of the quiz, on its own screen and under a trace, and of the printable worksheet.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, assertAccessible, waitForStep, launchSite, waitForText } from "./support.js";

const site = await launchSite();
after(site.close);

const LETTERS = "abcd";

test("a quiz gives a hint, explains, scores by topic, and offers the missed question again", () => {
  const questions = site.runJson("practice", "falling-path", "--seed", "7", "--count", "4");
  return site.visit(
    site.servedUrl({ problem: "falling-path", view: "practice", seed: 7, count: 4 }),
    async (page) => {
      await page.keyboard.press("h");
      await waitForText(page, questions[0].hint.slice(0, 30));
      const wrong = (questions[0].answer + 1) % 4;
      await page.locator(".option").nth(wrong).click();
      const feedback = `No, the answer is ${LETTERS[questions[0].answer]}. ${questions[0].feedback[wrong].replaceAll("`", "")}`;
      assert.equal(await page.locator(".outcome > p").first().textContent(), feedback);

      const [trace] = await Promise.all([
        page.context().waitForEvent("page"),
        page.getByText("Watch this input").click(),
      ]);
      await waitForStep(trace, 1);
      assert.equal(await trace.getByRole("textbox").inputValue(), questions[0].input);

      for (const { answer } of questions.slice(1)) {
        await page.getByRole("button", { name: "Next question" }).click();
        await page.keyboard.press(LETTERS[answer]);
        await waitForText(page, "Right.");
      }
      await page.getByRole("button", { name: "See the score" }).click();
      await waitForText(page, "Score: 3 of 4");
      await page.getByRole("row", { name: `${questions[0].kind_title} 0 of 1` }).waitFor();
      await assertAccessible(page);
      await page.getByRole("button", { name: "Try the 1 that you missed again" }).click();
      await waitForText(page, "Question 1 of 1");
    },
  );
});

test("a quiz appears under a trace, and its key presses do not reach the player", () =>
  site.visit(site.servedUrl({ problem: "zuma" }), async (page) => {
    await page.locator(".option").first().click();
    await waitForText(page, "Common mistakes");
    await page.keyboard.press("ArrowRight");
    await waitForStep(page, 1);
  }));

test("every kind of question is accessible, and fits a phone", async () => {
  for (const kind of ["predict-output", "predict-state", "find-bug", "choose-approach"]) {
    for (const options of [{}, { colorScheme: "dark", ...PHONE }]) {
      const check = async (page) => {
        await page.locator(".option").first().click();
        await assertAccessible(page);
      };
      await site.visit(
        site.servedUrl({ view: "practice", problem: "crush", kind, difficulty: "hard", seed: 1 }),
        check,
        options,
      );
    }
  }
});

test("a worksheet has its answer key on a separate page", () =>
  site.visit(site.savedUrl("practice", "--seed", "7", "--count", "5"), async (page) => {
    const keys = site.runJson("practice", "--seed", "7", "--count", "5").map(({ answer }) => LETTERS[answer]);
    assert.deepEqual(
      (await page.locator(".key h2").allTextContents()).map((text) => text[0]),
      keys,
    );
    assert.equal(await page.locator(".key").evaluate((key) => getComputedStyle(key).breakBefore), "page");
    await assertAccessible(page);
  }));
