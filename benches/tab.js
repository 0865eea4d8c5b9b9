// The built page in a tab of its own, for the benchmarks.
import { writeFile } from "node:fs/promises";

/** @typedef {import("@playwright/test").Page} Page */

const SCRATCH = "target/bench-input.txt";

/** @param {import("@playwright/test").Browser} browser @param {string} url */
export async function open(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parts) => {
      const program = await instantiate(...parts);
      Object.assign(window, { memory: program.instance.exports.memory });
      return program;
    };
  });
  await page.goto(url);
  await page.locator("#loading").waitFor({ state: "hidden" });
  // A new tab is slow for a while, which would flatter a ratio.
  await page.waitForTimeout(2000);
  return page;
}

/** Waits until nothing is being worked out or stored.
 * @param {Page} page */
export const settled = (page) =>
  page.waitForFunction(
    () =>
      !document.documentElement.matches("[data-busy], [data-saving]") &&
      document.getElementById("diagnosis")?.textContent !== "Checking…",
    undefined,
    { timeout: 120_000 },
  );

/** A text as a file in the page. It goes by way of the disk, which is far quicker than as an argument.
 * @param {Page} page @param {string} text */
export async function asFile(page, text) {
  await writeFile(SCRATCH, text);
  const picker = await page.evaluateHandle(() => Object.assign(document.createElement("input"), { type: "file" }));
  await picker.setInputFiles(SCRATCH);
  return picker.evaluateHandle((picker) => /** @type {FileList} */ (picker.files)[0]);
}

/** Drops a file on the page, and gives the milliseconds until its answer is on the screen.
 * @param {Page} page @param {string} text */
export async function load(page, text, target = "stage") {
  const file = await asFile(page, text);
  const milliseconds = await file.evaluate(async (file, target) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    const [start, root] = [performance.now(), document.documentElement];
    document.getElementById(target)?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    do await new Promise(requestAnimationFrame);
    while (root.matches("[data-busy]") || !document.getElementById("answer")?.textContent);
    return performance.now() - start;
  }, target);
  await settled(page);
  return milliseconds;
}

/** @param {Page} page */
export const wasmBytes = (page) =>
  page.evaluate(
    () => /** @type {{ memory: WebAssembly.Memory }} */ (/** @type {unknown} */ (window)).memory.buffer.byteLength,
  );

/** Opens the menu that holds a control, unless it is open.
 * @param {import("@playwright/test").Page} page @param {string} selector */
export async function openMenuOf(page, selector) {
  const button = page.locator(`.menu:not([open]):has(${selector}) > summary`);
  if (await button.count()) await button.click();
}
