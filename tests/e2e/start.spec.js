import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";

test("it works offline after one visit, and a new release replaces the old one whole", async ({ app, page }) => {
  const cached = () =>
    page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests
        .flat()
        .map(({ url }) => url.split("/").pop())
        .sort();
    });
  const release = async (folder) =>
    ["", ...(await readdir(folder)).filter((name) => !/^(index|service-worker)\./.test(name))].sort();
  await app.open();
  await expect.poll(cached).toEqual(await release("dist"));

  // The next release has another program file, and the old one is gone from the host.
  const next = await mkdtemp(join(tmpdir(), "release-"));
  await cp("dist", next, { recursive: true });
  const wasm = (await readdir(next)).find((name) => name.endsWith(".wasm"));
  await rename(join(next, wasm), join(next, "next.wasm"));
  await writeFile(
    join(next, "index.html"),
    (await readFile("dist/index.html", "utf8")).replace(wasm, "next.wasm").replace("<h1>", "<h1>New "),
  );
  await rm(join(next, "service-worker.js"));
  execFileSync("scripts/seal-release.sh", { env: { ...process.env, TRUNK_STAGING_DIR: next } });
  app.site.folder = next;
  await app.open();
  await expect.poll(cached).toEqual(await release(next));

  app.site.close();
  await app.open("#hamelin");
  await expect(page.locator("h1")).toHaveText("New Angelstep");
  await expect(app.id("answer")).toHaveText("7");
  await rm(next, { recursive: true });
});
