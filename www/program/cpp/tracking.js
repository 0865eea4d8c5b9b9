// Reads a program's call stack and trap site from the data that its instrumented code keeps.
// src/runners/browser/instrument.rs describes the format.
import { PAGE_BYTES } from "../running.js";

/** Room for more nested calls than any browser allows. */
export const TRACKING_BYTES = 4 << 20;
/** Enough to get from the depths of the library back to the user's code. */
const MAX_CALLS = 40;
/** In the order of `Hazard`. */
const HAZARDS = ["memory", "division", "unreachable", "function pointer"];

/** @typedef {{ memory: WebAssembly.Memory, depth: WebAssembly.Global, site: WebAssembly.Global }} TrackedExports */

export class Tracking {
  #exports;
  #start;

  /** Must come before the program starts. @param {TrackedExports} exports */
  constructor(exports) {
    this.#exports = exports;
    this.#start = exports.memory.grow(TRACKING_BYTES / PAGE_BYTES) * PAGE_BYTES;
  }

  /** The addresses of the calls under way, innermost first. */
  get calls() {
    const { memory, depth } = this.#exports;
    const all = new Uint32Array(memory.buffer.slice(this.#start, this.#start + depth.value));
    return [...all.slice(-MAX_CALLS).reverse()];
  }

  /** Grows with the number of calls under way. @returns {number} */
  get depth() {
    return this.#exports.depth.value;
  }

  /** The instruction at which the engine has stopped the program. */
  get trap() {
    const site = this.#exports.site.value;
    return { address: site >>> 2, cause: HAZARDS[site & 3] };
  }
}
