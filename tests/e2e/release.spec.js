// What a release holds, and how its on-demand files reach the user and stay there.
import { readdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { expect, test } from "./fixtures.js";
import { rebuilt } from "./rebuild.js";

const PATIENT = { timeout: 90_000 };
const UPDATED = /has been updated.*Reload the page/;

const onDemand = await readdir("dist/on-demand", { recursive: true });
const folderWith = (name) => dirname(onDemand.find((path) => basename(path) === name));
const MY_PROGRAM = folderWith("program.js");
const PYTHON = folderWith("python_stdlib.zip.bin");

/** Has the host serve a release in which those folders of on-demand/ have other names. */
async function release(app, ...folders) {
  app.site.folder = await rebuilt("release", async (site) => {
    const myProgram = join(site, "on-demand", MY_PROGRAM);
    const scripts = (await readdir(myProgram)).filter((name) => name.endsWith(".js"));
    const referrers = [join(site, "index.html"), ...scripts.map((name) => join(myProgram, name))];
    const newName = (folder) => [...folder].reverse().join("");
    for (const path of referrers) {
      const text = (await readFile(path, "utf8")).replace("<h1>", "<h1>New ");
      await writeFile(
        path,
        folders.reduce((text, folder) => text.replaceAll(folder, newName(folder)), text),
      );
    }
    for (const folder of folders)
      await rename(join(site, "on-demand", folder), join(site, "on-demand", newName(folder)));
  });
}

async function firstVisit(app) {
  await app.open();
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Opens the page in a tab, and waits until the worker of the host's new release has taken over. */
async function visitNewRelease(page, site, whileLoading = async () => {}) {
  await page.addInitScript(() =>
    navigator.serviceWorker?.addEventListener("controllerchange", () => (window.hasNewWorker = true)),
  );
  await page.goto("about:blank");
  await page.goto(site.url);
  await whileLoading();
  const state = () => page.evaluate(() => window.hasNewWorker && navigator.serviceWorker.controller.state);
  await expect.poll(state, { timeout: 60_000 }).toBe("activated");
}

async function openEditor(app) {
  await app.id("open-program").click();
  await expect(app.id("editor")).toContainText("def ");
}

/** Runs the starter, and waits for those words. */
async function run(app, words = /Wrong answer|Right on|Crash/) {
  await app.id("run-program").click();
  await expect(app.id("program-run")).toContainText(words, PATIENT);
}

test("a runtime comes on first use, mends a failed download, and is not fetched again for a release", async ({
  app,
}) => {
  const asked = [];
  let isDamaged = true;
  app.site.quirk = (path, response) => {
    if (path.includes("on-demand")) asked.push(basename(path));
    return isDamaged && path.endsWith(".zip.bin") && response.end("not gzip");
  };
  const large = () => asked.filter((name) => name.endsWith(".bin"));
  await firstVisit(app);
  expect(asked).toEqual([]);
  await openEditor(app);
  expect(large()).toEqual([]);
  await run(app, /download of Python failed/);
  isDamaged = false;
  await app.open();
  await openEditor(app);
  // The damaged copy is in the cache, and is passed by once it has failed.
  await run(app, /download of Python failed/);
  await run(app);

  asked.length = 0;
  await release(app, MY_PROGRAM);
  await visitNewRelease(app.page, app.site);
  expect(large()).toEqual([]);
  app.site.close();
  await app.open();
  await openEditor(app);
  await run(app);
  await app.id("program-languages").getByText("C++").click();
  await run(app, /download of the C\+\+ compiler failed.*connection/);
});

for (const [change, folders] of Object.entries({
  "leaves My program as it is": [],
  "changes My program and Python": [MY_PROGRAM, PYTHON],
})) {
  test(`My program works offline after one visit to a release that ${change}`, async ({ app, page }) => {
    await firstVisit(app);
    await openEditor(app);
    await run(app);
    await release(app, ...folders);
    await visitNewRelease(page, app.site);

    app.site.close();
    await app.open();
    await expect(page.locator("h1")).toHaveText("New Angelstep");
    await openEditor(app);
    await run(app);
  });
}

test("a release that arrives only in part leaves the earlier one whole", async ({ app, page }) => {
  await firstVisit(app);
  await openEditor(app);
  await release(app, MY_PROGRAM);
  app.site.quirk = (path, response) => path.endsWith("/program.js") && response.writeHead(503).end();
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(outcome).toBe("redundant");

  app.site.close();
  await app.open();
  await expect(page.locator("h1")).toHaveText("Angelstep");
  await openEditor(app);
});

test("a release takes over although it was installed while the page was asking for files", async ({ app, page }) => {
  await firstVisit(app);
  await release(app);
  // The page cannot start until the test lets it.
  await page.addInitScript(() => {
    const allowed = new Promise((resolve) => (window.allowStart = resolve));
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...values) => allowed.then(() => instantiate(...values));
  });
  await visitNewRelease(page, app.site, () =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const icon = document.querySelector("link[rel=icon]").href;
      const requests = [];
      for (let late = 0; late < 20; late += registration.installing ? 0 : 1) {
        if (!registration.installing) requests.push(fetch(icon).then((response) => response.text()));
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      await Promise.all(requests);
      window.allowStart();
    }),
  );
});

test.describe("a tab that was left open across a release is told to reload", () => {
  test("when it opens My program, also offline", async ({ app, context }) => {
    await firstVisit(app);
    await release(app, MY_PROGRAM);
    await app.id("open-program").click();
    await expect(app.id("editor-lack")).toContainText(UPDATED);
    await app.id("watch").click();

    await visitNewRelease(await context.newPage(), app.site);
    app.site.close();
    await app.id("open-program").click();
    await expect(app.id("editor-lack")).toContainText(UPDATED);
  });

  test("when it first needs a runtime, and the reload helps", async ({ app }) => {
    await firstVisit(app);
    await openEditor(app);
    await release(app, MY_PROGRAM, PYTHON);
    await run(app, UPDATED);
    await app.open();
    await openEditor(app);
    await run(app);
  });
});

test("a tab with no network is told to check its connection", async ({ app }) => {
  await firstVisit(app);
  app.site.close();
  await app.id("open-program").click();
  await expect(app.id("editor-lack")).toContainText("Check your connection");
});

test("no file is too large for a host", async () => {
  for (const name of await readdir("dist", { recursive: true })) {
    expect((await stat(join("dist", name))).size, name).toBeLessThan(25e6);
  }
});
