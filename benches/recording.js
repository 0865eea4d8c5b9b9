// Times a step in a long recording beside one in a short recording.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";

const STEPS = 300;
const ROUNDS = 3;
const LINES_PER_PASS = 4;

/** A program that changes a table, a queue and a number in each pass. @param {number} lines */
const programOf = (lines) => `from collections import deque
input()
grid = [[0] * 12 for _ in range(12)]
line = deque(range(8), 8)
for turn in range(${lines / LINES_PER_PASS}):
    cell = turn * 7 % 144
    grid[cell // 12][cell % 12] = turn % 10
    line[turn % 8] = cell
print(5, 11)
`;

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto(`${site.url}#devils?program=1`);
await page.locator(".cm-content").waitFor();

/** Runs in the page. The mean milliseconds from a jump to its variables. @param {number} steps */
async function timeSteps(steps) {
  const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("program-scrubber"));
  const position = /** @type {HTMLElement} */ (document.getElementById("recording-position"));
  const STRIDE = 7919;
  const start = performance.now();
  for (let step = 1; step <= steps; step++) {
    await new Promise((shown) => {
      const observer = new MutationObserver(() => shown(observer.disconnect()));
      observer.observe(position, { childList: true, characterData: true, subtree: true });
      scrubber.valueAsNumber = (scrubber.valueAsNumber + STRIDE) % Number(scrubber.max);
      scrubber.dispatchEvent(new Event("input"));
    });
  }
  return (performance.now() - start) / steps;
}

/** @param {number} lines */
async function measure(lines) {
  const buffer = Buffer.from(programOf(lines));
  await page.setInputFiles("#program-file", { name: "long.py", mimeType: "text/plain", buffer });
  await page
    .locator("#editor")
    .getByText(`range(${lines / LINES_PER_PASS}):`)
    .waitFor();
  await page.click("#step-program");
  await page.locator("#stepper").waitFor({ timeout: 120_000 });
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await page.evaluate(timeSteps, STEPS));
  const recorded = Number(await page.getAttribute("#program-scrubber", "max")) + 1;
  return { recorded, milliseconds: Math.min(...times) };
}

const short = await measure(100);
const long = await measure(200_000);
console.log("\n| Lines recorded | A jump | Beside the shortest |\n| --: | --: | --: |");
for (const { recorded, milliseconds } of [short, long]) {
  console.log(`| ${recorded} | ${milliseconds.toFixed(2)} ms | ${(milliseconds / short.milliseconds).toFixed(2)} |`);
}

await browser.close();
site.close();
