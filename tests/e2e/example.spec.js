// The page with examples/maze.rs, a puzzle on the framework's core alone.
import { expect, test, violations } from "./fixtures.js";

test.use({ folder: "target/example/maze" });

test("a puzzle on the core alone steps, narrates, links and exports", async ({ app, page }) => {
  await app.open();
  await expect(app.id("answer")).toHaveText("14");
  await app.id("input").fill("S#E\n.#.\n...\n");
  await expect(app.id("answer")).toHaveText("6");
  const start = await app.picture();
  await app.id("forward").click();
  await expect(app.id("narration")).toContainText("Distance 1.");
  expect(await app.picture()).not.toBe(start);
  await app.id("play").click();
  await expect(app.id("narration")).toContainText("The exit is in ring 6");

  await app.choose("share");
  const link = await app.id("share-link").inputValue();
  await app.open(new URL(link).hash);
  await expect(app.id("narration")).toContainText("Distance 6.");
  await app.choose("export");
  const { name, bytes } = await app.download("export-svg");
  expect(name).toMatch(/^maze.*-step-6\.svg$/);
  expect(bytes.toString()).toContain("The exit is in ring 6");
  await app.press("Escape");
  expect(await violations(page)).toEqual([]);
});

test("the page offers none of the capabilities that the puzzle lacks", async ({ app }) => {
  await app.open("#maze?lesson=1&code=python");
  await expect(app.id("error")).toContainText("this puzzle has no lesson");
  await app.reach("random");
  const absent = [
    "sections",
    "invitation",
    "random",
    "review",
    "code-language",
    "edit-and-run",
    "predict",
    "next-event",
  ];
  for (const name of absent) {
    await expect(app.id(name)).toBeHidden();
  }
  await expect(app.id("code")).toContainText("ring = [S]");
});
