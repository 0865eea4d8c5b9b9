// The npm package as a user gets it: its tarball, installed in an empty folder.
import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { cases } from "../e2e/fixtures.js";
import { serve } from "../e2e/server.js";

const folder = mkdtempSync(join(tmpdir(), "angelstep-user-"));
const run = (command, ...rest) => execFileSync(command, rest, { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
const write = (name, text) => writeFileSync(join(folder, name), text);
const manualsExample = readFileSync("docs/api.md", "utf8").match(/```js\n(.*?)```/s)[1];
const MANUALS_OUTPUT = ["3", "6 join", "0", "1", "2", "3", "4", "4"];

test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  write("package.json", '{ "type": "module" }');
  run(
    "npm",
    "install",
    "--offline",
    "--no-audit",
    resolve(
      "pkg",
      readdirSync("pkg").find((name) => name.endsWith(".tgz")),
    ),
  );
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the manual's example runs in Node", () => {
  write("example.js", manualsExample);
  expect(run("env", "FORCE_COLOR=0", "node", "example.js").split("\n").filter(Boolean)).toEqual(MANUALS_OUTPUT);
});

test("the manual's example runs in a browser page", async ({ page }) => {
  const imports = { angelstep: "./node_modules/angelstep/browser.js" };
  write(
    "index.html",
    `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${manualsExample}</script>`,
  );
  const [site, logged] = [await serve(folder, { policy: "" }), []];
  page.on("console", (message) => message.type() === "log" && logged.push(message.text().trim()));
  await page.goto(site.url);
  await expect.poll(() => logged).toEqual(MANUALS_OUTPUT);
  site.close();
});

test("real frames and verdicts have exactly the declared types", async () => {
  const inputs = (await cases("mistakes")).map(({ puzzle, input, rule }) => [puzzle, input, rule]);
  for (const puzzle of ["devils", "hamelin", "angel-demon"]) {
    inputs.push(...(await cases(puzzle)).slice(0, 12).map(({ input }) => [puzzle, input]));
  }
  inputs.push(["angel-demon", "NYYNNN YNNYYN YNNYNN NYYNNY NYNNNY NNNYYN 2 2"]);
  write(
    "samples.js",
    `import { Simulation } from "angelstep";
    for (const [puzzle, text, rules] of ${JSON.stringify(inputs)}) {
      const run = new Simulation(puzzle, text, { rules });
      console.log(\`(\${JSON.stringify([...run])}) satisfies Frame<"\${puzzle}">[];\`);
      console.log(\`(\${JSON.stringify(run.verdict)}) satisfies Verdict<"\${puzzle}">;\`);
    }`,
  );
  write(
    "check.ts",
    `import { type Frame, type Verdict, Simulation, solve } from "angelstep";
    for (const frame of new Simulation("hamelin", "")) frame.followers satisfies number;
    // @ts-expect-error: that is a field of another puzzle's frames
    new Simulation("devils", "").frame(0).followers;
    // @ts-expect-error: there is no such puzzle
    solve("snake", "");
    ${run("node", "samples.js")}`,
  );
  const tsc = [resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  expect(run(...tsc, "check.ts")).toBe("");
});
