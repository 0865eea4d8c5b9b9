// Clang's command lines. The build uses them too, since a precompiled header fits only the flags that it was made with.

export const HEADER = "include/bits/stdc++.h";
export const PRECOMPILED = "header.pch";
export const EXECUTABLE = "solution.wasm";
/** Lists, for the linker, the functions that JavaScript supplies. */
export const SUPPLIED = "supplied.txt";

/** The header has the latest standard. A program that clashes with it may do so over a name that came with that. */
const LATEST = "-std=gnu++20";
const EARLIER = "-std=gnu++17";
const STACK_BYTES = 64 << 20;
const EMULATED = ["process-clocks", "signal", "mman"];

/** A judge's GCC, as far as flags can make Clang like it. */
const DIALECT = [
  ["-O1", "-DONLINE_JUDGE", "-Iinclude", "-w", "-Wno-c++11-narrowing", "-Wno-register"],
  ["-Wno-reserved-user-defined-literal", "-Wno-return-mismatch"],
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
  // An overflow is only mentioned: many a right program has one, in a hash or an infinity.
  "-fsanitize-recover=signed-integer-overflow",
  // These keep each check's own line.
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

export const PRECOMPILE = [
  ["clang++", LATEST, ...DIALECT, ...CHECKS, "-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"],
  ["-x", "c++-header", HEADER, "-o", PRECOMPILED],
].flat();

/** @param {string} fileName @param {boolean} withHeader */
export function compileCommand(fileName, withHeader) {
  const header = withHeader ? [LATEST, "-include-pch", PRECOMPILED, "-Xclang", "-fno-validate-pch"] : [EARLIER];
  return ["clang++", ...DIALECT, ...CHECKS, ...header, "-ferror-limit=5", fileName, ...LINKING, "-o", EXECUTABLE];
}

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
