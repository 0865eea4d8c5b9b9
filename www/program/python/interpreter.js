// Pyodide's CPython, driven through its C interface.
import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { MEMORY_BYTES, PAGE_BYTES, stopFor } from "../running.js";

/** @typedef {{ data: Uint8Array, heap: Uint8Array }} Snapshot All of the memory in use but the stack between them. */

const SIGALRM = 14;

/** Pyodide would go on to join Python to JavaScript. Programs must not have that, and it would take most of the
 * start-up time and of the memory to copy, so the loader is left waiting once the interpreter is up. */
function bareModule() {
  /** @type {Promise<never>} */
  const never = new Promise(() => {});
  return new Promise((resolve, reject) => {
    const createPyodideModule = (/** @type {object} */ settings) => {
      createModule(settings).then(resolve, reject);
      return never;
    };
    // With PYTHONINSPECT, which is Pyodide's default, Python would not leave on `SystemExit`.
    const env = { HOME: "/tmp", PYTHONINSPECT: "" };
    loadPyodide({ indexURL: "/", lockFileContents: never, env, createPyodideModule }).catch(reject);
  });
}

/** Python raises `MemoryError` where its memory cannot grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES) throw new RangeError("past the limit");
    return grow.call(this, pages);
  };
}

export class Interpreter {
  #module;
  #stackPointer;
  #isOverdue = () => false;

  static async start() {
    limitMemory();
    return new Interpreter(await bareModule());
  }

  /** @param {any} module Emscripten's. */
  constructor(module) {
    this.#module = module;
    this.#stackPointer = module.stackSave();
    this.files = module.FS;
    // Python looks for a signal here every few loops and calls.
    const signal = { get: () => (this.#isOverdue() ? SIGALRM : 0), set() {} };
    module.Py_EmscriptenSignalBuffer = Object.defineProperty({}, 0, signal);
    module.HEAP8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  }

  /** Unless it exits with status 0, the interpreter is good for nothing but `restore`.
   * @param {string} code @param {() => boolean} isOverdue @returns {Stop} */
  execute(code, isOverdue) {
    const module = this.#module;
    let wasSignalled = false;
    this.#isOverdue = () => !wasSignalled && (wasSignalled = isOverdue());
    try {
      return { kind: "exit", status: -module._PyRun_SimpleString(module.stringToUTF8OnStack(code)) };
    } catch (error) {
      if (wasSignalled) return { kind: "time" };
      if (error instanceof module.ExitStatus) return { kind: "exit", status: /** @type {any} */ (error).status };
      return stopFor(error);
    } finally {
      module.stackRestore(this.#stackPointer);
    }
  }

  /** @returns {Snapshot} */
  snapshot() {
    const module = this.#module;
    return {
      data: module.HEAPU8.slice(0, module._emscripten_stack_get_end()),
      heap: module.HEAPU8.slice(this.#stackPointer, module._sbrk(0)),
    };
  }

  /** @param {Snapshot} snapshot */
  restore({ data, heap }) {
    this.#module.HEAPU8.set(data);
    this.#module.HEAPU8.set(heap, this.#stackPointer);
  }
}
