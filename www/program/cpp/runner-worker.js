// Runs compiled programs, each time in a new instance that has three streams and no files.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { promiseAnswerWithin, serve } from "../helper.js";
import { Recording, stopFor } from "../running.js";
import { supplied } from "./supplied.js";

/** Enough to get from the depths of the library back to her code. */
Object.assign(Error, { stackTraceLimit: 40 });

/** Where the calls under way were in the wasm, innermost first. Safari does not tell. @param {unknown} error */
function addressesIn(error) {
  const stack = (error instanceof Error && error.stack) || "";
  return Array.from(stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g), ([, address]) => Number(address));
}

/** @param {WebAssembly.Module} module @param {string} input @param {number} seconds
 * @returns {Promise<Run & { addresses?: number[], overflowAt?: number[] }>} */
async function run(module, input, seconds) {
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const stdout = new ConsoleStdout((bytes) => recording.printed.write(bytes));
  const stderr = new ConsoleStdout((bytes) => recording.complaints.write(bytes));
  const system = new WASI(["solution"], [], [stdin, stdout, stderr], { debug: false });
  /** Only the innermost call of the first, since each new list of addresses takes a while to look up.
   * @type {number[] | undefined} */
  let overflowAt;
  const noteOverflow = () => void (overflowAt ??= addressesIn(new Error()).slice(0, 1));
  const imports = { wasi_snapshot_preview1: system.wasiImport, env: supplied(() => exports.memory, noteOverflow) };
  /** @type {{ memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global, _start(): void }} */
  const exports = /** @type {any} */ ((await WebAssembly.instantiate(module, imports)).exports);

  const stackBytes = exports.__stack_pointer.value;

  promiseAnswerWithin(seconds);
  const recording = new Recording();
  const endedBy = (/** @type {Stop} */ stop) => ({
    ...recording.endedBy(stop),
    readNothing: stdin.file_pos === 0n,
    // The memory never shrinks. It begins with the stack, of which little is ever used.
    peakMemoryBytes: exports.memory.buffer.byteLength - stackBytes,
    overflowAt,
  });
  try {
    return endedBy({ kind: "exit", status: system.start({ exports }) });
  } catch (error) {
    // The stack is at the bottom of the memory, and grows down.
    const isOffStack = exports.__stack_pointer.value <= 0;
    return { ...endedBy(isOffStack ? { kind: "stack" } : stopFor(error)), addresses: addressesIn(error) };
  }
}

serve({ start() {}, run });
