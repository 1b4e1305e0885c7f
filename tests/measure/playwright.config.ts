import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

/** `cargo xtask measure`. Timings need a quiet machine, so these are no part of the test suite. */
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.measure.ts",
  outputDir: "../../test-results",
  timeout: 600_000,
  use: { ...tests.use, serviceWorkers: "allow", contextOptions: {} },
});
