import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const candidates = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "google-chrome"].map((name) => join(folder, name)));

/** The browser on PATH, so that nothing has to be downloaded. */
export const launchOptions = { executablePath: candidates.find(existsSync), args: ["--disable-gpu", "--disable-quic"] };
