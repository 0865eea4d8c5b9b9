import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const finder = fileURLToPath(new URL("../../scripts/find-browser.sh", import.meta.url));

/** The installed browser, so that nothing has to be downloaded. */
export const launchOptions = {
  executablePath: execFileSync(finder, ["chrome"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
};
