// Times the search for the faulty line, and for a fix, beside the test that they follow.
import { loadCorpus } from "./corpus.js";
import { MyProgram } from "./searching.js";

/** One fault for each puzzle and language. */
const FAULTS = [
  "devils/tuples.py/last-column-is-outside",
  "devils/pairs.cpp/last-second-skipped",
  "hamelin/tuples.py/columns-wrap-by-rows",
  "hamelin/pairs.cpp/tail-is-the-front",
  "angel-demon/bfs_matrix.py/search-takes-full-arcs",
  "angel-demon/bfs_matrix.cpp/search-skips-node-one",
];

const corpus = loadCorpus("tests/faults");
const myProgram = await MyProgram.open();
console.log("\n| Program | Test | Lines ÷ test | Fix ÷ test |\n| --- | --: | --: | --: |");
for (const program of corpus.filter(({ name }) => FAULTS.includes(name))) {
  // Another text starts the language, so that the timed test has its own build and no more.
  await myProgram.load({ ...program, text: `${program.text}\n\n` });
  await myProgram.click("test-program");
  await myProgram.attribute("data-suspects");

  await myProgram.load(program);
  await myProgram.click("test-program");
  const test = await myProgram.attribute("data-verdict");
  const lines = await myProgram.attribute("data-suspects");
  await myProgram.click("find-fix");
  const fix = await myProgram.attribute("data-fix");
  const ratios = [lines, fix].map(({ seconds }) => (seconds / test.seconds).toFixed(1));
  console.log(`| ${program.puzzle}, ${program.language} | ${test.seconds.toFixed(1)} s | ${ratios.join(" | ")} |`);
}
await myProgram.close();
