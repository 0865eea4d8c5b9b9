// My program's module by itself: real Python and C++.
import { expect, test } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { testLaunchOptions } from "./chromium.js";
import { serve } from "./server.js";
import { ending, INPUT, sharedPage } from "./shared-page.js";
import { loadTester, eventsOf } from "./tester.js";

// Debian's headless shell lacks the signal handler with which Chromium catches an access outside a wasm's memory.
const args = [...testLaunchOptions.args, "--js-flags=--wasm-enforce-bounds-checks"];
test.use({ launchOptions: { ...testLaunchOptions, args } });

const program = (name) => readFile(`tests/programs/${name}`, "utf8");

test.describe("Python", () => {
  const shared = sharedPage("python");
  const { report } = shared;

  test("gets the whole procedure, with progress", async () => {
    const events = await eventsOf(shared.page, {
      language: "python",
      source: await program("devils/zahhak_slides.py"),
    });
    const { label, total } = events[0].progress;
    expect(label).toBe(`Downloading Python, ${Math.round(total / 1e6)} MB`);
    expect(await shared.page.evaluate(() => window.myProgram.downloads.python)).toBe(total);
    expect(events.map(({ progress }) => progress?.label)).toEqual(expect.arrayContaining(["Testing", "Shrinking"]));
    expect(events.at(-1).report).toMatchObject({ verdict: "wrong-answer", divergence: { name: "zahhak" } });
  });

  test("reads and writes in every way that contestants do", async () => {
    for (const source of [
      "for _ in range(6): print(input())",
      "print(sys.stdin.read(), end='')",
      "sys.stdout.buffer.write(sys.stdin.buffer.read())",
      "out = open(1, 'w'); out.write(open(0).read())",
      "open('/dev/stdout', 'w').write(open('/dev/stdin').read())",
      "os.write(1, os.read(0, os.fstat(0).st_size))",
      "import fileinput\nfor line in fileinput.input(): sys.stdout.write(line)",
      "sys.stdout = io.TextIOWrapper(sys.stdout.buffer); sys.stdout.writelines(sys.stdin); exit(); 1 / 0",
      "import atexit; sys.stdout = kept = io.StringIO()\n" +
        "atexit.register(lambda: sys.__stdout__.write(kept.getvalue())); print(sys.stdin.read(), end=''); sys.exit(0)",
      "import resource, threading\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\n" +
        "sys.setrecursionlimit(10**6); threading.stack_size(1 << 27)\n" +
        "def deep(n): return deep(n - 1) if n else sys.stdout.write(sys.stdin.read())\n" +
        "if __name__ == '__main__': main = threading.Thread(target=deep, args=[200000]); main.start(); main.join()",
    ]) {
      const echo = { verdict: "wrong-answer", output: INPUT };
      expect(await report(`import io, os, sys\n${source}`), source).toMatchObject(echo);
    }
  });

  test("shares nothing between runs", async () => {
    const source = `import builtins, math, os, random, sys
print("seen" in globals(), hasattr(builtins, "seen"), math.pi, sys.getrecursionlimit(), os.listdir(), os.getcwd())
print(os.environ.get("SEEN"), open(os.devnull).fileno(), input(), random.random(), sep="\\n")
seen = builtins.seen = math.pi = os.environ["SEEN"] = "yes"
sys.setrecursionlimit(99); os.mkdir("seen"); left_open = os.open("seen/file", os.O_CREAT); os.chdir("seen")
try: open("/lib/seen", "x")
except PermissionError: pass`;
    const [first, second] = [await report(source), await report(source)];
    expect([first.verdict, second.verdict]).toEqual(["wrong-answer", "wrong-answer"]);
    const [one, other] = [first, second].map(({ output }) => output.trim().split("\n"));
    expect(other.pop()).not.toBe(one.pop());
    expect(other).toEqual(one);
  });

  test("ends each kind of failure in its own way, at her line", async () => {
    for (const [source, expected] of [
      ["x = 1\nif x\n  pass", ending("compile-error", 2)],
      ["import heapq\ndef f():\n  heapq.nsmallest(2, [1, 'a', 2])\nf()", ending("crash", 3, "TypeError")],
      ["def f(): f()\nf()", ending("crash", 1, "RecursionError")],
      ["import sys; sys.setrecursionlimit(10**5)\ndef f(): f()\nf()", ending("crash", 2, "RecursionError")],
      ["import sys; sys.setrecursionlimit(10**9)\ndef f(): f()\nf()", { verdict: "out-of-memory" }],
      ["input()\nexit(3)", ending("crash", null, "status 3")],
      ["def f(n): return n and any(map(f, [n - 1]))\nf(990)", { verdict: "unsupported" }],
      ["rows = []\nwhile True: rows.append(bytearray(10**8))", ending("out-of-memory", 2)],
      ["while True: print('x' * 9999)", ending("endless-output", null)],
      ["import os\nwhile True: os.write(2, b'x' * 99999)", ending("endless-output", null)],
      ["print(1, 1)", ending("reads-nothing", null)],
      ["\nimport numpy", ending("unsupported", 2, "numpy")],
      ["import threading\nthreading.Timer(1, print).start()", ending("unsupported", 2, "threads")],
      ["import time\nwhile True:\n  try: time.time()\n  except: pass", { verdict: "time-out" }],
      ["input(); print(5, 11)", ending("passed", null)],
    ]) {
      const seen = await report(source);
      expect(seen, source).toMatchObject(expected);
      expect(seen.stderr ?? "").not.toMatch(/File "(?!solution\.py)/);
    }
  });

  test("says nothing more of a job that is stopped or superseded, even one that is stuck", async () => {
    const stuck = { puzzle: "devils", rules: "", language: "python", source: "sum(range(10**15))", input: INPUT };
    const start = (job) => shared.page.evaluate((job) => ((window.events = []), window.tester.start(job)), job);
    await start(stuck);
    await shared.page.waitForFunction(() => window.events.at(-1)?.progress.label === "Running");
    const events = await eventsOf(shared.page, { ...stuck, source: "input(); print(5, 11)" });
    expect(events.filter(({ progress }) => !progress)).toMatchObject([{ report: { verdict: "passed" } }]);

    await shared.page.evaluate(
      (job) => {
        window.events = [];
        window.tester.start(job);
        window.tester.stop();
      },
      { ...stuck, source: "print(1)" },
    );
    await shared.page.waitForTimeout(1000);
    expect(await shared.page.evaluate(() => window.events)).toEqual([]);
  });
});

test.describe("with no policy", () => {
  const shared = sharedPage("python", { policy: "" });

  test("Python has no way to the page's storage or the network", async () => {
    const asked = [];
    shared.site.quirk = (path) => void (path.includes("leak") && asked.push(path));
    const { hostname, port, href } = new URL("leak", shared.site.url);
    const script = (code) => `import ctypes; ctypes.CDLL(None).emscripten_run_script(${JSON.stringify(code)}.encode())`;
    for (const source of [
      "import js",
      "import pyodide_js",
      `import urllib.request; urllib.request.urlopen("${href}", timeout=1)`,
      `import socket; socket.create_connection(("${hostname}", ${port}), 1).send(b"GET /leak HTTP/1.0\\n\\n")`,
      script(`import("${href}")`),
    ]) {
      expect((await shared.report(source)).verdict, source).toMatch(/unsupported|crash/);
    }
    expect(asked).toEqual([]);
  });

  test("and whatever else may lead from Python to JavaScript finds nothing there", async () => {
    const probe = `const scope = globalThis, post = postMessage.bind(scope);
      ${(await readFile("www/program/python/lock-down.js", "utf8")).replace("export ", "")}
      lockDown();
      const ways = "fetch XMLHttpRequest WebSocket EventSource WebTransport importScripts Worker BroadcastChannel " +
        "indexedDB caches navigator FontFace postMessage setTimeout eval Function";
      const makers = FUNCTIONS.map((example) => example.constructor).filter((maker) => maker !== Object);
      post([...ways.split(" ").filter((name) => name in scope), ...makers.map(String)]);`;
    const left = await shared.page.evaluate((probe) => {
      const worker = new Worker(URL.createObjectURL(new Blob([probe], { type: "text/javascript" })));
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    }, probe);
    expect(left).toEqual([]);
  });
});

test.describe("C++", () => {
  const shared = sharedPage("cpp");
  const { report } = shared;

  test("takes GCC's dialect, only mentions an overflow, and gives each run a new instance", async () => {
    const source = `#include <bits/stdc++.h>
using namespace std;
#define int long long
int runs;
signed main() {
  register int cases; double half = 0.5; char narrow[] = {half};
  try { scanf("%I64d", &cases); } catch (const exception&) { return 1; }
  vector<int> one{cases}; random_shuffle(one.begin(), one.end());
  printf("%lld %.0Lf\\n", __gcd(10LL, 15LL) * ++runs, (long double)__lg(2048) + narrow[0] + (clock() < 0));
  system("pause");
  volatile int hash = LLONG_MAX; hash = hash * 31 + runs;
}`;
    const stderr = "solution.cpp:11: runtime error: signed integer overflow\n";
    expect(await report(source)).toMatchObject({ verdict: "passed", stderr });
    expect(await report(source)).toMatchObject({ verdict: "passed" });
  });

  test("ends each kind of failure in its own way, at her line", async () => {
    test.slow();
    // The first board's size picks the failure, so that one compile serves for all.
    const failures = [
      ["cells[n] = 1;", "crash", "An index is outside its array"],
      ["row[n] = 1;", "crash", "vector[] index out of bounds"],
      ["cout << cases / (cases - 1);", "crash", "divided by zero"],
      ["cout << n * (cases << 30);", "wrong-answer"],
      ["cout << *nowhere;", "crash", "null pointer"],
      ["cout << *(int*)(cases * -4);", "crash", "outside its memory"],
      ["((void (*)())(cases * 99999))();", "crash", "bad pointer"],
      ["abort();", "crash", "aborted"],
      ["thread([] {}).join();", "unsupported", "threads"],
      ["assert(n < 0);", "crash", "assert(n < 0) failed"],
      ["throw n;", "crash", "exception"],
      ["cout << row.at(n);", "crash", "exception"],
      ["for (;;) all.emplace_back(new char[1 << 26]);", "out-of-memory"],
      ["for (;;) cout << string(9999, 'x');", "endless-output"],
      ["for (;;) cerr << string(99999, 'x');", "endless-output"],
    ];
    const FIRST_SIZE = 12;
    const source = `#include <bits/stdc++.h>
using namespace std;
int cells[3], *nowhere; volatile int spins; vector<int> row(3); vector<char*> all;
int deep(int n) { return deep(n + 1) ^ deep(spins) * n; }
int main() { int cases, n; cin >> cases >> n;
  if (n == 40) return deep(0);
  if (n == 41) { cout << "5 11" << endl; cerr << "@angel 1 1 2\\n"; for (;;) {} }
${failures.map(([code], index) => `  if (n == ${FIRST_SIZE + index}) { ${code} }`).join("\n")}
}`;
    const on = (size) => report(source, { input: `1 ${size} 1 2 3 9 8 4 4 3` });
    expect(await on(40)).toMatchObject(ending("crash", 4, "stack"));
    const compiler = shared.page.workers().find((worker) => worker.url().endsWith("compiler-worker.js"));
    expect(await on(41)).toMatchObject({
      verdict: "time-out",
      line: 7,
      output: "5 11\n",
      stderr: expect.stringMatching(/^@angel 1 1 2\n/),
    });
    for (const [index, [code, verdict, words]] of failures.entries()) {
      expect(await on(FIRST_SIZE + index), code).toMatchObject(ending(verdict, 8 + index, words));
    }

    // Stop ends a hang's worker, which would otherwise run until its time is up.
    const runner = shared.page.workers().find((worker) => worker.url().endsWith("runner-worker.js"));
    const hang = { puzzle: "devils", rules: "", language: "cpp", source, input: "1 41 1 2 3 9 8 4 4 3" };
    await shared.page.evaluate((job) => ((window.events = []), window.tester.start(job)), hang);
    await shared.page.waitForFunction(() => window.events.at(-1)?.progress.label === "Running");
    await shared.page.evaluate(() => window.tester.stop());
    await expect.poll(() => shared.page.workers().includes(runner)).toBe(false);
    expect(shared.page.workers()).toContain(compiler);
  });

  test("points at a compile error, and takes the blame for what a judge would compile", async () => {
    const library = "#include <bits/stdc++.h>\n";
    for (const [source, expected] of [
      [`${library}int main() {\n  return count;\n}`, ending("compile-error", 3)],
      [`${library}int main() {\n  if (1) {\n}`, ending("compile-error", 4)],
      [`${library}#include <ext/rope>\n__gnu_cxx::crope text;`, ending("unsupported", 3, "no stand-in")],
      [library, ending("compile-error", null, "no function of 5 parameters")],
    ]) {
      expect(await report(source), source).toMatchObject(expected);
    }
  });
});

test("a browser without module workers is told so, and not to check its connection", async ({ page }) => {
  const site = await serve("dist");
  // Firefox before 114 ignores a worker's type.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
      }
    };
  });
  await page.goto(site.url);
  await loadTester(page);
  const { trouble } = (await eventsOf(page, { language: "python", source: "" })).at(-1);
  expect(trouble).toContain("module workers");
  site.close();
});
