// The functions that a compiled program gets from JavaScript, besides WASI's.
import { Halt, MEMORY_BYTES, PAGE_BYTES } from "../running.js";

const CHECKS = ["out_of_bounds", "type_mismatch", "divrem_overflow"].map(
  (check) => `__ubsan_handle_${check}_minimal_abort`,
);

/** After a call of one of these the run goes on, with the value that has wrapped round. */
const OVERFLOWS = ["add", "sub", "mul", "negate", "divrem"].map((sum) => `__ubsan_handle_${sum}_overflow_minimal`);

/** A call of one of these ends the run, with its name as the cause. */
const FATAL = [...CHECKS, "__ubsan_handle_missing_return_minimal"].concat(
  "__cxa_allocate_exception",
  "__cxa_throw",
  "__cxa_rethrow",
);

/** C that makes a program import a function which only the code that is added after linking calls.
 * @param {string} result @param {string} name @param {string} parameters */
const keptImport = (result, name, parameters) => `
__attribute__((import_name("${name}"))) ${result} __angelstep_${name}(${parameters});
__attribute__((used)) static ${result} (*const __kept_${name})(${parameters}) = __angelstep_${name};`;

/** C that turns off the buffer of `stdout`, which `cout` writes to as well. It declares none of the library's names. */
const UNBUFFERED = `
extern void* const __angelstep_stdout __asm__("stdout");
int __angelstep_setvbuf(void*, char*, int, unsigned long) __asm__("setvbuf");
__attribute__((constructor(101))) static void __angelstep_unbuffer(void) {
  const int no_buffer = 2;
  __angelstep_setvbuf(__angelstep_stdout, 0, no_buffer, 0);
}`;

/** The imports that the recorder's probes call. */
const PROBES = ["reach", "store", "allocate"];

/** The C that is included before a program. @param {boolean} isForRecording */
export function prelude(isForRecording) {
  const forRecording = [...PROBES.map((name) => keptImport("void", name, "int, int")), UNBUFFERED];
  return [keptImport("int", "refuel", "int"), ...(isForRecording ? forRecording : [])].join("");
}

/** @param {() => WebAssembly.Memory} memory @param {() => void} onOverflow
 * @returns {Record<string, (value: number) => number | void>} */
export function supplied(memory, onOverflow = () => {}) {
  let allocated = 0;
  const fatal = (/** @type {string} */ cause) => () => {
    throw new Halt({ kind: "trap", cause });
  };
  return {
    ...Object.fromEntries(FATAL.map((name) => [name, fatal(name)])),
    ...Object.fromEntries(OVERFLOWS.map((name) => [name, onOverflow])),
    // `malloc` gets its memory here, in whole pages.
    __wrap_sbrk(bytes) {
      allocated += bytes >>> 0;
      if (allocated > MEMORY_BYTES) throw new Halt({ kind: "memory" });
      return memory().grow(bytes / PAGE_BYTES) * PAGE_BYTES;
    },
    // For `system("pause")`.
    system: () => 0,
  };
}

export const SUPPLIED_NAMES = Object.keys(supplied(() => new WebAssembly.Memory({ initial: 0 })));
