// Clang's command lines. The build uses them too, since a precompiled header fits only the flags that it was made with.

const INCLUDE_FOLDER = "include";
/** The pack's file with the headers that replace some of libc++'s. */
export const PATCHED = "patched-headers.json";
export const PRECOMPILED = "header.pch";
export const EXECUTABLE = "solution.wasm";
/** Lists, for the linker, the functions that JavaScript supplies. */
export const SUPPLIED = "supplied.txt";
/** Included before every program. supplied.js has its text. */
export const PRELUDE = "prelude.h";

const STACK_BYTES = 64 << 20;
const EMULATED = ["process-clocks", "signal", "mman"];

/** A judge's GCC, as far as flags can make Clang like it. */
const DIALECT = [
  ["-O1", "-DONLINE_JUDGE", `-I${INCLUDE_FOLDER}`],
  ["RANDOM_SHUFFLE", "BINDERS", "UNARY_BINARY_FUNCTION"].map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
  EMULATED.map((name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`),
  // `try` and `catch` compile, and a `throw` ends the run.
  ["-fexceptions", "-fignore-exceptions"],
].flat();

/** In wasm a bad index or pointer need not trap by itself. Each check that fails calls a function of its own name. */
const CHECKS = [
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  // With these two, the library says which of its checks has failed.
  "-D_LIBCPP_ENABLE_EXPERIMENTAL",
  "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
  "-fsanitize=array-bounds,null,signed-integer-overflow,integer-divide-by-zero,return",
  "-fsanitize-minimal-runtime",
  "-fno-sanitize-recover=all",
  // An overflow is reported but not fatal: many correct programs have one, in a hash or an
  // infinity.
  "-fsanitize-recover=signed-integer-overflow",
  // These flags keep a separate line number for each check.
  "-gline-tables-only",
  "-fno-sanitize-merge",
  "-mllvm=-enable-tail-merge=false",
];

const LINKING = [
  `-Wl,-z,stack-size=${STACK_BYTES},--stack-first,--export=__stack_pointer`,
  `-Wl,--wrap=sbrk,--allow-undefined-file=${SUPPLIED}`,
  "-lc-printscan-long-double",
  ...EMULATED.map((name) => `-lwasi-emulated-${name}`),
];

const LATEST = "-std=gnu++20";

export const PRECOMPILE = [
  ["clang++", LATEST, ...DIALECT, ...CHECKS, "-w", "-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"],
  ["-x", "c++-header", `${INCLUDE_FOLDER}/bits/stdc++.h`, "-o", PRECOMPILED],
].flat();

const STANDARDS = {
  "c++20": [LATEST, "-include-pch", PRECOMPILED, "-Xclang", "-fno-validate-pch"],
  // Without the macro, libc++'s headers declare many names that GCC's leave free.
  "c++17": ["-std=gnu++17", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"],
  c: ["-std=gnu17", "-x", "c"],
};

/** Keeps every line and every variable, and describes the library's types too. */
const FOR_RECORDING = ["-O0", "-g", "-fstandalone-debug"];

/** Builds thousands of edits quickly, and tells of each one that is refused. */
const FOR_EDITS = [
  ["-O0", "-g0", "-fno-sanitize=null,signed-integer-overflow,integer-divide-by-zero"],
  ["-w", "-ferror-limit=0", "-fno-spell-checking", "-fno-caret-diagnostics", "-fshow-overloads=best"],
].flat();

/** @param {{ fileName: string, standard: keyof typeof STANDARDS, flags: string[], hasEdits?: boolean }} program
 * @param {boolean} isForRecording */
export const compileCommand = ({ fileName, standard, flags, hasEdits }, isForRecording) =>
  [
    ["clang++", ...DIALECT, ...CHECKS, ...STANDARDS[standard], ...flags, ...(isForRecording ? FOR_RECORDING : [])],
    // An empty endless loop must hang. By default Clang would remove it.
    ["-fno-finite-loops", "-ferror-limit=5", ...(hasEdits ? FOR_EDITS : [])],
    ["-include", PRELUDE, fileName, ...LINKING, "-o", EXECUTABLE],
  ].flat();

/** @param {Record<string, string>} headers By the names that programs include them under. */
export const inIncludeFolder = (headers) =>
  Object.fromEntries(Object.entries(headers).map(([name, text]) => [`${INCLUDE_FOLDER}/${name}`, text]));

/** Files by their paths, as the folders that Clang takes.
 * @param {Record<string, string | Uint8Array>} files */
export function asTree(files) {
  /** @type {any} */
  const root = {};
  for (const [path, contents] of Object.entries(files)) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}), root);
    folder[names[names.length - 1]] = contents;
  }
  return /** @type {import("@yowasp/clang").Tree} */ (root);
}
