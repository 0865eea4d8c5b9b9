// What a visitor needs next is in sight.
import { expect, link, test } from "./fixtures.js";

const PUZZLES = ["devils", "hamelin", "angel-demon"];
const WHOLE = { ratio: 0.99 };

const box = (app, name) => app.id(name).boundingBox();

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  for (const puzzle of PUZZLES) {
    test(`a newcomer to ${puzzle} meets its question, a large stage and few controls`, async ({ app, page }) => {
      await app.open(`#${puzzle}`);
      for (const name of ["brand", "puzzle-question", "puzzle-summary", "input", "answer", "my-output", "invitation"]) {
        await expect(app.id(name)).toBeInViewport();
      }
      await expect(app.id("puzzle-question")).toHaveText(/\?$/);
      const controls = await page.locator(":is(button, a[href], input, select, textarea, summary):visible").count();
      console.log(`${puzzle} opens with ${controls} controls.`);
      expect(controls).toBeLessThanOrEqual(32);
      const { width, height } = await box(app, "stage");
      expect(width).toBeGreaterThanOrEqual(750);
      expect(height).toBeGreaterThanOrEqual(518);
    });
  }

  test("the editor shows 76 columns by 28 lines, and its divider moves and stays", async ({ app, page }) => {
    await app.open("#devils?program=1");
    await app.drop("program", `${"#".repeat(76)}\n`.repeat(120), "wide.py");
    const lines = app.id("editor").locator(".cm-line");
    await expect(lines.first()).toHaveText("#".repeat(76));
    await app.id("editor").hover();
    await page.mouse.wheel(0, -10_000);
    await expect(lines.nth(27)).toBeInViewport(WHOLE);
    const scrollsSideways = (scroller) => scroller.scrollWidth > scroller.clientWidth;
    expect(await app.id("editor").locator(".cm-scroller").evaluate(scrollsSideways)).toBe(false);
    for (const name of ["stage", "state", "program-intro", "find-bug"])
      await expect(app.id(name)).toBeInViewport(WHOLE);

    const { x, y } = await box(app, "divider");
    await app.drag({ x: x + 5, y: y + 200 }, { x: 820, y: y + 200 });
    await page.mouse.up();
    await page.reload();
    await expect.poll(async () => (await box(app, "program"))?.width).toBeCloseTo(820, -1);
    await app.id("divider").press("ArrowLeft");
    expect((await box(app, "program")).width).toBeLessThan(800);
    await app.id("divider").press("ArrowRight");
    await expect(app.id("scrubber")).toHaveValue("0");
  });
});

test("a menu closes on a choice, a click elsewhere and Escape, and works by keyboard", async ({ app }) => {
  await app.open("#devils");
  await app.choose("zoom-in");
  await expect(app.id("fit")).toBeVisible();
  await app.id("fit").click();
  await expect(app.id("fit")).toBeHidden();
  await app.reach("fit");
  await app.id("narration").click();
  await expect(app.id("fit")).toBeHidden();

  const button = app.id("more-menu").locator("summary");
  await button.press("Enter");
  await app.press("Tab", "Escape");
  await expect(app.id("keys")).toBeHidden();
  await app.press("Enter", "Tab", "Enter");
  await expect(app.id("rules-dialog")).toBeVisible();
  await app.press("Escape");
  await expect(button).toBeFocused();
});

test("Back and Forward go through sections and chapters, and not through steps", async ({ app, page }) => {
  await app.open("#devils?step=3");
  const section = app.id("sections").locator("[aria-current]");
  await app.id("open-program").click();
  await app.id("learn").click();
  await app.id("chapters").getByRole("button", { name: /^2\./ }).click();
  await app.id("forward").click();

  await page.goBack();
  await expect(app.id("chapters").locator("[aria-current]")).toHaveText("1");
  await page.goBack();
  await expect(section).toHaveText("My program");
  await page.goBack();
  await expect(section).toHaveText("Watch");
  await expect(app.id("scrubber")).toHaveValue("3");
  await page.goForward();
  await expect(section).toHaveText("My program");

  await page.evaluate((fragment) => (location.hash = fragment), link("hamelin", "0 0 SSRRR 2 3 -** -**"));
  await expect(app.id("answer")).toHaveText("3");
  await expect(section).toHaveText("My program");
});

const LESSON_SCREENS = {
  "a short laptop": [{ viewport: { width: 1366, height: 657 } }, ""],
  "a phone": [{ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }, ""],
  "an embed": [{ viewport: { width: 800, height: 720 } }, "&embed=1"],
};

for (const [screen, [options, suffix]] of Object.entries(LESSON_SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    for (const puzzle of PUZZLES) {
      test(`each task of ${puzzle} shows with its feedback, the way on and the stage`, async ({ app }) => {
        test.slow();
        await app.open(`#${puzzle}?lesson=1${suffix}`);
        const button = (name) => app.id("task-buttons").getByRole("button", { name });
        const expectInSight = async () => {
          for (const name of ["stage", "task-text", "task-buttons"]) await expect(app.id(name)).toBeInViewport(WHOLE);
        };
        while ((await app.id("chapters").locator("[aria-current]").textContent()) !== "8") {
          await expectInSight();
          while (await button(/hint/).isVisible()) {
            await button(/hint/).click();
            await expect(app.id("hints").locator("li").last()).toBeInViewport({ ratio: 0.9 });
          }
          await button("Show the solution").click();
          await expect(app.id("task-feedback").locator("p").first()).toBeInViewport({ ratio: 0.9 });
          await expectInSight();
          await button(/^Next/).click();
        }
        await expect(app.id("conclusions").locator("li")).toHaveCount(7);
      });
    }
  });
}

for (const puzzle of PUZZLES) {
  test(`the chapter on ${puzzle}'s code opens with the step's lines in sight`, async ({ app }) => {
    await app.open(`#${puzzle}?lesson=7`);
    await expect(app.id("code").locator("[aria-current]").last()).toBeInViewport(WHOLE);
  });
}

test("a finished chapter keeps its task and its conclusion", async ({ app, page }) => {
  await app.open("#devils?lesson=1");
  const task = await app.id("task-text").textContent();
  await app.click("(4, 2)");
  await expect(app.id("task-feedback")).toContainText("Right.");
  const conclusion = await app.id("task-feedback").locator("p").last().textContent();
  await page.reload();
  await expect(app.id("task-text")).toHaveText(task);
  await expect(app.id("task-feedback")).toHaveText(conclusion);
  await app.id("task-buttons").getByRole("button", { name: /^Next/ }).click();
  await expect(app.id("task-text")).not.toHaveText(task);
});

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1280, 1024],
]) {
  test(`full screen at ${width}×${height} shows all of each step's words`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
    for (const fragment of [
      "#devils?code=cpp&rules=xill-stays-active&case=2",
      "#hamelin?",
      "#angel-demon?",
      "#angel-demon?method=max-flow&code=python",
      "#angel-demon?method=min-cost-flow",
      "#angel-demon?lesson=7",
    ]) {
      await app.open(fragment);
      await app.press("f", "Home");
      const last = Number(await app.id("scrubber").getAttribute("max"));
      for (let step = 0; step <= last; step++) {
        const hidden = await app.id("words").evaluate((words) => words.scrollHeight - words.clientHeight);
        expect(hidden, `${fragment}, step ${step}`).toBe(0);
        await app.press("PageDown");
      }
      await expect(app.id("words")).toBeInViewport(WHOLE);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 750 } });

  for (const puzzle of PUZZLES) {
    test(`${puzzle} starts with its question and a picture as wide as the screen`, async ({ app }) => {
      await app.open(`#${puzzle}`);
      for (const name of ["puzzle-question", "stage", "play"]) await expect(app.id(name)).toBeInViewport(WHOLE);
      const { width, height } = await box(app, "stage");
      expect([width, height >= width]).toEqual([390, true]);
    });
  }
});
