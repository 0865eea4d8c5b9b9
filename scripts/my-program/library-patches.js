// Changes to the page's copy of libc++, where no header of ours could make it take what GCC's library takes.
import { execFileSync } from "node:child_process";

const ARCHIVE = "node_modules/@yowasp/clang/gen/llvm-resources.tar";

const PATCHES = [
  {
    // `sort` and `unique` may call an `operator<` or `operator==` that is not `const`.
    header: "__algorithm/comp.h",
    from: /operator\(\)\(const (\w+)& (\w+), const (\w+)& (\w+)\)/g,
    to: "operator()($1&& $2, $3&& $4)",
  },
  {
    header: "bitset",
    from: /^ {2}\/\/ element access:$/gm,
    to: `size_t _Find_first() const { return _Find_next(-1); }
      size_t _Find_next(size_t __i) const { while (++__i < _Size && !(*this)[__i]) {} return __i < _Size ? __i : _Size; }
      bitset& _Unchecked_set(size_t __i, bool __bit = true) { return set(__i, __bit); }
      bitset& _Unchecked_reset(size_t __i) { return reset(__i); }
      bitset& _Unchecked_flip(size_t __i) { return flip(__i); }
      bool _Unchecked_test(size_t __i) const { return test(__i); }`,
  },
];

/** The patched headers, by the names that programs include them under. @returns {Record<string, string>} */
export function patchedHeaders() {
  const entries = PATCHES.map(({ header, from, to }) => {
    const original = execFileSync("tar", ["-xOf", ARCHIVE, `include/c++/v1/${header}`], { encoding: "utf8" });
    const patched = original.replace(from, to);
    if (patched === original) throw new Error(`The patch of <${header}> does not fit this version of libc++.`);
    return [header, patched];
  });
  return Object.fromEntries(entries);
}
