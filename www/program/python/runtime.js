import { Helper } from "../helper.js";
import { orTimeOut } from "../running.js";

const RESTART_SECONDS = 0.5;

/** @implements {Runtime} */
export class Python {
  #helper;

  /** @param {Files} files */
  constructor(files) {
    this.#helper = new Helper("python-worker.js", RESTART_SECONDS, files);
  }

  /** @param {Program} program */
  build(program) {
    return this.#helper.call("build", program);
  }

  /** @param {Program} program @param {string} input @param {number} seconds */
  run(program, input, seconds) {
    return orTimeOut(this.#helper.call("run", program, input, seconds), seconds);
  }
}
