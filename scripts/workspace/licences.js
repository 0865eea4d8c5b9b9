// The licences of all that loads on demand, as one text.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const TEXTS = "www/program/licences";
const CRATES = ["tree", "--locked", "--offline", "--target", "wasm32-unknown-unknown", "--no-default-features"].concat([
  "--features",
  "page",
  "--edges",
  "normal,no-proc-macro",
  "--prefix",
  "none",
  "--no-dedupe",
  "--format",
  "{p}: {l}",
]);

/** @param {string} title @param {string} text */
const section = (title, text) => `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`;

/** @param {string} title @param {string} path */
const quoting = (title, path) => section(title, readFileSync(path, "utf8"));

function crates() {
  // The first is Angelstep itself.
  const [, ...others] = execFileSync("cargo", CRATES, { encoding: "utf8" }).trim().split("\n");
  return [...new Set(others)].sort().join("\n");
}

/** @param {string} folder */
const ofPackage = (folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => quoting(`${folder.replace("node_modules/", "")}: ${name}`, join(folder, name)));

/** @param {string[]} bundled The paths of all the files in the bundles. */
export function licences(bundled) {
  const packages = new Set(bundled.flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const standard = readdirSync(TEXTS).filter((name) => name !== "runtimes.txt");
  return [
    quoting("The software in Angelstep's My program", join(TEXTS, "runtimes.txt")),
    section("The Rust crates that the tester is built with", crates()),
    ...[...packages].sort().flatMap(ofPackage),
    quoting("Apache-2.0", "LICENSE-APACHE"),
    ...standard.map((name) => quoting(basename(name, ".txt"), join(TEXTS, name))),
  ].join("\n\n");
}
