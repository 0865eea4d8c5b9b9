// What the recorder sees of real Python.
import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { record } from "./recorded.js";
import { INPUT, sharedPage } from "./shared-page.js";

/** Prints each line that native Python starts, with a full copy of the variables from before it. */
const COPYING_TRACER = `
import json, sys
def trace(frame, event, _):
    if frame.f_code.co_filename != "her.py":
        return None
    if event == "line":
        numbers = {name: str(value) for name, value in frame.f_locals.items() if type(value) is int}
        print(json.dumps([frame.f_lineno, numbers]), file=sys.__stderr__)
    return trace
program = compile(sys.argv[1], "her.py", "exec")
sys.settrace(trace)
exec(program, {})
`;

test.describe("Python's recorder", () => {
  const shared = sharedPage("python");
  const recorded = (source, job) => record(shared, "python", source, job);

  test("has the lines and the numbers that native Python has", async () => {
    const source = [
      "n = int(input()) + int(input())",
      "total = 0",
      "while n > 1:",
      "    if n % 2:",
      "        n = 3 * n + 1",
      "    else:",
      "        n //= 2",
      "    total += n",
      "print(total)",
    ].join("\n");
    const { stderr } = spawnSync("python3", ["-c", COPYING_TRACER, source], { input: INPUT, encoding: "utf8" });
    const native = stderr.trim().split("\n").map(JSON.parse);
    const views = await (await recorded(source)).all();
    expect(views.map(({ line }) => line)).toEqual(native.map(([line]) => line));
    expect(views.slice(0, -1).map(({ values }) => values)).toEqual(native.slice(1).map(([, values]) => values));
    expect(views.slice(-2).map(({ printed }) => printed)).toEqual(["", "106\n"]);
  });

  test("follows changes inside containers and objects, through any name", async () => {
    const { all, last } = await recorded(
      [
        "import sys, queue; from collections import deque, defaultdict",
        "class Piece:",
        "    __slots__ = ('cell',)",
        "    def __repr__(self): raise SystemExit(3)",
        "grid = [[0] * 3 for _ in range(2)]",
        "row = grid[1]",
        "row[2] = 7",
        "grid[0] = [0, 0, 0]",
        "grid[0][0] = False",
        "line = deque([(1, 2)]); piece = Piece(); seen = defaultdict(set); waiting = queue.Queue()",
        "line.append((3, 4)); line.popleft()",
        "piece.cell = 1j",
        "seen['<b>'].add(2 ** 70)",
        "waiting.put(None)",
        "loop = [row]; loop[0] = loop; large = [0] * 10 ** 7",
        "del row",
      ].join("\n"),
    );
    const notes = Object.fromEntries((await all()).flatMap(({ notes }) => notes));
    expect(notes).toMatchObject({
      7: "grid[1][2] = 7, row[2] = 7",
      9: "grid[0][0] = false",
      11: "line[0] = (3, 4)",
      12: "piece = {cell: {real: 0.0, imag: 1.0}}",
      13: 'seen = {"<b>": {1180591620717411303424}}',
      14: "waiting = [None]",
    });
    expect(Object.keys(last.values)).toEqual(["grid", "line", "piece", "seen", "waiting", "loop", "large"]);
    expect(last.values.grid).toBe("F 0 0\n0 0 7");
    expect(last.values.large).toMatch(/^\[0, 0, .* … 9,999,9\d\d more]$/);
    expect(last.ending).toBe("The program ends here.");
  });

  test("ends a crash on its line, and knows the lines that never ran", async () => {
    const source = "def pick(cells):\n    if not cells:\n        return 0\n    return cells[5]\npick([input()])\nx = 1";
    const { report, last } = await recorded(source);
    expect([report.verdict, report.line]).toEqual(["crash", 4]);
    expect(last).toMatchObject({ line: 4, calls: "In pick, called from line 5.", unvisited_lines: [3, 6] });
    expect(last.ending).toContain("crashes here. IndexError");
  });

  test("shows only her lines of a program that is just its function", async () => {
    const source = "def solve(n, angel, ogre, xill, zahhak):\n    return [5, angel[1]]\n";
    const { report, all, last } = await recorded(source);
    expect(report.verdict).toBe("passed");
    expect((await all()).map(({ line }) => line)).toEqual([1, 1, 2]);
    expect(last).toMatchObject({ printed: "5 11\n", values: { n: "12", angel: "[12, 11]" } });
  });

  test("gives the solutions the verdicts that they have without it", async () => {
    const jobs = {
      "devils/walk.py": { puzzle: "devils", input: INPUT },
      "hamelin/queue.py": { puzzle: "hamelin", input: "0 0 SSRRR 2 3 -** -**" },
      "angel-demon/max-flow.py": { puzzle: "angel-demon", input: "NYYN YNNY YNNY NYYN 2 2" },
    };
    for (const [file, job] of Object.entries(jobs)) {
      const { report, last } = await recorded(await readFile(`solutions/${file}`, "utf8"), job);
      expect([report.verdict, last.ending]).toEqual(["passed", "The program ends here."]);
      expect(last.printed).toBe(report.output);
    }
  });

  for (const [name, source, verdict, ending] of [
    ["a hang", "n = 0\nwhile True:\n    n += 1", "time-out", "The recording stops here"],
    ["endless output", "while True:\n    print('x' * 9999)", "endless-output", "The recording stops here"],
    ["an endless recursion", "def down(n):\n    return down(n + 1)\ndown(0)", "crash", "RecursionError"],
  ]) {
    test(`keeps the start of ${name}, and says why it ends`, async () => {
      const { report, lastPosition, last } = await recorded(source);
      expect(report.verdict).toBe(verdict);
      expect(lastPosition).toBeGreaterThan(1000);
      expect(last.ending).toContain(ending);
    });
  }
});
