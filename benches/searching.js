// Drives My program in a page, and times the test and the searches that follow it.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";

/** @typedef {import("./corpus.js").Program} Program */

const PATIENCE_MILLISECONDS = 600_000;

export class MyProgram {
  /** @param {import("@playwright/test").Page} page @param {string} url @param {() => Promise<void>} close */
  constructor(page, url, close) {
    this.page = page;
    this.url = url;
    this.close = close;
  }

  static async open() {
    const site = await serve("dist");
    const browser = await chromium.launch(launchOptions);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    return new MyProgram(page, site.url, () => browser.close().then(() => void site.close()));
  }

  /** The page stays open for a whole puzzle, so that a language need not start again for each program.
   * @param {Program} program */
  async load({ puzzle, file, text }) {
    const { page } = this;
    const address = `${this.url}#${puzzle}`;
    if (!page.url().startsWith(address)) {
      await page.goto("about:blank");
      await page.goto(`${address}?program=1`);
    }
    await page.locator("#editor .cm-content").waitFor();
    await page.setInputFiles("#program-file", { name: file, mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.locator("#program-report:not([data-verdict])").waitFor({ state: "attached" });
  }

  /** Waits for one of the report's attributes. Gives it, and the seconds since the last click.
   * @param {string} name @returns {Promise<{ value: string, seconds: number }>} */
  async attribute(name) {
    const isSet = (/** @type {string} */ name) => document.getElementById("program-report")?.hasAttribute(name);
    await this.page.waitForFunction(isSet, name);
    const seconds = (performance.now() - this.#clickedAt) / 1000;
    return { value: (await this.page.getAttribute("#program-report", name)) ?? "", seconds };
  }

  #clickedAt = 0;

  /** @param {string} id */
  async click(id) {
    await this.page.click(`#${id}`);
    this.#clickedAt = performance.now();
  }

  /** Applies the fix that is shown, and gives the program's text. */
  async fixedText() {
    const { page } = this;
    await page.click("#apply-fix");
    await page.click("#file-menu summary");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download-program")]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }

  /** Steps through a run on the puzzle's first example. Gives the roles found, and whether it is said to go wrong. */
  async roles() {
    const { page } = this;
    await page.selectOption("#examples", { index: 0 });
    await page.click("#step-program");
    await page.locator("#program-variables[data-line], #recording-failure:not([hidden])").waitFor();
    const rows = page.locator("#program-variables [data-role]");
    const roles = await rows.evaluateAll((rows) => rows.map((row) => row.getAttribute("data-role")));
    return { roles, goesWrong: (await page.locator("[data-goes-wrong]:visible").count()) > 0 };
  }
}
