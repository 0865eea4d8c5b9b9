// My program as a student uses it, with real Python and C++.
import { readFile } from "node:fs/promises";
import { expect, test, violations } from "./fixtures.js";

const PATIENT = { timeout: 90_000 };
const OWN_BOARD = "1\n9\n1 7\n1 1\n2 2\n9 8\n";

const source = (name) => readFile(`tests/programs/${name}`, "utf8");
const editor = (app) => app.id("editor").locator(".cm-content");

async function openMyProgram(app, fragment) {
  await app.open(fragment);
  await app.id("open-program").click();
  await editor(app).waitFor();
}

async function write(app, text) {
  await editor(app).click();
  await app.press("ControlOrMeta+a");
  await app.page.keyboard.insertText(text);
}

const paste = (app, text) =>
  editor(app).evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    content.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true, cancelable: true }),
    );
  }, text);

async function testIt(app, verdict) {
  await app.id("test-program").click();
  await expect(app.id("program-report")).toHaveAttribute("data-verdict", /./, PATIENT);
  await expect(app.id("program-report")).toHaveAttribute("data-verdict", verdict);
}

test("one click shows where her Python leaves the right run, and a mended one passes", async ({ app, page }) => {
  await app.open("#devils");
  await app.id("input").fill(OWN_BOARD);
  await app.id("open-program").click();
  await write(app, await source("devils/zahhak_slides.py"));
  await testIt(app, "wrong-answer");
  await expect(app.id("program-report")).toContainText(/turned at a wall.*You have Zahhak on/s);
  await expect(app.id("input")).not.toHaveValue(OWN_BOARD);
  const step = await app.id("scrubber").inputValue();
  await expect(app.id("program-report")).toContainText(`second ${step}`);

  // Two reports are longer than the column, and must neither squeeze the editor nor cover the input.
  const { height } = await app.id("editor").boundingBox();
  await app.id("run-program").click();
  await expect(app.id("program-run")).toContainText("Wrong answer");
  const [code, report, input] = await Promise.all(
    ["editor", "program-report", "examples"].map((id) => app.id(id).boundingBox()),
  );
  expect([code.height, report.y + report.height < input.y]).toEqual([height, true]);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }

  await expect(app.id("program-report")).toHaveAttribute("data-suspects", /^\d/, { timeout: 60_000 });
  const words = await app.id("program-report").textContent();
  await page.reload();
  await expect(app.id("program-report")).toHaveText(words);
  await expect(app.id("program-report")).toHaveAttribute("data-verdict", "wrong-answer");
  await expect(app.id("program-run")).toContainText("Wrong answer");
  await expect(editor(app)).toContainText("zahhak");
  expect(page.workers()).toEqual([]);

  await app.id("restore").click();
  await expect(app.id("input")).toHaveValue(OWN_BOARD);
  await app.id("program-report").getByRole("button", { name: "Show it on the stage" }).click();
  await expect(app.id("scrubber")).toHaveValue(step);

  await app.id("program-file").setInputFiles("tests/programs/devils/right_simulation.py");
  await expect(app.id("program-report")).not.toHaveAttribute("data-verdict");
  await testIt(app, "passed");
});

test("a run follows her edits, and a hang, a crash and Stop cost her nothing", async ({ app }) => {
  await openMyProgram(app, "#devils");
  await write(app, "input()\nprint(input(), 1)\n");
  await app.id("run-program").click();
  await expect(app.id("program-run").locator("pre")).toHaveText("12 1", PATIENT);
  await app.enter("size", "14");
  await expect(app.id("program-run").locator("pre")).toHaveText("14 1");

  await write(app, "input()\nprint([][0])\n");
  await testIt(app, "crash");
  await app.id("program-report").getByRole("button", { name: "Go to line 2" }).click();
  await app.page.keyboard.insertText("while True: pass  # ");
  await app.press("ControlOrMeta+Enter");
  await expect(app.id("program-work")).toBeVisible();
  await app.id("stop-program").click();
  await expect(app.id("program-report")).toContainText("Stopped");
  await expect(app.id("program-report")).not.toHaveAttribute("data-verdict");
  await expect(editor(app).locator(".cm-line").nth(1)).toContainText("while True");
});

test("C++ is compiled, with errors at her line, and a bare class gets its main", async ({ app }) => {
  await openMyProgram(app, "#angel-demon");
  await app.drop("stage", "int main() {\n  return nothing;\n}\n", "broken.cpp");
  await expect(editor(app)).toContainText("nothing");
  await testIt(app, "compile-error");
  await expect(app.id("program-report")).toContainText("Go to line 2");
  await app.id("program-file").setInputFiles("tests/programs/angel-demon/right_topcoder.cpp");
  await expect(editor(app)).not.toContainText("nothing");
  await testIt(app, "passed");
});

test("right answers in a format that a judge refuses fail, with the line", async ({ app }) => {
  await openMyProgram(app, "#hamelin");
  const program = await source("hamelin/right_in_a_thread.py");
  await write(app, `import builtins\nprint = lambda answer: builtins.print([answer])\n${program}`);
  await testIt(app, "wrong-format");
  await expect(app.id("program-report")).toContainText("line 1 of the output is “[0]”, which must be written “0”");
});

test("a run that takes more memory than judges usually allow is told so", async ({ app }) => {
  await openMyProgram(app, "#hamelin");
  const programs = [
    ["a.py", "input()\ntable = b'x' * (300 << 20)\nprint(0)\n", /A run took 3\d\d MB/],
    ["a.py", "input()\nprint(77)\n", /^(?!.*A run took).*“77”/s],
    [
      "a.cpp",
      "#include <cstdio>\nint main() { return puts(fgets(new char[280 << 20], 9, stdin)) < 0; }\n",
      /A run took 28\d MB/,
    ],
  ];
  for (const [name, text, words] of programs) {
    await app.drop("stage", text, name);
    await expect(editor(app)).toContainText(text.split("\n")[1]);
    await app.id("run-program").click();
    await expect(app.id("program-run")).toContainText(words, PATIENT);
  }
});

test("the editor keeps its own keys and her text, and loads only when it is opened", async ({ app, page }) => {
  const fetched = [];
  page.context().on("request", (request) => request.url().includes("on-demand") && fetched.push(request.url()));
  await app.open("#hamelin");
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(fetched).toEqual([]);

  await app.id("open-program").click();
  await write(app, "");
  await page.keyboard.type("f g ?0");
  await app.press("Home", "End");
  await expect(editor(app)).toHaveText("f g ?0");
  await expect(app.id("scrubber")).toHaveValue("0");
  await app
    .id("program-file")
    .setInputFiles({ name: "a.py", mimeType: "text/plain", buffer: Buffer.from("x = 1\r\n") });
  await expect(editor(app)).toHaveText("x = 1");
  await editor(app).press("ControlOrMeta+z");
  await expect(editor(app)).toHaveText("f g ?0");

  await paste(app, "#".repeat(1_000_000));
  await expect(app.id("program-refusal")).toContainText("at most 1,000,000 bytes");
  await editor(app).press("End");
  await paste(app, "!");
  await expect(editor(app)).toHaveText("f g ?0!");
  await editor(app).press("Backspace");

  await page.reload();
  await expect(app.id("loading")).toBeHidden();
  await expect(editor(app)).toHaveText("f g ?0");
  await app.id("watch").click();
  await expect(app.id("my-output")).toBeVisible();
  await expect(editor(app)).toBeHidden();
});

test("a copy that was built without it says so", async ({ app, page }) => {
  await app.open();
  await page.locator("meta[name=my-program]").evaluate((meta) => meta.remove());
  await app.id("open-program").click();
  await expect(app.id("editor-lack")).toContainText("built without");
  await expect(app.id("program-intro")).toBeHidden();
  await app.id("test-program").click();
  await expect(app.id("program-report")).toContainText("built without");
  await expect(app.id("program-report")).not.toHaveAttribute("data-verdict");
  await app.id("find-bug").click();
  await expect(app.id("hunt-input")).toBeInViewport();
  await app.id("mistakes").locator("summary").click();
  await app.id("mistake-list").locator("button").first().click();
  await expect(app.id("narration")).toContainText("Here the two runs part");
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("My program fits, and comes into sight", async ({ app, page }) => {
    await openMyProgram(app, "#hamelin");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    for (const id of ["editor", "test-program"]) await expect(app.id(id)).toBeInViewport();
    expect(await violations(page)).toEqual([]);
  });
});
