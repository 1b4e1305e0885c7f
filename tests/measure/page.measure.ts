import type { Page } from "@playwright/test";
import { expect, open, started, test } from "../support/fixtures.ts";
import { awaitTurn, button, openGame, playToEnd, plies } from "../support/game.ts";
import { offlineReady } from "../support/offline.ts";
import { exchangeMoves } from "../support/computer.ts";
import { atMost } from "./figures.ts";
import { fillArchive, longGame } from "./heavy-use.ts";
import { traceTasks } from "./tasks.ts";

const MOVES = 6;

/** Plays any legal move by real taps. */
async function tapMove(page: Page): Promise<void> {
  await page.locator("#board .movable").first().tap();
  const target = page.locator("#board .target").first();
  while (await target.count()) await target.tap();
}

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a 300-ply game against Schwer, with a full archive and the CPU slowed four times", async ({ page }) => {
    await fillArchive(page);
    await openGame(page, { ...longGame(), opponent: "hard" });
    await expect(plies(page)).toHaveCount(300);
    await offlineReady(page);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });

    const { longestTask, slowestTap } = await traceTasks(page, async () => {
      for (let move = 1; move <= MOVES && (await page.locator("#board .movable").count()); move++) {
        await tapMove(page);
        await expect(plies(page)).toHaveCount(300 + 2 * move);
        await awaitTurn(page);
      }
    });
    atMost("slowest tap, ms", slowestTap, 50);
    atMost("longest task, ms", longestTask, 50);
  });
});

test.describe(() => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("memory over 100 games", async ({ page }) => {
    await open(page, "opponent=human");
    const session = await page.context().newCDPSession(page);
    const playAndWeigh = async (games: number) => {
      for (let game = 1; game <= games; game++) {
        await playToEnd(page, game);
        await button(page, "Neue Partie").first().click();
        await expect(plies(page)).toHaveCount(0);
      }
      const wasm = await page.evaluate(async () => {
        const program = await import(new URL(`app/${document.documentElement.dataset.build}/dame.js`, location.href).href);
        return (await program.default()).memory.buffer.byteLength as number;
      });
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      return { wasm, script: usedSize, ...(await session.send("Memory.getDOMCounters")) };
    };
    const [warm, later] = [await playAndWeigh(10), await playAndWeigh(100)];
    atMost("growth of the WebAssembly memory, KB", (later.wasm - warm.wasm) / 1000, 500);
    atMost("growth of the script heap, KB", (later.script - warm.script) / 1000, 1000);
    atMost("growth in nodes", later.nodes - warm.nodes, 100);
    atMost("growth in listeners", later.jsEventListeners - warm.jsEventListeners, 10);
  });
});

test("an idle page, after a move against Schwer", async ({ page, browser }) => {
  const IDLE_MS = 10_000;
  await open(page, "opponent=hard");
  await offlineReady(page);
  await page.reload();
  await started(page);
  await exchangeMoves(page);
  await page.waitForTimeout(5_000);

  // A renderer's time includes that of its workers.
  const session = await browser.newBrowserCDPSession();
  const usedMs = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? 1000 * cpuTime : 0), 0);
  };
  const before = await usedMs();
  await page.waitForTimeout(IDLE_MS);
  atMost("CPU use, % of a core", (100 * ((await usedMs()) - before)) / IDLE_MS, 0.5);
});
