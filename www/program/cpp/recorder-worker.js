// Runs a program that is compiled for recording, beside the recorder of src/runners/browser/cpp/recorder. The recorder
// must see the program's memory at each line, so this worker has its own instance of the tester's wasm.
import { wasi } from "@bjorn3/browser_wasi_shim";
import startWasm, { Recorder } from "tester-wasm";
import { serve } from "../helper.js";
import { Halt, Streams } from "../running.js";
import { run } from "./run.js";

/** @typedef {import("./run.js").Observer} Observer */

/** Passes what the program does to the recorder, and collects the recorder's events.
 * @implements {Observer} */
class Observation {
  recorder;
  events = new Streams().events;
  #maxLines;
  #decoder = new TextDecoder();
  #memory = new WebAssembly.Memory({ initial: 0 });
  #words = new Uint32Array();

  /** @param {Uint8Array} wasm @param {Program} program @param {number} maxLines */
  constructor(wasm, { fileName, text }, maxLines) {
    // A view of the memory is emptied when the memory grows.
    const word = (/** @type {number} */ index) =>
      this.#words[index] ?? (this.#words = new Uint32Array(this.#memory.buffer))[index];
    this.recorder = new Recorder(wasm, fileName, text, { word });
    this.#maxLines = maxLines;
  }

  /** @type {Observer["adapt"]} */
  adapt({ env, wasi_snapshot_preview1: system }) {
    env.store = (address, size) => this.recorder.store(address, size);
    env.allocate = (address, size) => this.recorder.allocate(address, size);
    env.reach = (probe, value) => {
      this.recorder.reach(probe, value);
      this.#collect();
    };
    const read = system.fd_read;
    system.fd_read = (file, buffers, count, result) => {
      const status = read(file, buffers, count, result);
      if (status === wasi.ERRNO_SUCCESS) this.#noteInput(buffers, count, result);
      return status;
    };
  }

  /** @type {Observer["start"]} */
  start(memory) {
    this.#memory = memory;
  }

  /** @type {Observer["print"]} */
  print(bytes) {
    this.recorder.print(this.#decoder.decode(bytes, { stream: true }));
    this.#collect();
  }

  /** Takes the events at once, since the run may end at any moment. Ends the run once there are enough. */
  #collect() {
    const events = this.recorder.takeEvents();
    if (!events) return;
    this.events.write(events);
    if (this.recorder.startedLines() >= this.#maxLines) throw new Halt({ kind: "output" });
  }

  /** No probe sees what `fd_read` writes to the memory.
   * @param {number} buffers @param {number} count @param {number} result The address of the number of bytes read. */
  #noteInput(buffers, count, result) {
    const view = new DataView(this.#memory.buffer);
    let left = view.getUint32(result, true);
    for (const { buf, buf_len } of wasi.Iovec.read_bytes_array(view, buffers, count)) {
      const size = Math.min(left, buf_len);
      this.recorder.store(buf, size);
      left -= size;
    }
  }
}

async function start() {
  await startWasm({ module_or_path: new URL("tester.wasm", import.meta.url) });
}

/** The latest program, with its probes. @type {{ text: string, module: WebAssembly.Module } | undefined} */
let probed;

/** @param {Uint8Array} wasm @param {Program} program @param {RecordRequest} request @returns {Promise<RecordResult>} */
async function record(wasm, program, { input, seconds, maxLines }) {
  const observation = new Observation(wasm, program, maxLines);
  const { recorder } = observation;
  const { text } = program;
  if (probed?.text !== text) probed = { text, module: await WebAssembly.compile(recorder.program()) };
  const { stop } = await run(probed.module, input, seconds, { observer: observation });
  let events = observation.events.text();
  // An overflow of the stack may have struck inside the recorder, which can then tell no more.
  if (stop.kind === "stack") return { stop, events };
  if (stop.kind === "trap" || stop.kind === "memory") {
    recorder.crash();
    events += new TextDecoder().decode(recorder.takeEvents());
  }
  recorder.free();
  return { stop, events };
}

serve({ start, record });
