// The lessons in a browser. src/app/learn/tests plays every chapter.
import { readFile } from "node:fs/promises";
import { expect, test, violations } from "./fixtures.js";

const press = (app, name) => app.id("lesson").getByRole("button", { name }).click();

test("a newcomer goes from the invitation to a passing program, and back to her own input", async ({ app, page }) => {
  const own = "1\n9\n1 7\n1 1\n2 2\n9 8\n";
  await app.open("#devils");
  await app.id("input").fill(own);
  await app.id("accept-lesson").click();
  await expect(app.id("chapter-title")).toBeFocused();
  for (const id of ["input", "answer", "code"]) await expect(app.id(id)).toBeHidden();

  await app.click("(4, 1)");
  await expect(app.id("task-feedback")).toContainText("Not quite. She is on (4, 1) in second 6.");
  await press(app, "A hint");
  await expect(app.id("hints").getByRole("listitem")).toHaveCount(1);
  expect(await violations(page)).toEqual([]);
  await app.id("stage").focus();
  await app.press("Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter");
  await expect(app.id("task-feedback")).toContainText("Right.");
  await press(app, "Next chapter");
  await expect(page).toHaveURL(/#devils\?lesson=2/);

  await page.emulateMedia({ colorScheme: "dark" });
  await press(app, "7. The code");
  await app.id("forward").click();
  await expect(app.id("code")).toContainText("poisoned_at");
  await expect(app.id("code").locator("[aria-current]").first()).toBeInViewport();
  expect(await violations(page)).toEqual([]);

  await press(app, "8. Write it yourself");
  await expect(app.id("editor")).toContainText("def solve");
  await app.id("editor").click();
  await app.press("ControlOrMeta+a");
  await page.getByRole("textbox", { name: "Your program" }).evaluate(
    (target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    await readFile("solutions/devils/walk.py", "utf8"),
  );
  await expect(app.id("editor")).toContainText("REACH");
  await app.id("test-program").click();
  await expect(app.id("task-feedback")).toContainText("has passed", { timeout: 90_000 });
  expect(await violations(page)).toEqual([]);
  await press(app, "Finish");
  await expect(app.id("input")).toHaveValue(own);
  await expect(app.id("watch")).toBeFocused();

  await page.reload();
  await expect(app.id("loading")).toBeHidden();
  await app.id("learn").click();
  await expect(app.id("chapters").locator("[data-done]")).toHaveText(["1", "8"]);
});

test("an embedded chapter fits its frame, and takes a path", async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 720 });
  await app.open("#angel-demon?lesson=4&part=3&embed=1");
  await expect(app.id("chapter-title")).toContainText("The trap");
  await expect(app.id("watch")).toBeHidden();
  for (const node of [2, 3, 1, 4, 5]) await app.click(`Node ${node}`);
  await expect(app.id("task-feedback")).toContainText("Right.");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  expect(await violations(page)).toEqual([]);
});

test("the last chapter fits a tablet's width", async ({ app, page }) => {
  await page.setViewportSize({ width: 720, height: 1000 });
  await app.open("#hamelin?lesson=8");
  await expect(app.id("editor")).toContainText("def solve");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(720);
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("the stage and its task are in sight together", async ({ app, page }) => {
    await app.open("#hamelin?lesson=4");
    for (const way of ["up", "right"]) await app.id(`steer-${way}`).tap();
    await expect(app.id("task-feedback")).toContainText("frees 3 children");
    for (const id of ["stage", "task-feedback", "task-buttons"]) await expect(app.id(id)).toBeInViewport();
    for (const chapter of ["7. The code", "8. Write it yourself"]) {
      await press(app, chapter);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect(await violations(page)).toEqual([]);
    }
  });
});
