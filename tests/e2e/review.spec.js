import { expect, link, test } from "./fixtures.js";

test("an output is judged, its mistake named, and the parting shown", async ({ app, page }) => {
  await app.open(link("devils", "2\n5 4 1 2 4 5 5 4 1\n7 7 4 2 1 1 3 2 6"));
  await app.id("my-output").fill("[4, 1]\r\n[-1, -1]");
  await expect(app.id("diagnosis")).toContainText("Correct");
  await app.id("my-output").fill("(4, 1)\n-1 -1");
  await expect(app.id("diagnosis")).toContainText(/Correct.*A judge would refuse the format: line 1/);
  await app.id("my-output").fill("4 1");
  await expect(app.id("diagnosis")).toContainText("missing from case 2");
  await app.drop("my-output", "4 1\n6 4\n");
  await expect(app.id("diagnosis")).toContainText(
    /Wrong answer in case 2.*xill-stays-active.*is on \(6, 4\) in second 2/,
  );
  await page.locator(".card", { hasText: "xill-stays-active" }).getByRole("button").click();
  await expect(app.id("narration")).toContainText(/Second 2\..*Xill kills her.*She is safe/s);
  await expect(page).toHaveURL(/case=2&step=2&rules=xill-stays-active/);
  await app.id("stop-comparing").click();
  await expect(app.id("answer")).toHaveText("-1 -1");
});

test("an unexplained answer is refuted, and a reading is called one", async ({ app, page }) => {
  await app.open("#devils");
  await app.id("my-output").fill("9 11 -1 -1");
  await expect(app.id("diagnosis")).toContainText(/No known mistake.*She is safe/);
  await page.getByRole("button", { name: "Show this step" }).click();
  await expect(app.id("scrubber")).toHaveValue("4");
  await app.id("input").fill("7 1 4 2 4 7 1 7 7");
  await app.id("my-output").fill("-1 -1");
  await expect(app.id("diagnosis")).toContainText(/A different reading.*ogre-ring-only/);
});

test("several fitting mistakes are told apart in a search, which takes a crash and refuses a slip", async ({
  app,
  page,
}) => {
  await app.open(link("angel-demon", "NNNN NNNY NNNN NYNN 3 2"));
  await app.id("my-output").fill('"Angel"');
  await expect(app.id("diagnosis")).toContainText(/Weak evidence.*cut-only.*one-route-short/);
  await page.getByRole("button", { name: "Tell them apart" }).click();
  await expect(app.id("hunt-input")).toHaveText(/^\d+\s+N[YN]+/);
  await app.id("hunt-output").fill("Unkown");
  await app.id("hunt-submit").click();
  await expect(app.id("hunt-refusal")).toContainText("“Unkown” is no answer");
  await app.id("hunt-crash").click();
  await expect(app.id("hunt-state")).toContainText("A crash or a hang");
  await app.id("hunt-back").click();
  await expect(app.id("hunt-state")).toContainText("Input 2.");
});

test("a link's trace covers her own output, and leads to where the runs part", async ({ app, page }) => {
  const board = "7 1 6 2 2 1 1 6 3";
  await app.open(link("devils", board));
  await app.id("my-output").fill("-1 -1");
  await app.open(link("devils", board, `&output=${encodeURIComponent("@zahhak 4 7 4\n@ogre 1\n7 6")}`));
  await expect(app.id("diagnosis")).toContainText(/Wrong answer.*the form is @ogre T B.*in second 4/);
  await page.getByRole("button", { name: "Go there" }).click();
  await expect(app.id("narration")).toContainText("You have Zahhak on (7, 4). He should be on (6, 4).");
  await app.id("reuse-output").click();
  await expect(app.id("my-output")).toHaveValue("-1 -1");
});

test("Find my bug names the mistake of a program that it only hears from", async ({ app, page, context }) => {
  const other = await context.newPage();
  await app.open("#hamelin");
  await app.id("open-program").click();
  await app.id("find-bug").click();
  const isAsking = async () => {
    await expect(app.id("hunt-state")).not.toContainText("Thinking");
    return app.id("hunt-input").isVisible();
  };
  while (await isAsking()) {
    await other.goto("about:blank");
    await other.goto(app.site.url + link("hamelin", await app.id("hunt-input").textContent(), "&rules=frees-everyone"));
    await expect(other.locator("#answer")).not.toBeEmpty();
    await app.id("hunt-output").fill(await other.locator("#answer").textContent());
    await app.id("hunt-submit").click();
  }
  await expect(app.id("hunt")).toContainText(/A known cause fits.*frees-everyone/);
  await page.getByRole("button", { name: "Show it on the stage" }).click();
  await expect(app.id("narration")).toContainText("Here the two runs part");
});

test("each common mistake opens where it bites", async ({ app }) => {
  for (const [puzzle, count] of [
    ["devils", 5],
    ["hamelin", 6],
    ["angel-demon", 5],
  ]) {
    await app.open(`#${puzzle}`);
    await app.id("open-program").click();
    await app.id("mistakes").locator("summary").click();
    await expect(app.id("mistake-list").locator("button")).toHaveCount(count);
    for (const mistake of await app.id("mistake-list").locator("button").all()) {
      await mistake.click();
      await expect(app.id("comparing")).toContainText(await mistake.textContent());
      await expect(app.id("narration")).toContainText("Here the two runs part");
    }
  }
});
