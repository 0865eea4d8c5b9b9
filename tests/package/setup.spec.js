// scripts/setup.sh on made-up machines: their tools only print a version, and makers' archives come
// from a server of the test's own.
import { expect, test } from "@playwright/test";
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { serve } from "../e2e/server.js";

const BINDGEN = readFileSync("Cargo.toml", "utf8").match(/^wasm-bindgen = "=(.*)"/m)[1];
const UTILITIES = "curl find grep gzip head ln mkdir rm sed sort tar".split(" ");
const VERSIONS = { trunk: "0.21.14", "wasm-bindgen": BINDGEN, "wasm-opt": "123", "wasm-pack": "0.14.0", node: "22.0" };
const OTHER_TOOLS = { cc: "12.2", npm: "10.0" };

const place = (...path) => test.info().outputPath(...path);
const printing = (version) => `echo "version ${version}"`;

function program(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

function archive(tool, version = VERSIONS[tool]) {
  program(place("archive", tool, "bin", tool), printing(version));
  return execFileSync("tar", ["-czf", "-", "-C", place("archive"), tool]);
}

/** A machine with Rust and every tool, but for `changes`: another version, or null for none. */
function machine(changes, system) {
  for (const [tool, version] of Object.entries({ ...OTHER_TOOLS, ...VERSIONS, ...changes })) {
    if (version && tool !== "rustc") program(place("bin", tool), printing(version));
  }
  mkdirSync(place("lib/rustlib/wasm32-unknown-unknown"), { recursive: true });
  program(place("bin/rustc"), `[ "$1" = --print ] && echo "${place()}" || ${printing(changes.rustc ?? "1.100.0")}`);
  program(place("bin/uname"), `echo ${system}`);
  program(place("built/trunk"), printing(VERSIONS.trunk));
  program(
    place("bin/cargo"),
    `case $* in install*trunk@*) mkdir -p "$TOOLS/bin" && ln -sf "${place("built/trunk")}" "$TOOLS/bin/" ;; esac`,
  );
  for (const name of UTILITIES) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), place("bin", name));
  }
}

/** `offer` gives the archive for a path, or nothing. */
async function setUp(goal, changes, offer = () => undefined, system = "Linux x86_64") {
  machine(changes, system);
  const mirror = await serve(place());
  const asked = [];
  mirror.quirk = (path, response) => {
    asked.push(path.split("/").pop());
    const bytes = offer(path);
    return bytes && response.end(bytes);
  };
  const env = {
    PATH: `${place("tools/bin")}:${place("bin")}`,
    TOOLS: place("tools"),
    ANGELSTEP_MIRROR: new URL(mirror.url).origin,
  };
  const outcome = await new Promise((done) =>
    execFile("scripts/setup.sh", [goal], { env }, (error, _, said) => done({ status: error?.code ?? 0, said })),
  );
  mirror.close();
  return { ...outcome, asked };
}

const installed = (tool) => execFileSync(place("tools/bin", tool), { encoding: "utf8" }).trim().split(" ").pop();

test("the page is served without wasm-opt, wasm-pack or Node", async () => {
  const lacking = { "wasm-opt": null, "wasm-pack": null, node: null, npm: null };
  expect(await setUp("serve", lacking)).toEqual({ status: 0, said: "", asked: [] });
});

test("the oldest versions that work are kept", async () => {
  const oldest = { rustc: "1.95.0", "wasm-opt": "117", node: "20.19.0" };
  expect(await setUp("pack", oldest)).toEqual({ status: 0, said: "", asked: [] });
  expect(existsSync(place("tools"))).toBe(false);
});

for (const [goal, tool, version] of [
  ["build", "wasm-opt", "116"],
  ["build", "wasm-opt", "99"],
  ["serve", "trunk", "0.21.2"],
  ["serve", "wasm-bindgen", "0.2.999"],
  ["pack", "wasm-pack", "0.9.1"],
  ["pack", "node", "18.20.4"],
]) {
  test(`${tool} ${version} gives way to the maker's build`, async () => {
    const { status, said } = await setUp(goal, { [tool]: version }, () => archive(tool));
    expect(said).toContain(`${tool} is version ${version}`);
    expect(said).not.toContain("building");
    expect([status, installed(tool)]).toEqual([0, VERSIONS[tool]]);
  });
}

test("a Mac asks for a Mac's archive", async () => {
  const { asked } = await setUp("serve", { trunk: null }, () => archive("trunk"), "Darwin arm64");
  expect(asked).toEqual(["trunk-aarch64-apple-darwin.tar.gz"]);
});

for (const [fault, offer] of Object.entries({
  "is missing": () => undefined,
  "is cut short": () => archive("trunk").subarray(0, 40),
  "holds something else": () => archive("node"),
  "holds another version": () => archive("trunk", "0.1.0"),
})) {
  test(`a tool is built if its archive ${fault}`, async () => {
    const { status, said } = await setUp("serve", { trunk: null }, offer);
    expect(said).toContain("building trunk");
    expect([status, installed("trunk")]).toEqual([0, VERSIONS.trunk]);
  });
}

for (const [goal, changes, advice] of [
  ["serve", { rustc: "1.85.0" }, "Please install Rust 1.95 or later"],
  ["serve", { cc: null }, "Please install a C compiler"],
  ["build", { "wasm-opt": "108", npm: null }, "Please install Binaryen 117 or later"],
  ["pack", { node: "18.20.4" }, "Please install Node.js 20.19 or later"],
]) {
  test(`with no source left it says: ${advice}`, async () => {
    expect(await setUp(goal, changes)).toMatchObject({ status: 1, said: expect.stringContaining(advice) });
  });
}
