// What a release holds, and how its on-demand files reach the user and stay there.
import { expect, test } from "@playwright/test";
import { cp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { serve } from "./server.js";
import { loadTester, newsOf } from "./workspace.js";

/** Its answer is `5 11`. */
const INPUT = "1\n12\n12 11\n3 9\n8 4\n4 3\n";

async function visit(page, site) {
  await page.goto(site.url);
  await loadTester(page);
}

test("the runtimes come only on first use, mend a failed download, and then stay through a release", async ({
  page,
}) => {
  const site = await serve("dist");
  const asked = [];
  let damage = (response) => response.writeHead(200).end("not gzip");
  site.quirk = (path, response) => {
    if (path.includes("on-demand")) asked.push(path.split("/").pop());
    return path.endsWith(".zip.bin") && damage?.(response);
  };
  const ask = async (language) =>
    (await newsOf(page, { language, source: "input(); print(5, 11)", input: INPUT })).at(-1);
  const large = () => asked.filter((name) => name.endsWith(".bin"));

  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(asked).toEqual([]);
  await loadTester(page);
  expect(large()).toEqual([]);
  expect((await ask("python")).trouble).toContain("download of Python failed");
  damage = undefined;
  expect((await ask("python")).report.verdict).toBe("passed");

  // The next release has the workspace's code in another folder, and the same runtimes.
  const next = test.info().outputPath("site");
  await cp("dist", next, { recursive: true });
  await rm(join(next, "service-worker.js"));
  const html = await readFile("dist/index.html", "utf8");
  const [folder] = html.match(/on-demand\/\w+/);
  const moved = `on-demand/${"0".repeat(16)}`;
  await rename(join(next, folder), join(next, moved));
  await writeFile(join(next, "index.html"), html.replace(folder, moved));
  execFileSync("scripts/seal-release.sh", {
    env: { ...process.env, TRUNK_STAGING_DIR: next, TRUNK_PROFILE: "release" },
  });
  site.folder = next;
  await page.reload();
  await expect.poll(() => page.evaluate(async (old) => !(await caches.match(old)), `${folder}/program.js`)).toBe(true);

  site.close();
  await visit(page, site);
  expect((await ask("python")).report.verdict).toBe("passed");
  expect((await ask("cpp")).trouble).toContain("download of the C++ compiler failed");
});

test("no file is too large for a host, and the licences name all that is shipped", async () => {
  const paths = (await readdir("dist", { recursive: true })).map((name) => join("dist", name));
  for (const path of paths) expect((await stat(path)).size, path).toBeLessThan(25e6);
  const licences = await readFile(
    paths.find((path) => path.endsWith("licences.txt")),
    "utf8",
  );
  const parts = ["@codemirror/view", "browser_wasi_shim", "serde", "Mozilla Public License", "LLVM Exceptions"];
  for (const part of [...parts, "PYTHON SOFTWARE FOUNDATION LICENSE"]) expect(licences).toContain(part);
  const contents = await readFile("www/program/licences/runtimes.txt", "utf8");
  const titles = contents.match(/(?<=^ .*: )[^:\n]+$/gm).flatMap((names) => names.split(", "));
  expect(titles).toContain("zlib");
  for (const title of titles) expect(licences).toContain(`\n${title}\n===`);
});
