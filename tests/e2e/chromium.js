import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const finder = fileURLToPath(new URL("../../scripts/find-browser.sh", import.meta.url));
/** Its path, or "" if it is not installed. @param {string} browser */
const find = (browser) => spawnSync(finder, [browser], { encoding: "utf8" }).stdout.trim();

/** The installed browser, so that nothing has to be downloaded. */
export const launchOptions = { executablePath: find("chrome"), args: ["--disable-gpu", "--disable-quic"] };

/** The whole browser builds a window for each test, which takes twice the time of opening the page. */
export const testLaunchOptions = { ...launchOptions, executablePath: find("shell") || launchOptions.executablePath };
