// A worker that does one thing at a time, and is replaced if it does not stop. Both ends are here.

/** How long an earlier call may go on once a new one is waiting. Most end, which saves a restart. */
const GRACE_MILLISECONDS = 400;

export class Overdue extends Error {}

export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** The latest call, whichever way it ends. @type {Promise<unknown>} */
  #latest = Promise.resolve();
  /** @type {(error: Error) => void} */
  #interrupt = () => {};
  #script;
  #files;

  /** @param {string} script @param {Files} files What its `start` is given. */
  constructor(script, files = {}) {
    this.#script = new URL(script, import.meta.url);
    this.#files = files;
  }

  /** @param {string} method @param {unknown[]} values @returns {Promise<any>} */
  call(method, ...values) {
    const impatience = setTimeout(() => this.#interrupt(new Error("superseded")), GRACE_MILLISECONDS);
    const result = this.#latest.then(async () => {
      clearTimeout(impatience);
      this.#worker ??= await this.#start();
      return this.#ask(this.#worker, method, values);
    });
    this.#latest = result.catch(() => {});
    return result;
  }

  async #start() {
    const worker = new Worker(this.#script, { type: "module" });
    await this.#ask(worker, "start", [this.#files]);
    return worker;
  }

  /** @param {Worker} worker @param {string} method @param {unknown[]} values */
  #ask(worker, method, values) {
    /** @type {number | undefined} */
    let deadline;
    return new Promise((resolve, reject) => {
      const giveUp = (/** @type {Error} */ error) => {
        worker.terminate();
        this.#worker = undefined;
        reject(error);
      };
      const fail = (/** @type {string} */ cause) =>
        giveUp(new Error(`This browser could not start or keep up the program's runtime: ${cause}`));
      // Starting has to be done for the next call as well, so it is never cut short.
      if (method !== "start") this.#interrupt = giveUp;
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message ?? "its script did not arrive. Check your connection, or reload the page.");
      };
      worker.onmessage = ({ data }) => {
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

/** In the worker: has it ended, and the call fail as `Overdue`, unless it answers by then. @param {number} seconds */
export const promiseAnswerWithin = (seconds) => post({ seconds });

/** In the worker. @param {Record<string, (...values: any[]) => unknown>} methods */
export function serve(methods) {
  addEventListener("message", async ({ data: { method, values } }) => {
    try {
      post({ result: await methods[method](...values) });
    } catch (error) {
      post({ error: String(error) });
    }
  });
}
