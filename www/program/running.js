// What the runs of both languages have in common.
import { Overdue } from "./helper.js";

/** The most that a program may allocate. */
export const MEMORY_BYTES = 512 << 20;
/** A run stops itself when its time is up. If it is stuck inside one long call, its worker is ended this much later. */
export const BACKSTOP_SECONDS = 1;
/** The size of a page of wasm memory. */
export const PAGE_BYTES = 65536;
/**
 * The most that a program may print. Debug lines about a large input take far more room than its
 * answers.
 */
const OUTPUT_BYTES = 8 << 20;
const STDERR_BYTES = 64 << 20;
/** The most that a recorder may write. */
const EVENT_BYTES = 24 << 20;
/** How much of each end of a long standard error is kept. A trace comes first, and a crash last. */
const KEPT_BYTES = 1 << 20;
/** How much of each end is kept when a program exceeds the output limit. */
const GLIMPSE_BYTES = 2000;
const NEWLINE = 10;

/** Thrown through a program's own calls, to end its run. */
export class Halt extends Error {
  /** @param {Stop} stop */
  constructor(stop) {
    super(stop.kind);
    this.stop = stop;
  }
}

/** @param {unknown} error Whatever came out of a program's wasm. @returns {Stop} */
export function stopFor(error) {
  if (error instanceof Halt) return error.stop;
  const cause = error instanceof Error ? error.message : String(error);
  if (/call stack|too much recursion/i.test(cause)) return { kind: "stack" };
  // The device ran out of memory before the program reached the limit.
  if (/Memory\.grow|grow memory|out of memory/i.test(cause)) return { kind: "memory" };
  return { kind: "trap", cause };
}

class Output {
  #bytes = new Uint8Array();
  #length = 0;
  #limit;

  /** @param {number} limit */
  constructor(limit) {
    this.#limit = limit;
  }

  /** @param {Uint8Array | Int8Array} bytes */
  write(bytes) {
    const end = this.#length + bytes.length;
    if (end > this.#limit) throw new Halt({ kind: "output" });
    if (end > this.#bytes.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(bytes, this.#length);
    this.#length = end;
  }

  /** @param {number} kept How many bytes to keep at each end, at most. */
  text(kept = this.#limit) {
    const part = (/** @type {number} */ start, /** @type {number} */ end) =>
      new TextDecoder().decode(this.#bytes.subarray(start, end));
    if (this.#length <= 2 * kept) return part(0, this.#length);
    // Cut at line ends, since a partial line could be mistaken for a whole one.
    const head = part(0, this.#bytes.lastIndexOf(NEWLINE, kept) + 1 || kept);
    return `${head}…\n${part(this.#length - kept, this.#length).replace(/^.*\n/, "")}`;
  }
}

/** A run's standard streams, and its clock. */
export class Streams {
  printed = new Output(OUTPUT_BYTES);
  stderr = new Output(STDERR_BYTES);
  /** What a recorder writes. */
  events = new Output(EVENT_BYTES);
  hasRead = false;
  #start = performance.now();

  get seconds() {
    return (performance.now() - this.#start) / 1000;
  }

  /** @param {Stop} stop @returns {RunResult} */
  endedBy(stop) {
    const { seconds, hasRead, printed, stderr } = this;
    const glimpse = stop.kind === "output" ? GLIMPSE_BYTES : undefined;
    const texts = { printed: printed.text(glimpse), stderr: stderr.text(glimpse ?? KEPT_BYTES) };
    return { stop, seconds, readNothing: !hasRead, ...texts };
  }
}

/** Reports a run whose worker had to be ended as a timeout with no output.
 * @template {RunResult} R @param {Promise<R>} run @param {number} seconds @returns {Promise<R | RunResult>} */
export const orTimeOut = (run, seconds) =>
  run.catch((error) => {
    if (!(error instanceof Overdue)) throw error;
    return { stop: { kind: "time" }, seconds, readNothing: false, printed: "", stderr: "" };
  });

/** The longest that a run of an edit may take, whatever its work. */
export const EDIT_SECONDS = 1;

/** Gives no results for runs of edits whose worker had to be ended.
 * @param {Promise<EditResult[]>} results */
export const orNoResults = (results) =>
  results.catch((error) => (error instanceof Overdue ? [] : Promise.reject(error)));

/** @param {RunResult} run */
export const hasSucceeded = ({ stop }) => stop.kind === "exit" && stop.status === 0;
