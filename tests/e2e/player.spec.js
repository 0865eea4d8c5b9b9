import { cases, expect, link, test } from "./fixtures.js";

const WALKS = {
  devils: { "Sample 1": "5 11", "Sample 2": "-1 -1" },
  hamelin: { "Round the edge": "7" },
  "angel-demon": {
    "Two towns": "Angel",
    "Only the cut stops her": "Unknown",
    "Needs rerouting": "Angel",
    "TopCoder example 0": "Angel",
    "TopCoder example 1": "Demon",
    "TopCoder example 2": "Unknown",
    "TopCoder example 3": "Unknown",
    "TopCoder example 4": "Angel",
  },
};

for (const [puzzle, examples] of Object.entries(WALKS)) {
  for (const [example, answer] of Object.entries(examples)) {
    test(`${example} plays to ${answer}, forward and back`, async ({ app, page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await app.open(`#${puzzle}`);
      await app.id("examples").selectOption(example);
      await expect(app.id("answer")).toHaveText(answer);
      const last = Number(await app.id("scrubber").getAttribute("max"));
      const view = async () => [await app.id("narration").textContent(), await app.picture()];

      const seen = [await view()];
      for (let step = 1; step <= last; step++) {
        await app.id("forward").click();
        seen.push(await view());
      }
      expect(new Set(seen.map(([narration]) => narration)).size).toBe(last + 1);
      expect(new Set(seen.map(([, picture]) => picture)).size).toBeGreaterThan(last / 2);
      for (let step = last - 1; step >= 0; step--) {
        await app.id("back").click();
        expect((await view()).join() === seen[step].join(), `step ${step} looks the same again`).toBe(true);
      }
      await app.id("speed").selectOption(await app.id("speed").locator("option").last().textContent());
      await app.id("play").click();
      await expect(app.id("scrubber")).toHaveValue(String(last));
    });
  }
}

test("every control has a key", async ({ app }) => {
  await app.open("#hamelin");
  const moves = [
    ["End", 18],
    ["[", 14],
    ["ArrowLeft", 13],
    ["PageUp", 12],
    ["]", 14],
    ["PageDown", 15],
    ["Home", 0],
    ["ArrowRight", 1],
  ];
  for (const [key, step] of moves) {
    await app.press(key);
    await expect(app.id("scrubber")).toHaveValue(String(step));
  }
  await app.press(">", ">", ">", "<", " ");
  await expect(app.id("speed").locator(":checked")).toHaveText("10 a second");
  await expect(app.id("narration")).toContainText("Move 18.");
  await app.press("g");
  await expect(app.id("step")).toBeFocused();
  await app.press("7", "Enter");
  await expect(app.id("narration")).toContainText("Move 7.");
  await expect(app.id("code").locator("[aria-current]")).toContainText("she joins");
  await expect(app.id("state")).toContainText("Donovan + 7");
});

test("the address restores the view, and each puzzle keeps its input", async ({ app, page }) => {
  await app.open();
  await app.id("input").fill("2\n5 4 1 2 4 5 5 4 1\n7 1 4 2 4 7 1 7 7");
  await expect(app.id("cases").locator("button")).toHaveText(["Case 1: 4 1", "Case 2: 2 4"]);
  await app.reach("cases");
  await page.getByRole("button", { name: "Case 2" }).click();
  await expect(app.id("alternatives")).toContainText("would be -1 -1");
  await app.id("readings").locator("summary").click();
  await app.id("ogre-ring-only").check();
  await app.id("scrubber").fill("4");
  await expect(page).toHaveURL(/case=2&step=4&rules=ogre-ring-only$/);

  await page.reload();
  await expect(app.id("answer")).toHaveText("-1 -1");
  await expect(app.id("narration")).toContainText("Second 4.");
  await page.getByRole("button", { name: "Hamelin" }).click();
  await expect(app.id("answer")).toHaveText("7");
  await page.getByRole("button", { name: "Devils" }).click();
  await expect(app.id("input")).toHaveValue(/7 1 4 2 4/);
});

test("pasted forms are read, or refused over the last good picture", async ({ app, page }) => {
  for (const { puzzle, input, output, line } of await cases("forms")) {
    await app.open(`#${puzzle}?embed=0`);
    await app.id("examples").selectOption({ index: 1 });
    const before = await app.picture();
    await app.id("input").fill(input);
    if (output) {
      await expect(app.id("answer")).toHaveText(output.trim());
      await expect(app.id("error")).toBeEmpty();
    } else {
      await expect(app.id("error")).toHaveText(new RegExp(`^line ${line ?? "\\d+"}, column \\d+: .`));
      await expect(app.id("input")).toHaveValue(input);
      await expect(page.getByText("Stale:")).toBeVisible();
      expect((await app.picture()) === before).toBe(true);
    }
  }
});

test("a damaged link and hostile text leave a working page", async ({ app, page }) => {
  await app.open("#hamelin?z=1.eJwzUDDg&step=3");
  await expect(app.id("error")).toContainText("This link is damaged");
  await expect(app.id("narration")).toContainText("Move 3.");
  await app.open(link("devils", "1 <img/src=x>"));
  await expect(app.id("error")).toContainText("<img/src");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a panic is shown, and the text stays", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => document.getElementById("hint").remove());
  await app.id("input").fill("5 1 2 3 3 3 3 3 3");
  await expect(app.id("panic")).toContainText("index.html has no #hint");
  await expect(app.id("input")).toHaveValue("5 1 2 3 3 3 3 3 3");
  expect(app.problems.splice(0)).toContain("unreachable");
});

test("files come by picker and by drop, in Windows' encodings too", async ({ app }) => {
  await app.open("#hamelin");
  const buffer = Buffer.from("\ufeff0 0\r\nSSRRR\r\n2 3\r\n-**\r\n-**\r\n", "utf16le");
  await app.id("file").setInputFiles({ name: "walk.txt", mimeType: "text/plain", buffer });
  await expect(app.id("answer")).toHaveText("3");
  await app.drop("stage", "0 0 S 1 1 *");
  await expect(app.id("answer")).toHaveText("0");
  await app.drop("stage", "0 0 SSS 2 2 é😀 →*");
  await expect(app.id("input")).toHaveValue("0 0 SSS 2 2 é😀 →*");
});

test("the theme follows the system until it is switched", async ({ app, page }) => {
  await app.open();
  const light = await app.picture();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(26, 30, 40)");
  await expect.poll(async () => (await app.picture()) === light).toBe(false);
  await app.choose("theme");
  await app.open();
  expect((await app.picture()) === light).toBe(true);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2.5 });

  test("the stage is sharp, and zooms, pans and fits", async ({ app, page }) => {
    await app.open(link("devils", "500 1 380 120 382 201 91 330 210"));
    const { x, y, width } = await app.id("stage").boundingBox();
    expect(await app.id("stage").evaluate((canvas) => canvas.width)).toBe(Math.round(width * 2.5));
    const fitted = await app.picture();
    const cellAt = async (dx) => {
      await page.mouse.move(x + 300 + dx, y + 500);
      return Number((await app.id("tip").textContent()).match(/, (\d+)\)/)[1]);
    };
    const column = await cellAt(0);
    for (let notch = 0; notch < 24; notch++) await page.mouse.wheel(0, -200);
    await expect.poll(async () => (await cellAt(100)) - column).toBeLessThan(5);
    await app.drag({ x: x + 600, y: y + 500 }, { x: x + 100, y: y + 500 });
    await page.mouse.up();
    expect((await cellAt(0)) - column).toBeGreaterThan(4);
    await app.choose("fit");
    expect((await app.picture()) === fitted).toBe(true);
  });
});
