import { Helper, Overdue } from "../helper.js";
import { orTimeOut } from "../running.js";

const RESTART_SECONDS = 0.5;
/** The device memory needed for two workers, since a program may reach its memory limit in both. */
const GIGABYTES_FOR_TWO = 4;

/** Only Chromium tells of the memory. @type {{ hardwareConcurrency: number, deviceMemory?: number }} */
const { hardwareConcurrency, deviceMemory = 0 } = navigator;
const hasRoomForTwo = hardwareConcurrency > 1 && deviceMemory >= GIGABYTES_FOR_TWO;

/** A few large inputs take most of a batch's time, so more than two workers would mostly wait.
 * @implements {Runtime} */
export class Python {
  /** One for each lane. A worker starts at its first call. */
  #helpers;
  #lanes = 1;
  #mayStartSecond = hasRoomForTwo;

  /** @param {Files} files */
  constructor(files) {
    const helper = () => new Helper("python-worker.js", RESTART_SECONDS, files);
    this.#helpers = [helper(), helper()];
  }

  /** @param {Program} program */
  build(program) {
    return this.#helpers[0].call("build", program);
  }

  /** Starts the second worker. No test waits for that, or fails if it does. @param {Program} program */
  lanes(program) {
    if (this.#mayStartSecond) {
      this.#mayStartSecond = false;
      this.#helpers[1].call("build", program).then(
        () => (this.#lanes = this.#helpers.length),
        () => {},
      );
    }
    return this.#lanes;
  }

  /** @param {Program} program @param {RunRequest} request */
  run(program, { input, seconds, lane }) {
    return orTimeOut(this.#helpers[lane].call("run", program, input, seconds), seconds);
  }

  /** @param {Program} program @param {RecordRequest} request */
  record(program, request) {
    return this.#helpers[0].call("record", program, request).catch((error) => {
      throw error instanceof Overdue ? new Error("It was stuck inside one call of Python’s library.") : error;
    });
  }
}
