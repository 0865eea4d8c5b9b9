// The page's end of the tester. All the work is done in workers, so nothing that a program does can stall the page.

const NO_WORKER = "The tester did not load, or has failed. Check your connection, reload the page, and try again.";
const NO_MODULE_WORKERS =
  "This browser is too old to test a program, since it has no module workers. Firefox has them from version 114.";

/** A browser without module workers takes the script for a classic one. A failed download has no message.
 * @param {ErrorEvent} event */
const isReadAsClassic = ({ message }) => /SyntaxError.*(import|module)/.test(message);

/** @param {(event: TesterEvent) => void} listener */
export function createTester(listener) {
  /** @type {Worker | undefined} */
  let worker;
  /** Numbers the jobs, so that late events of an earlier job are dropped. */
  let current = 0;
  let isWaiting = false;

  /** @param {TesterEvent} event */
  function hear(event) {
    if (!("progress" in event || "recording" in event)) isWaiting = false;
    listener(event);
  }

  function startWorker() {
    const started = new Worker(new URL("tester-worker.js", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => data.number === current && hear(data.event);
    started.onerror = (event) => {
      event.preventDefault();
      started.terminate();
      worker = undefined;
      if (isWaiting) hear({ trouble: isReadAsClassic(event) ? NO_MODULE_WORKERS : NO_WORKER });
    };
    return started;
  }

  return {
    /** @param {Job} job */
    start(job) {
      isWaiting = true;
      worker ??= startWorker();
      worker.postMessage({ number: ++current, job });
    },
    /** Moves through the current job's recording. @param {unknown} movement */
    go(movement) {
      worker?.postMessage({ number: current, movement });
    },
    stop() {
      isWaiting = false;
      worker?.postMessage({ number: ++current });
    },
  };
}
