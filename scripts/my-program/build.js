// build.js SITE BINDINGS: puts My program into the site's on-demand/, and tells its page where that is.
// BINDINGS is the folder in which wasm-bindgen has left the tester.
import { build } from "esbuild";
import { appendFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { clangPatch } from "./clang-patch.js";
import { fingerprint } from "./fingerprint.js";
import { licences } from "./licences.js";
import { addPack, LANGUAGES } from "./packs.js";

const [site, bindings] = process.argv.slice(2);
const onDemand = join(site, "on-demand");

const languages = process.env.ANGELSTEP_LANGUAGES?.match(/[^\s,]+/g) ?? LANGUAGES;
/** @type {Record<string, unknown>} */
const packs = {};
for (const language of languages) {
  if (!LANGUAGES.includes(language)) throw new Error(`ANGELSTEP_LANGUAGES takes ${LANGUAGES.join(", ")} or none.`);
  packs[language] = await addPack(language, onDemand);
}

const { outputFiles, metafile } = await build({
  entryPoints: {
    program: "www/program/program.js",
    "tester-worker": "www/program/tester-worker.js",
    "python-worker": "www/program/python/worker.js",
    "cpp-compiler-worker": "www/program/cpp/compiler-worker.js",
    "cpp-recorder-worker": "www/program/cpp/recorder-worker.js",
    "cpp-runner-worker": "www/program/cpp/runner-worker.js",
  },
  alias: { "tester-wasm": resolve(bindings, "tester.js") },
  define: { PACKS: JSON.stringify(packs) },
  plugins: [clangPatch],
  loader: { ".py": "text" },
  // The runtimes import these only under Node.js.
  external: ["node:*", "ws"],
  // No worker may keep a way to load code from an address that a program names.
  supported: { "dynamic-import": false },
  logOverride: { "direct-eval": "silent" },
  // The licences are found by the packages' paths, even where node_modules is a link.
  preserveSymlinks: true,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  outdir: site,
  write: false,
  metafile: true,
});
const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
files.set("tester.wasm", await readFile(join(bindings, "tester_bg.wasm")));
await appendFile(join(site, "licences.txt"), `\n\n${licences(Object.keys(metafile.inputs))}`);

const folder = fingerprint([...files.values()]);
await mkdir(join(onDemand, folder), { recursive: true });
for (const [name, contents] of files) await writeFile(join(onDemand, folder, name), contents);

const page = join(site, "index.html");
const meta = `<meta name="my-program" content="on-demand/${folder}/program.js" />`;
await writeFile(page, (await readFile(page, "utf8")).replace("</head>", `${meta}</head>`));
