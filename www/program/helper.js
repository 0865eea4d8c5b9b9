// Calls to a worker that runs one call at a time, and is replaced if a call does not end. This file
// has both the caller's side and the worker's.

/** The worker did not answer in the time that it promised. */
export class Overdue extends Error {
  message = "Building the program took too long, and was stopped.";
}

/** The call was cancelled in favour of a later one. */
export class Interrupted extends Error {}

export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** The latest call, whichever way it ends. @type {Promise<unknown>} */
  #latest = Promise.resolve();
  /** @type {(error: Error) => void} */
  #interrupt = () => {};
  #script;
  #graceSeconds;
  #files;
  #isSpoiledBy;

  /** @param {string} script
   * @param {number} graceSeconds How long a call may keep a later one waiting: about what a restart costs.
   * @param {Files} files What its `start` is given.
   * @param {(answer: any) => boolean} isSpoiledBy Whether a worker must be replaced after an answer. */
  constructor(script, graceSeconds, files = {}, isSpoiledBy = () => false) {
    this.#graceSeconds = graceSeconds;
    this.#script = new URL(script, import.meta.url);
    this.#files = files;
    this.#isSpoiledBy = isSpoiledBy;
  }

  /** @param {string} method @param {unknown[]} values @returns {Promise<any>} */
  call(method, ...values) {
    const impatience = setInterval(() => this.interrupt(), this.#graceSeconds * 1000);
    const result = this.#latest.then(async () => {
      clearInterval(impatience);
      this.#worker ??= await this.#start();
      const answer = await this.#ask(this.#worker, method, values);
      if (this.#isSpoiledBy(answer)) this.#end(this.#worker);
      return answer;
    });
    this.#latest = result.catch(() => {});
    return result;
  }

  /** Ends the call that is under way, if there is one. */
  interrupt() {
    this.#interrupt(new Interrupted());
  }

  async #start() {
    const worker = new Worker(this.#script, { type: "module" });
    await this.#ask(worker, "start", [this.#files]);
    return worker;
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.terminate();
    this.#worker = undefined;
  }

  /** @param {Worker} worker @param {string} method @param {unknown[]} values */
  #ask(worker, method, values) {
    /** @type {number | undefined} */
    let deadline;
    return new Promise((resolve, reject) => {
      const giveUp = (/** @type {Error} */ error) => {
        this.#end(worker);
        reject(error);
      };
      const fail = (/** @type {string} */ cause) =>
        giveUp(new Error(`The runtime has failed in this browser. ${cause}`));
      // `start` is never interrupted, since the next call needs it too.
      if (method !== "start") this.#interrupt = giveUp;
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message ?? "Its script did not arrive. Check your connection, or reload the page.");
      };
      worker.onmessage = ({ data }) => {
        clearTimeout(deadline);
        if ("seconds" in data) deadline = setTimeout(() => giveUp(new Overdue()), data.seconds * 1000);
        else if ("error" in data) fail(data.error);
        else resolve(data.result);
      };
      worker.postMessage({ method, values });
    }).finally(() => {
      clearTimeout(deadline);
      this.#interrupt = () => {};
    });
  }
}

const post = globalThis.postMessage.bind(globalThis);

/** In the worker: sets a deadline, after which the worker is ended and the call fails as `Overdue`.
 * @param {number} seconds */
export const promiseAnswerWithin = (seconds) => post({ seconds });

/** In the worker: answers calls to `methods`.
 * @param {Record<string, (...values: any[]) => unknown>} methods
 * @param {() => void} afterwards Is called after each answer, while the caller is busy with that. */
export function serve(methods, afterwards = () => {}) {
  addEventListener("message", async ({ data: { method, values } }) => {
    try {
      post({ result: await methods[method](...values) });
      afterwards();
    } catch (error) {
      post({ error: error instanceof Error ? error.message : String(error) });
    }
  });
}
