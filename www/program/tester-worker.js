// The worker that runs the tester's wasm, and gives it the Python and C++ runtimes.
import startWasm, { perform } from "tester-wasm";
import { Cpp } from "./cpp/runtime.js";
import { Interrupted } from "./helper.js";
import { filesOf, stopDownloads } from "./packs.js";
import { Python } from "./python/runtime.js";
import { slowdown } from "./yardstick.js";

const RUNTIMES = { python: Python, cpp: Cpp };
const PROGRESS_MILLISECONDS = 150;

/** @type {Partial<Record<Language, Runtime>>} */
const runtimes = {};
const wasm = startWasm({ module_or_path: new URL("tester.wasm", import.meta.url) });
// The page replaces a worker that reports an error.
wasm.catch(reportError);
let current = 0;
/** The latest test or run, once it has ended. A search leaves it open.
 * @type {import("tester-wasm").EndedJob | undefined} */
let ended;

/** Passes on each new label at once, and the rest a few times a second. @param {(event: TesterEvent) => void} tell */
function paced(tell) {
  let last = { label: "", time: 0 };
  return (/** @type {Progress} */ progress) => {
    const time = performance.now();
    if (progress.label === last.label && time - last.time < PROGRESS_MILLISECONDS) return;
    last = { label: progress.label, time };
    tell({ progress });
  };
}

/** @param {Job} job @param {number} number @param {(event: TesterEvent) => void} tell */
async function carryOut(job, number, tell) {
  const progress = paced(tell);
  const files = await filesOf(job.language, progress);
  const runtime = (runtimes[job.language] ??= new RUNTIMES[job.language](files));
  /** A superseded job ends at its next request. Its last request may still interrupt one of the
   * current job's, which is then retried.
   * @template T @param {() => Promise<T>} request @returns {Promise<T>} */
  async function ask(request) {
    if (number !== current) throw new Interrupted();
    return request().catch((error) => (error instanceof Interrupted ? ask(request) : Promise.reject(error)));
  }
  /** @type {Runtime & { progress: typeof progress, slowdown: typeof slowdown, now(): number, isSuperseded(): boolean }} */
  const host = {
    progress,
    slowdown,
    isSuperseded: () => number !== current,
    now: () => performance.now() / 1000,
    build: (program) => ask(() => runtime.build(program)),
    lanes: (program) => runtime.lanes(program),
    run: (program, order) => ask(() => runtime.run(program, order)),
    record: (program, order) => ask(() => runtime.record(program, order)),
    runEdits: (program, order) => ask(() => runtime.runEdits(program, order)),
  };
  await wasm;
  return perform(job, host);
}

addEventListener("message", async ({ data: { number, job, movement } }) => {
  const tell = (/** @type {TesterEvent} */ event) => postMessage({ number, event });
  if (movement) {
    ended?.go(movement);
    return ended && tell({ recording: ended.view() });
  }
  current = number;
  if (!job?.search) {
    ended?.free();
    ended = undefined;
  }
  if (!job) {
    for (const runtime of Object.values(runtimes)) runtime.stop?.();
    return stopDownloads();
  }
  try {
    const result = await carryOut(job, number, tell);
    if (job.record && number === current) tell({ recording: result.view() });
    tell(/** @type {TesterEvent} */ ({ [job.search ?? "report"]: result.result() }));
    if (job.search || number !== current) result.free();
    else ended = result;
  } catch (error) {
    tell({ trouble: /** @type {Error} */ (error).message });
  }
});
