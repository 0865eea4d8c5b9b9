// Later releases of the built site, for the tests of its service worker.
import { test } from "@playwright/test";
import { execFile } from "node:child_process";
import { cp, rm } from "node:fs/promises";
import { promisify } from "node:util";

/** A copy of the site, changed and then sealed as Trunk would. Gives its folder.
 * @param {"release" | "debug"} profile @param {(folder: string) => Promise<unknown>} change */
export async function rebuilt(profile, change = async () => {}) {
  const folder = test.info().outputPath("site");
  await cp("dist", folder, { recursive: true });
  await rm(`${folder}/service-worker.js`);
  await change(folder);
  const env = { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: profile };
  await promisify(execFile)("scripts/seal-release.sh", { env });
  return folder;
}
