// Tests of the screen for playing a match-three level.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { assertInView, cell, clickButton, openFile, waitForValue } from "./actions.js";
import { PHONE, assertAccessible, launchSite, waitForText } from "./support.js";

const site = await launchSite();
after(site.close);

const levelsUrl = (fields) => site.servedUrl({ view: "levels", ...fields });

/** Reads the board back from the page, as rows of signs. */
const drawnBoard = (page) =>
  page.locator(".level-board").evaluate((board) => {
    const rows = [...board.querySelectorAll("[role=row]")].map((row) =>
      [...row.children].map((cell) => cell.dataset.floor),
    );
    for (const piece of board.querySelectorAll(".piece")) {
      const [column, row = 0] = piece.style.translate.split(" ").map((part) => parseFloat(part) / 100);
      rows[row][column] = piece.dataset.sign;
    }
    return rows.map((row) => row.join(""));
  });

async function drag(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  await cell(page, to).hover();
  await page.mouse.up();
}

test("clicks, a drag and keys give the same game as the program", () =>
  site.visit(levelsUrl({ level: "clean-sweep" }), async (page) => {
    await cell(page, "3,4").click();
    await cell(page, "3,5").click();
    await waitForText(page, "3,4-3,5 scored");
    await drag(page, "5,4", "5,3");
    await waitForText(page, "5,3-5,4 scored");
    for (const key of ["ArrowUp", "Space", "ArrowLeft"]) await page.keyboard.press(key);
    await waitForText(page, "4,2-4,3 scored");
    const { board } = site.runJson("level", "play", "clean-sweep", "--moves", "3,4-3,5 5,3-5,4 4,2-4,3");
    assert.deepEqual(await drawnBoard(page), board);

    await page.waitForURL(/4%2C3/);
    await page.reload();
    await cell(page, "0,0").waitFor();
    assert.deepEqual(await drawnBoard(page), board);
    await page.keyboard.press("u");
    await waitForText(page, "3moves left");
    await page.keyboard.press("h");
    await waitForText(page, "starts the shortest win, in 3 moves");
    assert.equal(await page.locator(".hinted").count(), 2);
  }));

test("every quick undo counts, and a link with a bad move still opens", async () => {
  await site.visit(levelsUrl({ level: "clean-sweep", moves: "3,4-3,5 5,3-5,4" }), async (page) => {
    await page.getByRole("button", { name: "Undo" }).evaluate((undo) => [undo.click(), undo.click()]);
    await waitForText(page, "5moves left");
  });
  await site.visit(levelsUrl({ level: "clean-sweep", moves: "0,0-0,1" }), (page) =>
    waitForText(page, "0,0 is empty"),
  );
});

test("an illegal swap is refused with its reason", () =>
  site.visit(levelsUrl({ level: "under-lock" }), async (page) => {
    await drag(page, "2,1", "1,1");
    await waitForText(page, "the tile at 2,1 is locked");
  }));

test("animating the events of a move gives the right board without a redraw", () =>
  site.visit(levelsUrl({ level: "the-works" }), async (page) => {
    const moves = [];
    let game = site.runJson("level", "play", "the-works");
    for (let turn = 0; turn < 12; turn++) {
      moves.push(game.legal.at(-1));
      const after = site.runJson("level", "play", "the-works", "--moves", moves.join(" "), "--events");
      await page.evaluate(
        async ([before, events]) => {
          const { LevelBoard } = await import("./components/level-board.js");
          const board = new LevelBoard();
          document.querySelector(".frame").replaceChildren(board.node);
          board.show(before);
          board.show = () => {};
          const skipAnimations = setInterval(() =>
            document.getAnimations().forEach((animation) => animation.finish()),
          );
          await board.animate(events, before);
          await new Promise((resolve) => setTimeout(resolve, 50));
          clearInterval(skipAnimations);
        },
        [game, after.events.at(-1)],
      );
      assert.deepEqual(await drawnBoard(page), after.board, moves.join(" "));
      game = after;
    }
  }));

test("the shortest win plays to its end, and can be stopped", () =>
  site.visit(
    levelsUrl({ level: "mayan-steps" }),
    async (page) => {
      await clickButton(page, "Watch");
      await waitForText(page, "The shortest win takes 5 moves. Move 2");
      await clickButton(page, "Stop");
      await clickButton(page, "Watch");
      await page.locator("[data-status=won]").waitFor();
      assert.match((await drawnBoard(page)).join(""), /^\.+$/);
    },
    { reducedMotion: "reduce" },
  ));

test("a typed level is played, its name stays text, and an error is selected in the text", () =>
  site.visit(levelsUrl({}), async (page) => {
    await page.getByText("Level file").click();
    const text = page.getByRole("textbox", { name: "Level file" });
    await text.fill('name = "<b>x</b>"\nrefill = "none"\nboard = "AAB/BZA"');
    await clickButton(page, "Play this text");
    await waitForText(page, "line 3, column 15");
    assert.equal(await text.evaluate((box) => box.value[box.selectionStart]), "Z");
    await page.keyboard.type("B");
    await clickButton(page, "Play this text");
    await waitForText(page, "<b>x</b>");
    await drag(page, "0,2", "1,2");
    await waitForText(page, "Won in 1 move.");
  }));

const editor = (page) => page.getByRole("textbox", { name: "Level file" });
const TYPO = '# mine\nrefill = "none"\nboard = "AAB/BZA"';

test("typed text with a typo outlasts Edit, an example, a reload and another screen", () =>
  site.visit(levelsUrl({}), async (page) => {
    await page.getByText("Level file").click();
    await editor(page).fill(TYPO);
    await clickButton(page, "Edit");
    await waitForText(page, "line 3, column 15");
    await page.reload();
    await waitForValue(editor(page), TYPO);
    await page.getByLabel("Level", { exact: true }).selectOption("harvest");
    await page.getByRole("heading", { name: "Harvest" }).waitFor();
    await page.getByRole("link", { name: "matchfall" }).click();
    await page.getByRole("link", { name: "Play a level" }).click();
    await page.getByRole("heading", { name: "Harvest" }).waitFor();
    await page.keyboard.press("Control+z");
    await page.getByText("Level file").click();
    await waitForValue(editor(page), TYPO);
  }));

test("Undo returns to the game after the shortest win, a restart and another level", () =>
  site.visit(
    levelsUrl({ level: "clean-sweep", moves: "3,4-3,5 5,3-5,4 4,2-4,3" }),
    async (page) => {
      const board = await drawnBoard(page);
      const watch = async () => {
        await clickButton(page, "Watch");
        await waitForText(page, "Move 3");
        await page.reload();
      };
      const pickLevel = () => page.getByLabel("Level", { exact: true }).selectOption("harvest");
      for (const replace of [watch, () => clickButton(page, "Start again"), pickLevel]) {
        await replace();
        await waitForText(page, /^(3|5|20)moves left/);
        await clickButton(page, "Undo");
        await waitForText(page, /^2moves left/);
        assert.deepEqual(await drawnBoard(page), board);
      }
    },
    { reducedMotion: "reduce" },
  ));

test("Stop ends the message that the solver is working", () =>
  site.visit(levelsUrl({ level: "mayan-steps" }), async (page) => {
    const messages = await page.getByRole("button", { name: "Watch" }).evaluate((control) =>
      [1, 2].map(() => {
        control.click();
        return document.querySelector(".message").textContent;
      }),
    );
    assert.deepEqual(messages, ["Solving…", ""]);
  }));

test("letter keys work while a menu has the focus", () =>
  site.visit(levelsUrl({ level: "clean-sweep" }), async (page) => {
    await page.getByLabel("Level", { exact: true }).focus();
    await page.keyboard.press("h");
    await waitForText(page, "starts the shortest win");
  }));

test("a file that is not a level says so, and a level file keeps its name on the way to Design", () =>
  site.visit(levelsUrl({}), async (page) => {
    await page.getByText("Level file").click();
    const text = await editor(page).inputValue();
    for (const [name, bytes, message] of [
      ["levels.xlsx", "PK\x03\x04", "it is a spreadsheet"],
      ["picture.png", "\x89PNG\0\0", "it is not a text file"],
      ["old.toml", "# caf\xe9", "it is not in UTF-8"],
    ]) {
      await openFile(page, name, Buffer.from(bytes, "latin1"));
      await waitForText(page, message);
      assert.equal(await editor(page).inputValue(), text);
    }
    await openFile(
      page,
      "one.toml",
      Buffer.from('\ufeffmoves = 1\nrefill = "none"\nboard = "AAB/BBA"', "utf16le"),
    );
    await waitForText(page, /^1move left/);
    await clickButton(page, "Edit");
    await waitForValue(page.getByLabel("File", { exact: true }), "one.toml");
  }));

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`the summary, the seed's label and an error in the text can be seen: ${name}`, () =>
    site.visit(
      levelsUrl({ level: "harvest" }),
      async (page) => {
        await assertInView(page.locator(".head .aside"));
        assert.notEqual(
          await page.getByText("Seed").evaluate((label) => getComputedStyle(label).fontSize),
          "0px",
        );
        await page.getByText("Level file").click();
        await editor(page).fill(TYPO);
        await clickButton(page, "Play this text");
        await assertInView(page.getByRole("alert"));
        await assertInView(editor(page));
      },
      options,
    ));
}

for (const [name, options] of Object.entries({ desktop: {}, dark: { colorScheme: "dark" }, phone: PHONE })) {
  test(`the screen is accessible: ${name}`, () =>
    site.visit(levelsUrl({ level: "the-works" }), assertAccessible, options));
}
