// Playing a match-three level.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, assertAccessible, launch, sees } from "./support.js";

const site = await launch();
after(site.close);

const address = (fields) => site.served({ view: "levels", ...fields });
const cell = (page, place) => page.locator(`[data-place="${place}"]`);
const press = (page, name) => page.getByRole("button", { name }).click();

/** The board layer, from the pieces and floors that are drawn. */
const drawn = (page) =>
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

test("clicks, a drag and keys play the game that the program plays", () =>
  site.visit(address({ level: "clean-sweep" }), async (page) => {
    await cell(page, "3,4").click();
    await cell(page, "3,5").click();
    await sees(page, "3,4-3,5 scored");
    await drag(page, "5,4", "5,3");
    await sees(page, "5,3-5,4 scored");
    for (const key of ["ArrowUp", "Space", "ArrowLeft"]) await page.keyboard.press(key);
    await sees(page, "4,2-4,3 scored");
    const { board } = site.json("level", "play", "clean-sweep", "--moves", "3,4-3,5 5,3-5,4 4,2-4,3");
    assert.deepEqual(await drawn(page), board);

    await page.waitForURL(/4%2C3/);
    await page.reload();
    await cell(page, "0,0").waitFor();
    assert.deepEqual(await drawn(page), board);
    await page.keyboard.press("u");
    await sees(page, "3moves left");
    await page.keyboard.press("h");
    await sees(page, "starts the shortest win, in 3 moves");
    assert.equal(await page.locator(".hinted").count(), 2);
  }));

test("every quick undo counts, and a link with a bad move still opens", async () => {
  await site.visit(address({ level: "clean-sweep", moves: "3,4-3,5 5,3-5,4" }), async (page) => {
    await page.getByRole("button", { name: "Undo" }).evaluate((undo) => [undo.click(), undo.click()]);
    await sees(page, "5moves left");
  });
  await site.visit(address({ level: "clean-sweep", moves: "0,0-0,1" }), (page) => sees(page, "0,0 is empty"));
});

test("an illegal swap is refused with its reason", () =>
  site.visit(address({ level: "under-lock" }), async (page) => {
    await drag(page, "2,1", "1,1");
    await sees(page, "the tile at 2,1 is locked");
  }));

test("the events alone bring the drawing to the board after the move", () =>
  site.visit(address({ level: "the-works" }), async (page) => {
    const moves = [];
    let game = site.json("level", "play", "the-works");
    for (let turn = 0; turn < 12; turn++) {
      moves.push(game.legal.at(-1));
      const after = site.json("level", "play", "the-works", "--moves", moves.join(" "), "--events");
      await page.evaluate(
        async ([before, events]) => {
          const { LevelBoard } = await import("./level-board.js");
          const board = new LevelBoard();
          document.querySelector(".frame").replaceChildren(board.node);
          board.show(before);
          board.show = () => {};
          const hurry = setInterval(() => document.getAnimations().forEach((each) => each.finish()));
          await board.animate(events, before);
          await new Promise((resolve) => setTimeout(resolve, 50));
          clearInterval(hurry);
        },
        [game, after.events.at(-1)],
      );
      assert.deepEqual(await drawn(page), after.board, moves.join(" "));
      game = after;
    }
  }));

test("the shortest win plays to its end, and can be stopped", () =>
  site.visit(
    address({ level: "mayan-steps" }),
    async (page) => {
      await press(page, "Watch");
      await sees(page, "The shortest win takes 5 moves. Move 2");
      await press(page, "Stop");
      await press(page, "Watch");
      await page.locator("[data-status=won]").waitFor();
      assert.match((await drawn(page)).join(""), /^\.+$/);
    },
    { reducedMotion: "reduce" },
  ));

test("a typed level is played, its name stays text, and a mistake is pointed at", () =>
  site.visit(address({}), async (page) => {
    await page.getByText("Level file").click();
    const text = page.getByRole("textbox", { name: "Level file" });
    await text.fill('name = "<b>x</b>"\nrefill = "none"\nboard = "AAB/BZA"');
    await press(page, "Play this text");
    await sees(page, "line 3, column 15");
    assert.equal(await text.evaluate((box) => box.value[box.selectionStart]), "Z");
    await page.keyboard.type("B");
    await press(page, "Play this text");
    await sees(page, "<b>x</b>");
    await drag(page, "0,2", "1,2");
    await sees(page, "Won in 1 move.");
  }));

for (const [name, options] of Object.entries({ desktop: {}, dark: { colorScheme: "dark" }, phone: PHONE })) {
  test(`the screen is accessible: ${name}`, () =>
    site.visit(address({ level: "the-works" }), assertAccessible, options));
}
