// The npm package as a user gets it: its tarball, installed in an empty folder.
import { expect, test } from "@playwright/test";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { cases } from "../e2e/fixtures.js";
import { serve } from "../e2e/server.js";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "angelstep-user-")));
const run = (command, ...rest) => execFileSync(command, rest, { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
const write = (name, text) => writeFileSync(join(folder, name), text);
const manual = readFileSync("docs/api.md", "utf8");
const [manualsExample, initExample] = Array.from(manual.matchAll(/```js\n(.*?)```/gs), (block) => block[1]);
const MANUALS_OUTPUT = ["3", "6 join", "0", "1", "2", "3", "4", "4"];

async function expectLog(page, url, lines) {
  const logged = [];
  page.on("console", (message) => message.type() === "log" && logged.push(message.text().trim()));
  page.on("pageerror", (error) => logged.push(error.message));
  await page.goto(url);
  await expect.poll(() => logged).toEqual(lines);
}

async function expectLogOfSite(page, root, lines) {
  const site = await serve(root, { policy: "" });
  await expectLog(page, site.url, lines).finally(site.close);
}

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
  await expectLogOfSite(page, folder, MANUALS_OUTPUT);
});

for (const [entry, example, output] of [
  ["angelstep", manualsExample, MANUALS_OUTPUT],
  ["angelstep/init", initExample, ["3"]],
]) {
  const project = () => {
    write("example.js", example);
    write("index.html", '<script type="module" src="example.js"></script>');
    return { root: folder, configFile: false, logLevel: "error" };
  };

  test(`${entry} runs on Vite's development server`, async ({ page }) => {
    // An earlier build in this process leaves the variable at "production".
    process.env.NODE_ENV = "development";
    const server = await vite.createServer({ ...project(), server: { host: "127.0.0.1", port: 0 } });
    await server.listen();
    await expectLog(page, server.resolvedUrls.local[0], output).finally(() => server.close());
  });

  test(`${entry} runs in Vite's build, with the wasm as a file`, async ({ page }) => {
    process.env.NODE_ENV = "production";
    await vite.build({ ...project(), base: "./" });
    expect(readdirSync(join(folder, "dist/assets"))).toContainEqual(expect.stringMatching(/\.wasm$/));
    await expectLogOfSite(page, join(folder, "dist"), output);
  });
}

test("angelstep/init runs in a bundle that has no top-level await", async ({ page }) => {
  write("example.js", initExample.replace("?url", ""));
  write("index.html", '<script src="bundle.js"></script>');
  await esbuild.build({
    absWorkingDir: folder,
    entryPoints: ["example.js"],
    outfile: "bundle.js",
    bundle: true,
    loader: { ".wasm": "file" },
    logLevel: "error",
  });
  await expectLogOfSite(page, folder, ["3"]);
});

test("Node finds angelstep/init, the wasm file and the manifest", () => {
  write(
    "example.js",
    `import { readFileSync } from "node:fs";
    import init, { solve } from "angelstep/init";
    const read = (name) => readFileSync(new URL(import.meta.resolve(name)));
    await init();
    const isWasm = WebAssembly.validate(read("angelstep/angelstep_bg.wasm"));
    const { name } = JSON.parse(read("angelstep/package.json"));
    console.log(JSON.stringify([solve("hamelin", "0 0 SSRRR 2 3 -** -**").trim(), isWasm, name]));`,
  );
  expect(JSON.parse(run("node", "example.js"))).toEqual(["3", true, "angelstep"]);
});

test("it carries the notices of the crates in it", () => {
  const shipped = readFileSync(join(folder, "node_modules/angelstep/LICENSE-THIRD-PARTY"), "utf8");
  expect(shipped).toBe(readFileSync("LICENSE-THIRD-PARTY", "utf8"));
});

test("real frames and verdicts have exactly the declared types", async () => {
  const inputs = (await cases("mistakes")).map(({ puzzle, input, rule }) => [puzzle, input, rule]);
  for (const puzzle of ["devils", "hamelin", "angel-demon"]) {
    inputs.push(...(await cases(puzzle)).slice(0, 12).map(({ input }) => [puzzle, input]));
  }
  for (const method of ["story", "max-flow", "min-cost-flow"]) {
    inputs.push(["angel-demon", "NYYNNN YNNYYN YNNYNN NYYNNY NYNNNY NNNYYN 2 2", null, method]);
  }
  write(
    "samples.js",
    `import { Simulation } from "angelstep";
    for (const [puzzle, text, rules, method] of ${JSON.stringify(inputs)}) {
      const run = new Simulation(puzzle, text, { rules, method });
      console.log(\`(\${JSON.stringify([...run])}) satisfies Frame<"\${puzzle}", \${JSON.stringify(method)}>[];\`);
      console.log(\`(\${JSON.stringify(run.verdict)}) satisfies Verdict<"\${puzzle}">;\`);
    }`,
  );
  write(
    "check.ts",
    `import { type Frame, type Verdict, Simulation, solve } from "angelstep";
    import init from "angelstep/init";
    init({ module_or_path: "a.wasm" }) satisfies Promise<unknown>;
    for (const frame of new Simulation("hamelin", "")) frame.followers satisfies number;
    // @ts-expect-error: that is a field of another puzzle's frames
    new Simulation("devils", "").frame(0).followers;
    for (const frame of new Simulation("angel-demon", "", { method: "max-flow" })) frame.queue satisfies number[];
    new Simulation("angel-demon", "", { case: 1 }).frame(0).spent satisfies number;
    new Simulation("devils", "") satisfies Simulation;
    // @ts-expect-error: that is a method of another puzzle
    new Simulation("devils", "", { method: "max-flow" });
    // @ts-expect-error: there is no such puzzle
    solve("snake", "");
    ${run("node", "samples.js")}`,
  );
  const tsc = [resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  expect(run(...tsc, "check.ts")).toBe("");
});
