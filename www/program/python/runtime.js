import { Helper, Overdue } from "../helper.js";
import { orNoResults, orTimeOut } from "../running.js";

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

  /** Thousands of edits take long to build, so all lanes do that at once. @param {Program} program */
  async build(program) {
    const builders = this.#helpers.slice(0, program.hasEdits ? this.#lanes : 1);
    const [compilation] = await Promise.all(builders.map((helper) => helper.call("build", program)));
    return compilation;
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

  /** @param {Program} program @param {EditsRequest} request */
  runEdits(program, request) {
    return orNoResults(this.#helpers[request.lane].call("runEdits", program, request));
  }

  /** @param {Program} program @param {RecordRequest} request */
  record(program, request) {
    return this.#helpers[0].call("record", program, request).catch((error) => {
      throw error instanceof Overdue ? new Error("It was stuck inside one call of Python’s library.") : error;
    });
  }
}
