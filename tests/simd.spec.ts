import type { Page } from "@playwright/test";
import { askWorker, exchangeMoves } from "./support/computer.ts";
import { expect, open, test } from "./support/fixtures.ts";
import { dropdown } from "./support/game.ts";

const workers = (page: Page) => page.workers().map((worker) => worker.url().split("/").at(-1));

test("a browser without SIMD plays against the scalar worker", async ({ page }) => {
  await open(page, "opponent=beginner");
  await exchangeMoves(page);
  expect(workers(page)).toEqual(["engine_simd.js"]);

  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.reload();
  // A fresh game, since a forced reply would need no worker.
  await dropdown(page, "variant").selectOption("international");
  await exchangeMoves(page);
  expect(workers(page)).toEqual(["engine.js"]);
});

test("both workers find the same lines with the same scores", async ({ page }) => {
  await open(page, "opponent=human");
  // Within the shortest slice: where a longer search rests depends on the clock, and changes its course.
  const jobs = [{ Analyse: { lines: 3, max_nodes: 16_000 } }];
  for (const rules of ["brazilian", "international", "turkish"]) {
    const simd = await askWorker(page, "engine_simd.js", rules, jobs);
    const scalar = await askWorker(page, "engine.js", rules, jobs);
    expect(simd.analysis.nodes).toBeGreaterThan(10_000);
    expect(scalar.analysis).toEqual(simd.analysis);
  }
});
