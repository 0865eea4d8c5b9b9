// Runs Python programs. Each run starts from a copy of the interpreter's memory, so none sees anything of another.
import { handed } from "../handed-files.js";
import { promiseAnswerWithin, serve } from "../helper.js";
import { BACKSTOP_SECONDS } from "../running.js";
import { Disk } from "./disk.js";
import harness from "./harness.py";
import { Interpreter } from "./interpreter.js";
import { lockDown } from "./lock-down.js";
import recorder from "./recorder.py";

const BUILD_SECONDS = 60;

/** @type {Interpreter} */
let python;
/** @type {Disk} */
let disk;
/** @type {import("./interpreter.js").Snapshot} */
let blank;
/** @type {{ text: string, compilation: Compilation, snapshot: typeof blank } | undefined} */
let built;

/** @param {string} code @param {string} input @returns {RunResult & RecordResult} */
function execute(code, input = "", seconds = Infinity) {
  const streams = disk.reset(input);
  const stop = python.execute(code, () => streams.seconds > seconds);
  return { ...streams.endedBy(stop), peakMemoryBytes: python.heapEnd(), events: streams.events.text() };
}

/** @param {RunResult} run */
const hasSucceeded = ({ stop }) => stop.kind === "exit" && stop.status === 0;

/** @param {Files} files */
async function start(files) {
  Object.assign(handed, files);
  // Pyodide would only log this, and wait for ever.
  const isKnown = WebAssembly.validate(await files["pyodide.asm.wasm"].arrayBuffer());
  if (!isKnown) throw new Error("Python needs a newer version of it.");
  python = await Interpreter.start();
  disk = new Disk(python.files);
  lockDown();
  const run = execute(harness);
  if (!hasSucceeded(run)) throw new Error(run.stderr);
  blank = python.snapshot();
}

/** @param {Program} program */
function prepared({ fileName, text }) {
  if (built?.text === text) return built;
  promiseAnswerWithin(BUILD_SECONDS);
  python.restore(blank);
  disk.source = { fileName, text };
  const run = execute(`build(${JSON.stringify(fileName)})`);
  const compilation = { isRefused: !hasSucceeded(run), messages: run.stderr };
  built = { text, compilation, snapshot: python.snapshot() };
  return built;
}

/** @param {Program} program @param {string} input @param {number} seconds */
function run(program, input, seconds) {
  prepared(program);
  promiseAnswerWithin(seconds + BACKSTOP_SECONDS);
  return execute("run()", input, seconds);
}

/** @param {Program} program @param {RecordRequest} request @returns {RecordResult} */
function record(program, { input, seconds, maxLines }) {
  prepared(program);
  promiseAnswerWithin(seconds + BACKSTOP_SECONDS);
  return execute(`record(${JSON.stringify(recorder)}, ${maxLines})`, input, seconds);
}

const build = (/** @type {Program} */ program) => prepared(program).compilation;
serve({ start, build, run, record }, () => built && python.restore(built.snapshot));
