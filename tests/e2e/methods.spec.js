import { expect, link, test, violations } from "./fixtures.js";

const REROUTING = "NYYNNN YNNYYN YNNYNN NYYNNY NYNNNY NNNYYN 2 2";

test("a method is chosen, stepped through, edited, exported and reloaded", async ({ app, page }) => {
  await app.open(link("angel-demon", REROUTING));
  await app.id("method").selectOption("Max-flow");
  await expect(app.id("step-total")).toHaveText("of 26");
  await app.id("scrubber").fill("13");
  await expect(app.id("narration")).toContainText("Search 2, at node 3.");
  await app.find("1–3: an edge of G, 1 → 3 is full, 3 → 1 has room 2");
  expect(await violations(page)).toEqual([]);

  await app.choose("export");
  expect(String((await app.download("export-svg")).bytes)).toContain(">room to undo</text>");
  await app.press("Escape");
  await app.click("1–3:");
  await expect(app.id("narration")).not.toContainText("room backwards");
  await app.settled();
  await expect(page).toHaveURL(/method=max-flow/);
  await page.reload();
  await expect(app.id("method").locator(":checked")).toHaveText("Max-flow");
  await expect(app.id("step")).toHaveValue("13");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("the methods cover neither the words nor the player, upright or on its side", async ({ app, page }) => {
    await app.open(link("angel-demon", REROUTING, "&method=min-cost-flow&step=4"));
    await expect(app.id("narration")).toContainText("round 1");
    for (const [width, height] of [
      [360, 740],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const id of ["method", "view-menu", "stage", "play"])
        await expect(app.id(id)).toBeInViewport({ ratio: 0.99 });
      const [menu, words] = await Promise.all(["view-menu", "narration"].map((id) => app.id(id).boundingBox()));
      expect(menu.y + menu.height).toBeLessThanOrEqual(words.y);
    }
    expect(await violations(page)).toEqual([]);
  });
});
