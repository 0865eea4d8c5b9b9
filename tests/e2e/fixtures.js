import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { readFile } from "node:fs/promises";
import { serve } from "./server.js";
import { locateOnStage } from "./stage.js";

export { expect };

export const link = (puzzle, input, rest = "") => `#${puzzle}?input=${encodeURIComponent(input)}${rest}`;

export const cases = async (name) => JSON.parse(await readFile(`tests/cases/${name}.json`, "utf8"));

export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
  );
}

/** The page, with the few things that a user does again and again. */
class App {
  constructor(page, site) {
    Object.assign(this, { page, site });
  }

  id(name) {
    return this.page.locator(`#${name}`);
  }

  /** A control, after its menu has been opened if it is in one. */
  async reach(name) {
    const menu = this.page.locator(`.menu:not([open]):has(#${name}) > summary`);
    if (await menu.count()) await menu.click();
    return this.id(name);
  }

  /** Clicks a control, which may be in a menu. */
  async choose(name) {
    await (await this.reach(name)).click();
  }

  /** Types into a field that may be in a menu, and presses Enter. */
  async enter(name, text) {
    await (await this.reach(name)).fill(text);
    await this.press("Enter");
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.site.url + fragment);
    await expect(this.id("loading")).toBeHidden();
    await this.painted();
  }

  painted() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async picture() {
    await this.painted();
    return this.id("stage").evaluate((canvas) => canvas.toDataURL());
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The pixel of the stage whose tip starts with those words. */
  async find(words) {
    await this.painted();
    const at = await this.page.evaluate(locateOnStage, words);
    expect(at, `nothing on the stage is "${words}"`).toBeDefined();
    return at;
  }

  async click(words) {
    const { x, y } = await this.find(words);
    await this.page.mouse.click(x, y);
  }

  /** Leaves the button down, so that a test can look at the page during the drag. */
  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
  }

  /** Fingers that go down at `from`, perhaps rest there, move to `to`, and lift. */
  async touch(from, to, { hold = false } = {}) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = async (type, points) => {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
      await this.painted();
    };
    await send("touchStart", from);
    if (hold) await expect(this.id("tip")).toBeVisible();
    for (const share of [0.4, 0.7, 1, 1]) {
      const between = (one, other) => one + (other - one) * share;
      await send(
        "touchMove",
        from.map(({ x, y }, finger) => ({ x: between(x, to[finger].x), y: between(y, to[finger].y) })),
      );
    }
    await send("touchEnd", []);
  }

  /** Waits until nothing is being worked out or stored. */
  settled() {
    return expect(this.page.locator(":root:is([data-busy], [data-saving])")).toHaveCount(0);
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(name)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  drop(name, text, fileName = "dropped.txt") {
    return this.id(name).evaluate(
      (target, [text, fileName]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], fileName));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [text, fileName],
    );
  }
}

/** Every test also fails on a script error, a broken policy, a panic or a foreign request. */
export const test = base.extend({
  folder: ["dist", { option: true }],
  app: async ({ page, context, folder }, use) => {
    const site = await serve(folder);
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && problems.push(message.text()));
    context.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(new URL(site.url).origin)) problems.push(request.url());
    });
    await use(Object.assign(new App(page, site), { problems }));
    site.close();
    expect(problems).toEqual([]);
  },
});
