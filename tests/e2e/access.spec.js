import { expect, test, violations } from "./fixtures.js";

const PUZZLES = ["devils", "hamelin", "angel-demon"];

for (const colorScheme of ["light", "dark"]) {
  for (const puzzle of PUZZLES) {
    test(`axe finds nothing in ${puzzle}, ${colorScheme}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await app.open(`#${puzzle}?step=5`);
      expect(await violations(page)).toEqual([]);

      await app.id("open-program").click();
      await app.id("mistakes").locator("summary").click();
      await app.id("mistake-list").locator("button").first().click();
      await app.id("find-bug").click();
      expect(await violations(page)).toEqual([]);
      await app.id("watch").click();
      await app.id("my-output").fill(await app.id("answer").textContent());
      if (puzzle === "angel-demon") await app.id("play-angel").click();
      expect(await violations(page)).toEqual([]);
      for (const dialog of ["rules", "share", "export", "keys"]) {
        await app.choose(dialog);
        expect(await violations(page)).toEqual([]);
        await app.press("Escape");
      }
      for (const menu of await page.locator(".menu > summary:visible").all()) {
        await menu.click();
        expect(await violations(page)).toEqual([]);
        await app.press("Escape");
      }
      for (const view of ["predict", "embed"]) {
        await app.open(`#${puzzle}?${view}=1`);
        await app.choose("last");
        expect(await violations(page)).toEqual([]);
      }
    });
  }
}

test("a screen reader hears each step, but not those of playback", async ({ app, page }) => {
  await app.open("#hamelin");
  await app.id("forward").click();
  await expect(app.id("speech")).toContainText(/Move 1\..*children waiting: 15/);
  await page.evaluate(() => {
    const speech = document.getElementById("speech");
    window.heard = [];
    new MutationObserver(() => window.heard.push(speech.textContent.slice(0, 8))).observe(speech, { childList: true });
  });
  await app.id("speed").selectOption({ label: "10 a second" });
  await app.id("play").click();
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["Playing.", "Move 18."]);
});

test("Tab reaches every control with a visible focus, and ? lists the keys", async ({ app, page }) => {
  await app.open("#angel-demon?step=3");
  const unreached = await page
    .locator(":is(button, select, input, textarea, summary, #stage):visible")
    .evaluateAll((all) => (window.unreached = new Set(all)).size);
  for (let stop = 0; stop < unreached + 2; stop++) {
    await app.press("Tab");
    await page.evaluate(
      () =>
        getComputedStyle(document.activeElement).outlineStyle === "solid" &&
        window.unreached.delete(document.activeElement),
    );
  }
  expect(await page.evaluate(() => [...window.unreached].map((control) => control.outerHTML))).toEqual([]);
  await app.id("stage").press("?");
  await expect(app.id("keys-dialog")).toContainText("Play or pause");
});

test("the full-screen view is large and follows a clicker", async ({ app }) => {
  await app.open("#devils");
  await app.choose("present");
  await expect(app.id("input")).toBeHidden();
  expect(await app.id("narration").evaluate((text) => parseFloat(getComputedStyle(text).fontSize))).toBeGreaterThan(26);
  await app.press("PageDown", "PageDown", "PageUp");
  await expect(app.id("narration")).toContainText("Second 1.");
  await app.press("f");
  await expect(app.id("input")).toBeVisible();
});

test("no button of the header covers another, at any width", async ({ app, page }) => {
  await app.open("#angel-demon");
  for (const width of [320, 360, 560, 600, 720, 740, 820, 1024, 1120, 1200, 1340]) {
    await page.setViewportSize({ width, height: width === 740 ? 360 : 800 });
    const covered = await page.locator("header :is(button, summary):visible").evaluateAll((buttons) => {
      const boxes = buttons.map((button) => button.getBoundingClientRect());
      const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes.filter((box) => box.right > innerWidth || boxes.some((other) => meet(box, other))).length;
    });
    expect(covered, `at ${width}`).toBe(0);
  }
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  for (const puzzle of PUZZLES) {
    test(`${puzzle} fits, with the stage first and large targets`, async ({ app, page }) => {
      await app.open(`#${puzzle}?step=5`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      for (const id of ["stage", "play", "narration"]) await expect(app.id(id)).toBeInViewport();
      const small = await page
        .locator(":is(button, select, input, summary):visible")
        .evaluateAll((all) =>
          all
            .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 36)
            .map((control) => control.outerHTML),
        );
      expect(small).toEqual([]);
      expect(await violations(page)).toEqual([]);
    });
  }
});
