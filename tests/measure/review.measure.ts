import type { Browser } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { atMost, median, note } from "./figures.ts";

const ROUNDS = 3;
const SHORT_GAME =
  "22-18,12-16,24-20,9-13,25-22,8-12,18-14,10x17,21x14,6-10,22-18,10x17,18-15,11x18,23x14x21,2-6,20x11x2x9,5x14," +
  "29-25,12-16,25-22,14-18,22x15,1-6,27-23,16-20,21-17,13x22,26x17,3-7,23-18,4-8,18-14,8-12";
const LONG_GAME =
  "32-28,19-23,28x19,13x24,33-29,24x33,39x28,20-24,37-32,14-19,38-33,10-14,43-39,14-20,41-37,9-13,34-30," +
  "3-9,39-34,9-14,34-29,5-10,40-34,17-21,44-40,4-9,49-44,21-26,44-39,20-25,29x20,15x24,48-43,11-17," +
  "43-38,18-23,31-27,23-29,34x23,25x34x43,38x49,26-31,37x26,17-22,27x18,13x22,28x17,19x28x37x48,36-31,12x21,26x17," +
  "48x26x12,40-34,12x40,45x34,7-12,46-41,8-13,49-43,12-18,41-37,14-20,34-30,2-8,30x19,13x24,50-45,10-15," +
  "33-28,6-11,37-32,11-17,45-40,18-22,28-23,24-30,35x24,20x29x18,43-38,8-12,40-35,18-23,47-41,23-29,41-37," +
  "17-21,35-30,9-14,37-31,21-27,32x21,16x27x36,38-32,36-41,32-27,22x31,30-25,15-20";

/** From the progress bar's first showing to the findings, on a device that reports so many cores. */
async function reviewMs(browser: Browser, url: string, game: string, cores: number) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.goto(`${url}#view=review&${game}`);
  await page.locator("progress").waitFor();
  const start = performance.now();
  await page.waitForFunction(() => document.querySelector("#review-moments"));
  const ms = performance.now() - start;
  await expect(page.locator("#review-moments")).toBeVisible();
  await page.close();
  return ms;
}

for (const [name, game] of [
  ["34 plies on the small board", `moves=${SHORT_GAME}`],
  ["98 plies on the large board", `variant=international&moves=${LONG_GAME}`],
] as const) {
  test(`a review of ${name}, on two workers against one`, async ({ browser, host }) => {
    const ratios = [];
    for (let round = 0; round < ROUNDS; round++) {
      const [one, two] = [await reviewMs(browser, host.url, game, 1), await reviewMs(browser, host.url, game, 2)];
      note("ms on one worker", one);
      ratios.push(two / one);
    }
    atMost("time on two workers against one", median(ratios), 0.65);
  });
}
