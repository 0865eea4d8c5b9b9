// The licences of My program's editor and runtimes, as one text. The tester's crates are in LICENSE-THIRD-PARTY.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const TEXTS = "www/program/licences";

/** @param {string} title @param {string} text */
const section = (title, text) => `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`;

/** @param {string} title @param {string} path */
const quoting = (title, path) => section(title, readFileSync(path, "utf8"));

/** The site's licences already have the text of Apache-2.0. @param {string} folder */
const ofPackage = (folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e(?!-apache)/i.test(name))
    .map((name) => quoting(`${folder.replace("node_modules/", "")}: ${name}`, join(folder, name)));

/** @param {string[]} bundled The paths of all the files in the bundles. */
export function licences(bundled) {
  const packages = new Set(bundled.flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const standard = readdirSync(TEXTS).filter((name) => name !== "runtimes.txt");
  return [
    quoting("The software in Angelstep's My program", join(TEXTS, "runtimes.txt")),
    ...[...packages].sort().flatMap(ofPackage),
    ...standard.map((name) => quoting(basename(name, ".txt"), join(TEXTS, name))),
  ].join("\n\n");
}
