import { expect, link, test } from "./fixtures.js";

const BOARD = "2\n6\n1 2\n3 4\n6 5\n5 6\n5\n4 1\n2 4\n5 5\n1 1\n";
const CITY = "1 0\nSS\n3 4\n----\n----\n----\n";
const GRAPH = "4\nNYNN\nYNYN\nNYNN\nNNNN\n2\n0\n";

test("dragging a devil updates everything before the button is released", async ({ app, page }) => {
  await app.open(link("devils", BOARD, "&step=1"));
  await app.drag(await app.find("The ogre"), await app.find("(2, 1)"));
  await expect(app.id("input")).toHaveValue(BOARD.replace("3 4", "2 1"));
  await expect(app.id("answer")).toHaveText("2 2");
  await expect(app.id("scrubber")).toHaveAttribute("max", "2");
  await expect(page).toHaveURL(/2%201%0A6%205.*step=1/);
  await page.mouse.up();
  await app.press("Control+z");
  await expect(app.id("input")).toHaveValue(BOARD);
  await app.press("Control+Shift+Z");
  await expect(app.id("answer")).toHaveText("2 2");
});

test("the angel moves by drag and by her marks, and N by its field", async ({ app, page }) => {
  await app.open(link("devils", BOARD));
  await app.drag(await app.find("The angel on"), await app.find("(4, 2)"));
  await page.mouse.up();
  await expect(app.id("input")).toHaveValue(/^2\n6\n4 1\n/);
  await app.id("every-start").click();
  await app.click("Start the angel on (6, 3)");
  await app.enter("size", "9");
  await expect(app.id("input")).toHaveValue(/^2\n9\n9 3\n3 4\n/);
});

test("undo brings back one's own input after an example and after Random", async ({ app }) => {
  await app.open("#hamelin");
  await app.id("input").fill(CITY);
  await app.id("examples").selectOption("Chasing the tail");
  await app.choose("random");
  await app.id("undo").click();
  await app.id("input").press("Control+z");
  await expect(app.id("input")).toHaveValue(CITY);
});

test("a city is clicked, painted and resized, and its start is dragged", async ({ app, page }) => {
  await app.open(link("hamelin", CITY));
  await app.click("(2, 3)");
  await app.drag(await app.find("(0, 0)"), await app.find("(0, 2)"));
  await page.mouse.up();
  await app.drag(await app.find("(1, 0)"), await app.find("(1, 2)"));
  await page.mouse.up();
  await app.reach("fields");
  await page.getByLabel("Rows").fill("4");
  await app.press("Tab");
  await expect(app.id("input")).toHaveValue("1 2\nSS\n4 4\n***-\n----\n---*\n----\n");
});

test("Steer records keys and buttons from the current step", async ({ app }) => {
  await app.open(link("hamelin", CITY, "&step=1"));
  await app.id("steer").click();
  await app.press("ArrowDown");
  await app.id("steer-down").click();
  await app.id("steer-right").click();
  await expect(app.id("input")).toHaveValue(/\nSRSL\n/);
  await expect(app.id("scrubber")).toHaveValue("4");
});

test("edges toggle in the graph and the matrix, and nodes move, go and come", async ({ app, page }) => {
  await app.open(link("angel-demon", GRAPH));
  await app.click("Node 2");
  await app.click("2–3: no edge");
  await expect(app.id("input")).toHaveValue(/NYNY\nNNYN/);
  await app.click("0–1");
  await expect(app.id("input")).toHaveValue(/^4\nNNNN/);

  const from = await app.find("Node 1");
  await app.drag(from, { x: from.x, y: from.y - 120 });
  await page.mouse.up();
  expect((await app.find("Node 1")).y).toBeLessThan(from.y - 80);
  await app.click("Node 1");
  await app.id("remove").click();
  await expect(app.id("input")).toHaveValue("3\nNNN\nNNY\nNYN\n2\n0\n");

  await app.choose("matrix");
  await app.click("0–2");
  await app.reach("fields");
  await page.getByLabel("Nodes").press("ArrowUp");
  await page.getByLabel("The Demon’s pairs").press("ArrowUp");
  await expect(app.id("input")).toHaveValue("4\nNNNY\nNNNY\nNNNN\nYYNN\n2\n1\n");
});

test("a click on the map of winners picks those budgets", async ({ app }) => {
  await app.open("#angel-demon");
  const { width, height } = await app.id("inset").boundingBox();
  for (const [x, y, winner] of [
    [0.9, 0.5, "Demon"],
    [0.7, 0.8, "Unknown"],
    [0.3, 0.25, "Angel"],
  ]) {
    await app.id("inset").click({ position: { x: x * width, y: y * height } });
    await expect(app.id("answer")).toHaveText(winner);
  }
});

test("the keyboard's cursor describes, drags and taps", async ({ app }) => {
  await app.open(link("devils", BOARD, "&step=2"));
  await app.id("stage").press("Enter");
  await app.press(...Array(5).fill("ArrowDown"), ...Array(4).fill("ArrowRight"));
  await expect(app.id("cursor-speech")).toContainText("poisoned since second 2");
  await app.press("ArrowLeft", "Shift+ArrowUp", "Shift+ArrowLeft");
  await expect(app.id("input")).toHaveValue(BOARD.replace("6 5", "5 4"));

  await app.open(link("hamelin", CITY));
  await app.id("stage").press("Enter");
  await app.press("ArrowUp", "Enter", "Shift+ArrowRight");
  await expect(app.id("input")).toHaveValue(/\n\*\*--\n/);

  await app.open(link("angel-demon", GRAPH));
  await app.id("stage").press("Enter");
  await app.press("Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  await expect(app.id("input")).toHaveValue(/^4\nNYNY/);
});

test("playing either side gets the best reply to that very choice", async ({ app }) => {
  await app.open("#angel-demon");
  await app.id("play-angel").click();
  await app.click("Node 0");
  await app.click("0–9: no edge");
  await expect(app.id("pairs")).toHaveValue("0-9");
  await expect(app.id("reply")).toHaveAttribute("data-winner", "Demon");
  await app.id("pairs").fill("0-9 3-8 1-5");
  await expect(app.id("reply")).toContainText("may pick only 2");
  await expect(app.id("reply")).not.toHaveAttribute("data-winner");
  await app.id("show-me").click();
  await expect(app.id("reply")).toHaveAttribute("data-winner", "Angel");

  await app.id("play-demon").click();
  await app.id("pairs").fill("1-6 4-5 0-9");
  await expect(app.id("reply")).toContainText("The Angel wins. She adds");
  await app.id("show-me").click();
  await expect(app.id("advice")).toContainText("No choice wins");
});

test("Predict hides the outcome, asks, and then explains", async ({ app, page }) => {
  await app.open("#devils");
  await app.id("predict").click();
  await expect(app.id("answer")).toBeEmpty();
  await expect(page.locator("main")).not.toContainText(/5 11|of 8|kills/, { useInnerText: true });
  await app.id("speed").selectOption({ label: "10 a second" });
  await app.id("play").click();
  await expect(app.id("question")).toContainText("In second 2");
  await app.press("PageDown");
  await expect(app.id("question")).toContainText("She survives.");
  await page.getByRole("button", { name: "On to the next question" }).click();
  await expect(app.id("question")).toContainText("In second 8");
  await expect(app.id("scrubber")).toHaveValue("7");
  await page.getByRole("button", { name: "She survives" }).click();
  await expect(app.id("question")).toHaveText("Not quite: she dies.");
  await expect(app.id("narration")).toContainText("Xill kills her");
  await expect(app.id("answer")).toHaveText("5 11");

  await app.open("#angel-demon?predict=1");
  await expect(app.id("inset")).toBeHidden();
  await app.choose("last");
  await expect(app.id("question")).toContainText("Is there a route 1");
});
