// The page in Firefox, and in WebKit, which is Safari's engine.
import { test as base, expect } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import { hitTest } from "./hit-test.js";
import { serve } from "./server.js";
import { locateOnStage } from "./stage.js";
import { FIREFOX, hasWebKit, WEBKIT, withBrowser } from "./webdriver.js";

const PATIENT = { timeout: 200_000 };

const test = base.extend({
  engine: [FIREFOX, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve("dist");
    await use(site);
    site.close();
  },
  tab: ({ engine }, use) => withBrowser(engine, use),
});

const expectProperty = (tab, id, name, options) =>
  expect.poll(() => tab.evaluate((id, name) => document.getElementById(id)[name], id, name), options);
const expectText = (tab, id, options) => expectProperty(tab, id, "textContent", options);

async function fileWith(name, text) {
  const path = test.info().outputPath(name);
  await writeFile(path, text);
  return path;
}

/** Opens My program with a file in its editor. `words` are near the file's start. */
async function openProgram(tab, path, words) {
  await tab.click("#open-program");
  await tab.pickFile("#program-file", path);
  const source = () => tab.evaluate(() => document.querySelector("#editor > *")?.shadowRoot.textContent ?? "");
  await expect.poll(source).toContain(words);
}

async function verdictOfTest(tab) {
  await tab.click("#test-program");
  const verdict = () => tab.evaluate(() => document.getElementById("program-report").dataset.verdict ?? "");
  await expect.poll(verdict, PATIENT).not.toBe("");
  return verdict();
}

function testsForEveryEngine() {
  test("takes an input, answers, draws and plays", async ({ site, tab }) => {
    const picture = () => tab.evaluate(() => document.getElementById("stage").toDataURL());
    const inputs = [
      ["8 1 2 2 2 1 7 2 6", "2 2", "The ogre kills her"],
      ["0 0 SSRRR 2 3 -** -**", "3", "a loop of 3 children"],
      ["NNNN NNNN NNNN NNNN 2 2", "Unknown", "Unknown."],
    ];
    await tab.open(site.url);
    await expectText(tab, "answer").toBe("5 11");
    for (const [index, [input, answer, ending]] of inputs.entries()) {
      await tab.click(`#tabs button:nth-child(${index + 1})`);
      await tab.fill("#input", input);
      await expectText(tab, "answer").toBe(answer);
      const setUp = await picture();
      await tab.choose("#speed option:last-child");
      await tab.click("#play");
      await expectText(tab, "narration").toContain(ending);
      expect((await picture()) === setUp).toBe(false);
      await tab.click("#jump-menu summary");
      await tab.click("#first");
      await expectText(tab, "narration").toContain("Set-up.");
      expect((await tab.evaluate(hitTest)).faults).toEqual([]);
    }
  });

  test("takes a path in a lesson, and steps through the chapter", async ({ site, tab }) => {
    await tab.open(`${site.url}#angel-demon?lesson=4&part=3`);
    await expectText(tab, "chapter-title").toContain("The trap");
    expect((await tab.evaluate(hitTest)).faults).toEqual([]);
    for (const node of [2, 3, 1, 4, 5]) await tab.clickAt(await tab.evaluate(locateOnStage, `Node ${node}`));
    await expectText(tab, "task-feedback").toContain("Right.");
    const step = await tab.evaluate(() => document.getElementById("scrubber").valueAsNumber);
    for (const button of ["back", "back", "forward"]) await tab.click(`#${button}`);
    await expectProperty(tab, "scrubber", "valueAsNumber").toBe(step - 1);
    await tab.click("#play");
    await expectProperty(tab, "scrubber", "valueAsNumber").toBe(step);
  });

  test("finds the bug in a Python program", async ({ site, tab }) => {
    test.slow();
    await tab.open(site.url);
    await openProgram(tab, "tests/programs/devils/zahhak_slides.py", "zahhak");
    expect(await verdictOfTest(tab)).toBe("wrong-answer");
    await expectText(tab, "program-report").toContain("You have Zahhak on");
    await expectText(tab, "program-report", PATIENT).toContain("Look at line");
  });
}

test.describe("Firefox", testsForEveryEngine);

test.describe("WebKit", () => {
  test.use({ engine: WEBKIT });
  test.skip(!hasWebKit, "WebKitWebDriver or Xvfb is not installed.");

  testsForEveryEngine();

  test("runs C++, and gives the line and the cause of a crash", async ({ site, tab }) => {
    test.slow();
    // One compile serves for all: only a board of 12 has an answer.
    const source = `#include <bits/stdc++.h>
int main() { int cases, n; std::cin >> cases >> n; std::vector<std::string> answers{"5 11"};
  if (n == 14) return *(volatile int*)-4;
  std::cout << answers[n - 12];
}`;
    await tab.open(`${site.url}#devils?input=12+12+11+3+9+8+4+4+3`);
    await openProgram(tab, await fileWith("lookup.cpp", source), "answers");
    await tab.click("#run-program");
    await expectText(tab, "program-run", PATIENT).toContain("Right on this input");
    for (const [size, line, cause] of [
      [13, 4, "index out of bounds"],
      [14, 3, "outside its memory"],
    ]) {
      await tab.fill("#input", `${size} 1 2 3 9 8 4 4 3`);
      await expectText(tab, "program-run", PATIENT).toContain(cause);
      await expectText(tab, "program-run").toContain(`Go to line ${line}`);
    }
  });

  test("keeps an input that is too large for localStorage, in a private window", async ({ site, tab }) => {
    await tab.open(`${site.url}#hamelin`);
    await tab.pickFile("#file", await fileWith("walk.txt", `0 0\n${"S".repeat(2_000_000)}\n1 3\n-*-\n`));
    await expectProperty(tab, "scrubber", "max").toBe("2000000");
    await expect.poll(() => tab.evaluate(() => document.querySelector("[data-busy], [data-saving]"))).toBeNull();
    await expectProperty(tab, "unkept", "hidden").toBe(true);
    await tab.reload();
    await expectProperty(tab, "scrubber", "max").toBe("2000000");
  });
});
