// Runs compiled programs for their verdicts, and edits of them for their outputs.
import { serve } from "../helper.js";
import { EDIT_SECONDS, hasSucceeded } from "../running.js";
import { run } from "./run.js";

/** @param {WebAssembly.Module} module @param {EditsRequest} request */
async function runEdits(module, { runs }) {
  /** @type {EditResult[]} */
  const results = [];
  for (const { setting, input, maxWork } of runs) {
    const ended = await run(module, input, EDIT_SECONDS, { setting, maxWork });
    results.push({ printed: hasSucceeded(ended) ? ended.printed : undefined, work: ended.work });
  }
  return results;
}

serve({ start() {}, run, runEdits });
