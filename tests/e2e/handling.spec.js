// Keys and fingers do what was meant, wherever the last click was.
import { expect, link, test } from "./fixtures.js";

const CITY = "1 0\nSS\n3 4\n----\n----\n----\n";

test("the player's keys work after any click", async ({ app, page }) => {
  await app.open("#devils");
  await app.reach("cases");
  await page.getByRole("button", { name: "Case 2" }).click();
  await app.press("ArrowRight", " ");
  await expect(app.id("play")).toHaveAccessibleName("Pause");
  await app.press("Home");
  for (const menu of ["examples", "speed"]) {
    const before = await app.id(menu).inputValue();
    await app.id(menu).click();
    await app.press("Escape", "Home", "ArrowRight", "PageDown");
    await expect(app.id("scrubber")).toHaveValue("2");
    await expect(app.id(menu)).toHaveValue(before);
  }
  await app.id("predict").click();
  await app.press(" ");
  await expect(app.id("question")).toContainText("Does she survive");
});

test("a control reached by Tab keeps its own keys", async ({ app }) => {
  await app.open("#devils");
  await app.id("next-event").click();
  await app.press("Home", "Tab", "ArrowDown");
  await expect(app.id("speed")).toHaveValue("4");
  await app.press("Shift+Tab", " ");
  await expect(app.id("scrubber")).toHaveValue("2");
  await expect(app.id("play")).toHaveAccessibleName("Play");
});

test("a typed step pauses playback, shows what came of it, and hands the keys back", async ({ app }) => {
  await app.open("#devils?play=1&speed=1&loop=0-8");
  await app.press("g", "9", "9", "9");
  await expect(app.id("play")).toHaveAccessibleName("Play");
  await app.press("Enter");
  await expect(app.id("step")).toHaveValue("8");
  await app.press("g", "9", "9", "Enter");
  await expect(app.id("step")).toHaveValue("8");
  await app.press("ArrowLeft");
  await expect(app.id("step")).toHaveValue("7");
});

test("pointing at the timeline tells of that step", async ({ app }) => {
  await app.open("#devils");
  await app.id("scrubber").hover();
  await expect(app.id("timeline-tip")).toContainText("Second 4.");
  await app.id("stage").hover();
  await expect(app.id("timeline-tip")).toBeHidden();
});

test("the map of winners and the fields stay under the pointer", async ({ app, page }) => {
  await app.open("#angel-demon?step=9");
  await app.id("inset").scrollIntoViewIfNeeded();
  const map = await app.id("inset").boundingBox();
  for (const [x, winner] of [
    [0.9, "Demon"],
    [0.3, "Angel"],
  ]) {
    await page.mouse.click(map.x + x * map.width, map.y + 0.25 * map.height);
    await expect(app.id("answer")).toHaveText(winner);
    expect((await app.id("inset").boundingBox()).y).toBeCloseTo(map.y, -0.3);
  }
  const field = await (await app.reach("nodes")).boundingBox();
  await app.id("nodes").fill("4");
  await app.press("Enter");
  expect(await app.id("nodes").boundingBox()).toEqual(field);
});

test("pointing at a route in the list brings it out", async ({ app }) => {
  await app.open("#angel-demon?step=10");
  const all = await app.picture();
  await app.id("route-2").hover();
  await expect(app.id("tip")).toContainText("Route 2: 0 → 2");
  expect((await app.picture()) === all).toBe(false);
  await app.id("narration").hover();
  expect((await app.picture()) === all).toBe(true);
});

test("in full screen the stage keeps its size as a question comes", async ({ app, page }) => {
  await page.setViewportSize({ width: 1000, height: 900 });
  await app.open("#devils?predict=1");
  await app.press("f");
  await app.painted();
  const before = await app.id("stage").boundingBox();
  await app.press("End");
  await expect(app.id("question")).toBeInViewport({ ratio: 1 });
  expect(await app.id("stage").boundingBox()).toEqual(before);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a swipe over the city or the timeline only scrolls", async ({ app, page }) => {
    await app.open(link("hamelin", CITY));
    await page.setViewportSize({ width: 390, height: 1000 });
    const { x, y, width } = await app.id("timeline").boundingBox();
    for (const from of [await app.find("(2, 2)"), await app.find("(1, 0)"), { x: x + width - 20, y: y + 20 }]) {
      await app.touch([from], [{ ...from, y: from.y - 90 }]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
      await expect(app.id("input")).toHaveValue(CITY);
      await expect(app.id("scrubber")).toHaveValue("0");
      await expect.poll(() => page.evaluate(() => (scrollY > 0 && scrollTo(0, 0)) === false)).toBe(true);
    }
    await page.touchscreen.tap(x + width - 20, y + 20);
    await expect(app.id("scrubber")).toHaveValue("2");
  });

  test("a held finger drags and paints, a tap toggles, and two fingers pinch", async ({ app, page }) => {
    await app.open(link("hamelin", CITY));
    const [start, goal, corner] = [await app.find("(1, 0)"), await app.find("(2, 0)"), await app.find("(0, 3)")];
    await app.touch([start], [goal], { hold: true });
    await app.touch([await app.find("(0, 1)")], [await app.find("(1, 1)")], { hold: true });
    await page.touchscreen.tap(corner.x, corner.y);
    const edited = "2 0\nSS\n3 4\n-*-*\n-*--\n----\n";
    await expect(app.id("input")).toHaveValue(edited);
    await expect(app.id("tip")).toBeHidden();
    expect(await page.evaluate(() => scrollY)).toBe(0);

    const [left, right] = [await app.find("(1, 1)"), await app.find("(1, 2)")];
    await app.touch(
      [left, right],
      [
        { ...left, x: left.x - 30 },
        { ...right, x: right.x + 30 },
      ],
    );
    const pitch = (await app.find("(1, 2)")).x - (await app.find("(1, 1)")).x;
    expect(pitch).toBeGreaterThan(right.x - left.x + 25);
    await expect(app.id("input")).toHaveValue(edited);
  });

  test("a held node does not widen the narrowest page, and its tabs stand alone", async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await app.open("#angel-demon");
    const { x, y } = await app.find("Node 1");
    await page.touchscreen.tap(x, y);
    await expect(app.id("remove")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    for (const tab of await app.id("tabs").locator("button").all()) await expect(tab).toBeInViewport({ ratio: 1 });
  });

  test("on its side, the stage and the player fit together", async ({ app, page }) => {
    await page.setViewportSize({ width: 844, height: 340 });
    await app.open("#hamelin");
    for (const id of ["stage", "play"]) await expect(app.id(id)).toBeInViewport({ ratio: 1 });
    expect((await app.id("stage").boundingBox()).height).toBeGreaterThan(270);
  });
});

test("a click that also sends a typed budget reaches its button", async ({ app, page }) => {
  await app.open("#angel-demon");
  await app.id("play-angel").scrollIntoViewIfNeeded();
  await (await app.reach("demon-budget")).fill("9");
  const before = await app.id("play-angel").boundingBox();
  await page.mouse.move(before.x + 10, before.y + 3);
  await page.mouse.down();
  await app.painted();
  expect(await app.id("play-angel").boundingBox()).toEqual(before);
  await page.mouse.up();
  await expect(app.id("pairs")).toBeVisible();
  await expect(app.id("answer")).toHaveText("Demon");
});

test("a paste in a lesson leaves the lesson and the input alone", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#hamelin?lesson=2");
  await page.evaluate(() => navigator.clipboard.writeText("0 0 S 1 1 -"));
  await app.press("Control+v");
  await expect(app.id("notice")).toContainText("Nothing was pasted");
  await expect(app.id("lesson")).toBeVisible();
});
