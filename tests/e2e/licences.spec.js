// The site carries the notices of all that is in it.
import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";

/** A blank of a licence's template, such as `<year>` or `[name of copyright owner]`. */
const PLACEHOLDER = /[<[{][a-z ]*(year|yyyy|owner|holder|copyright|name)[a-z ]*[>\]}]/i;

const read = (path) => readFile(path, "utf8");

test("LICENSE-THIRD-PARTY names every crate of the page and the npm package, or else run `make licences`", async () => {
  const options = "--frozen --target wasm32-unknown-unknown --no-default-features --features page,js --edges normal";
  const tree = execFileSync("cargo", ["tree", ...options.split(" "), "--prefix", "none"], { encoding: "utf8" });
  const crates = Array.from(
    tree.matchAll(/^(?!angelstep )(\S+) v(\S+)/gm),
    ([, name, version]) => `${name} ${version}`,
  );
  expect(crates).toContainEqual(expect.stringMatching(/^wasm-bindgen /));
  const notices = await read("LICENSE-THIRD-PARTY");
  expect(crates.filter((crate) => !notices.includes(`\n${crate},`))).toEqual([]);
  for (const text of ["END OF TERMS AND CONDITIONS", "UNICODE LICENSE V3"]) expect(notices).toContain(text);
});

test("the page links to the licences of all its parts, which a visit does not fetch", async ({ app, page }) => {
  const asked = [];
  app.site.quirk = (path) => void asked.push(path.split("/").pop());
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(asked).not.toContain("licences.txt");

  await app.id("more-menu").click();
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "Licences" }).click()]);
  await tab.waitForLoadState();
  const licences = await tab.locator("pre").textContent();
  expect(licences.match(PLACEHOLDER)?.[0]).toBeUndefined();
  for (const name of ["LICENSE-MIT", "LICENSE-THIRD-PARTY"])
    expect(licences.includes(await read(name)), name).toBe(true);

  const contents = await read("www/program/licences/runtimes.txt");
  const titles = contents.match(/(?<=^ .*: )[^:\n]+$/gm).flatMap((names) => names.split(", "));
  expect(titles).toContain("zlib");
  const packages = ["@codemirror/view: LICENSE", "@bjorn3/browser_wasi_shim: LICENSE-MIT"];
  const headings = licences.match(/^.+(?=\n(===|---))/gm);
  expect(headings).toEqual(expect.arrayContaining([...titles, ...packages]));
});

test("a copy that is built without languages has the crates' notices", async () => {
  const site = test.info().outputPath("site");
  await mkdir(site);
  await writeFile(`${site}/index.html`, "");
  const [, hook] = (await read("Trunk.toml")).match(/"-c", "(.*)"/);
  const env = { ...process.env, ANGELSTEP_LANGUAGES: "none", TRUNK_PROFILE: "debug", TRUNK_STAGING_DIR: site };
  execFileSync("sh", ["-c", hook], { env });
  expect((await read(`${site}/licences.txt`)).endsWith(await read("LICENSE-THIRD-PARTY"))).toBe(true);
});
