import { readFile } from "node:fs/promises";
import { expect, test, violations } from "./fixtures.js";

/** @param {import("@playwright/test").Page} page @param {string} name */
const choose = (page, name) => page.locator("#code-language").selectOption(name);

test("the listing is the file, and Edit and run only covers her program", async ({ app, page, context }) => {
  const file = await readFile("solutions/hamelin/queue.py", "utf8");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#hamelin");
  await app.id("program-file").setInputFiles({ name: "a.py", mimeType: "text/plain", buffer: Buffer.from("# mine") });
  await app.id("watch").click();

  await choose(page, "Python");
  await expect(app.id("code")).toContainText("def solve");
  expect((await app.id("code").locator("li").allTextContents()).join("\n")).toBe(file.trimEnd());
  await app.choose("last");
  await expect(app.id("code").locator("[aria-current]", { hasText: "line.index" })).toBeInViewport({ ratio: 1 });
  await expect(app.id("state")).toContainText("place");
  await expect(app.id("arrays").locator("caption")).toHaveText(["line", "visited"]);
  await app.id("copy-code").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(file);

  await app.id("edit-and-run").click();
  await expect(app.id("editor")).toContainText("from collections import deque");
  expect(await violations(page)).toEqual([]);
  await app.id("end-experiment").click();
  await expect(app.id("editor").getByRole("textbox")).toHaveText("# mine");
});

test("an embedded page shows the code that its link asks for", async ({ app, page }) => {
  await app.open("#devils?embed=1&code=cpp&step=2");
  await expect(app.id("code").locator("[aria-current]", { hasText: "Zig:" })).toBeInViewport();
  await expect(app.id("edit-and-run")).toBeHidden();
  expect(await violations(page)).toEqual([]);
});

test.describe("on a small phone, in the dark", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 }, colorScheme: "dark" });

  test("the listing fits, and follows the steps without moving the page", async ({ app, page }) => {
    await app.open("#devils?code=cpp");
    await expect(app.id("code")).toContainText("int main");
    const scrolled = () => app.id("code").evaluate((code) => code.scrollTop);
    const before = await scrolled();
    await app.press("End");
    expect(await scrolled()).toBeGreaterThan(before);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 360]);
    expect(await violations(page)).toEqual([]);
  });
});
