// What the recorder sees of real C++. Each source costs two compiles, so a source often serves several checks.
import { expect, test } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { record } from "./recorded.js";
import { sharedPage } from "./shared-page.js";

const LIBRARY = "#include <bits/stdc++.h>\nusing namespace std;";

test.describe("C++'s recorder", () => {
  const shared = sharedPage("cpp");
  const recorded = (source, job) => record(shared, "cpp", source, job);

  test("has the lines and the numbers that the program prints itself", async () => {
    const { report, all } = await recorded(`#include <stdio.h>
#define TELL printf("%d %d %d ", __LINE__, n, total)
int total;
int halved(int n) {
  total += n, TELL;
  return n / 2;
}
int main() {
  int n;
  scanf("%*d %d", &n), TELL;
  while (n > 1) {
    if (n % 2) {
      n = 3 * n + 1, TELL;
    } else {
      n = halved(n);
      TELL;
    }
  }
}`);
    const views = await all();
    const printing = views.filter(({ printed }, index) => printed !== (views[index - 1]?.printed ?? ""));
    expect(printing.map(({ line, values }) => `${line} ${values.n} ${values.total} `).join("")).toBe(report.output);
    const lines = views.map(({ line }) => line);
    expect(lines.slice(0, 9)).toEqual([8, 10, 11, 12, 15, 4, 5, 6, 15]);
    expect(lines.slice(-4)).toEqual([6, 15, 16, 11]);
    expect(views[0].values).toEqual({ total: "0" });
    expect(views[5].calls).toBe("In halved, called from line 15 in main.");
  });

  test("reads the library's containers as the library does", async () => {
    const { report, last } = await recorded(await readFile("tests/e2e/programs/values.cpp", "utf8"));
    const printed = report.output.trim().split("\n");
    expect(Object.entries(last.values).map((variable) => variable.join(" "))).toEqual(printed);
  });

  test("follows each variable from its first value to the end of its block", async () => {
    const { all, last } = await recorded(`${LIBRARY}
enum Heading { UP, DOWN }; int table[1005][1005]; char rows[2][9];
struct Node { Heading heading; Node* next; Node(Node* next) : next(next) {
  heading = DOWN; } };
vector<int> doubled(const int cells[], Node node) {
  static int calls; vector<int> result;
  result = {2 * cells[1], node.heading * ++calls};
  return result;
}
int main() {
  int n, later; char start[4]; fread(start, 1, 4, stdin); sscanf(start, "%d", &n);
  for (int i = 0; i < 2; i++) {
    string word; int fresh;
    fresh = 0;
  }
  for (int i = 7; i < 8; i++) table[2][i] = 4;
  int cells[n + 1]; cells[1] = 3;
  Node first(nullptr), *second = new Node(&first);
  auto twice = doubled(cells, first);
  sort(twice.begin(), twice.end(), [](int one, int other) { return one < other; });
  function<int(int)> depth = [&](int u) {
    return u ? depth(u - 1) : n;
  };
  queue<int> waiting; waiting.push(depth(1)); priority_queue<int> heap; heap.push(1); heap.push(9);
  bitset<2> bits(2); complex<double> z(1, 2); array<int, 1> one{8}; strcpy(rows[1], "ab");
  first.next = &first; struct Ring { int id; Ring& next; } ring{1, ring};
  if (n == 0)
    later = 1;
}`);
    const views = await all();
    const at = (line) => views.filter((view) => view.line === line);
    const locals = ({ values }) => Object.keys(values).filter((name) => !["table", "rows", "start"].includes(name));
    const notes = Object.fromEntries(views.flatMap(({ notes }) => notes));

    expect([at(14), at(15)].flat().map(locals).map(String)).toEqual([
      "n,i,word",
      "n,i,word",
      "n,i,word,fresh",
      "n,i,word,fresh",
    ]);
    expect([at(17)[0].values.i, notes[17]]).toEqual(["8", "i = 8, table[2][7] = 4"]);
    expect(at(18).map(({ values }) => [values.i, values.cells])).toEqual([[undefined, "[?, 3]"]]);
    expect(at(4).at(-1).values.this).toBe("{heading: ?, next: {heading: DOWN, next: nullptr}}");
    expect(locals(at(6)[0])).toEqual(["calls", "cells", "node"]);
    expect(at(9)[0].values).toMatchObject({ calls: "1", result: "[6, 1]", node: "{heading: DOWN, next: nullptr}" });
    expect(at(21).map(({ values }) => values.twice)).toEqual(["[1, 6]"]);
    expect(at(23).at(-1)).toMatchObject({
      calls: expect.stringMatching(/^In depth, .*line 23.*line 25/),
      values: { u: "0", n: "1" },
    });
    expect(last.values).toMatchObject({
      twice: "[1, 6]",
      depth: "<function>",
      waiting: "[1]",
      heap: "[9, 1]",
      bits: "[false, true]",
      z: "(1.0, 2.0)",
      one: "[8]",
      rows: '["", "ab"]',
      "first.next": expect.stringMatching(/^{heading: DOWN, next: {heading: DOWN, next: .*…/),
      "ring.next": expect.stringMatching(/^{id: 1, next: {id: 1, next: .*…/),
      start: '"1\\n12"',
    });
    expect(last.values.later).toBeUndefined();
    expect(last).toMatchObject({ line: 28, unvisited_lines: [29], ending: "The program ends here." });
  });

  test("shows only her lines of a program that is just its function", async () => {
    const source = `${LIBRARY}\nusing Cell = pair<int, int>;
Cell solve(int n, Cell angel, Cell ogre, Cell xill, Cell zahhak) {\n  return {5, angel.second};\n}`;
    const { report, all, last } = await recorded(source);
    expect(report.verdict).toBe("passed");
    expect((await all()).map(({ line }) => line)).toEqual([4, 5]);
    expect(last).toMatchObject({ printed: "5 11\n", values: { n: "12", angel: "(12, 11)" } });
  });

  // The board's size picks the failure, so that one source serves for all.
  const FAILING = `${LIBRARY}
int cells[3], huge[4000][4000]; volatile int spins;
int down(int n) { return down(n + 1) ^ down(spins) * n; }
int main() { int cases, n; cin >> cases >> n; vector<int> row(3);
  if (n == 12) { cases = 5; cells[n] = 1; }
  if (n == 13) { cases = 5; row[n] = 1; }
  if (n == 14) return down(0);
  while (n == 15) {
    cout << string(9999, 'x');
  }
  for (memset(huge, -1, sizeof huge); spins != 99;) {
    for (int i = 0; i < n; i++)
      spins = spins ^ i;
  }
}`;
  const failing = (size) => recorded(FAILING, { input: `1 ${size} 1 2 3 9 8 4 4 3` });

  test("ends a crash on the line that the report names, with what that line has done", async () => {
    for (const [size, line, cause] of [
      [12, 6, "An index is outside its array"],
      [13, 7, "The library stopped it"],
    ]) {
      const { report, last } = await failing(size);
      expect([report.line, last.line, last.values.cases]).toEqual([line, line, "5"]);
      expect(last.ending).toContain(`crashes here. ${cause}`);
    }
  });

  for (const [name, size, expected, ending] of [
    ["an endless recursion", 14, { verdict: "crash" }, "Its stack overflowed"],
    ["endless output", 15, { verdict: "endless-output" }, "The recording stops here"],
    ["a hang", 16, { verdict: "time-out", line: 12 }, "The recording stops here"],
  ]) {
    test(`keeps the start of ${name}, and says why it ends`, async () => {
      const { report, lastPosition, last } = await failing(size);
      expect(report).toMatchObject(expected);
      expect(lastPosition).toBeGreaterThan(1000);
      expect(last.ending).toContain(ending);
    });
  }
});
