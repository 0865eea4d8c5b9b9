import { defineConfig } from "@playwright/test";
import { testLaunchOptions as launchOptions } from "./tests/e2e/chromium.js";

export default defineConfig({
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions, viewport: { width: 1440, height: 900 } },
  projects: [
    { name: "page", testDir: "tests/e2e" },
    { name: "package", testDir: "tests/package" },
  ],
});
