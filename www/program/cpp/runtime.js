import { headers, instrument } from "tester-wasm";
import { Helper, Overdue } from "../helper.js";
import { orNoResults, orTimeOut } from "../running.js";

/** @typedef {Compilation & { bytes?: Uint8Array, module?: WebAssembly.Module }} Compiled */

/**
 * The cache size: enough for a program of each puzzle, and for going back and forth between edits.
 */
const KEPT = 8;
const RESTART_SECONDS = { compiler: 5, runner: 0.1, recorder: 0.1 };

/** Remembers the latest results by their keys, but no failure. @template T */
class Memo {
  /** @type {Map<string, Promise<T>>} */
  #results = new Map();

  /** @param {unknown} question @param {() => Promise<T>} work */
  get(question, work) {
    const key = JSON.stringify(question);
    const result = this.#results.get(key) ?? work();
    this.#results.delete(key);
    this.#results.set(key, result);
    if (this.#results.size > KEPT) this.#results.delete([...this.#results.keys()][0]);
    result.catch(() => this.#results.delete(key));
    return result;
  }
}

/** The compiler and the programs have a worker each, so that stopping a run costs only the small one.
 * @implements {Runtime} */
export class Cpp {
  #compiler;
  /** One for each lane. */
  #runners = [0, 1].map(() => new Helper("cpp-runner-worker.js", RESTART_SECONDS.runner));
  /** The stack or the memory may run out in the midst of the recorder's own code, which is then of no more use. */
  #recorder = new Helper("cpp-recorder-worker.js", RESTART_SECONDS.recorder, {}, ({ stop }) =>
    ["stack", "memory"].includes(stop.kind),
  );
  /** @type {Memo<Compiled>} */
  #programs = new Memo();
  /** @type {Memo<Compiled>} */
  #programsForRecording = new Memo();
  /** @type {Memo<string>} */
  #places = new Memo();

  /** @param {Files} files */
  constructor(files) {
    this.#compiler = new Helper("cpp-compiler-worker.js", RESTART_SECONDS.compiler, files);
  }

  /** @param {Program} program @param {boolean} isForRecording @returns {Promise<Compiled>} */
  #compile(program, isForRecording) {
    return this.#compiler.call("compile", program, Object.fromEntries(headers()), isForRecording);
  }

  /** @param {Program} program */
  #compiled(program) {
    return this.#programs.get(program, async () => {
      const compiled = await this.#compile(program, false);
      return { ...compiled, module: compiled.bytes && (await WebAssembly.compile(instrument(compiled.bytes))) };
    });
  }

  /** @param {Program} program */
  async build(program) {
    const { isRefused, messages } = await this.#compiled(program);
    return { isRefused, messages };
  }

  stop() {
    for (const helper of [...this.#runners, this.#recorder]) helper.interrupt();
  }

  /** A run is over so soon that a second worker gains only for edits, which run in batches. @param {Program} program */
  lanes({ hasEdits }) {
    return hasEdits ? Math.min(this.#runners.length, navigator.hardwareConcurrency) : 1;
  }

  /** @param {Program} program @param {RunRequest} request @returns {Promise<RunResult>} */
  async run(program, { input, seconds }) {
    const { module, bytes } = await this.#compiled(program);
    const { addresses, overflowAt, ...run } = await orTimeOut(
      this.#runners[0].call("run", module, input, seconds),
      seconds,
    );
    const callsAt = (/** @type {number[]} */ addresses) =>
      addresses.length
        ? this.#places.get([program, addresses], () => this.#compiler.call("locate", bytes, addresses))
        : "";
    return {
      ...run,
      calls: addresses && (await callsAt(addresses)),
      overflow: overflowAt && (await callsAt(overflowAt)),
    };
  }

  /** @param {Program} program @param {EditsRequest} request */
  async runEdits(program, request) {
    const { module } = await this.#compiled(program);
    return orNoResults(this.#runners[request.lane].call("runEdits", module, request));
  }

  /** @param {Program} program @param {RecordRequest} request @returns {Promise<RecordResult>} */
  async record(program, request) {
    const { bytes } = await this.#programsForRecording.get(program, () => this.#compile(program, true));
    if (!bytes) throw new Error("It builds only with optimization, and a recording needs a build without.");
    return this.#recorder.call("record", bytes, program, request).catch((error) => {
      throw error instanceof Overdue ? new Error("The recorder did not end in time.") : error;
    });
  }
}
