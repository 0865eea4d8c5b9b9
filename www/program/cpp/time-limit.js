// Ends a program that is out of time, and finds the loop that it is stuck in.
import { Halt } from "../running.js";

/** How many loops and calls there are between two looks at the clock. */
const FUEL = 10_000;
/** How long an overdue program goes on, while each of its loops is noted. */
const WATCHING_SECONDS = 0.05;

export class TimeLimit {
  /** How often the program has been refuelled. */
  work = 0;
  #seconds;
  #maxWork;
  /** The outermost loop that has repeated since the time was up: the others end, and start again. */
  #outermost = { depth: Infinity, address: 0, calls: /** @type {number[]} */ ([]) };

  /** @param {number} seconds @param {number} maxWork */
  constructor(seconds, maxWork) {
    this.#seconds = seconds;
    this.#maxWork = maxWork;
  }

  /** The program's import `refuel`, which src/runners/browser/instrument.rs describes.
   * @param {number} address That of a loop's end, or 0.
   * @param {number} seconds How long the program has run. @param {import("./tracking.js").Tracking} tracking */
  refuel(address, seconds, tracking) {
    if (++this.work > this.#maxWork) throw new Halt({ kind: "time" });
    if (seconds <= this.#seconds) return FUEL;
    const { depth } = tracking;
    const known = this.#outermost;
    const isFurtherOut = depth < known.depth || (depth === known.depth && address > known.address);
    if (address && isFurtherOut) this.#outermost = { depth, address, calls: tracking.calls };
    if (seconds > this.#seconds + WATCHING_SECONDS) throw new Halt({ kind: "time" });
    return 0;
  }

  /** The addresses of the stuck loop and of the calls around it, unless no loop has repeated. */
  get stuckAt() {
    const { address, calls } = this.#outermost;
    return address ? [address, ...calls] : undefined;
  }
}
