import { readdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.js";

const paste = (app, make) =>
  app.id("input").evaluate((input, [start, piece, times, end]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", start + piece.repeat(times) + end);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    return !document.getElementById("busy").hidden;
  }, make);

test("ten million pasted moves show a busy notice, then a part of the text", async ({ app }) => {
  await app.open("#hamelin");
  expect(await paste(app, ["0 0\n", "S", 10_000_000, "\n1 3\n-*-\n"])).toBe(true);
  await expect(app.id("summary")).toContainText("10,000,013 bytes");
  await expect(app.id("input")).toHaveValue(/^0 0\n/);
  await app.settled();
  await app.choose("last");
  await expect(app.id("narration")).toContainText("Move 10,000,000.");
  expect((await app.download("download-input")).bytes.length).toBe(10_000_013);
  await app.choose("clear");
  await expect(app.id("input")).toHaveValue("");
});

test("a paste past the limit is refused, and the input stays", async ({ app }) => {
  await app.open();
  expect(await paste(app, ["", "1", 64 * 2 ** 20 + 1, ""])).toBe(false);
  await expect(app.id("error")).toContainText("above the limit of 64 MiB");
  await expect(app.id("input")).toHaveValue(/^2\n12\n/);
});

test("100,000 cases make a short list that reaches them all", async ({ app, page }) => {
  await app.open();
  await app.drop("stage", `100000\n${"5 4 1 2 4 5 5 1 1\n".repeat(99_999)}5 4 1 2 4 5 5 4 1`);
  await app.enter("case", "100000");
  await expect(app.id("cases").locator("[aria-current]")).toHaveText("Case 100,000: 4 1");
  await expect(app.id("answer")).toHaveText("4 1");
  expect(await page.locator("*").count()).toBeLessThan(800);
});

test("the camera follows the angel across a board of a million", async ({ app, page }) => {
  await app.open("#devils?input=1000000+1+2+5+9+1+1+1000000+1000000");
  await app.choose("follow");
  await app.id("scrubber").fill("654321");
  const { x, y, width, height } = await app.id("stage").boundingBox();
  await page.mouse.move(x + width / 2 + 25, y + height / 2);
  await expect(app.id("tip")).toContainText("The angel on (654321, 2)");
});

test("a paused page asks for no frames", async ({ app, page }) => {
  await app.open("#hamelin?step=16&play=1");
  await expect(app.id("scrubber")).toHaveValue("18");
  const framesInAWhile = () =>
    page.evaluate(async () => {
      const original = requestAnimationFrame;
      let frames = 0;
      window.requestAnimationFrame = (callback) => (frames++, original(callback));
      await new Promise((done) => setTimeout(done, 500));
      window.requestAnimationFrame = original;
      return frames;
    });
  await expect.poll(framesInAWhile).toBe(0);
  await app.id("play").click();
  expect(await framesInAWhile()).toBeGreaterThan(0);
});

test("a first visit takes at most 600 KB gzipped", async () => {
  const names = (await readdir("dist")).filter((name) => !["on-demand", "licences.txt"].includes(name));
  const sizes = await Promise.all(names.map(async (name) => gzipSync(await readFile(`dist/${name}`)).length));
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`The site is ${total} bytes gzipped.`);
  expect(total).toBeLessThanOrEqual(600_000);
});
