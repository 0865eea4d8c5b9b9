// Getting to a running page: on any host, without a network, or else to the reason why not.
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.js";
import { rebuilt } from "./rebuild.js";
import { serve } from "./server.js";

const wasmIn = async (folder) => (await readdir(folder)).find((name) => name.endsWith(".wasm"));
const NOT_KEPT = ["service-worker.js", "on-demand", "licences.txt"];
const filesOf = async (folder) => (await readdir(folder)).filter((name) => !NOT_KEPT.includes(name)).sort();
const workerState = async () => (await navigator.serviceWorker.getRegistration("./"))?.active?.state;
const inCharge = (page) => expect.poll(() => page.evaluate(workerState)).toBe("activated");

const cached = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests
      .flat()
      .map(({ url }) => url.split("/").pop())
      .sort();
  });

async function expectHamelin(page) {
  await expect(page.locator("#answer")).toHaveText("7");
  await expect(page.locator("#stage")).toHaveCSS("position", "absolute");
}

test("it works offline after one visit, and a new release replaces the old one whole", async ({ app, page }) => {
  await app.open();
  await expect.poll(() => cached(page)).toEqual(await filesOf("dist"));

  // The next release has another program file, and the old one is gone from the host.
  app.site.folder = await rebuilt("release", async (next) => {
    const wasm = await wasmIn(next);
    await rename(join(next, wasm), join(next, "next.wasm"));
    const html = await readFile("dist/index.html", "utf8");
    await writeFile(join(next, "index.html"), html.replace(wasm, "next.wasm").replace("<h1>", "<h1>New "));
  });
  await app.open();
  await expect.poll(() => cached(page)).toEqual(await filesOf(app.site.folder));

  app.site.close();
  await app.open("#hamelin");
  await expect(page.locator("h1")).toHaveText("New Angelstep");
  await expectHamelin(page);
});

const html = await readFile("dist/index.html");
const thePage = (response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html);
const redirect = (to) => (response) => response.writeHead(301, { Location: to }).end();
const notFound = (response) => response.writeHead(404).end();

// How each host treats the page's names, which follow its folder's. A first visit is to index.html.
for (const [name, routes] of Object.entries({
  "redirects the folder to index.html": { "/": redirect("index.html") },
  "redirects index.html to the folder": { "/index.html": redirect("./") },
  "drops .html": { "/index.html": redirect("index"), "/index": thePage },
  "drops index.html and the slash": { "/index.html": redirect("../path"), "": thePage },
  "never allows the slash": { "/index.html": redirect("../path"), "/": redirect("../path"), "": thePage },
  "has no directory index": { "/": notFound },
})) {
  test(`it starts, and works offline, on a host that ${name}`, async ({ page }) => {
    const site = await serve("dist", { policy: "" });
    const folder = new URL(site.url).pathname.slice(0, -1);
    site.quirk = (path, response) => path.startsWith(folder) && routes[path.slice(folder.length)]?.(response);
    await page.goto(`${site.url}index.html?from=class#hamelin`);
    await expectHamelin(page);
    await inCharge(page);
    const shown = page.url();

    site.close();
    for (const url of [shown, `${site.url}#hamelin`, `${site.url}index.html#hamelin`]) {
      await page.goto("about:blank");
      await page.goto(url);
      await expectHamelin(page);
    }
  });
}

test("the worker leaves alone other caches, other requests and files on demand", async ({ app, page }) => {
  app.site.folder = await rebuilt("release", async (folder) => {
    await mkdir(join(folder, "on-demand"), { recursive: true });
    await writeFile(join(folder, "on-demand/large.txt"), "large");
  });
  await page.goto(`${app.site.url}on-demand/large.txt`);
  await page.evaluate(async () => (await caches.open("a neighbour's")).put("/theirs", new Response()));
  await app.open();
  await inCharge(page);

  const answered = async (url, options) => {
    const fetched = page.evaluate(([url, options]) => fetch(url, options).then(() => {}), [url, options]);
    const [response] = await Promise.all([page.waitForResponse(new URL(url, app.site.url).href), fetched]);
    return [response.status(), response.fromServiceWorker()];
  };
  const wasm = await wasmIn("dist");
  expect(await answered(wasm)).toEqual([200, true]);
  expect(await answered(wasm, { method: "POST" })).toEqual([200, false]);
  expect(await answered("on-demand/large.txt")).toEqual([200, false]);
  expect(await answered("/theirs")).toEqual([404, false]);
  expect(await cached(page)).toEqual([...(await filesOf("dist")), "theirs"].sort());
});

test("the page of `make serve` ousts the worker on its port, and asks for none", async ({ app, page }) => {
  await app.open();
  await inCharge(page);
  app.site.folder = await rebuilt("debug");
  await app.open();
  const workers = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await expect.poll(workers).toBe(0);
  expect(await cached(page)).toEqual([]);

  await page.addInitScript(() => (navigator.serviceWorker.register = () => (window.hasAsked = true)));
  await page.reload();
  await expect(app.id("loading")).toBeHidden();
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  app.site.quirk = (path, response) => response.writeHead(500, { "Content-Type": "text/html" }).end("Another app");
  await page.reload();
  await expect(page.locator("body")).toHaveText("Another app");
});

test("the boxes take no text until the page can keep it", async ({ app, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  const opening = app.open();
  for (const box of ["input", "my-output"]) await expect(app.id(box)).not.toBeEditable();
  release();
  await opening;
  for (const box of ["input", "my-output"]) await expect(app.id(box)).toBeEditable();
});

test.describe("a failed start says why", () => {
  const wasm = async () => readFile(join("dist", await wasmIn("dist")));
  const cut = (bytes) => bytes.subarray(0, bytes.length / 2);
  const sendWasm = (bytes) => (path, response) =>
    path.endsWith(".wasm") &&
    response.writeHead(200, { "Content-Type": "application/wasm", "Cache-Control": "max-age=3600" }).end(bytes);

  // The fresh copy comes in the background, so the first reload may be too early.
  const expectCureByReload = (page) =>
    expect(async () => {
      await page.reload();
      await expect(page.locator("#answer")).toHaveText("7", { timeout: 5000 });
    }).toPass({ timeout: 30_000 });

  test("for a truncated program, and a reload then gets a whole one", async ({ app, page }) => {
    const truncate = sendWasm(cut(await wasm()));
    let times = 0;
    app.site.quirk = (path, response) => path.endsWith(".wasm") && times++ === 0 && truncate(path, response);
    await page.goto(`${app.site.url}#hamelin`);
    await expect(app.id("loading")).toContainText(/damaged.*Reload.*CompileError/);
    await expectCureByReload(page);
  });

  test("for a damaged offline copy, and mends it", async ({ app, page }) => {
    await app.open("#hamelin");
    await inCharge(page);
    const name = await wasmIn("dist");
    await page.evaluate(async (name) => (await caches.open((await caches.keys())[0])).put(name, new Response()), name);
    await page.reload();
    await expect(app.id("loading")).toContainText("damaged");
    await expectCureByReload(page);
  });

  for (const file of [/page-\w+\.js$/, /\.wasm$/]) {
    test(`for a missing ${file}`, async ({ app, page }) => {
      app.site.quirk = (path, response) => file.test(path) && notFound(response);
      await page.goto(app.site.url);
      await expect(app.id("loading")).toContainText("cannot start. Its program is missing");
    });
  }

  test("for a download that stalls", async ({ app, page }) => {
    app.site.quirk = (path) => path.endsWith(".wasm");
    await page.clock.install();
    await page.goto(app.site.url);
    await expect(app.id("loading")).toHaveText("Loading…");
    await page.clock.fastForward("01:00");
    await expect(app.id("loading")).toContainText("Check your connection");
  });

  for (const [lack, remove, words] of [
    ["WebAssembly", () => delete window.WebAssembly, "switched off"],
    ["vector instructions", () => (WebAssembly.validate = () => false), "too old"],
    ["roundRect", () => delete CanvasRenderingContext2D.prototype.roundRect, "too old"],
  ]) {
    test(`in a browser without ${lack}`, async ({ app, page }) => {
      await page.addInitScript(remove);
      await page.goto(app.site.url);
      await expect(app.id("loading")).toContainText(words);
    });
  }

  for (const [sandbox, words] of [
    ["allow-scripts", "Add allow-same-origin"],
    ["", "allow JavaScript"],
  ]) {
    test(`in a frame with sandbox="${sandbox}"`, async ({ page }) => {
      const site = await serve("dist");
      const lesson = `<iframe sandbox="${sandbox}" src="${site.url}" width="700" height="600"></iframe>`;
      site.quirk = (path, response) => path === "/" && response.setHeader("Content-Type", "text/html").end(lesson);
      await page.goto(new URL("/", site.url).href);
      const message = page.frameLocator("iframe").locator("#loading");
      await expect(message).toContainText(words);
      await expect(message).toBeInViewport();
      site.close();
    });
  }

  test("when it is opened as a file", async ({ page }) => {
    await page.goto(pathToFileURL(resolve("dist/index.html")).href);
    await expect(page.locator("#loading")).toContainText("web server");
  });
});
