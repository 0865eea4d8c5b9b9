// From a failed test to its line and its fix, as a student goes. `make score` measures all of the corpus.
import { loadCorpus } from "../../benches/corpus.js";
import { expect, test, violations } from "./fixtures.js";

const PATIENT = { timeout: 60_000 };
const corpus = ["tests/faults", "tests/more-faults"].flatMap((folder) => loadCorpus(folder));

/** Tests a faulty program of the corpus, and expects its line among the first `places` that are named. */
async function testFault(app, name, { section = "program=1", places = 1 } = {}) {
  const program = corpus.find((program) => program.name === name);
  await app.open(`#${program.puzzle}?${section}`);
  await app.id("editor").locator(".cm-content").waitFor();
  await app.drop("program", program.text, program.file);
  await app.id("test-program").click();
  await expect(app.id("program-report")).toHaveAttribute("data-suspects", /\d/, PATIENT);
  const named = (await app.id("program-report").getAttribute("data-suspects")).split(" ").map(Number);
  expect(named.slice(0, places).filter((line) => program.fault.lines.includes(line))).not.toEqual([]);
  return program;
}

const editorText = (app) => app.id("editor").locator(".cm-content");
const role = (app, id) => app.id("program-variables").locator(`[data-role=${id}]`);

test("Python: the line is named, the recording keeps step with the stage, and a fix is one undo", async ({
  app,
  page,
}) => {
  await testFault(app, "devils/tuples.py/last-column-is-outside");
  await expect(app.id("editor").locator(".cm-marked")).toContainText("cell[1] < n");
  await expect(app.id("narration")).toContainText("You have Zahhak on");
  await expect(app.id("program-report")).not.toContainText("<=");

  await page.getByRole("button", { name: "Go there: line 16" }).click();
  await expect(app.id("program-variables")).toHaveAttribute("data-line", "16", PATIENT);
  await expect(app.id("scrubber")).toHaveValue("2");
  await app.id("scrubber").press("ArrowRight");
  await expect(role(app, "second").locator("td").last()).toHaveText("3");
  await expect(role(app, "zahhak")).toContainText("should be");
  await expect(role(app, "angel")).toContainText("✓");
  await app.id("program-scrubber").press("Home");
  await expect(app.id("scrubber")).toHaveValue("0");

  await app.id("roles").locator("summary").click();
  await page.getByRole("group", { name: "The poison" }).getByRole("button", { name: "None" }).click();
  await expect(role(app, "poison")).toHaveCount(0);
  await expect(role(app, "zahhak")).toHaveCount(1);

  await app.id("find-fix").click();
  await expect(app.id("program-report")).toHaveAttribute("data-fix", "found", PATIENT);
  await expect(app.id("program-report").locator("ins")).toContainText("cell[1] <= n");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
  await page.reload();
  await expect(editorText(app)).toContainText("cell[1] < n");
  await app.id("apply-fix").click();
  await expect(editorText(app)).toContainText("cell[1] <= n");
  await expect(app.id("program-report")).not.toHaveAttribute("data-suspects");
  await app.press("Control+z");
  await expect(editorText(app)).toContainText("cell[1] < n");
});

test("C++: a fault is named and mended, and a flow that stops too soon is drawn", async ({ app }) => {
  // An edit of a later line makes up for this fault, and is named first.
  await testFault(app, "angel-demon/dfs_globals.cpp/degree-misses-last-node", { places: 2 });
  await app.id("find-fix").click();
  await expect(app.id("program-report")).toHaveAttribute("data-fix", "found", PATIENT);
  await expect(app.id("program-report").locator("ins")).toContainText("j <= n");

  const { text, file } = corpus.find(({ name }) => name.endsWith("dfs_globals.cpp/marks-kept-between-searches"));
  await app.drop("program", text, file);
  await app.id("test-program").click();
  await expect(app.id("narration")).toContainText("This path is still open", PATIENT);
});

test("C++: an edit is tried inside a macro, and though a const method refuses its text", async ({ app }) => {
  await testFault(app, "hamelin/short_macros.cpp/id-multiplies-by-height");
  await testFault(app, "hamelin/snake_class.cpp/erases-head-cell");
});

test("Stop ends the search for a fix, and the page can then search again", async ({ app }) => {
  await testFault(app, "hamelin/tuples.py/counts-behind-the-loop");
  await app.id("find-fix").click();
  await app.id("stop-program").click();
  await expect(app.id("program-report")).toContainText("The search was stopped.");
  await app.id("find-fix").click();
  await expect(app.id("program-report")).toContainText("small edits were tried", PATIENT);
  await expect(app.id("program-report")).toHaveAttribute("data-fix", "none");
});

test("in a lesson the fix is the last hint, and comes into sight", async ({ app, page }) => {
  await testFault(app, "devils/tuples.py/last-column-is-outside", { section: "lesson=8" });
  const hint = page.getByRole("button", { name: /^(A|Another) hint$/ });
  await expect(app.id("find-fix")).toBeHidden();
  while (await hint.isVisible()) await hint.click();
  await page.getByRole("button", { name: "Last hint: look for a fix" }).click();
  await expect(app.id("program-report")).toHaveAttribute("data-fix", "found", PATIENT);
  await expect(app.id("apply-fix")).toBeInViewport();
});

test("an edit that leaves the program too slow is mentioned, and not shown", async ({ app }) => {
  const { text, file } = await testFault(app, "hamelin/tuples.py/columns-wrap-by-rows");
  await app.drop("program", text.replace("in taken", "in line"), file);
  await app.id("test-program").click();
  await app.id("find-fix").click(PATIENT);
  await expect(app.id("program-report")).toHaveAttribute("data-fix", "none", PATIENT);
  await expect(app.id("program-report")).toContainText("the test finds no wrong answer");
});

for (const [file, source] of Object.entries({
  "deep.py": "big = [[0] * 1000 for _ in range(1000)]\ndef f(n):\n    return 1 + f(n + 1)\nprint(f(0))\n",
  "deep.cpp":
    "#include <bits/stdc++.h>\nstd::vector<int> big(1000000);\nint f(int n) { return big[n % 9] + f(n + 1); }\nint main() { std::cout << f(0); }\n",
})) {
  test(`${file}: an endless recursion beside a huge array gets its line, and a recording`, async ({ app, page }) => {
    await app.open("#hamelin?program=1");
    await editorText(app).waitFor();
    await app.drop("program", source, file);
    await app.id("test-program").click();
    await expect(app.id("program-report")).toHaveAttribute("data-suspects", /^3/, PATIENT);
    await page.getByRole("button", { name: "Go there: line 3" }).click();
    await expect(app.id("program-variables")).toHaveAttribute("data-line", "3", PATIENT);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("the editor, the step buttons and the stage are in sight together", async ({ app, page }) => {
    await testFault(app, "devils/tuples.py/last-column-is-outside");
    await page.getByRole("button", { name: "Go there: line 16" }).tap();
    await expect(app.id("program-variables")).toHaveAttribute("data-line", "16", PATIENT);
    for (const id of ["editor", "step-out", "stage"]) await expect(app.id(id)).toBeInViewport({ ratio: 0.9 });
    expect((await app.id("step-out").boundingBox()).y).toBe((await app.id("line-back").boundingBox()).y);
  });
});
