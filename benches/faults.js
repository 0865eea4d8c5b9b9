// Scores how well the page finds roles, faulty lines and fixes: `node benches/faults.js CORPUS [FILTER]`.
// The filter is a regular expression for names such as `devils/tuples.py/last-column-is-outside`.
// Each program's result goes to standard error, and the table to standard output.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { LANGUAGES, loadCorpus } from "./corpus.js";
import { MyProgram } from "./searching.js";

/** @typedef {import("./corpus.js").Program} Program */

/** @typedef {object} Findings
 * @property {string} verdict
 * @property {number[]} named The likeliest line first.
 * @property {number} [linesRatio] The time to the named lines, over that to the verdict.
 * @property {"none" | "holds" | "fails"} [fix] Whether a fix is shown, and what it does on fresh inputs.
 * @property {number} [fixRatio]
 * @property {boolean} [hasRoles]
 * @property {boolean} [isAccused] */

/** @typedef {Program & Findings} Result */

/** The roles from which each puzzle's run is drawn. @type {Record<string, string[]>} */
const MAIN_ROLES = { devils: ["angel", "zahhak"], hamelin: ["head"], "angel-demon": ["residual", "flow"] };
/** The verdicts of a program that could not be tested. */
const UNTESTED = ["compile-error", "unsupported"];
const COMMAND = resolve("target/release/angelstep");
/** The page has used the seeds 0 and 1. */
const FRESH_SEED = "7";

const [folder, filter = ""] = process.argv.slice(2);
const programs = folder ? loadCorpus(folder).filter(({ name }) => new RegExp(filter).test(name)) : [];
if (programs.length === 0) {
  console.error(folder ? `No name in ${folder} matches “${filter}”.` : "Usage: node benches/faults.js CORPUS [FILTER]");
  process.exit(2);
}
const myProgram = await MyProgram.open();

/** @param {string} verdict */
const isCaught = (verdict) => verdict !== "passed" && !UNTESTED.includes(verdict);

/** Whether a text is the right program, or passes the command's test. @param {Program} program @param {string} text */
function passesFreshInputs({ puzzle, file, rightText }, text) {
  if (text === rightText) return true;
  const cwd = mkdtempSync(join(tmpdir(), "angelstep-fix-"));
  writeFileSync(join(cwd, file), text);
  const { status, error } = spawnSync(COMMAND, ["stress", puzzle, file, "--seed", FRESH_SEED, "--no-timing"], { cwd });
  rmSync(cwd, { recursive: true });
  if (error) throw error;
  return status === 0;
}

/** @param {Program} program @returns {Promise<Findings>} */
async function examine(program) {
  await myProgram.load(program);
  await myProgram.click("test-program");
  const test = await myProgram.attribute("data-verdict");
  const verdict = test.value;
  if (!program.fault) {
    const { roles, goesWrong } = await myProgram.roles();
    const hasRoles = MAIN_ROLES[program.puzzle].every((role) => roles.includes(role));
    return { verdict, named: [], hasRoles, isAccused: verdict !== "passed" || goesWrong };
  }
  if (!isCaught(verdict)) return { verdict, named: [] };
  const suspects = await myProgram.attribute("data-suspects");
  const named = suspects.value.split(" ").filter(Boolean).map(Number);
  const linesRatio = suspects.seconds / test.seconds;
  if (program.fault.size !== "token") return { verdict, named, linesRatio };
  await myProgram.click("find-fix");
  const search = await myProgram.attribute("data-fix");
  const fixRatio = search.seconds / test.seconds;
  if (search.value === "none") return { verdict, named, linesRatio, fix: "none", fixRatio };
  const fix = passesFreshInputs(program, await myProgram.fixedText()) ? "holds" : "fails";
  return { verdict, named, linesRatio, fix, fixRatio };
}

/** @param {Result[]} results @param {(result: Result) => boolean | undefined} holds */
function share(results, holds) {
  const count = results.filter(holds).length;
  return results.length ? `${count} of ${results.length} (${Math.round((100 * count) / results.length)}%)` : "–";
}

/** @param {(number | undefined)[]} ratios */
function median(ratios) {
  const sorted = ratios.filter((ratio) => ratio !== undefined).sort((one, other) => one - other);
  return sorted.length ? `${sorted[sorted.length >> 1].toFixed(1)}×` : "–";
}

/** @param {Result[]} results @returns {Record<string, string>} */
function scores(results) {
  const faulty = results.filter(({ fault }) => fault);
  const right = results.filter(({ fault }) => !fault);
  const ofOneToken = faulty.filter(({ fault }) => fault?.size === "token");
  const fixed = ofOneToken.filter(({ fix }) => fix === "holds" || fix === "fails");
  const isAmongFirst = (/** @type {number} */ count) =>
    share(faulty, ({ named, fault }) => named.slice(0, count).some((line) => fault?.lines.includes(line)));
  return {
    "The fault is caught": share(faulty, ({ verdict }) => isCaught(verdict)),
    "The first line named is faulty": isAmongFirst(1),
    "It is among the three": isAmongFirst(3),
    "Roles are found in a right program": share(right, ({ hasRoles }) => hasRoles),
    "A fault of one token gets a fix": share(ofOneToken, (result) => fixed.includes(result)),
    "A right program is accused": share(right, ({ isAccused }) => isAccused),
    "A fix fails fresh inputs": share(fixed, ({ fix }) => fix === "fails"),
    "Time to the lines ÷ the test’s, median": median(faulty.map(({ linesRatio }) => linesRatio)),
    "Time for a fix ÷ the test’s, median": median(ofOneToken.map(({ fixRatio }) => fixRatio)),
  };
}

/** @type {Result[]} */
const results = [];
try {
  for (const program of programs) {
    const findings = await examine(program);
    results.push({ ...program, ...findings });
    const faulty = program.fault?.lines;
    console.error(`${results.length}/${programs.length} ${program.name} ${JSON.stringify({ faulty, ...findings })}`);
  }
} finally {
  await myProgram.close();
}

const languages = Object.values(LANGUAGES);
const groups = [...languages.map((name) => results.filter(({ language }) => language === name)), results];
const columns = groups.map(scores);
console.log(`\n| | ${languages.join(" | ")} | Both |\n| --- | --: | --: | --: |`);
for (const title of Object.keys(columns[0]))
  console.log(`| ${title} | ${columns.map((it) => it[title]).join(" | ")} |`);
