import { randomBytes } from "node:crypto";
import { expect, link, test } from "./fixtures.js";
import { serve } from "./server.js";

test("Share copies a link to this step, compressed if the input is long", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#hamelin");
  await app.id("input").fill(`0 0 ${"S".repeat(5000)} 1 3 -*-`);
  await app.id("scrubber").fill("4321");
  await app.choose("share");
  await expect(app.id("share-copied")).toHaveText("Copied.");
  const copied = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(copied.hash).toMatch(/^#hamelin\?z=1\./);
  await page.evaluate(() => localStorage.clear());
  await app.open(copied.hash);
  await expect(app.id("narration")).toContainText("Move 4,321.");
});

test("a link too long to send is offered as a file", async ({ app }) => {
  const text = `0 0 ${Array.from(randomBytes(20_000), (byte) => "SLR"[byte % 3]).join("")} 1 1 -`;
  await app.open("#hamelin");
  await app.id("input").fill(text);
  await app.choose("share");
  await expect(app.id("share-too-long")).toContainText("too long to survive");
  expect((await app.download("share-file")).bytes.toString()).toBe(text);
});

test("Share stops playback, and copies no snippet with a refused loop", async ({ app }) => {
  await app.open("#hamelin?play=1&loop=0-18");
  await app.choose("share");
  await expect(app.id("play")).toHaveAttribute("aria-label", "Play");
  await app.id("embed-loop").check();
  await app.id("embed-last").fill("99");
  await expect(app.id("copy-snippet")).toBeDisabled();
  await expect(app.id("share-snippet")).toHaveValue("");
});

test("Export and the case list say when they are of an earlier input", async ({ app }) => {
  await app.open("#devils");
  await app.id("input").press("x");
  await expect(app.id("cases").locator("code").first()).toHaveCSS("text-decoration-line", "line-through");
  await app.choose("export");
  await expect(app.id("export-stale")).toBeVisible();
});

test("the snippet embeds a looping stage, narration and player", async ({ app, page }) => {
  await app.open("#hamelin");
  await app.choose("share");
  await app.id("embed-play").check();
  await app.id("embed-loop").check();
  await app.id("embed-first").fill("3");
  await app.id("embed-last").fill("5");
  const snippet = await app.id("share-snippet").inputValue();
  const host = await serve("tests", { policy: "" });
  const lesson = await page.context().browser().newPage();
  await lesson.goto(`${host.url}e2e/server.js`);
  await lesson.evaluate((html) => (document.body.innerHTML = html), snippet);
  const frame = lesson.frameLocator("iframe");
  for (const move of [5, 3, 4])
    await expect.poll(() => frame.locator("#narration").textContent(), { intervals: [50] }).toContain(`Move ${move}.`);
  for (const id of ["stage", "play", "scrubber"]) await expect(frame.locator(`#${id}`)).toBeInViewport();
  for (const id of ["input", "tabs", "code"]) await expect(frame.locator(`#${id}`)).toBeHidden();
  await lesson.close();
  host.close();
});

test("the exports show the same picture, and the case comes as files", async ({ app, page }) => {
  await app.open("#devils?case=2&step=6");
  await app.choose("export");
  await app.id("gif-first").fill("6");
  const files = {};
  for (const kind of ["png", "svg", "gif", "in", "out"]) files[kind] = await app.download(`export-${kind}`);
  expect([files.in.name, `${files.in.bytes}`, `${files.out.bytes}`]).toEqual([
    "devils-2.in",
    "1\n12\n12 9\n10 2\n3 7\n2 11\n",
    "-1 -1\n",
  ]);
  expect(`${files.svg.bytes}`).toContain("Second 6.");

  await page.goto("about:blank");
  const types = { png: "png", svg: "svg+xml", gif: "gif" };
  const sources = Object.entries(types).map(
    ([kind, type]) => `data:image/${type};base64,${files[kind].bytes.toString("base64")}`,
  );
  const differingShares = await page.evaluate(async (sources) => {
    const pixels = async (src) => {
      const [image, context] = [Object.assign(new Image(), { src }), new OffscreenCanvas(760, 666).getContext("2d")];
      await image.decode();
      context.drawImage(image, 0, 0, 760, 666);
      return context.getImageData(0, 0, 760, 666).data;
    };
    const [png, ...others] = await Promise.all(sources.map(pixels));
    return others.map((other) => other.filter((value, at) => Math.abs(value - png[at]) > 14).length / png.length);
  }, sources);
  for (const share of differingShares) expect(share).toBeLessThan(0.04);
});

test("an exported SVG is well-formed, whatever characters it quotes", async ({ app, page }) => {
  await app.open("#hamelin?step=18");
  await app.id("my-output").fill("5\ufffe\uffff\u0001<&é");
  await expect(app.id("diagnosis")).toContainText("Wrong answer");
  await app.settled();
  await app.choose("export");
  const svg = String((await app.download("export-svg")).bytes);
  await page.goto("about:blank");
  const [error, text] = await page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [parsed.querySelector("parsererror")?.textContent, parsed.documentElement.textContent];
  }, svg);
  expect(error).toBeUndefined();
  expect(text).toContain("5\ufffd\ufffd\ufffd<&é");
});

test("a GIF has a cap, shows progress and can be cancelled", async ({ app }) => {
  await app.open(link("hamelin", `0 0 ${"S".repeat(400)} 1 3 -*-`));
  await app.choose("export");
  await app.id("gif-last").fill("300");
  await app.id("export-gif").click();
  await expect(app.id("gif-status")).toContainText("300 steps at most");
  await app.id("gif-last").fill("299");
  await app.id("export-gif").click();
  await expect.poll(() => app.id("gif-progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.id("gif-cancel").click();
  await expect(app.id("gif-status")).toHaveText("Cancelled.");
});

test("Share copies nothing by itself while the input is refused, and says why", async ({ app }) => {
  await app.open("#hamelin");
  await app.id("input").fill("0 0 SSX");
  await app.choose("share");
  await expect(app.id("share-refused")).toBeVisible();
  await expect(app.id("share-copied")).toBeEmpty();
});
