// Plays inputs at the limits in the built page, and compares their frames with a sample's.
// An argument is a pattern that picks rows by name.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";
import { boards, randomGraph, sweep } from "./inputs.js";
import { load, open, openMenuOf } from "./tab.js";

const FRAMES = 23;
const ZOOM_STEPS = 2;

/** The puzzle, a name, the input, and a button to press first. @type {[string, string, string, string?][]} */
const INPUTS = [
  ["devils", "N = 1,000,000", "1000000 1 500000 600000 500001 1 2 900000 400000", "#follow"],
  ["devils", "100,000 cases", boards(100_000, "500 1 380 120 382 201 91 330 210"), "#follow"],
  ["hamelin", "20,000,000 moves, 25,000,000 cells", sweep(5000, 20_000_000), "#follow"],
  ["angel-demon", "n = 50, dense", randomGraph(50, 0.9)],
  ["angel-demon", "n = 2,000, matrix", randomGraph(2000, 0.5)],
  ["angel-demon", "n = 2,000, graph", randomGraph(2000, 0.5), "#matrix"],
];

/** The mean milliseconds between frames while every frame shows a new step.
 * @param {import("@playwright/test").Page} page */
function meanFrameTime(page) {
  return page.evaluate(async (frames) => {
    const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("scrubber"));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      scrubber.valueAsNumber = Math.floor((+scrubber.max * ((frame * 7) % 23)) / 22);
      scrubber.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / frames;
  }, FRAMES);
}

/** The better of two rounds, since noise only adds time.
 * @param {import("@playwright/test").Page} page */
const frameTime = async (page) => Math.min(await meanFrameTime(page), await meanFrameTime(page));

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const only = new RegExp(process.argv[2] ?? "");
console.log(
  "\n| Input | Load | Sample’s frame | Fitted | Worst zoom | Worst ÷ sample |\n| --- | --: | --: | --: | --: | --: |",
);
for (const [puzzle, name, text, button = ""] of INPUTS.filter(([, name]) => only.test(name))) {
  const page = await open(browser, `${site.url}#${puzzle}`);
  const sample = await frameTime(page);

  const loading = await load(page, text);
  const pressButton = () => openMenuOf(page, button).then(() => page.click(button));
  if (button === "#matrix") await pressButton();
  const times = [await frameTime(page)];
  if (button === "#follow") await pressButton();
  // From the closest zoom out to the whole picture.
  for (let press = 0; press < 36; press++) await page.keyboard.press("+");
  for (let press = 0; press < (puzzle === "devils" ? 32 : 20); press++) {
    if (press % ZOOM_STEPS === 0 || press < 12) times.push(await frameTime(page));
    await page.keyboard.press("-");
  }
  const worst = Math.max(...times);
  const cells = [sample, times[0], worst].map((time) => `${time.toFixed(1)} ms`);
  console.log(
    `| ${puzzle}, ${name} | ${loading.toFixed(0)} ms | ${cells.join(" | ")} | ${(worst / sample).toFixed(2)} |`,
  );
  await page.close();
}
await browser.close();
site.close();
