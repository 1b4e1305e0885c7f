import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { askWorker, choices, exchangeMoves } from "../support/computer.ts";
import { expect, open, test } from "../support/fixtures.ts";
import { dropdown } from "../support/game.ts";
import { atLeast, atMost, median, note } from "./figures.ts";

const ROUNDS = 3;

/** Nodes a second. */
function nativeBench() {
  const line = execFileSync("cargo", ["run", "--quiet", "--release", "-p", "dame-cli", "--", "bench"], { encoding: "utf8" });
  return Number(/(\d+) nodes\/s/.exec(line)![1]);
}

/** The search of `dame bench`. Its first run loads the network and lets the browser optimise. */
async function workerBench(page: Page, script: string) {
  const { analysis, seconds } = await askWorker(page, script, "international", ["Bench", "Bench"]);
  return analysis.nodes / seconds;
}

/** WebAssembly memory never shrinks, so its size is the peak. */
async function workerMegabytes(page: Page) {
  const [engine, ...others] = page.workers().filter((worker) => worker.url().includes("/engine"));
  expect(others).toEqual([]);
  return (await engine.evaluate<number>("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)")) / 1e6;
}

test("the worker's speed against the native engine's", async ({ page }) => {
  await open(page, "opponent=human");
  const rounds = [];
  // In turns, so that a change in the machine's speed hits all alike.
  while (rounds.length < ROUNDS) {
    const native = nativeBench();
    const [simd, scalar] = [await workerBench(page, "engine_simd.js"), await workerBench(page, "engine.js")];
    rounds.push({ native, simd, scalar });
  }
  note("native, million nodes a second", median(rounds.map(({ native }) => native / 1e6)));
  atLeast("SIMD worker / native", median(rounds.map(({ native, simd }) => simd / native)), 0.55);
  note("scalar worker / native", median(rounds.map(({ native, scalar }) => scalar / native)));
});

test("a new request in the middle of Schwer's search, while endgames are solved", async ({ page }) => {
  await open(page, "opponent=human");
  const waits = await page.evaluate(async () => {
    const worker = new Worker(`app/${document.documentElement.dataset.build}/engine_simd.js`);
    const start = "W:W21,22,27,30:B3,6,11,12";
    const play = (id: number, level: string) =>
      new Promise<void>((resolve) => {
        worker.onmessage = ({ data }) => JSON.parse(data).Done?.id === id && resolve();
        worker.postMessage(JSON.stringify({ Start: { id, rules: "brazilian", start, moves: [], job: { Play: { level, seed: 1 } } } }));
      });
    await play(0, "beginner");
    const waits = [];
    for (let id = 1; id < 40; id += 2) {
      void play(id, "hard");
      await new Promise((resolve) => setTimeout(resolve, 100 + 7 * id));
      const began = performance.now();
      worker.postMessage(JSON.stringify({ Cancel: id }));
      await play(id + 1, "beginner");
      waits.push(performance.now() - began);
    }
    return waits;
  });
  atMost("slowest answer to a new request, ms", Math.max(...waits), 100);
});

test("the worker's memory after Schwer has played every variant and the analysis has solved endgames", async ({ page }) => {
  await open(page, "opponent=hard");
  for (const variant of await choices(page, "variant")) {
    await dropdown(page, "variant").selectOption(variant);
    await exchangeMoves(page);
  }
  const endgames = { brazilian: "W:WK29,K30,K31:BK2", english: "W:WK29,K30,K31:BK2", international: "W:WK47,K48:BK2" };
  for (const [variant, fen] of Object.entries(endgames)) {
    await open(page, "view=game");
    await open(page, `variant=${variant}&fen=${fen}&view=study`);
    await expect(page.locator("#study-verdict")).toHaveText(/gewinnt in|Remis/, { timeout: 180_000 });
  }
  atMost("worker memory, MB", await workerMegabytes(page), 96);
});

test("the worker's memory after the largest tables, those of three men against two", async ({ page }) => {
  await open(page, "variant=brazilian&fen=W:W29,30,31:B1,2&view=study");
  const began = performance.now();
  const solving = page.locator(".study-engine").getByText("berechnet dieses Endspiel");
  await expect(solving).toBeVisible({ timeout: 60_000 });
  await solving.waitFor({ state: "hidden", timeout: 530_000 });
  await expect(page.locator("#study-verdict")).toHaveText(/gewinnt in|Remis/);
  note("seconds to solve them", (performance.now() - began) / 1000);
  atMost("worker memory, MB", await workerMegabytes(page), 160);
});
