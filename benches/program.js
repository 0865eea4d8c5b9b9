// Times My program: its tests beside a shell loop over native Python, and its compiles beside those with no header.
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { addPack, headers } from "../scripts/my-program/packs.js";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";
import { loadTester, eventsOf } from "../tests/e2e/tester.js";

const FOLDER = "target/bench-program";
/** The puzzle, a name and the program. */
const PYTHON = [
  ["hamelin", "a plain solution", "tests/programs/hamelin/right_in_a_thread.py"],
  ["devils", "with every trace line", "tests/programs/devils/right_simulation.py"],
];
const CPP = "tests/programs/devils/right_freopen.cpp";
const INPUT = "1 12 12 11 3 9 8 4 4 3";
const LOOP_INPUTS = 100;
const ROUNDS = 3;

/** @param {string} program @param {string[]} words */
const output = (program, ...words) => execFileSync(program, words, { encoding: "utf8" });

/** The least of some rounds, since noise only adds time. @param {(round: number) => Promise<number> | number} time */
async function best(time) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await time(round));
  return Math.min(...times);
}

/** Milliseconds a test. The loop is spared making its inputs and comparing its outputs, which the page is not.
 * @param {string} puzzle @param {string} path */
function shellLoop(puzzle, path) {
  mkdirSync(FOLDER, { recursive: true });
  for (let seed = 0; seed < LOOP_INPUTS; seed++) {
    writeFileSync(`${FOLDER}/${seed}.in`, output("target/release/angelstep", "generate", puzzle, `--seed=${seed}`));
  }
  // What is on PATH may be a version manager's script, which takes longer than Python does.
  const python = output("python3", "-c", "import sys; print(sys.executable)").trim();
  const loop = `for input in ${FOLDER}/*.in; do "$0" ${path} <"$input" >/dev/null 2>&1 || exit; done`;
  return best(() => {
    const start = performance.now();
    output("sh", "-c", loop, python);
    return (performance.now() - start) / LOOP_INPUTS;
  });
}

output("cargo", "build", "--quiet", "--locked", "--release", "--bin", "angelstep");
const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(site.url);
await loadTester(page);

/** @param {object} job */
async function passing(job) {
  const events = await eventsOf(page, job);
  if (events.at(-1).report?.verdict !== "passed") throw new Error(JSON.stringify(events.at(-1)));
  return events;
}

/** Milliseconds a test, over the phase that tests. @param {string} puzzle @param {string} path */
async function pageTest(puzzle, path) {
  const events = await passing({ puzzle, language: "python", source: readFileSync(path, "utf8") });
  const testing = events.filter(({ progress }) => progress?.label === "Testing");
  const next = events[events.indexOf(testing.at(-1)) + 1];
  return (next.time - testing[0].time) / testing[0].progress.total;
}

/** @param {number} round */
const edited = (round) => `${readFileSync(CPP, "utf8")}int edit = ${round};\n`;

/** From the click to the report of one run. @param {number} round */
async function compileAgain(round) {
  const start = performance.now();
  await passing({ language: "cpp", source: edited(round), input: INPUT });
  return performance.now() - start;
}

/** The page always compiles this program with the header, so the compiler's worker is asked directly. */
async function compilerWithoutHeader() {
  const pack = await addPack("cpp", "dist/on-demand");
  const ask = await page.evaluateHandle(async (pack) => {
    const { content } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=my-program]"));
    const beside = (/** @type {string} */ name) => new URL(name, new URL(content, location.href));
    /** @type {Record<string, Blob>} */
    const files = {};
    for (const [name, { url }] of Object.entries(pack)) {
      const { body } = await fetch(beside(url));
      files[name] = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
    }
    const worker = new Worker(beside("cpp-compiler-worker.js"), { type: "module" });
    const ask = (/** @type {string} */ method, /** @type {unknown[]} */ ...values) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => {
          if (data.error ?? data.result?.isRefused) reject(data.error ?? data.result.messages);
          else if ("result" in data) resolve(undefined);
        };
        worker.postMessage({ method, values });
      });
    await ask("start", files);
    return ask;
  }, pack);
  return async (/** @type {number} */ round) => {
    const start = performance.now();
    const program = { fileName: "solution.cpp", text: edited(round), standard: "c++17", flags: [] };
    await ask.evaluate((ask, values) => ask("compile", ...values), [program, headers]);
    return performance.now() - start;
  };
}

console.log("\n| Tests a second, in Python | Shell loop | Page | Page ÷ loop |\n| --- | --: | --: | --: |");
for (const [puzzle, name, path] of PYTHON) {
  const inLoop = await shellLoop(puzzle, path);
  const inPage = await best(() => pageTest(puzzle, path));
  const rates = [inLoop, inPage].map((milliseconds) => (1000 / milliseconds).toFixed(0));
  console.log(`| ${puzzle}, ${name} | ${rates.join(" | ")} | ${(inLoop / inPage).toFixed(1)} |`);
}

await compileAgain(-1);
const withHeader = await best(compileAgain);
const without = await best(await compilerWithoutHeader());
console.log("\n| Compile | No header | After an edit | Edit ÷ no header |\n| --- | --: | --: | --: |");
const times = [without, withHeader].map((milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`);
console.log(`| devils, C++ | ${times.join(" | ")} | ${(withHeader / without).toFixed(2)} |`);

await browser.close();
site.close();
