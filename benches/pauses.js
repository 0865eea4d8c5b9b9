// How long the page pauses on the largest and the hardest inputs, and what the largest costs to load.
// An argument is a pattern that picks rows by name; the last table's name is "loading".
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";
import { boards, randomGraph, sweep, thinGraph } from "./inputs.js";
import { asFile, load, open, settled, wasmBytes, openMenuOf } from "./tab.js";

/** @typedef {import("@playwright/test").Page} Page */

const ROUNDS = 3;
const LARGEST_CITY = sweep(5000, 20_000_000);
/** An edit of the first changes the text's end, and one of the second each of its rows. */
const CITY_FIELDS = ["rows", "columns"];
const [BOARD, WIDE_BOARD] = ["500 1 380 120 382 201 91 330 210", "1000000 1 2 5 9 1 1 1000000 1000000"];

/** The fragment, a name, the input, and a wrong output. @type {[string, string, string, string][]} */
const INPUTS = [
  ["devils", "100,000 cases", boards(100_000, BOARD), "1 1\n".repeat(100_000)],
  [
    "devils?rules=zahhak-retraces",
    "10 × N = 1,000,000, by another reading",
    boards(10, WIDE_BOARD),
    "1 1\n".repeat(10),
  ],
  ["hamelin", "20,000,000 moves, 5000×5000", LARGEST_CITY, "7"],
  [
    "hamelin",
    "10,000,000 moves, 25,000,000×1",
    `0 0\nR${"S".repeat(9_999_999)}\n25000000 1\n${"*\n-\n".repeat(12_500_000)}`,
    "7",
  ],
  ["angel-demon", "n = 2,000, dense", randomGraph(2000, 0.5), "Demon"],
  ["angel-demon", "n = 2,000, long and thin", thinGraph(2000, 4), "Demon"],
  ["angel-demon", "n = 2,000, a band of 30", thinGraph(2000, 30), "Demon"],
];

/** @param {Page} page @param {string} id @param {string} key */
async function typeAndErase(page, id, key) {
  await page.focus(id);
  await page.keyboard.press("Control+End");
  for (const press of [key, "Backspace"]) {
    await page.keyboard.press(press);
    await settled(page);
  }
}

/** @param {Page} page @param {number} index */
async function lowerField(page, index) {
  await openMenuOf(page, "#fields");
  await page.locator("#fields input").nth(index).press("ArrowDown");
  await settled(page);
}

/** Lowers the first field, then undoes that. It rewrites the text, and everything follows.
 * @param {Page} page */
async function edit(page) {
  await lowerField(page, 0);
  await page.click("#undo");
}

/** @param {Page} page */
async function pickCase(page) {
  await openMenuOf(page, "#cases");
  await page.locator("#cases button:not([aria-current])").first().click();
}

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const ACTIONS = {
  "Typing input": (page) => typeAndErase(page, "#input", "Enter"),
  "Typing output": (page) => typeAndErase(page, "#my-output", "1"),
  Editing: edit,
  "Picking a case": async (page) => (await page.locator("#cases button").count()) > 0 && pickCase(page),
};

/** The longest gap between two frames from an action until the page is at rest, in the middle one
 * of several rounds. @param {Page} page @param {(page: Page) => Promise<unknown>} action */
async function longestPause(page, action) {
  const pauses = [];
  for (let round = 0; round < ROUNDS; round++) {
    const watch = await page.evaluateHandle(() => {
      const watch = { longest: 0, last: performance.now(), isOn: true };
      const frame = () => {
        const now = performance.now();
        Object.assign(watch, { longest: Math.max(watch.longest, now - watch.last), last: now });
        if (watch.isOn) requestAnimationFrame(frame);
      };
      requestAnimationFrame(frame);
      return watch;
    });
    await action(page);
    await settled(page);
    await page.waitForTimeout(100);
    pauses.push(await watch.evaluate((watch) => Object.assign(watch, { isOn: false }).longest));
  }
  return pauses.sort((one, other) => one - other)[ROUNDS >> 1];
}

/** @param {Page} page */
async function longestPauses(page) {
  const pauses = [];
  for (const action of Object.values(ACTIONS)) pauses.push(await longestPause(page, action));
  return pauses;
}

const [site, npm] = [await serve("dist"), await serve("pkg", { policy: "" })];
const browser = await chromium.launch(launchOptions);
const only = new RegExp(process.argv[2] ?? "");

const names = Object.keys(ACTIONS);
console.log(`\n| Input | ${names.join(" | ")} | Worst ÷ sample |\n| --- |${" --: |".repeat(names.length + 1)}`);
for (const [fragment, name, text, output] of INPUTS.filter(([, name]) => only.test(name))) {
  const page = await open(browser, `${site.url}#${fragment.split("?")[0]}`);
  await page.fill("#my-output", output.slice(0, 8));
  const sample = await longestPauses(page);
  await load(page, text);
  if (fragment.includes("?")) await page.evaluate((fragment) => (location.hash = fragment), fragment);
  await load(page, output, "my-output");
  const pauses = await longestPauses(page);
  const cells = pauses.map((pause, index) => `${pause.toFixed(0)} (${sample[index].toFixed(0)})`);
  const worst = Math.max(...pauses.map((pause, index) => pause / sample[index]));
  console.log(`| ${fragment.split("?")[0]}, ${name} | ${cells.join(" | ")} | ${worst.toFixed(1)} |`);
  await page.close();
}

/** The milliseconds that the npm package's `solve` takes on the largest city, in a fresh tab. */
async function solveInWasm() {
  const page = await browser.newPage();
  await page.goto(`${npm.url}package.json`);
  const file = await asFile(page, LARGEST_CITY);
  const milliseconds = await file.evaluate(async (file, url) => {
    const [{ solve }, text] = [await import(url), await file.text()];
    const start = performance.now();
    solve("hamelin", text);
    return performance.now() - start;
  }, `${npm.url}browser.js`);
  await page.close();
  return milliseconds;
}

/** The milliseconds that the largest city takes to load, and the memory after three edits of a field.
 * @param {number} field */
async function loadAndEdit(field) {
  const page = await open(browser, `${site.url}#hamelin`);
  const milliseconds = await load(page, LARGEST_CITY);
  for (let edits = 0; edits < 3; edits++) await lowerField(page, field);
  const bytes = await wasmBytes(page);
  await page.close();
  return { milliseconds, bytes };
}

/** @param {string} name @param {number} ours @param {number} theirs @param {string} unit */
const printRow = (name, ours, theirs, unit) =>
  console.log(
    `| ${name} | ${ours.toFixed(0)} ${unit} | ${theirs.toFixed(0)} ${unit} | ${(ours / theirs).toFixed(1)} |`,
  );

if (only.test("loading")) {
  console.log("\n| Hamelin’s largest input | Measured | Beside | Ratio |\n| --- | --: | --: | --: |");
  const best = { load: Infinity, solve: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    const field = round % CITY_FIELDS.length;
    const { milliseconds, bytes } = await loadAndEdit(field);
    best.load = Math.min(best.load, milliseconds);
    best.solve = Math.min(best.solve, await solveInWasm());
    const name = `Wasm memory after three edits of the ${CITY_FIELDS[field]}, beside the text`;
    if (round === field) printRow(name, bytes / 1e6, LARGEST_CITY.length / 1e6, "MB");
  }
  printRow("Loading, beside `solve` in wasm", best.load, best.solve, "ms");
}
await browser.close();
site.close();
npm.close();
