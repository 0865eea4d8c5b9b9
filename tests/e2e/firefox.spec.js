// The main path in Firefox, over plain WebDriver: Playwright can only drive its own build of it.
import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { serve } from "./server.js";

async function firefox() {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const address = await new Promise((found, failed) => {
    driver.on("error", failed);
    createInterface(driver.stdout).on("line", (line) => line.includes("Listening on") && found(line.split(" ").pop()));
  });
  const call = async (method, path, body) => {
    const response = await fetch(`http://${address}/session${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const options = { args: ["-headless", "--width=1440", "--height=900"] };
  const { sessionId } = await call("POST", "", { capabilities: { alwaysMatch: { "moz:firefoxOptions": options } } });
  const post = (path, body = {}) => call("POST", `/${sessionId}${path}`, body);
  const element = async (value) =>
    `/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}`;
  return {
    open: (url) => post("/url", { url }),
    click: async (selector) => post(`${await element(selector)}/click`),
    async type(selector, text) {
      await post(`${await element(selector)}/clear`);
      await post(`${await element(selector)}/value`, { text });
    },
    pick: async (selector, path) => post(`${await element(selector)}/value`, { text: resolve(path) }),
    read: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    close: () => call("DELETE", `/${sessionId}`).finally(() => driver.kill()),
  };
}

test("Firefox takes an input, answers, draws, plays and runs Python", async () => {
  const [site, browser] = [await serve("dist"), await firefox()];
  const text = (id) => expect.poll(() => browser.read(`document.getElementById("${id}").textContent`));
  const picture = () => browser.read(`document.getElementById("stage").toDataURL()`);
  const inputs = [
    ["8 1 2 2 2 1 7 2 6", "2 2", "The ogre kills her"],
    ["0 0 SSRRR 2 3 -** -**", "3", "a loop of 3 children"],
    ["NNNN NNNN NNNN NNNN 2 2", "Unknown", "Unknown."],
  ];
  try {
    await browser.open(site.url);
    await text("answer").toBe("5 11");
    for (const [index, [input, answer, ending]] of inputs.entries()) {
      await browser.click(`#tabs button:nth-child(${index + 1})`);
      await browser.type("#input", input);
      await text("answer").toBe(answer);
      const setUp = await picture();
      await browser.click("#speed option:nth-child(5)");
      await browser.click("#play");
      await text("narration").toContain(ending);
      expect((await picture()) === setUp).toBe(false);
      await browser.click("#first");
      await text("narration").toContain("Set-up.");
    }

    await browser.click("#tabs button:nth-child(1)");
    await browser.click("#open-program");
    await browser.pick("#program-file", "tests/programs/devils/zahhak_slides.py");
    await expect.poll(() => browser.read(`localStorage["angelstep:1:program:devils:python"]`)).toContain("@zahhak");
    await browser.click("#test-program");
    const verdict = () => browser.read(`document.getElementById("program-report").dataset.verdict`);
    await expect.poll(verdict, { timeout: 90_000 }).toBe("wrong-answer");
    await text("program-report").toContain("You have Zahhak on");
  } finally {
    await browser.close();
    site.close();
  }
});
