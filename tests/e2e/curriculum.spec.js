// The part of the program that teaches, which a release fetches when it is first used.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";

const NAME = "curriculum.wasm";
const LINK = "#angel-demon?method=max-flow";

/** @param {import("@playwright/test").Page} page */
const keptOnDemand = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((name) => name.endsWith("on demand"));
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => url.split("/").pop());
  });

/** @param {import("@playwright/test").Page} page */
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** @param {import("@playwright/test").Page} page */
const chooseMaxFlow = (page) => page.locator("#methods").getByText("Max-flow").click();

/** Only that method's run has such a step. @param {import("@playwright/test").Page} page */
const expectMaxFlow = (page) =>
  expect(async () => {
    await page.locator("#first").click({ force: true });
    for (let step = 0; step < 3; step++) await page.locator("#forward").click();
    await expect(page.locator("#narration")).toContainText("waits in the queue", { timeout: 1000 });
  }).toPass({ timeout: 30_000 });

test("the solutions, the methods and the lessons are in it, and not in the main part", async () => {
  const paths = await readdir("dist", { recursive: true });
  const read = (/** @type {string} */ ending) =>
    readFile(
      join(
        "dist",
        paths.find((path) => path.endsWith(ending)),
      ),
    );
  const [main, curriculum] = [await read("_bg.wasm"), await read(NAME)];
  for (const text of ["from collections import deque", "The search starts afresh", "Click the cell where she dies"]) {
    expect([main.includes(text), curriculum.includes(text)], text).toEqual([false, true]);
  }
});

test("a first visit does without it, and its first use fetches it alone, once", async ({ app, page }) => {
  const asked = [];
  app.site.quirk = (path) => void (path.includes("/on-demand/") && asked.push(path.split("/").pop()));
  await app.open("#angel-demon");
  await isControlled(page);
  await app.id("last").click();
  expect(asked).toEqual([]);

  await chooseMaxFlow(page);
  await expectMaxFlow(page);
  await expect.poll(() => keptOnDemand(page)).toEqual([NAME]);
  await app.open(LINK);
  await expectMaxFlow(page);
  expect(asked).toEqual([NAME]);
});

test("it works offline, even if the first visit was by a link to it", async ({ app, page }) => {
  await app.open(LINK);
  await expect.poll(() => keptOnDemand(page)).toEqual([NAME]);
  app.site.close();
  await app.open(LINK);
  await expectMaxFlow(page);
});

const KEEP_IT = { "Content-Type": "application/wasm", "Cache-Control": "max-age=3600" };

for (const [fault, answer] of Object.entries({
  "the connection breaks": (response) => response.destroy(),
  "it comes damaged": (response) => response.writeHead(200, KEEP_IT).end("\0asm"),
})) {
  test(`if ${fault}, the page says so, and a later try works`, async ({ app, page }) => {
    await app.open("#angel-demon");
    await isControlled(page);
    app.site.quirk = (path, response) => path.endsWith(NAME) && answer(response);
    await chooseMaxFlow(page);
    await expect(app.id("notice")).toContainText("could not be fetched");

    app.site.quirk = () => false;
    await chooseMaxFlow(page);
    await expectMaxFlow(page);
  });
}
