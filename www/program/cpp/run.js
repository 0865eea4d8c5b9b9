// Runs a compiled program in a new instance that has three streams and no files.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { promiseAnswerWithin } from "../helper.js";
import { BACKSTOP_SECONDS, Streams, stopFor } from "../running.js";
import { supplied } from "./supplied.js";
import { TimeLimit } from "./time-limit.js";
import { Tracking, TRACKING_BYTES } from "./tracking.js";

/** @typedef {Record<string, (...values: any[]) => unknown>} Functions */

/** How a recorder takes part in a run.
 * @typedef {object} Observer
 * @property {(imports: { env: Functions, wasi_snapshot_preview1: Functions }) => void} adapt May change the imports.
 * @property {(memory: WebAssembly.Memory) => void} start
 * @property {(bytes: Uint8Array) => void} print */

/** @param {WebAssembly.Module} module @param {string} input @param {number} seconds
 * @param {{ observer?: Observer, setting?: string, maxWork?: number }} options The last two are for a run of an edit.
 * @returns {Promise<RunResult & { work: number, addresses?: number[], overflowAt?: number[] }>} */
export async function run(module, input, seconds, { observer, setting, maxWork = Infinity } = {}) {
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const stdout = new ConsoleStdout((bytes) => {
    streams.printed.write(bytes);
    observer?.print(bytes);
  });
  const stderr = new ConsoleStdout((bytes) => streams.stderr.write(bytes));
  const environment = setting ? [`ANGELSTEP_EDIT=${setting}`] : [];
  const system = new WASI(["solution"], environment, [stdin, stdout, stderr], { debug: false });
  /** The innermost call of the first overflow only, since new addresses are slow to look up.
   * @type {number[] | undefined} */
  let overflowAt;
  const noteOverflow = () => void (overflowAt ??= tracking.calls.slice(0, 1));
  const limit = new TimeLimit(seconds, maxWork);
  const refuel = (/** @type {number} */ address) => limit.refuel(address, streams.seconds, tracking);
  const env = { ...supplied(() => exports.memory, noteOverflow), refuel };
  const imports = { env, wasi_snapshot_preview1: { ...system.wasiImport } };
  observer?.adapt(imports);
  const instance = await WebAssembly.instantiate(module, imports);
  /** @type {import("./tracking.js").TrackedExports & { __stack_pointer: WebAssembly.Global, _start(): void }} */
  const exports = /** @type {any} */ (instance.exports);
  const tracking = new Tracking(exports);
  const stackBytes = exports.__stack_pointer.value;
  observer?.start(exports.memory);

  promiseAnswerWithin(seconds + BACKSTOP_SECONDS);
  const streams = new Streams();
  const endedBy = (/** @type {Stop} */ stop) => ({
    ...streams.endedBy(stop),
    readNothing: stdin.file_pos === 0n,
    // The memory never shrinks. It begins with the stack, of which little is ever used.
    peakMemoryBytes: exports.memory.buffer.byteLength - stackBytes - TRACKING_BYTES,
    overflowAt,
    work: limit.work,
  });
  try {
    return endedBy({ kind: "exit", status: system.start({ exports }) });
  } catch (error) {
    // The stack is at the bottom of the memory, and grows down.
    if (exports.__stack_pointer.value <= 0) return { ...endedBy({ kind: "stack" }), addresses: tracking.calls };
    if (error instanceof WebAssembly.RuntimeError) {
      const { address, cause } = tracking.trap;
      return { ...endedBy({ kind: "trap", cause }), addresses: [address, ...tracking.calls] };
    }
    const stop = stopFor(error);
    return { ...endedBy(stop), addresses: (stop.kind === "time" && limit.stuckAt) || tracking.calls };
  }
}
