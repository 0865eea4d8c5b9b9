// Runs benches/ratios natively and in Chromium, and prints its two tables.
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { launchOptions } from "../tests/e2e/chromium.js";
import { serve } from "../tests/e2e/server.js";

const [nativeProgram, wasmFolder] = process.argv.slice(2);

/** @param {string[]} lines */
const parse = (lines) =>
  lines
    .map((line) => line.split("\t"))
    .map(([beside, name, ours, theirs]) => ({ beside, name, ours: +ours, theirs: +theirs }));

/** @param {number} value */
const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} nanoseconds */
function time(nanoseconds) {
  const power = Math.min(2, Math.floor(Math.log10(nanoseconds) / 3));
  return `${figure(nanoseconds / 1000 ** power)} ${["ns", "µs", "ms"][power]}`;
}

const native = parse(execFileSync(nativeProgram, { encoding: "utf8" }).trim().split("\n"));

const site = await serve(wasmFolder);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
/** @type {string[]} */
const logged = [];
page.on("console", (message) => message.type() === "log" && logged.push(message.text()));
await page.goto(site.url);
await page.evaluate(async (url) => void (await (await import(url)).default()), `${site.url}ratios.js`);
const wasm = parse(logged);

console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}\n`);
const rows = native.map((row, index) => ({ ...row, wasm: wasm[index] }));

console.log("| Work | Ours | The usual method | Times as fast | The same in wasm | Our wasm ÷ native |");
console.log("| --- | --: | --: | --: | --: | --: |");
for (const { name, ours, theirs, wasm } of rows.filter(({ beside }) => beside === "UsualMethod")) {
  const ratios = [theirs / ours, wasm.theirs / wasm.ours, wasm.ours / ours];
  console.log(`| ${[name, time(ours), time(theirs), ...ratios.map(figure)].join(" | ")} |`);
}

console.log("\n| Beside ourselves | The larger | The smaller | Times as long | The same in wasm |");
console.log("| --- | --: | --: | --: | --: |");
for (const { name, ours, theirs, wasm } of rows.filter(({ beside }) => beside === "Ourselves")) {
  const ratios = [ours / theirs, wasm.ours / wasm.theirs];
  console.log(`| ${[name, time(ours), time(theirs), ...ratios.map(figure)].join(" | ")} |`);
}
console.log();
for (const group of [/n=50 density \d+%$/, /n=500 density \d+%$/, /n=500 density \d+%, with proof/]) {
  const logs = native.filter(({ name }) => group.test(name)).map(({ ours, theirs }) => Math.log(theirs / ours));
  console.log(`Geometric mean of ${group}: ${figure(Math.exp(logs.reduce((sum, log) => sum + log) / logs.length))}`);
}
await browser.close();
site.close();
