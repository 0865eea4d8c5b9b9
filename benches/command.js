// Times the command as a whole process: beside the first release, and `check` beside `solve`.
// An argument is a pattern that picks rows by name: "sweep", "random turns" or "check".
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";

const RELEASE = "8766e8f";
const FOLDER = "target/bench-command";
const ROUNDS = 21;
const SIDE = 3162;
const MOVES = 10_000_000;
const NODES = 2000;

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** Builds the command of the crate in `folder`, and gives its path. @param {string} folder */
function build(folder) {
  const flags = ["--locked", "--release", "--features", "cli", "--bin", "angelstep", "--target-dir", "target"];
  execFileSync("cargo", ["build", ...flags], { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  return `${folder}/target/release/angelstep`;
}

/** The release's command, or null if the history does not reach it. */
function buildRelease() {
  const folder = `${FOLDER}/${RELEASE}`;
  if (!existsSync(`${folder}/Cargo.toml`)) {
    if (spawnSync("git", ["archive", "--output", `${folder}.tar`, RELEASE]).status !== 0) return null;
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-xf", `${folder}.tar`, "-C", folder]);
  }
  return build(folder);
}

/** @param {string} name @param {string} text */
function save(name, text) {
  writeFileSync(`${FOLDER}/${name}`, text);
  return `${FOLDER}/${name}`;
}

/** @param {string} path @param {number} density */
function walk(path, density) {
  const row = () => Array.from({ length: SIDE }, () => (random() < density ? "*" : "-")).join("");
  return `0 0\n${path.slice(0, MOVES)}\n${SIDE} ${SIDE}\n${Array.from({ length: SIDE }, row).join("\n")}\n`;
}

/** Row by row through the whole city. */
function sweep() {
  const straight = "S".repeat(SIDE - 2);
  return walk("S" + `${straight}RR${straight}LL`.repeat(MOVES / SIDE / 2 + 1), 0.1);
}

/** Right or down at random, so no straight is long and he often crosses his old track. */
function staircase() {
  let turns = 0;
  return walk(Array.from({ length: MOVES }, () => (random() < 0.5 ? "S" : "RL"[turns++ % 2])).join(""), 0.0005);
}

/** Each node is joined to the four before it and the four after it. */
function longThinGraph() {
  /** @param {number} one @param {number} other */
  const letter = (one, other) => (one !== other && Math.abs(one - other) <= 4 ? "Y" : "N");
  const nodes = Array.from({ length: NODES }, (_, node) => node);
  const rows = nodes.map((one) => nodes.map((other) => letter(one, other)).join(""));
  return `${rows.join("\n")}\n${NODES}\n${NODES - 2}\n`;
}

/** @typedef {{ command: string[], status: number }} Run */

/** @param {Run} run */
function timed({ command: [program, ...rest], status }) {
  const start = performance.now();
  const result = spawnSync(program, rest, { encoding: "utf8", maxBuffer: Infinity });
  const milliseconds = performance.now() - start;
  if (result.status !== status) throw new Error(`${program} ${rest.join(" ")} gave ${result.status}: ${result.stderr}`);
  return milliseconds;
}

/** The two take turns, so a busy moment hits both. Noise only adds time, so the best counts.
 * @param {Run[]} runs */
function best(...runs) {
  const rounds = Array.from({ length: ROUNDS }, () => runs.map(timed));
  return runs.map((_, side) => Math.min(...rounds.map((round) => round[side])));
}

/** @param {string} work @param {string} beside @param {number[]} times @param {string} ratio @param {string} target */
function report(work, beside, times, ratio, target) {
  const [ours, theirs] = times.map((time) => `${time.toFixed(1)} ms`);
  console.log(`| ${work} | ${ours} | ${beside} | ${theirs} | ${ratio} | ${target} |`);
}

mkdirSync(FOLDER, { recursive: true });
const only = new RegExp(process.argv[2] ?? "");
const ours = build(".");
const release = buildRelease();
if (!release) console.log(`\nThis clone's history lacks release ${RELEASE}, so the rows beside it are skipped.`);

console.log("\n| The whole process | Time | Beside | Its time | Ratio | Target |");
console.log("| --- | --: | --- | --: | --: | --- |");
if (release) {
  for (const [name, text] of Object.entries({ sweep: sweep(), "random turns": staircase() })) {
    if (!only.test(name)) continue;
    const solve = ["solve", "hamelin", save("walk.in", text)];
    const times = best({ command: [ours, ...solve], status: 0 }, { command: [release, ...solve], status: 0 });
    const ratio = `${(times[1] / times[0]).toFixed(2)}× as fast`;
    report(`\`solve hamelin\`, 10⁷ moves, ${name}`, `Release ${RELEASE}`, times, ratio, "At least 2×");
  }
}

if (only.test("check")) {
  const graph = save("graph.in", longThinGraph());
  const times = best(
    { command: [ours, "check", "angel-demon", graph, save("graph.out", "Angel\n")], status: 1 },
    { command: [ours, "solve", "angel-demon", graph, "--json"], status: 0 },
  );
  const ratio = `${(times[0] / times[1]).toFixed(2)}× as long`;
  report("`check` of a wrong output, long thin graph, n = 2,000", "`solve --json`", times, ratio, "At most 2×");
}
