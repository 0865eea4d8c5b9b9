// What the user typed or made is never lost, in the browser's real storage.
import { expect, link, test, violations } from "./fixtures.js";

const OWN = "0 0\nSSRRR\n2 3\n-**\n-**\n";
const walk = (moves) => `0 0\n${"S".repeat(moves)}\n1 3\n-*-\n`;
const stored = (page) => page.evaluate(() => localStorage.getItem("angelstep:1:input:hamelin"));

async function load(app, text) {
  await app.drop("stage", text);
  await expect(app.id("summary")).toContainText(`${text.length.toLocaleString("en")} bytes`);
  await app.settled();
}

test("one's input survives the tab, other people's links and the page's own examples", async ({ app, page }) => {
  await app.open("#hamelin");
  await app.id("input").fill(OWN);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    "angelstep:1:input:hamelin": OWN,
    "angelstep:1:lesson:devils": "at 1\ndone ",
  });
  await app.id("open-program").click();
  await app.id("mistakes").locator("summary").click();
  await app.id("mistake-list").locator("button").first().click();
  await page.reload();
  await app.id("restore").click();
  await expect(app.id("input")).toHaveValue(OWN);

  await app.open(link("hamelin", "0 0 S 1 2 --"));
  await app.click("(0, 1)");
  await app.open("#hamelin");
  await expect(app.id("input")).toHaveValue(OWN);
  await app.id("examples").selectOption({ label: "0 0 S 1 2 -*… (13 bytes)" });
  await expect(app.id("input")).toHaveValue("0 0\nS\n1 2\n-*\n");
  await app.id("adopt").click();
  expect(await stored(page)).toBe("0 0\nS\n1 2\n-*\n");
});

test("a paste over the whole box is another input, however like the old one", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#hamelin");
  await app.id("input").fill(OWN);
  await app.open(link("hamelin", OWN, "&rules=counts-donovan"));
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${OWN}\n`);
  await app.id("input").press("Control+a");
  await app.press("Control+v");
  await expect(app.id("answer")).toHaveText("3");
  await expect(app.id("examples")).toContainText(`(${OWN.length} bytes)`);
});

test("an output and a search survive reload and Back", async ({ app, page }) => {
  await app.open("#hamelin");
  await app.id("my-output").fill("8");
  await app.id("open-program").click();
  await app.id("find-bug").click();
  await app.id("hunt-output").fill("0");
  await app.id("hunt-submit").click();
  await expect(app.id("hunt-state")).toContainText("Input 2.");
  await app.id("hunt-output").fill("12");
  await page.goto("about:blank");
  for (const move of ["goBack", "reload"]) {
    await page[move]();
    await expect(app.id("diagnosis")).toContainText("counts-donovan");
    await expect(app.id("hunt-state")).toContainText("Input 2.");
    await expect(app.id("hunt-output")).toHaveValue("12");
  }
});

test("a second tab takes over nothing of the first", async ({ app, page, context }) => {
  await app.open("#hamelin");
  await app.id("input").fill(OWN);
  const second = await context.newPage();
  await second.goto(`${app.site.url}#hamelin`);
  await expect(second.locator("#input")).toHaveValue(OWN);
  await second.locator("#input").fill(OWN.replace("RRR", "RRL"));

  await expect(app.id("restore")).toBeVisible();
  await app.id("input").fill(OWN.replace("SS", "LS"));
  await page.reload();
  await expect(app.id("input")).toHaveValue(OWN.replace("SS", "LS"));
  await app.id("restore").click();
  await expect(app.id("input")).toHaveValue(OWN.replace("RRR", "RRL"));
});

test("a large input and its output outlast the tab, and come back after a link", async ({ app, page }) => {
  await app.open("#hamelin");
  await app.id("input").fill(OWN);
  await load(app, walk(9_000_000));
  await app.drop("my-output", `${" ".repeat(2_000_000)}0`);
  await expect(app.id("diagnosis")).toContainText("Correct");
  await app.settled();
  await page.evaluate((fragment) => (location.hash = fragment), link("hamelin", "0 0 S 1 1 *"));
  await expect(app.id("input")).toHaveValue("0 0 S 1 1 *");
  await page.goBack();
  await expect(app.id("summary")).toContainText("9,000,013 bytes");
  await expect(app.id("error")).toBeEmpty();

  await app.open("#hamelin");
  await expect(app.id("scrubber")).toHaveAttribute("max", "9000000");
  await expect(app.id("diagnosis")).toContainText("Correct");
  await app.id("input").fill(OWN);
  expect(await stored(page)).toBe(OWN);
});

test("what finds no room in localStorage is kept all the same", async ({ app, page }) => {
  await app.open("#hamelin");
  await page.evaluate(() => localStorage.setItem("another app", "x".repeat(4_500_000)));
  await load(app, walk(1_000_000));
  await app.open("#hamelin");
  await expect(app.id("scrubber")).toHaveAttribute("max", "1000000");
  await expect(app.id("unkept")).toBeHidden();
});

for (const [name, sabotage] of Object.entries({
  full: () => (Storage.prototype.setItem = IDBObjectStore.prototype.put = () => JSON.parse("full")),
  disabled: () =>
    ["localStorage", "indexedDB"].forEach((kind) =>
      Object.defineProperty(window, kind, { get: () => JSON.parse("denied") }),
    ),
})) {
  test(`with ${name} storage the page works, and says what it cannot keep`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open("#hamelin");
    await expect(app.id("unkept")).toBeHidden();
    await app.id("input").fill(OWN);
    await app.choose("theme");
    await expect(app.id("answer")).toHaveText("3");
    await expect(app.id("unkept")).toBeVisible();
  });
}

test("a long paste into the pairs leaves the graph alone", async ({ app }) => {
  await app.open("#angel-demon?game=angel");
  const isLeftToTheField = await app.id("pairs").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "0-1 ".repeat(30_000));
    return field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  expect(isLeftToTheField).toBe(true);
  await expect(app.id("input")).toHaveValue(/^10\nNYYY/);
});

test("the error in a large input leads to its place, where it is mended", async ({ app, page }) => {
  await app.open("#devils");
  const board = "5\n4 1\n2 4\n5 5\n1 1\n";
  await load(app, `9000\n${board.repeat(6000)}${board.replace("2 4", "2 x4")}${board.repeat(2999)}`);
  await page.getByRole("button", { name: "Go to line 30,004" }).click();
  await expect(app.id("line-numbers").locator(".refused")).toHaveText("30004");
  await expect(app.id("line-numbers").locator(".refused")).toBeInViewport();
  await app.press("Delete");
  await expect(app.id("error")).toBeEmpty();
  await expect(app.id("case-count")).toHaveText("of 9,000");
  await app.choose("revert");
  await expect(app.id("error")).toContainText("line 30004");
});

test("typing at an error's place replaces no good character", async ({ app, page }) => {
  await app.open("#devils");
  const lines = "2/12/12 11/3 9/8 4/4 3/15 1/15 6/3 7/2 11".split("/");
  await app.id("input").fill(lines.join("\n"));
  await page.getByRole("button", { name: "Go to line 7" }).click();
  await page.keyboard.type("20\n");
  await expect(app.id("input")).toHaveValue(lines.toSpliced(6, 0, "20").join("\n"));
});

test("a paste over one long line of a large input replaces only that line", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#hamelin");
  await load(app, `0 0\n${"S".repeat(4500)}\n400 400\n${`${"-".repeat(400)}\n`.repeat(400)}`);
  await page.evaluate(() => navigator.clipboard.writeText("LR".repeat(2000)));
  await app.id("input").click();
  await app.press("Control+Home", "ArrowDown", "Shift+End", "Control+v");
  await expect(app.id("scrubber")).toHaveAttribute("max", "4000");
  await expect(app.id("error")).toBeEmpty();
});

test("replaced programs are in the history after a reload, and a program can be downloaded", async ({ app, page }) => {
  await app.open("#hamelin");
  await app.id("open-program").click();
  for (const text of ["print(1)\n", "print(2)\n"]) await app.drop("editor", text, "mine.py");
  await expect(page.locator(".cm-content")).toHaveText("print(2)");
  await app.choose("start-afresh");
  await page.reload();
  await app.choose("program-history");
  await expect(app.id("history-preview")).toHaveText("print(2)");
  await app.id("history-list").getByRole("button").nth(1).click();
  await expect(app.id("history-preview")).toHaveText("print(1)");
  expect(await violations(page)).toEqual([]);
  await app.id("history-restore").click();
  await expect(page.locator(".cm-content")).toHaveText("print(1)");
  const { name, bytes } = await app.download("download-program");
  expect([name, bytes.toString()]).toEqual(["hamelin.py", "print(1)\n"]);
});

test("a tab that has not heard of another's output keeps it before it writes its own", async ({ app, page }) => {
  await app.open("#hamelin");
  await app.id("my-output").fill("7");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("angelstep:1:output:"));
    localStorage.setItem(key, "unheard of");
  });
  await app.press("7");
  await app.id("output-history").click();
  await expect(app.id("history-list")).toContainText("unheard of");
});

test("a program file is read in the encoding that it declares", async ({ app, page }) => {
  await app.open("#hamelin");
  await app.id("open-program").click();
  const buffer = Buffer.from("# coding: latin-1\nprint('é')\n", "latin1");
  await app.id("program-file").setInputFiles({ name: "old.py", mimeType: "text/plain", buffer });
  await expect(page.locator(".cm-content")).toContainText("print('é')");
});

test("the browser is asked to keep the storage once there is work in it", async ({ app, page }) => {
  await app.open("#hamelin");
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.isAsked = true)));
  await app.choose("last");
  expect(await page.evaluate(() => window.isAsked)).toBeUndefined();
  await app.id("input").fill(OWN);
  expect(await page.evaluate(() => window.isAsked)).toBe(true);
});
