// Remakes the pictures in docs/ from the built page: screenshots, and a GIF by its own export.
import { chromium } from "@playwright/test";
import { loadCorpus } from "../benches/corpus.js";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });

/** @param {string} fragment */
async function open(fragment) {
  await page.goto("about:blank");
  await page.goto(site.url + fragment);
  await page.locator("#loading").waitFor({ state: "hidden" });
}

/** @param {string} name */
async function shoot(name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.screenshot({ path: `docs/${name}.png` });
}

await open("#angel-demon?lesson=4&part=3");
await page.locator("#task-text").waitFor();
await page.focus("#stage");
const TO_NODES_2_3_AND_1 = "Enter ArrowDown Enter ArrowUp ArrowRight Enter ArrowLeft Enter";
for (const key of TO_NODES_2_3_AND_1.split(" ")) await page.keyboard.press(key);
await page.keyboard.press("Escape");
await page.click("#chapter-title");
await page.getByText("So far: 0 → 2 → 3 → 1.").waitFor();
await shoot("lesson");

await open("#devils?step=6");
await shoot("screenshot");

await page.click("#open-program");
await page.locator(".cm-line").first().waitFor();
const faulty = loadCorpus("tests/faults").find(({ name }) => name.endsWith("classes.py/wall-test-uses-row-step"));
const buffer = Buffer.from(faulty?.text ?? "");
await page.setInputFiles("#program-file", { name: "solution.py", mimeType: "text/plain", buffer });
await page.locator("#editor").getByText("Piece").first().waitFor();
await page.click("#test-program");
await page.locator("#program-report[data-suspects]").waitFor();
await shoot("my-program");

await page.locator(".suspects button").first().click();
await page.locator("#program-variables[data-line]").waitFor();
await page.click("#line-forward");
await page.locator("#recording-violation:not(:empty), [data-role=zahhak]").first().waitFor();
await shoot("stepping");

const REROUTING = "6\nNYYNNN\nYNNYYN\nYNNYNN\nNYYNNY\nNYNNNY\nNNNYYN\n2\n2\n";
await open(`#angel-demon?input=${encodeURIComponent(REROUTING)}&method=max-flow&code=python&step=13`);
await page.getByText("Search 2, at node 3.").first().waitFor();
await shoot("max-flow");

await open("#angel-demon");
await page.selectOption("#speed", { label: "1 a second" });
await page.click("#share-menu summary");
await page.click("#export");
const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export-gif")]);
await download.saveAs("docs/two-towns.gif");

await browser.close();
site.close();
