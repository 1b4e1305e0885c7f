import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, open, started, test } from "./support/fixtures.ts";
import { goOffline, goOnline, offlineReady } from "./support/offline.ts";
import { choices, exchangeMoves } from "./support/computer.ts";
import { DIST } from "./support/server.ts";
import { filesOf } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

test.describe("after one visit, with the network gone", () => {
  test.beforeEach(async ({ page, host }) => {
    await open(page);
    await offlineReady(page);
    await goOffline(page, host);
    await page.reload();
    await started(page);
  });

  test("every file of the site is there", async ({ page }) => {
    const files = filesOf().filter((file) => file !== "sw.js");
    const sizes = await page.evaluate(
      (paths) => Promise.all(paths.map(async (path) => (await (await fetch(path)).blob()).size)),
      files,
    );
    expect(sizes).toEqual(files.map((file) => readFileSync(join(DIST, file)).length));
    await offlineReady(page);
  });

  test("the computer answers in every variant", async ({ page }) => {
    const variants = await choices(page, "variant");
    expect(variants).toHaveLength(16);
    for (const variant of variants) {
      await page.locator("select[name=variant]").selectOption(variant);
      await exchangeMoves(page);
    }
  });

  test("the computer answers at every level", async ({ page }) => {
    const levels = (await choices(page, "opponent")).filter((opponent) => opponent !== "human");
    expect(levels).toHaveLength(6);
    for (const level of levels) {
      await page.locator("select[name=opponent]").selectOption(level);
      await exchangeMoves(page);
    }
  });

  test("the other language is there", async ({ page }) => {
    await page.getByRole("contentinfo").getByRole("button", { name: "English" }).click();
    await expect(page.locator("#offline-status")).toHaveText("Ready to play offline.");
  });
});

test("the page does not claim to be ready before it is, and tries again", async ({ page, host }) => {
  host.intercept = (request, response) => {
    if (request.url!.endsWith("icon-512.png")) response.writeHead(503).end();
    return response.writableEnded;
  };
  await open(page);
  await expect(page.locator("#offline-status")).toContainText("Noch nicht", { timeout: 45_000 });
  host.intercept = () => false;
  await goOffline(page, host);
  await goOnline(page, host);
  await offlineReady(page);
});

test("a cache that something else has cleared is filled again", async ({ page, host }) => {
  await open(page, "opponent=beginner");
  await offlineReady(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await offlineReady(page);
  await goOffline(page, host);
  await page.reload();
  await started(page);
  await exchangeMoves(page);
});

test("without service workers the game is played, and the page says what is missing", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await open(page, "opponent=beginner");
  await expect(page.locator("#offline-status")).toContainText("Ohne Internet geht es hier nicht");
  await exchangeMoves(page);
});

test("the site installs as an app", async ({ playwright, launchOptions, host }, info) => {
  // Chromium installs nothing from the private window that other tests get.
  const profile = await playwright.chromium.launchPersistentContext(info.outputPath(), launchOptions);
  const page = await profile.newPage();
  await page.goto(host.url);
  await offlineReady(page);
  const session = await profile.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url });

  const iosIcon = await page.locator("link[rel=apple-touch-icon]").evaluate(async (link: HTMLLinkElement) => {
    const { width, height } = await createImageBitmap(await (await fetch(link.href)).blob());
    return [width, height];
  });
  expect(iosIcon).toEqual([180, 180]);
  await profile.close();
});
