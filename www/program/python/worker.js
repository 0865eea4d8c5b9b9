// Runs Python programs. Each run starts from a copy of the interpreter's memory, so none sees anything of another.
import { handed } from "../handed-files.js";
import { promiseAnswerWithin, serve } from "../helper.js";
import { BACKSTOP_SECONDS, EDIT_SECONDS, hasSucceeded } from "../running.js";
import { Disk } from "./disk.js";
import harness from "./harness.py";
import { Interpreter } from "./interpreter.js";
import { lockDown } from "./lock-down.js";
import recorder from "./recorder.py";

const BUILD_SECONDS = 60;
/** How often the deadline is renewed while edits run. */
const PROMISE_MILLISECONDS = 200;

/** @type {Interpreter} */
let python;
/** @type {Disk} */
let disk;
/** @type {import("./interpreter.js").Snapshot} */
let blank;
/** @type {{ text: string, isForRecording: boolean, compilation: Compilation, snapshot: typeof blank } | undefined} */
let built;

/** @param {string} code @param {string} input @returns {RunResult & RecordResult} */
function execute(code, input = "", seconds = Infinity, maxWork = Infinity) {
  const streams = disk.reset(input);
  const stop = python.execute(code, () => streams.seconds > seconds, maxWork);
  return { ...streams.endedBy(stop), peakMemoryBytes: python.heapEnd(), events: streams.events.text() };
}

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
function prepared({ fileName, text, hasEdits }, isForRecording = false) {
  if (built?.text === text && built.isForRecording === isForRecording) return built;
  promiseAnswerWithin(BUILD_SECONDS);
  python.restore(blank);
  disk.source = { fileName, text };
  const run = execute(`build(${JSON.stringify(fileName)})`);
  const compilation = { isRefused: !hasSucceeded(run), messages: run.stderr };
  if (isForRecording && !compilation.isRefused) execute(`load_recorder(${JSON.stringify(recorder)})`);
  // To write so large a file for each run would take longer than the run.
  if (hasEdits) disk.source = undefined;
  built = { text, isForRecording, compilation, snapshot: python.snapshot() };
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
  prepared(program, true);
  promiseAnswerWithin(seconds + BACKSTOP_SECONDS);
  return execute(`record(${maxLines})`, input, seconds);
}

/** @param {Program} program @param {EditsRequest} request @returns {EditResult[]} */
function runEdits(program, { runs }) {
  const { snapshot } = prepared(program);
  let promisedAt = -Infinity;
  return runs.map(({ setting, input, maxWork }) => {
    if (performance.now() - promisedAt > PROMISE_MILLISECONDS) {
      promiseAnswerWithin(EDIT_SECONDS + BACKSTOP_SECONDS);
      promisedAt = performance.now();
    }
    const { printed, events } = execute(`run_edit("${setting}")`, input, EDIT_SECONDS, maxWork);
    if (!python.hasReturned) python.restore(snapshot);
    return { printed: events ? printed : undefined, work: python.work };
  });
}

const build = (/** @type {Program} */ program) => prepared(program).compilation;
serve({ start, build, run, record, runEdits }, () => built && python.restore(built.snapshot));
