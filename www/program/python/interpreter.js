// Pyodide's CPython, driven through its C interface.
import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { MEMORY_BYTES, PAGE_BYTES, stopFor } from "../running.js";

/** The memory holds constants, variables, the stack and the heap, in that order.
 * @typedef {{ variables: Uint8Array, heap: Uint8Array }} Snapshot */

const SIGALRM = 14;
/**
 * Signal polls per clock check. Reading the clock takes longer than Python runs between two polls.
 */
const LOOKS_PER_CHECK = 256;
/** Signal polls per unit of work. */
const LOOKS_PER_WORK = 8;

/** Pyodide would go on to join Python to JavaScript. Programs must not have that, and it would take most of the
 * start-up time and of the memory to copy, so the loader is left waiting once the interpreter is up.
 * @param {(this: any) => void} onRuntimeInitialized Called on the module before Python starts. */
function bareModule(onRuntimeInitialized) {
  /** @type {Promise<never>} */
  const never = new Promise(() => {});
  return new Promise((resolve, reject) => {
    const createPyodideModule = (/** @type {object} */ settings) => {
      createModule(Object.assign(settings, { onRuntimeInitialized })).then(resolve, reject);
      return never;
    };
    // With PYTHONINSPECT, which is Pyodide's default, Python would not leave on `SystemExit`.
    const env = { HOME: "/tmp", PYTHONINSPECT: "" };
    loadPyodide({ indexURL: "/", lockFileContents: never, env, createPyodideModule }).catch(reject);
  });
}

/** How often the memory was not allowed to grow. */
let refusedGrowths = 0;

/** Python raises `MemoryError` where its memory cannot grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES <= MEMORY_BYTES) return grow.call(this, pages);
    refusedGrowths++;
    throw new RangeError("past the limit");
  };
}

export class Interpreter {
  #module;
  #startOfVariables;
  #stackPointer;
  /** The signal polls of the latest run. */
  #looks = 0;
  /** Whether the latest code has run to its end. If not, the interpreter is good for nothing but `restore`. */
  hasReturned = true;
  /** @type {() => number[] | undefined} */
  #signal = () => undefined;

  static async start() {
    limitMemory();
    let pristine = new Uint8Array();
    const module = await bareModule(function () {
      pristine = this.HEAPU8.slice(0, this._emscripten_stack_get_end());
    });
    // Snapshots skip the constants, which are half of the used memory, but no symbol marks their
    // end. Python's start-up changes the very first variables, so a page before the first change is
    // safe.
    const firstChange = pristine.findIndex((byte, address) => byte !== module.HEAPU8[address]);
    return new Interpreter(module, Math.max(0, firstChange - PAGE_BYTES));
  }

  /** @param {any} module Emscripten's. @param {number} startOfVariables */
  constructor(module, startOfVariables) {
    this.#startOfVariables = startOfVariables;
    this.#module = module;
    this.#stackPointer = module.stackSave();
    this.files = module.FS;
    // Python polls for a signal every few loops and calls, and for each value that it prints. The
    // poll is fastest when there is no buffer.
    Object.defineProperty(module, "Py_EmscriptenSignalBuffer", { get: () => this.#signal() });
    module.HEAP8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  }

  /** @param {string} code @param {() => boolean} isOverdue @param {number} maxWork @returns {Stop} */
  execute(code, isOverdue, maxWork) {
    const module = this.#module;
    /** Python clears it once it has seen it. @type {number[] | undefined} */
    let signal;
    this.#looks = 0;
    const refusedBefore = refusedGrowths;
    const mustStop = () => (++this.#looks % LOOKS_PER_CHECK === 0 && isOverdue()) || this.work > maxWork;
    this.#signal = () => (signal ??= mustStop() ? [SIGALRM] : undefined);
    try {
      const status = -module._PyRun_SimpleString(module.stringToUTF8OnStack(code));
      this.hasReturned = status === 0;
      return { kind: "exit", status };
    } catch (error) {
      this.hasReturned = false;
      if (signal) return { kind: "time" };
      if (error instanceof module.ExitStatus) return { kind: "exit", status: /** @type {any} */ (error).status };
      // An endless recursion fills the memory, and freeing its frames then overflows the stack.
      return refusedGrowths > refusedBefore ? { kind: "memory" } : stopFor(error);
    } finally {
      module.stackRestore(this.#stackPointer);
    }
  }

  /** How much the latest run has done, by its loops and calls. */
  get work() {
    return Math.floor(this.#looks / LOOKS_PER_WORK);
  }

  /** Only `restore` lowers it, so it is the most memory that a run has held. @returns {number} */
  heapEnd() {
    return this.#module._sbrk(0);
  }

  /** @returns {Snapshot} */
  snapshot() {
    const module = this.#module;
    return {
      variables: module.HEAPU8.slice(this.#startOfVariables, module._emscripten_stack_get_end()),
      heap: module.HEAPU8.slice(this.#stackPointer, this.heapEnd()),
    };
  }

  /** @param {Snapshot} snapshot */
  restore({ variables, heap }) {
    this.#module.HEAPU8.set(variables, this.#startOfVariables);
    this.#module.HEAPU8.set(heap, this.#stackPointer);
  }
}
