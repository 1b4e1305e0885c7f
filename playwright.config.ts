import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/browsers.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 1,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "de-DE",
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    // Both cost time; the tests that are about them turn them on.
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: chromiumPath() },
  },
});
