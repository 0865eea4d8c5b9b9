// A pointer reaches every control that shows, in every mode and on every kind of screen.
import { expect, link, test } from "./fixtures.js";
import { hitTest } from "./hit-test.js";

const PUZZLES = ["devils", "hamelin", "angel-demon"];
const CHAPTERS = [1, 2, 3, 4, 5, 6, 7, 8];

const DEVICES = {
  "a mouse": {
    options: {},
    screens: { laptop: [1366, 657], desktop: [1920, 1080], "small window": [800, 600] },
  },
  "a finger": {
    options: { hasTouch: true, isMobile: true },
    screens: { phone: [360, 740], "phone on its side": [844, 390], tablet: [820, 1180] },
  },
};

// The steps that lead into a mode. Each is a function of the `app` fixture.
const open = (fragment) => (app) => app.open(fragment);
const click = (selector) => (app) => app.page.locator(selector).first().click();
const choose = (name) => (app) => app.choose(name);
const fill = (selector, text) => (app) => app.page.locator(selector).fill(text);
const see = (selector) => (app) => expect(app.page.locator(selector).first()).toBeVisible({ timeout: 90_000 });
const clickOnStage = (words) => async (app) => {
  await app.id("stage").scrollIntoViewIfNeeded();
  await app.click(words);
};
const openLists = async (app) => {
  for (const summary of await app.page.locator(":not(.menu) > summary:visible").all()) await summary.click();
};
const closeMenu = (app) => app.press("Escape");
const pickProgram = (name) => (app) => app.id("program-file").setInputFiles(`tests/programs/${name}`);

/** A mode's steps end in the state to test. At each `check` among them, the state so far is tested too. */
const check = Symbol("check");
const forEach = (items, mode) => Object.fromEntries(items.map(mode));

const MODES = {
  ...forEach(PUZZLES, (puzzle) => [
    `${puzzle}, plain and with its lists open`,
    [
      open(`#${puzzle}?step=5`),
      openLists,
      check,
      click("#open-program"),
      click("#mistakes summary"),
      click("#mistake-list button"),
      see("#comparing"),
    ],
  ]),
  "each menu": [
    open("#angel-demon?step=5"),
    ...["share", "keys", "random", "fit", "first"].flatMap((item) => [(app) => app.reach(item), check, closeMenu]),
    click("#open-program"),
    ...["pick-program", "fit", "first"].flatMap((item) => [(app) => app.reach(item), check, closeMenu]),
    click("#learn"),
    (app) => app.reach("fit"),
  ],
  ...forEach(PUZZLES, (puzzle) => [
    `Predict in ${puzzle}`,
    [open(`#${puzzle}?predict=1`), (app) => app.press("End"), see("#question button")],
  ]),
  ...forEach(["max-flow", "min-cost-flow"], (method) => [
    method,
    [open(`#angel-demon?method=${method}&step=6&code=python`), see("#edit-and-run"), check, choose("matrix")],
  ]),
  "a listing, and a copy of it to edit": [
    open("#hamelin?code=cpp&step=4"),
    see("#edit-and-run"),
    check,
    click("#edit-and-run"),
    see("#editor .cm-content"),
  ],
  Steer: [open("#hamelin"), click("#steer"), see("#steer-up")],
  "a selected node": [open("#angel-demon"), clickOnStage("Node 1"), see("#remove")],
  "a game": [open("#angel-demon"), click("#play-angel"), check, click("#show-me"), see("#reply[data-winner]")],
  "a refused input": [open("#devils"), fill("#input", "1 12 x"), see("#error-lead button")],
  "a large input": [
    open("#devils"),
    (app) => app.drop("stage", `9000\n${"5 4 1 2 4 5 5 1 1\n".repeat(9000)}`),
    see("#summary"),
    check,
    (app) => app.reach("case"),
    see("#case-picker"),
  ],
  "a link over the user's own input": [
    open("#hamelin"),
    fill("#input", "0 0 SSRRR 2 3 -** -**"),
    open(link("hamelin", "0 0 S 1 2 --")),
    see("#restore"),
  ],
  "the history of inputs": [
    open("#hamelin"),
    (app) => app.drop("stage", "0 0 S 1 2 --"),
    (app) => app.drop("stage", "0 0 SSRRR 2 3 -** -**"),
    (app) => app.reach("input-history"),
    see("#input-history"),
    check,
    choose("input-history"),
    see("#history-dialog"),
  ],
  "Check my output": [open("#hamelin"), fill("#my-output", "8"), see("#diagnosis button")],
  "Find my bug": [
    open("#hamelin"),
    click("#open-program"),
    click("#find-bug"),
    fill("#hunt-output", "0"),
    click("#hunt-submit"),
    see("#hunt-back"),
    see("#hunt-submit"),
  ],
  "My program, with a report": [
    open("#devils"),
    click("#open-program"),
    see("#editor .cm-content"),
    check,
    pickProgram("devils/zahhak_slides.py"),
    (app) => expect(app.id("editor")).toContainText("zahhak"),
    click("#test-program"),
    see("#program-report[data-verdict]"),
  ],
  ...forEach(["program=1", "lesson=8"], (place) => [
    `Step through it, at ${place}`,
    [
      open(`#devils?${place}`),
      see("#editor .cm-content"),
      pickProgram("devils/zahhak_slides.py"),
      (app) => expect(app.id("editor")).toContainText("zahhak"),
      click("#step-program"),
      see("#stepper"),
      (app) => app.id("program-scrubber").press("End"),
      see("#printed-text"),
    ],
  ]),
  ...forEach(["rules", "share", "export", "keys"], (name) => [
    `the dialog ${name}`,
    [open("#hamelin"), choose(name), see(`#${name}-dialog`)],
  ]),
  ...forEach(PUZZLES, (puzzle) => [
    `each chapter on ${puzzle}`,
    [
      open(`#${puzzle}?lesson=1`),
      ...CHAPTERS.flatMap((number) => [click(`#chapters button:nth-child(${number})`), check]),
      see("#editor .cm-content"),
    ],
  ]),
  "a chapter with a hint and a wrong answer": [
    open("#devils?lesson=1"),
    click("#task-buttons button:has-text('hint')"),
    clickOnStage("(4, 1)"),
    see("#task-feedback :text('Not quite')"),
  ],
  ...forEach(
    [
      "hamelin?",
      "devils?code=cpp&",
      "angel-demon?method=max-flow&",
      "angel-demon?lesson=4&",
      "hamelin?lesson=4&",
      "devils?lesson=7&",
      "devils?lesson=8&",
    ],
    (start) => [`#${start}embed=1`, [open(`#${start}embed=1`)]],
  ),
  "an embedded question": [open("#devils?predict=1&embed=1"), (app) => app.press("End"), see("#question button")],
  ...forEach(["angel-demon", "devils?code=python", "hamelin?lesson=4"], (page) => [
    `#${page} in full screen`,
    [open(`#${page}`), choose("present"), see(":root[data-presenting]")],
  ]),
};

for (const [pointer, { options, screens }] of Object.entries(DEVICES)) {
  test.describe(`${pointer} reaches every control in`, () => {
    const [width, height] = Object.values(screens)[0];
    test.use({ ...options, viewport: { width, height } });
    // A window in real full screen cannot be resized. The page lays itself out in the same way without that.
    test.beforeEach(({ page }) =>
      page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false })),
    );

    /** Ends on the screen on which the steps are taken. */
    async function checkEachScreen(app, stepNumber) {
      await app.settled();
      for (const [screen, [width, height]] of Object.entries(screens).reverse()) {
        await app.page.setViewportSize({ width, height });
        await app.painted();
        const { tested, faults } = await app.page.evaluate(hitTest);
        expect.soft(faults, `on a ${screen}, after ${stepNumber} steps`).toEqual([]);
        expect(tested).toBeGreaterThan(0);
      }
    }

    for (const [mode, steps] of Object.entries(MODES)) {
      test(mode, async ({ app }) => {
        for (const [index, step] of [...steps, check].entries()) {
          await (step === check ? checkEachScreen(app, index) : step(app));
        }
      });
    }
  });
}
