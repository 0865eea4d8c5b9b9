// Firefox and WebKit, over plain WebDriver: Playwright can only drive its own builds of them.
import { expect } from "@playwright/test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

const WINDOW = { width: 1440, height: 900 };

/** @typedef {(command: string, args: string[], env?: object) => Promise<import("node:child_process").ChildProcess>} Run
 * Starts a program, which is ended when the browser is closed.
 * @typedef {{ capabilities: object, startDriver: (run: Run, port: number) => Promise<unknown> }} Engine */

/** @type {Engine} */
export const FIREFOX = {
  capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  startDriver: (run, port) => run("geckodriver", ["--port", `${port}`, "--websocket-port", "0"]),
};

/** WebKitGTK has no headless mode, so it gets a virtual screen. Its automated windows are private ones.
 * @type {Engine} */
export const WEBKIT = {
  capabilities: {},
  async startDriver(run, port) {
    const screen = await run("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1100x24", "-nolisten", "tcp"]);
    const [number] = await once(createInterface(screen.stdout), "line");
    // The screen has no graphics card, and emulating one takes more time than all the rest.
    const withoutGpu = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
    return run("WebKitWebDriver", [`--port=${port}`], { DISPLAY: `:${number}`, GDK_BACKEND: "x11", ...withoutGpu });
  },
};

export const hasWebKit = spawnSync("sh", ["-c", "command -v WebKitWebDriver && command -v Xvfb"]).status === 0;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** One window, with the few things that a user does in it. */
class Browser {
  #post;

  /** @param {(path: string, body?: object) => Promise<any>} post */
  constructor(post) {
    this.#post = post;
  }

  async #element(selector) {
    return Object.values(await this.#post("/element", { using: "css selector", value: selector }))[0];
  }

  async #started() {
    await expect.poll(() => this.evaluate(() => document.getElementById("loading")?.hidden)).toBe(true);
  }

  async open(url) {
    await this.#post("/url", { url: "about:blank" });
    await this.#post("/url", { url });
    await this.#started();
  }

  async reload() {
    await this.#post("/refresh");
    await this.#started();
  }

  /** Calls a function in the page. */
  evaluate(script, ...args) {
    return this.#post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Moves the mouse to a point of the window, and presses and releases its button there. */
  clickAt({ x, y }) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.#post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Clicks whatever is on top in the middle of an element. */
  async click(selector) {
    const middle = await this.evaluate((selector) => {
      const element = document.querySelector(selector);
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, selector);
    await this.clickAt(middle);
  }

  /** A menu's list is no part of the page, so only the driver can click in it. */
  async choose(option) {
    await this.#post(`/element/${await this.#element(option)}/click`);
  }

  async fill(selector, text) {
    const element = await this.#element(selector);
    await this.#post(`/element/${element}/clear`);
    await this.#post(`/element/${element}/value`, { text });
  }

  async pickFile(selector, path) {
    await this.#post(`/element/${await this.#element(selector)}/value`, { text: resolve(path) });
  }
}

/** Hands `use` a new browser, and ends all its processes afterwards.
 * @param {Engine} engine @param {(browser: Browser) => Promise<void>} use */
export async function withBrowser(engine, use) {
  const processes = [];
  /** @type {Run} */
  async function run(command, args, env) {
    // A group of its own takes in the processes that it starts.
    const options = { detached: true, stdio: ["ignore", "pipe", "ignore"], env: { ...process.env, ...env } };
    const child = spawn(command, args, options);
    await once(child, "spawn");
    processes.unshift(child);
    return child;
  }
  const port = await freePort();
  async function call(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    (await engine.startDriver(run, port)).stdout.resume();
    await expect(() => call("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: engine.capabilities } });
    const post = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);
    await post("/window/rect", WINDOW);
    await use(new Browser(post));
    await call("DELETE", `/session/${sessionId}`);
  } finally {
    for (const child of processes.filter(({ exitCode }) => exitCode === null)) process.kill(-child.pid);
  }
}
