// What a user does and sees on a screen, for the browser tests.

import assert from "node:assert/strict";

export const cell = (page, place) => page.locator(`[data-place="${place}"]`);

export const clickButton = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const clickLink = (page, name) => page.getByRole("link", { name, exact: true }).click();

export const openFile = (page, name, contents) =>
  page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

export async function waitForValue(field, value) {
  await field
    .page()
    .waitForFunction(([node, value]) => node.value === value, [await field.elementHandle(), value]);
}

/** Fails unless all of an element is inside the window. */
export async function assertInView(locator) {
  await locator.waitFor();
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= locator.page().viewportSize().height, `${locator} is at ${y}`);
}

/** Moves a finger from one element to another. Only Chromium can be sent such a touch. */
export async function swipe(from, to) {
  await from.scrollIntoViewIfNeeded();
  const [start, end] = [await from.boundingBox(), await to.boundingBox()];
  const session = await from.page().context().newCDPSession(from.page());
  for (let step = 0; step <= 5; step++) {
    const [x, y] = ["x", "y"].map((axis) => start[axis] + 10 + ((end[axis] - start[axis]) * step) / 5);
    await session.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
