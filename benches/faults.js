// Scores how well the page names the faulty line: `node benches/faults.js CORPUS [FILTER]`.
// The filter is a regular expression for names such as `devils/tuples.py/last-column-is-outside`.
// Each program's result goes to standard error, and the table to standard output.
import { chromium, errors } from "@playwright/test";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";
import { LANGUAGES, loadCorpus } from "./corpus.js";

/** @typedef {import("./corpus.js").Program} Program */
/** @typedef {Program & { verdict: string, named: number[] }} Result */

const TEST_MILLISECONDS = 600_000;
/** A page that shows no suspects this long after its first failure is taken to have no search for them. */
const FIRST_SEARCH_MILLISECONDS = 30_000;
/** The verdicts of a program that could not be tested. */
const UNTESTED = ["compile-error", "unsupported"];

const [folder, filter = ""] = process.argv.slice(2);
const programs = folder ? loadCorpus(folder).filter(({ name }) => new RegExp(filter).test(name)) : [];
if (programs.length === 0) {
  console.error(folder ? `No name in ${folder} matches “${filter}”.` : "Usage: node benches/faults.js CORPUS [FILTER]");
  process.exit(2);
}

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
page.setDefaultTimeout(TEST_MILLISECONDS);
const report = page.locator("#program-report");

/** Whether the page searches for suspects, which is unknown until a program fails. @type {boolean | undefined} */
let hasSearch;

/** @param {string} verdict */
const isCaught = (verdict) => verdict !== "passed" && !UNTESTED.includes(verdict);

/** The search for suspects may end after the verdict is shown. */
async function waitForSuspects() {
  if (hasSearch === false) return;
  try {
    const timeout = hasSearch ? TEST_MILLISECONDS : FIRST_SEARCH_MILLISECONDS;
    await page.locator("#program-report[data-suspects]").waitFor({ timeout });
    hasSearch = true;
  } catch (error) {
    if (hasSearch || !(error instanceof errors.TimeoutError)) throw error;
    hasSearch = false;
  }
}

/** The likeliest first. */
async function namedLines() {
  const buttons = report.getByRole("button", { name: /^Go to line \d+$/ });
  const words = (await report.getAttribute("data-suspects")) ?? (await buttons.allTextContents()).join(" ");
  return (words.match(/\d+/g) ?? []).map(Number);
}

/** The page stays open for a whole puzzle, so that a language need not start again for each program.
 * @param {Program} program @returns {Promise<Result>} */
async function testInPage(program) {
  const address = `${site.url}#${program.puzzle}`;
  if (!page.url().startsWith(address)) {
    await page.goto("about:blank");
    await page.goto(`${address}?program=1`);
  }
  await page.locator("#editor .cm-content").waitFor();
  await page.setInputFiles("#program-file", {
    name: program.file,
    mimeType: "text/plain",
    buffer: Buffer.from(program.text),
  });
  await page.locator("#program-report:not([data-verdict])").waitFor({ state: "attached" });
  await page.click("#test-program");
  const verdict = (await page.locator("#program-report[data-verdict]").getAttribute("data-verdict")) ?? "";
  await page.locator("#program-work").waitFor({ state: "hidden" });
  if (isCaught(verdict)) await waitForSuspects();
  return { ...program, verdict, named: await namedLines() };
}

/** Whether one of the first `count` named lines is faulty. @param {Result} result @param {number} count */
const namesFault = ({ verdict, named, fault }, count) =>
  isCaught(verdict) && named.slice(0, count).some((line) => fault?.lines.includes(line));

/** @param {Result[]} results @param {(result: Result) => boolean} holds */
function share(results, holds) {
  const count = results.filter(holds).length;
  return results.length ? `${count} of ${results.length} (${Math.round((100 * count) / results.length)}%)` : "–";
}

/** @param {string} title @param {Result[]} results */
function printRow(title, results) {
  const faulty = results.filter(({ fault }) => fault);
  const right = results.filter(({ fault }) => !fault);
  const cells = [
    share(faulty, ({ verdict }) => isCaught(verdict)),
    share(faulty, (result) => namesFault(result, 1)),
    share(faulty, (result) => namesFault(result, 3)),
    share(right, ({ verdict, named }) => verdict !== "passed" || named.length > 0),
  ];
  console.log(`| ${title} | ${cells.join(" | ")} |`);
}

/** @type {Result[]} */
const results = [];
try {
  for (const program of programs) {
    const start = performance.now();
    const result = await testInPage(program);
    results.push(result);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const lines = `named [${result.named.join(" ")}], faulty [${program.fault?.lines.join(" ") ?? ""}]`;
    console.error(`${results.length}/${programs.length} ${program.name}: ${result.verdict}, ${lines}, ${seconds} s`);
  }
} finally {
  await browser.close();
  site.close();
}

console.log("\n| Language | Faults caught | First line is faulty | Faulty among three | Right programs accused |");
console.log("| --- | --: | --: | --: | --: |");
for (const language of Object.values(LANGUAGES)) {
  const inLanguage = results.filter((result) => result.language === language);
  printRow(language, inLanguage);
}
printRow("Both", results);
if (hasSearch === false)
  console.log("\nThe page named no suspects, so the lines are those of its “Go to line” button.");
