// Clang, its linker and its symbolizer.
import { handed } from "../handed-files.js";
import { Exit, runClang, runLLVM } from "@yowasp/clang";
import { promiseAnswerWithin, serve } from "../helper.js";
import {
  asTree,
  compileCommand,
  EXECUTABLE,
  inIncludeFolder,
  PATCHED,
  PRECOMPILED,
  PRELUDE,
  SUPPLIED,
} from "./commands.js";
import { prelude, SUPPLIED_NAMES } from "./supplied.js";

const COMPILE_SECONDS = 120;

/** The files next to the user's source. @type {Record<string, string | Uint8Array>} */
const beside = { [SUPPLIED]: SUPPLIED_NAMES.join("\n") };

/** @param {Files} files */
async function start(files) {
  Object.assign(handed, files);
  Object.assign(beside, inIncludeFolder(JSON.parse(await files[PATCHED].text())));
  beside[PRECOMPILED] = new Uint8Array(await files[PRECOMPILED].arrayBuffer());
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

/** Runs a tool. Returns its messages, and its output files unless it failed.
 * @param {typeof runLLVM} tool @param {string[]} command @param {typeof beside} files */
async function call(tool, command, files) {
  const decoder = new TextDecoder();
  let said = "";
  const hear = (/** @type {Uint8Array | null} */ bytes) =>
    (said += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const made = await tool(command, asTree(files), { stdout: hear, stderr: hear, decodeASCII: false });
    return { said, made };
  } catch (error) {
    if (error instanceof Exit) return { said };
    throw error;
  }
}

/** @param {Program} program @param {Record<string, string>} headers @param {boolean} isForRecording
 * @returns {Promise<Compilation & { bytes?: Uint8Array }>} */
async function compile(program, headers, isForRecording) {
  promiseAnswerWithin(COMPILE_SECONDS);
  const sources = { [PRELUDE]: prelude(isForRecording), [program.fileName]: program.text };
  const files = { ...beside, ...inIncludeFolder(headers), ...sources };
  const { said, made } = await call(runClang, compileCommand(program, isForRecording), files);
  return { isRefused: !made, messages: said, bytes: /** @type {Uint8Array | undefined} */ (made?.[EXECUTABLE]) };
}

/** The function and line of each address, with those that it was inlined into.
 * @param {Uint8Array} wasm @param {number[]} addresses */
async function locate(wasm, addresses) {
  const inCode = addresses.map((address) => `0x${address.toString(16)}`);
  const command = ["addr2line", "--functions", "--inlines", "--demangle", "--pretty-print", "--basenames"];
  return (await call(runLLVM, [...command, `--obj=${EXECUTABLE}`, ...inCode], { [EXECUTABLE]: wasm })).said;
}

serve({ start, compile, locate });
