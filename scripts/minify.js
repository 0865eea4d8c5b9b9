// minify.js FILE...: minifies style sheets, scripts, and the wasm that those scripts load.
// Trunk's own minifier would write media queries that the oldest supported browsers cannot read.
import { transform } from "esbuild";
import { readFile, writeFile } from "node:fs/promises";
import { extname } from "node:path";

/** The oldest supported browsers, and for start.js those that it must tell that they are too old. */
const OPTIONS = { minify: true, target: ["chrome99", "firefox112", "safari16.4", "es2020"] };
/** wasm-bindgen ends the name of each of the wasm's imports with a hash, which does not compress. */
const IMPORT_NAME = /__wbg_\w+_[\da-f]{16}/g;

/** @type {string[]} */
const importNames = [];

/** A number, padded to the same length so that nothing in the wasm moves. @param {string} name */
function numbered(name) {
  if (!importNames.includes(name)) importNames.push(name);
  return `$${importNames.indexOf(name).toString(36)}`.padEnd(name.length, "_");
}

/** @type {Record<string, (bytes: Buffer) => Promise<string | Buffer>>} */
const MINIFIERS = {
  ".css": async (bytes) => (await transform(bytes, { ...OPTIONS, loader: "css" })).code,
  async ".js"(bytes) {
    const script = bytes.toString().replace(IMPORT_NAME, numbered);
    return (await transform(script, { ...OPTIONS, format: /^export /m.test(script) ? "esm" : "iife" })).code;
  },
  // Latin-1 keeps every other byte as it is.
  ".wasm": async (bytes) => Buffer.from(bytes.toString("latin1").replace(IMPORT_NAME, numbered), "latin1"),
};

for (const file of process.argv.slice(2)) await writeFile(file, await MINIFIERS[extname(file)](await readFile(file)));
