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

/** C that makes a program import `refuel`, which only the code that is added after linking calls. */
export const REFUEL_IMPORT = `__attribute__((import_name("refuel"))) void __refuel(void);
__attribute__((used)) static void (*const __kept_refuel)(void) = __refuel;`;

/** @param {() => WebAssembly.Memory} memory @param {() => void} onOverflow @param {() => boolean} isOverdue
 * @returns {Record<string, (value: number) => number | void>} */
export function supplied(memory, onOverflow = () => {}, isOverdue = () => false) {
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
    refuel() {
      if (isOverdue()) throw new Halt({ kind: "time" });
    },
    // For `system("pause")`.
    system: () => 0,
  };
}

export const SUPPLIED_NAMES = Object.keys(supplied(() => new WebAssembly.Memory({ initial: 0 })));
