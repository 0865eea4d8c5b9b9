// Plays inputs at the limits in the built page, and compares their frames with a sample's.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";

const FRAMES = 23;
const ZOOM_STEPS = 2;

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** @param {number} side @param {number} moves */
function sweep(side, moves) {
  const straight = "S".repeat(side - 2);
  const path = ("S" + `${straight}RR${straight}LL`.repeat(moves / side / 2 + 1)).slice(0, moves);
  const row = () => Array.from({ length: side }, () => (random() < 0.3 ? "*" : "-")).join("");
  return `0 0\n${path}\n${side} ${side}\n${Array.from({ length: side }, row).join("\n")}\n`;
}

/** @param {number} nodes @param {number} density */
function graph(nodes, density) {
  const rows = Array.from({ length: nodes }, () => Array(nodes).fill("N"));
  for (let one = 0; one < nodes; one++) {
    for (let other = 0; other < one; other++) if (random() < density) rows[one][other] = rows[other][one] = "Y";
  }
  return `${rows.map((row) => row.join("")).join("\n")}\n${nodes}\n${nodes - 2}\n`;
}

/** The puzzle, a name, the input, and a button to press first. @type {[string, string, string, string?][]} */
const INPUTS = [
  ["devils", "N = 1,000,000", "1000000 1 500000 600000 500001 1 2 900000 400000", "#follow"],
  ["devils", "100,000 cases", `100000\n${"500 1 380 120 382 201 91 330 210\n".repeat(100000)}`, "#follow"],
  ["hamelin", "20,000,000 moves, 25,000,000 cells", sweep(5000, 20_000_000), "#follow"],
  ["angel-demon", "n = 50, dense", graph(50, 0.9)],
  ["angel-demon", "n = 2,000, matrix", graph(2000, 0.5)],
  ["angel-demon", "n = 2,000, graph", graph(2000, 0.5), "#matrix"],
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
console.log(
  "\n| Input | Load | Sample’s frame | Fitted | Worst zoom | Worst ÷ sample |\n| --- | --: | --: | --: | --: | --: |",
);
for (const [puzzle, name, text, button] of INPUTS) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site.url}#${puzzle}`);
  await page.locator("#loading").waitFor({ state: "hidden" });
  // A new tab is slow for a while, which would flatter the ratio.
  await page.waitForTimeout(3000);
  const sample = await frameTime(page);

  // The file is made inside the page, so that handing it over is not timed.
  const load = await page.evaluate(async (text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "input.txt"));
    const [start, examples] = [
      performance.now(),
      /** @type {HTMLSelectElement} */ (document.getElementById("examples")),
    ];
    document.dispatchEvent(new DragEvent("drop", { dataTransfer: transfer }));
    while (examples.value) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, text);

  if (button === "#matrix") await page.click(button);
  const times = [await frameTime(page)];
  if (button === "#follow") await page.click(button);
  // From the closest zoom out to the whole picture.
  for (let press = 0; press < 36; press++) await page.keyboard.press("+");
  for (let press = 0; press < (puzzle === "devils" ? 32 : 20); press++) {
    if (press % ZOOM_STEPS === 0 || press < 12) times.push(await frameTime(page));
    await page.keyboard.press("-");
  }
  const worst = Math.max(...times);
  const cells = [sample, times[0], worst].map((time) => `${time.toFixed(1)} ms`);
  console.log(`| ${puzzle}, ${name} | ${load.toFixed(0)} ms | ${cells.join(" | ")} | ${(worst / sample).toFixed(2)} |`);
  await page.close();
}
await browser.close();
site.close();
