// Code as contestants write it, in the page's real Python and C++. Where g++ is a peer, it runs here too.
import { expect, test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { ending, INPUT, sharedPage } from "./shared-page.js";

const TWO_CASES = `2\n${INPUT.slice(2)}9\n1 2\n3 4\n5 6\n7 8\n`;
const LIBRARY = "#include <bits/stdc++.h>\nusing namespace std;\n";

test.describe("Python", () => {
  const { report } = sharedPage("python");

  test("that is only a function is called for each case", async () => {
    const source = `from os import *
from sys import stdin
input = stdin.readline
print = None
class Solution:
    def walk(self, n, angel, ogre, xill, zahhak): return [n, self.add(n, angel, ogre, xill, zahhak)]
    def add(self, n, a, o, x, z): return a[0] + z[1]
if __name__ == "__main__": print(Solution().walk(5, [1, 2], [2, 2], [3, 3], [4, 4]))`;
    expect(await report(source, { input: TWO_CASES })).toMatchObject({ output: "12 15\n9 9\n" });
    const { stderr } = await report("def f(n, a, o, x, z):\n  return a[5]");
    expect(stderr).toMatch(/^Traceback.*\n.*line 2, in f\n.*\nIndexError.*\n$/);
    const two = "def f(n, a, o, x, z): return a\ndef g(n, a, o, x, z): return o";
    expect(await report(two)).toMatchObject(ending("compile-error", null, "f and g"));
    expect(await report(`${two}\n  pass`)).toMatchObject(ending("compile-error", 3));
  });

  test("may recurse through a cache as deep as on a judge", async () => {
    const recursion = (depth, step, setUp = "") =>
      `import functools, sys\n${setUp}\n@functools.lru_cache(maxsize=None)\n` +
      `def f(n): return n and ${step}\ninput(); print(5, 11 + f(${depth}) * f.cache_info().hits)`;
    expect(await report(recursion(900, "f(n - 1)"))).toMatchObject({ verdict: "passed" });
    const deep = recursion(50000, "f(n - 1)", "sys.setrecursionlimit(10**6)");
    expect(await report(deep)).toMatchObject({ verdict: "passed" });
    expect(await report(recursion(1100, "f(n - 1)"))).toMatchObject(ending("crash", 4, "RecursionError"));
  });

  test("of version 2 gets a word on version 3", async () => {
    for (const source of ["n = input()\nprint n", "n = raw_input()"]) {
      expect((await report(source)).findings[0].title, source).toContain("Python 2");
    }
  });
});

test.describe("C++", () => {
  const { report } = sharedPage("cpp");

  for (const name of ["habits", "pbds"]) {
    test(`prints what g++'s build of ${name}.cpp prints`, async () => {
      test.slow();
      const path = `tests/e2e/programs/${name}.cpp`;
      const peer = test.info().outputPath(name);
      await mkdir(dirname(peer), { recursive: true });
      execFileSync("g++", ["-std=gnu++17", path, "-o", peer], { stdio: "ignore" });
      const output = execFileSync(peer, { input: INPUT, encoding: "utf8" });
      expect(await report(await readFile(path, "utf8"))).toMatchObject({ output });
    });
  }

  test("is refused where g++ refuses it", async () => {
    for (const [line, isRefused] of [
      ["int limits[] = {1e9, 2};", true],
      ["#define BIG 1e9 + 7\nint limits[] = {2, BIG};", true],
      ["char bytes[] = {200};", true],
      ["int f() { return; }", true],
      ["int\u00a0spaced;", true],
      ["double big = 1e9; long long wide = 2; int limits[] = {big * 2, wide};", false],
    ]) {
      const source = `#include <cstdio>\n${line}\nint main() { getchar(); puts("5 11"); }`;
      const peer = spawnSync("g++", ["-std=gnu++17", "-fsyntax-only", "-x", "c++", "-"], { input: source });
      expect(peer.status !== 0, line).toBe(isRefused);
      const refusal = ending("compile-error", 1 + line.split("\n").length, "not the judge's");
      expect(await report(source), line).toMatchObject(isRefused ? refusal : { verdict: "passed" });
    }
    const mixed = `${LIBRARY}int main() { long long total; cin >> total; cout << max(total, 0L); }`;
    expect(await report(mixed)).toMatchObject(ending("compile-error", 3));
  });

  test("may have a large global array", async () => {
    const source = `#include <cstdio>
int table[5000][5000];
int main() { scanf("%d", &table[4999][4999]); printf("5 %d", 10 + table[4999][4999]); }`;
    expect(await report(source)).toMatchObject({ verdict: "passed" });
  });

  test("may use a name from a header that it has not included", async () => {
    const headers = ["algorithm", "iostream", "queue", "vector"].map((name) => `#include <${name}>\n`).join("");
    const source = `${headers}using namespace std;\nint visit[1], y1 = 11;
int main() { cin >> visit[0]; cout << __gcd(10, 15) * visit[0] << ' ' << y1; }`;
    expect(await report(source)).toMatchObject({ verdict: "passed" });
  });

  test("that is only a function is called for each case, and may be C", async () => {
    const cpp = `${LIBRARY}#define int long long
pair<int, int> walk(int n, vector<int>& angel, pair<int, int> ogre, const int xill[], array<int, 2> zahhak) {
  return {n + angel[0], ogre.second + xill[0] + zahhak[1]};
}`;
    const c = `#include <stdlib.h>
int* walk(int n, int* angel, int* ogre, int* xill, int* zahhak) {
  int* new = malloc(2 * sizeof(int));
  new[0] = n + angel[0], new[1] = ogre[1] + xill[0] + zahhak[1];
  return new;
}`;
    for (const source of [cpp, c]) {
      expect(await report(source, { input: TWO_CASES })).toMatchObject({ output: "24 20\n10 17\n" });
    }
  });

  test("from TopCoder's plug-in loses its tests, and a crash names no types of the library", async () => {
    const source = `#line 5 "AngelDemonGame.cpp"
${LIBRARY}struct AngelDemonGame {
  string winner(vector<string> g, int a, int d) { return g[a + d]; }
// BEGIN CUT HERE
  void run_test(int) {}
// END CUT HERE
};
// BEGIN CUT HERE
int main() { AngelDemonGame().run_test(-1); }`;
    const seen = await report(source, { puzzle: "angel-demon", input: "NNN NNN NNN 2 2" });
    expect(seen).toMatchObject(ending("crash", 5, "index out of bounds"));
    expect(seen.stderr).toContain("winner (solution.cpp:5)");
    expect(seen.stderr).not.toMatch(/std::|\/include\//);
  });
});
