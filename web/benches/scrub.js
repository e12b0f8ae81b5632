// Measures the frame times while the scrubber is dragged through long traces. Run it with `npm run bench`. The
// results are in docs/reference/speed.md.

import { launchSite, randomGrid } from "../tests/support.js";

const FRAMES = 240;
const RUNS = [
  ["crush, 50 by 50", { problem: "crush", input: randomGrid(50, 5) }],
  ["unique-paths, 100 by 100", { problem: "unique-paths", input: "100 100" }],
  ["falling-path, 100 by 100", { problem: "falling-path", input: randomGrid(100, 99) }],
  [
    "zuma runs, truncated",
    { problem: "zuma", algorithm: "runs", input: "RYGBWRYGBWRYGB RRRRYYYYGGGGBBBBWWWW" },
  ],
];

/** Drags the scrubber to the end and back, one move per frame. Returns the sorted frame times. */
async function drag(frames) {
  const slider = document.querySelector("input[type=range]");
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    slider.valueAsNumber = Math.round(slider.max * (1 - Math.abs((2 * frame) / frames - 1)));
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return { steps: Number(slider.max) + 1, times: times.sort((a, b) => a - b) };
}

const site = await launchSite();
const table = {};
for (const [name, fields] of RUNS) {
  const start = performance.now();
  await site.visit(site.servedUrl(fields), async (page) => {
    const openMs = Math.round(performance.now() - start);
    const { steps, times } = await page.evaluate(drag, FRAMES);
    const [median, percentile95] = [0.5, 0.95].map((fraction) =>
      Math.round(times[Math.floor(FRAMES * fraction)]),
    );
    table[name] = {
      steps,
      "opens in, ms": openMs,
      "median frame, ms": median,
      "95th percentile, ms": percentile95,
    };
  });
}
console.table(table);
await site.close();
