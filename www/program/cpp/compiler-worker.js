// Clang, its linker and its symbolizer.
import { handed } from "../handed-files.js";
import { Exit, runClang, runLLVM } from "@yowasp/clang";
import { promiseAnswerWithin, serve } from "../helper.js";
import { asTree, compileCommand, EXECUTABLE, HEADER, PRECOMPILED, SUPPLIED } from "./commands.js";
import { SUPPLIED_NAMES } from "./supplied.js";

const COMPILE_SECONDS = 120;
const CODE_SECTION = 10;
const PREAMBLE_BYTES = 8;

/** What lies beside her source. @type {Record<string, string | Uint8Array>} */
const beside = { [SUPPLIED]: SUPPLIED_NAMES.join("\n") };

/** @param {Files} files */
async function start(files) {
  Object.assign(handed, files);
  beside[HEADER] = await files[HEADER].text();
  beside[PRECOMPILED] = new Uint8Array(await files[PRECOMPILED].arrayBuffer());
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

/** Gives what the tool said, and its files unless it failed.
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

/** @param {Program} program @returns {Promise<import("./runtime.js").Compiled>} */
async function compile({ fileName, text, withHeader }) {
  promiseAnswerWithin(COMPILE_SECONDS);
  const { said, made } = await call(runClang, compileCommand(fileName, withHeader), { ...beside, [fileName]: text });
  if (!made) return { refusal: said };
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (made[EXECUTABLE]);
  return { bytes, module: await WebAssembly.compile(bytes) };
}

/** A browser counts addresses from the start of the file, and debug information from here. @param {Uint8Array} wasm */
function startOfCode(wasm) {
  for (let at = PREAMBLE_BYTES; ;) {
    const section = wasm[at++];
    let size = 0;
    for (let shift = 0, isLast = false; !isLast; shift += 7) {
      size |= (wasm[at] & 0x7f) << shift;
      isLast = wasm[at++] < 0x80;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
}

/** The function and line of each address, with those that it was inlined into.
 * @param {Uint8Array} wasm @param {number[]} addresses */
async function locate(wasm, addresses) {
  const start = startOfCode(wasm);
  const inCode = addresses.map((address) => `0x${(address - start).toString(16)}`);
  const command = ["addr2line", "--functions", "--inlines", "--demangle", "--pretty-print", "--basenames"];
  return (await call(runLLVM, [...command, `--obj=${EXECUTABLE}`, ...inCode], { [EXECUTABLE]: wasm })).said;
}

serve({ start, compile, locate });
