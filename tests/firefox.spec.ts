import type { Page } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.ts";
import { expect, test } from "./support/fixtures.ts";
import { playMoves } from "./support/game.ts";

// Playwright drives only its own patched Firefox, so this test speaks WebDriver BiDi to a stock one.
test("Firefox plays a game across a reload, offline", async ({ host }) => {
  test.slow();
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "intl.accept_languages": "de", "browser.cache.disk.enable": false },
  });
  try {
    const page = await firefox.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const texts = (selector: string) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
    // `playMoves` needs only `evaluate`, which the two drivers share.
    const play = (limit: number) => playMoves(page as unknown as Page, limit);

    await page.goto(`${host.url}#opponent=beginner`);
    await page.locator('#board [data-square="22"]').click();
    await page.locator('#board [data-square="18"]').click();
    await play(2);
    await expect.poll(() => texts("#moves [data-ply]")).toHaveLength(6);
    const played = await texts("#moves [data-ply]");
    expect(played[0]).toBe("22–18");
    await expect.poll(() => texts("#offline-status")).toEqual(["Bereit zum Spielen ohne Internet."]);

    host.reachable = false;
    await page.reload();
    await expect.poll(() => texts("#moves [data-ply]")).toEqual(played);
    await play(2000);
    expect(await texts("#status.ended")).toEqual([expect.stringMatching(/gew|verl|Remis/)]);
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
