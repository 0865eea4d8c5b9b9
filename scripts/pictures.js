// Remakes the pictures in docs/ from the built page: two screenshots, and a GIF by its own export.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });

await page.goto(`${site.url}#devils?step=6`);
await page.locator("#loading").waitFor({ state: "hidden" });
await page.screenshot({ path: "docs/screenshot.png" });

await page.click("#open-program");
await page.setInputFiles("#program-file", "tests/programs/devils/zahhak_slides.py");
await page.locator("#start-afresh").waitFor();
await page.click("#test-program");
await page.locator("#program-report[data-verdict]").waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: "docs/my-program.png" });
await page.click("#close-program");

await page.getByRole("button", { name: "Angel–Demon" }).click();
await page.selectOption("#speed", { label: "1 step/s" });
await page.click("#export");
const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export-gif")]);
await download.saveAs("docs/two-towns.gif");

await browser.close();
site.close();
