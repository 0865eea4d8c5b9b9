// Puts My program into on-demand/ of the site in the folder that is named, and tells its page where it is.
import { build } from "esbuild";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fingerprint } from "./fingerprint.js";

const [site] = process.argv.slice(2);

const { outputFiles } = await build({
  entryPoints: { program: "www/program/program.js" },
  define: { PACKS: JSON.stringify({}) },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  outdir: site,
  write: false,
});
const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));

const folder = `on-demand/${fingerprint([...files.values()])}`;
await mkdir(join(site, folder), { recursive: true });
for (const [name, contents] of files) await writeFile(join(site, folder, name), contents);

const page = join(site, "index.html");
const meta = `<meta name="my-program" content="${folder}/program.js" />`;
await writeFile(page, (await readFile(page, "utf8")).replace("</head>", `${meta}</head>`));
