// Step through it, as a student uses it.
import { expect, link, test, violations } from "./fixtures.js";

const PATIENT = { timeout: 90_000 };
const PROGRAM = `def double(number):
    return 2 * number

input()
size = int(input())
words = "<img src=x>"
for turn in range(2):
    size = double(size)
if size < 0:
    size = 0
print(size)
`;

async function stepThrough(app, fragment) {
  await app.open(fragment);
  await app.id("editor").locator(".cm-content").waitFor();
  await app.drop("program", PROGRAM, "double.py");
  await expect(app.id("editor")).toContainText("double");
  await app.id("step-program").click();
  await expect(app.id("program-variables")).toHaveAttribute("data-line", "1", PATIENT);
}

const expectLine = (app, line) => expect(app.id("program-variables")).toHaveAttribute("data-line", `${line}`);
const variable = (app, name) => app.id("variable-rows").locator("tr", { hasText: new RegExp(`^${name}`) });

test("buttons, keys, line numbers and names move through the run", async ({ app, page }) => {
  await stepThrough(app, link("devils", "1\n12\n12 11\n3 9\n8 4\n4 3\n", "&program=1"));
  for (const line of [4, 5]) {
    await app.id("line-forward").click();
    await expectLine(app, line);
  }
  await expect(app.id("editor").locator("[aria-current]")).toHaveAttribute("data-note", "size = 12");
  await expect(app.id("editor").locator(".cm-unvisited")).toHaveText("size = 0");

  await app.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
  await expectLine(app, 2);
  await expect(app.id("recording-calls")).toHaveText("In double, called from line 8.");
  await expect(variable(app, "words")).toContainText('"<img src=x>"');
  await app.press("o");
  await expect(variable(app, "size")).toHaveText("size24");
  await app.press("Shift+ArrowDown", "Shift+ArrowDown");
  await expect(variable(app, "size")).toHaveText("size48");
  await expect(app.id("scrubber")).toHaveValue("0");

  await app.id("editor").locator(".cm-gutterElement", { hasText: /^11$/ }).click();
  await expect(app.id("printed-text")).toHaveText("48");
  await expect(app.id("recording-ending")).toHaveText("The program ends here.");
  for (const value of ["48", "24", "12"]) {
    await variable(app, "size").getByRole("button").click();
    await expect(variable(app, "size").and(page.locator("[data-changed]"))).toHaveText(`size${value}`);
  }
  await app.id("program-scrubber").press("End");
  await expectLine(app, 11);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
});

test("an edit of the board records again, and an edit of the program ends it", async ({ app, page }) => {
  await stepThrough(app, "#devils?program=1");
  await app.id("input").fill("1\n7\n2 1\n4 2\n7 1\n6 6\n");
  await expect(app.id("program-run")).toContainText("28");
  await app.id("program-scrubber").press("End");
  await expect(app.id("printed-text")).toHaveText("28");

  await app.id("editor").locator(".cm-content").click();
  await page.keyboard.type(" ");
  await expect(app.id("stepper")).toBeHidden();
  await expect(app.id("editor").locator("[aria-current], [data-note], .cm-unvisited")).toHaveCount(0);

  await app.id("step-program").click();
  await app.id("end-stepping").click();
  await expect(app.id("program-variables")).toBeHidden();
  await expect(app.id("state")).toBeVisible();
});
