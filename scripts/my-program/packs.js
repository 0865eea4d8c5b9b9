// Each language's large files. They take a minute to make, so they are kept with the tools, for every clone.
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { asTree, inIncludeFolder, PATCHED, PRECOMPILE, PRECOMPILED } from "../../www/program/cpp/commands.js";
import { importPatchedClang } from "./clang-patch.js";
import { fingerprint } from "./fingerprint.js";
import { patchedHeaders } from "./library-patches.js";

const CACHE = join(process.env.TOOLS ?? join(homedir(), ".cache/angelstep"), "packs");
const zip = promisify(gzip);

/** All that the precompiled header is made of, besides the package's own headers. */
const patched = patchedHeaders();
export const headers = { ...patched };
for (const name of ["bits/stdc++.h", "bits/gcc_functions.h"]) {
  headers[name] = await readFile(join("src/runners/languages/include", name), "utf8");
}

async function precompiledHeader() {
  const { runClang, runLLVM } = await importPatchedClang();
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const made = await runClang(PRECOMPILE, asTree(inIncludeFolder(headers)), { decodeASCII: false });
  return /** @type {Uint8Array} */ (made?.[PRECOMPILED]);
}

/** @typedef {Record<string, () => Promise<string | Uint8Array>>} Makers */

/** @param {string} folder @param {string[]} names @returns {Makers} */
const copies = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, () => readFile(join("node_modules", folder, name))]));

/** `inputs` is all that the files depend on, besides the package.
 * @type {Record<string, { package: string, inputs: string[], files: Makers }>} */
const RECIPES = {
  python: { package: "pyodide", inputs: [], files: copies("pyodide", ["pyodide.asm.wasm", "python_stdlib.zip"]) },
  cpp: {
    package: "@yowasp/clang",
    inputs: [...Object.values(headers), ...PRECOMPILE],
    files: {
      ...copies("@yowasp/clang/gen", ["llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)]),
      [PATCHED]: async () => JSON.stringify(patched),
      [PRECOMPILED]: precompiledHeader,
    },
  },
};

export const LANGUAGES = Object.keys(RECIPES);

/** Not .gz, which some hosts would have the browser unzip. @param {string} name */
const storedName = (name) => `${basename(name).replaceAll("+", "x")}.bin`;

/** Gives the folder in the cache, which is there either whole or not at all. @param {string} language */
async function cached(language) {
  const recipe = RECIPES[language];
  const manifest = await readFile(join("node_modules", recipe.package, "package.json"));
  const folder = join(CACHE, fingerprint([manifest, ...recipe.inputs, ...Object.keys(recipe.files)]));
  if (existsSync(folder)) return folder;
  console.error(`Packing ${recipe.package} into ${folder}. This is done once, and can take a minute.`);
  const zipping = Object.entries(recipe.files).map(async ([name, make]) => ({ name, zipped: await zip(await make()) }));
  const files = await Promise.all(zipping);
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  for (const { name, zipped } of files) await writeFile(join(draft, storedName(name)), zipped);
  // Another build may have been quicker.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}

/** Copies a language's files into a folder of their own, which keeps its name from release to release.
 * @param {string} language @param {string} onDemand */
export async function addPack(language, onDemand) {
  const from = await cached(language);
  const folder = basename(from);
  await mkdir(join(onDemand, folder), { recursive: true });
  for (const name of await readdir(from)) await cp(join(from, name), join(onDemand, folder, name));
  const entries = Object.keys(RECIPES[language].files).map(async (name) => {
    const { size } = await stat(join(from, storedName(name)));
    return [name, { url: `../${folder}/${storedName(name)}`, bytes: size }];
  });
  return Object.fromEntries(await Promise.all(entries));
}
