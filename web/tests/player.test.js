// Tests of the player. Most run on both the served page and a saved page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  BROWSER,
  PHONE,
  assertAccessible,
  waitForStep,
  launchSite,
  randomGrid,
  waitForText,
} from "./support.js";

const site = await launchSite();
after(site.close);

const PAGE_URLS = {
  served: (problem, input, algorithm) => site.servedUrl({ problem, input, ...(algorithm && { algorithm }) }),
  saved: (problem, input, algorithm) =>
    site.savedUrl("explain", problem, input, ...(algorithm ? ["-a", algorithm] : [])),
};
const CASCADE = "[[1,3,4],[2,5,6],[2,7,8],[2,1,1]]";

const boardText = (page) =>
  page
    .locator("[data-panel=board] .slot:not(.ghost) .ball")
    .allTextContents()
    .then((balls) => balls.join(""));
const pixels = (page) =>
  page
    .locator(".player canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

// A saved page has no engine, so it is the same on the static site. In Firefox each page takes long to open, and saved
// pages have the tests at the end of this file.
const pageKinds = BROWSER === "firefox" || process.env.MATCHFALL_SITE ? ["served"] : ["served", "saved"];

for (const pageKind of pageKinds) {
  const playerUrl = PAGE_URLS[pageKind];
  describe(`the ${pageKind} player`, () => {
    const recursionUrl = () => playerUrl("zuma", "WRRBBW RB", "runs");

    test("draws each group as an arc from its first ball to its last", () =>
      site.visit(playerUrl("zuma", "RRWWRRBBRR WB", "intervals"), async (page) => {
        for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
        await waitForText(page, "Group 3 pops");
        const [arc, first, last] = await Promise.all(
          [".arc[data-status=current]", ".slot >> nth=1", ".slot >> nth=9"].map((part) =>
            page.locator(`.player [data-panel=nest] ${part}`).boundingBox(),
          ),
        );
        assert.ok(Math.abs(arc.x - (first.x + first.width / 2)) < 5);
        assert.ok(Math.abs(arc.x + arc.width - (last.x + last.width / 2)) < 5);
        assert.equal(await page.locator(".player .arc[data-status=done]").count(), 2);
        await assertAccessible(page);
      }));

    test("responds to its keyboard shortcuts", () =>
      site.visit(recursionUrl(), async (page) => {
        await waitForText(page, "incomplete");
        for (const [key, step, balls] of [
          ["Shift+ArrowRight", 11, "WBBBW"],
          ["u", 15, "WBBW"],
          ["Home", 1, "WRRBBW"],
          ["1", 4, "WRRBBW"],
          ["ArrowRight", 5, "WRRRBBW"],
          ["PageDown", 6, "WRRRBBW"],
          ["ArrowRight", 7, "WBBW"],
          ["ArrowLeft", 6, "WRRRBBW"],
          ["PageUp", 5, "WRRRBBW"],
          ["o", 18, "WRRBBW"],
          ["End", 34, "WRRBBW"],
        ]) {
          await page.keyboard.press(key);
          await waitForStep(page, step);
          assert.equal(await boardText(page), balls, key);
        }
        assert.match(
          await page.locator("[aria-live]").textContent(),
          /Step 34 of 34\nReturn -1\nEvery branch/,
        );
        await page.keyboard.press("t");
        assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
        await page.keyboard.press("?");
        await page.getByRole("dialog", { name: "Keys" }).waitFor();
      }));

    test("plays, pauses and changes speed", () =>
      site.visit(recursionUrl(), async (page) => {
        await page.clock.install();
        await page.clock.pauseAt(Date.now() + 60_000);
        await page.keyboard.press("Space");
        await page.clock.runFor(2900);
        await waitForStep(page, 3);
        await page.getByRole("button", { name: "Pause" }).click();
        await page.clock.runFor(60_000);
        await waitForStep(page, 3);
        await page.getByLabel("Speed").selectOption("32×");
        await page.getByRole("button", { name: "Play" }).click();
        await page.clock.runFor(3000);
        await waitForStep(page, 34);
        await page.getByRole("button", { name: "Play" }).waitFor();
      }));

    test("goes to a step of the list, and runs to a line", () =>
      site.visit(recursionUrl(), async (page) => {
        await page.getByRole("option", { name: "Skip W" }).first().click();
        await waitForStep(page, 3);
        await page.getByTitle("Run to line 15").click();
        await waitForText(page, "has been solved before");
        assert.match(await page.locator(".line[aria-current]").textContent(), /^15 +return memo/);
        await page.keyboard.press("ArrowUp");
        await page.keyboard.press("ArrowUp");
        await page.keyboard.press("Enter");
        await waitForText(page, "No step runs line 13");
      }));

    test("reopens a link at its step", async () => {
      let link;
      await site.visit(recursionUrl(), async (page) => {
        await page.getByRole("slider").fill("6");
        await page.waitForURL(/step=7/);
        link = page.url();
      });
      await site.visit(link, async (page) => {
        await waitForStep(page, 7);
        assert.equal(await boardText(page), "WBBW");
      });
    });

    test("draws a step in the same way from either direction", async () => {
      for (const largeTraceUrl of [
        playerUrl("crush", randomGrid(50, 5)),
        playerUrl("unique-paths", "100 100"),
      ]) {
        await site.visit(largeTraceUrl, async (page) => {
          const slider = page.getByRole("slider");
          await slider.fill("200");
          const first = await pixels(page);
          const { x, y, width, height } = await slider.boundingBox();
          await page.mouse.move(x + width / 2, y + height / 2);
          await page.mouse.down();
          await page.mouse.move(x + width + 20, y, { steps: 10 });
          await page.mouse.up();
          await waitForStep(page, Number(await slider.getAttribute("max")) + 1);
          assert.ok(first !== (await pixels(page)));
          await slider.fill("200");
          assert.ok(first === (await pixels(page)));
          assert.ok((await page.getByRole("listbox").getByRole("option").count()) < 50);
        });
      }
    });

    test("animates tiles and balls, unless the user prefers reduced motion", async () => {
      for (const [reducedMotion, expected] of [
        ["no-preference", true],
        ["reduce", false],
      ]) {
        const animatesNextStep = (page) =>
          page.evaluate(() => {
            document.querySelector("button.next").click();
            return document.getAnimations().length > 0 || !!document.querySelector(".moving");
          });
        // The indexes go down, because a step back ends the animation that is running.
        for (const [link, startIndexes] of [
          [playerUrl("crush", CASCADE), ["3", "2"]],
          [recursionUrl(), ["5"]],
        ]) {
          const check = async (page) => {
            for (const startIndex of startIndexes) {
              await page.getByRole("slider").fill(startIndex);
              assert.equal(await animatesNextStep(page), expected);
            }
          };
          await site.visit(link, check, { reducedMotion });
        }
      }
    });

    test("keeps markup in a tile's name as text", () => {
      const name = "</script><img src=x onerror=alert(1)>";
      return site.visit(
        playerUrl(
          "crush",
          JSON.stringify([
            [name, name, name],
            ["__proto__", "<!--", "&amp;"],
          ]),
        ),
        async (page) => {
          await page.keyboard.press("ArrowRight");
          await waitForText(page, `all hold ${name}.`);
          await page.evaluate("dispatchEvent(new Event('beforeprint'))");
          await page.locator(".handout .card").first().waitFor({ state: "attached" });
          assert.equal(await page.locator("img").count(), 0);
        },
      );
    });

    test("prints as a handout with every step", () =>
      site.visit(playerUrl("obstacle-paths", "000/010/000"), async (page) => {
        await page.emulateMedia({ media: "print" });
        await page.locator(".handout").getByText("Step 11 of 11").waitFor();
        assert.equal(await page.locator(".cards .card:visible").count(), 11);
        assert.ok(await page.locator(".player").isHidden());
      }));

    test("is accessible in both themes, and fits a phone", async () => {
      const links = [
        playerUrl("zuma", "RRWWRRBBRR WB", "runs"),
        playerUrl("crush", CASCADE),
        playerUrl("falling-path", "2,1,3/6,5,4/7,8,9"),
      ];
      // Only the default browser checks colours. The others check that the page fits their own window.
      const settings =
        BROWSER === "chromium" ? [{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }] : [{}];
      for (const link of links) {
        for (const options of settings) {
          const check = async (page) => {
            for (const key of ["6", "End"]) {
              await page.keyboard.press(key);
              await assertAccessible(page);
            }
          };
          await site.visit(link, check, options);
        }
      }
    });
  });
}

test("a saved page plays in a notebook's frame, where it has no address to link to", () => {
  const saved = readFileSync(new URL(site.savedUrl("explain", "crush")), "utf8");
  const escaped = saved.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const frame = `<iframe sandbox="allow-scripts" width="1000" height="680" srcdoc="${escaped}"></iframe>`;
  const notebook = site.writeFile("notebook.html", `<main><p role="alert">Out</p>${frame}</main>`);
  return site.visit(pathToFileURL(notebook).href, async (page) => {
    const player = page.frameLocator("iframe");
    await player.locator("h1").click();
    for (const key of ["ArrowRight", "c", "ArrowRight"]) await page.keyboard.press(key);
    await waitForStep(player, 3);
    assert.equal(await player.getByRole("button", { name: "Copy a link" }).count(), 0);
  });
});

test("a saved excerpt keeps the numbers of its steps", () =>
  site.visit(
    `${site.savedUrl("explain", "unique-paths", "20 20", "--steps", "100..110")}#v=1&step=105`,
    async (page) => {
      await waitForStep(page, 105);
      await waitForText(page, "table[5][3] = 56");
    },
  ));

test("a page that is saved at a step opens at that step, unless its link names another", async () => {
  let saved;
  await site.visit(site.servedUrl({ problem: "unique-paths", input: "3 3", step: 7 }), async (page) => {
    await waitForStep(page, 7);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Save as a page" }).click(),
    ]);
    saved = pathToFileURL(site.writeFile("step-7.html", readFileSync(await download.path()))).href;
  });
  await site.visit(saved, async (page) => {
    await waitForStep(page, 7);
    await page.keyboard.press("Home");
    await page.waitForURL(/step=1$/);
    await page.reload();
    await waitForStep(page, 1);
  });
});

test("a long handout starts at the current step, each time that it is printed", () =>
  site.visit(`${site.savedUrl("explain", "unique-paths", "2 120")}#v=1&step=30`, async (page) => {
    const print = () =>
      page.evaluate(() => {
        dispatchEvent(new Event("beforeprint"));
        const labels = [...document.querySelectorAll(".handout .step-label")];
        const steps = labels.map((label) => parseInt(label.textContent.slice("Step ".length)));
        const note = document.querySelector(".handout > p:nth-of-type(2)").textContent;
        return { count: steps.length, ends: [steps[0], ...steps.slice(-2)], note };
      });
    const advice = "To print other steps, go to the first one that you want, and print again.";
    await waitForStep(page, 30);
    assert.deepEqual(await print(), {
      count: 100,
      ends: [30, 128, 242],
      note: `This handout has steps 30 to 128, and step 242. ${advice}`,
    });
    await page.keyboard.press("End");
    assert.deepEqual(await print(), {
      count: 100,
      ends: [143, 241, 242],
      note: `This handout has steps 143 to 242. ${advice}`,
    });
  }));

test("on a phone, each step brings the cell that it changes into view", async () => {
  /** The canvas of a grid always has the current cell, so it is enough that all of the canvas is in view. */
  const hiddenHeight = (page) =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const panel = [...document.querySelectorAll(".player .panel:not([data-panel=row])")].at(-1);
      const { top, bottom } = panel.querySelector("canvas").getBoundingClientRect();
      const controlsTop = document.querySelector(".controls").getBoundingClientRect().top;
      return Math.max(0, -top, bottom - Math.min(innerHeight, controlsTop));
    });
  for (const fields of [
    { problem: "falling-path", input: randomGrid(7, 9), step: 36 },
    { problem: "unique-paths", input: "7 7", step: 42 },
    { problem: "crush", input: randomGrid(12, 4), step: 3 },
  ]) {
    const check = async (page) => {
      for (const [width, height] of [
        [360, 740],
        [375, 553],
        [740, 360],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate("scrollTo(0, 0)");
        await page.keyboard.press("ArrowRight");
        assert.equal(await hiddenHeight(page), 0, `${fields.problem} at ${width} by ${height}`);
      }
    };
    await site.visit(site.servedUrl(fields), check, PHONE);
  }
});
