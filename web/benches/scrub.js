// Measures how smoothly long traces scrub. `npm run bench` runs it, and docs/speed.md has its figures.

import { launch, randomGrid } from "../tests/support.js";

const FRAMES = 240;
const RUNS = [
  ["crush, 50 by 50", { problem: "crush", input: randomGrid(50, 5) }],
  ["unique-paths, 100 by 100", { problem: "unique-paths", input: "100 100" }],
  ["falling-path, 100 by 100", { problem: "falling-path", input: randomGrid(100, 99) }],
  ["zuma runs, cut", { problem: "zuma", algorithm: "runs", input: "RYGBWRYGBWRYGB RRRRYYYYGGGGBBBBWWWW" }],
];

/** Drags the scrubber to the end and back, one move a frame, and returns the time of each frame. */
async function drag(frames) {
  const [slider, times] = [document.querySelector("input[type=range]"), []];
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    slider.valueAsNumber = Math.round(slider.max * (1 - Math.abs((2 * frame) / frames - 1)));
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return { steps: Number(slider.max) + 1, times: times.sort((one, other) => one - other) };
}

const [site, table] = [await launch(), {}];
for (const [name, fields] of RUNS) {
  const start = performance.now();
  await site.visit(site.served(fields), async (page) => {
    const opened = Math.round(performance.now() - start);
    const { steps, times } = await page.evaluate(drag, FRAMES);
    const [median, slow] = [0.5, 0.95].map((part) => Math.round(times[Math.floor(FRAMES * part)]));
    table[name] = { steps, "opens in, ms": opened, "median frame, ms": median, "95th percentile, ms": slow };
  });
}
console.table(table);
await site.close();
