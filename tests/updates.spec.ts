import { mkdtempSync, rmSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, started, test } from "./support/fixtures.ts";
import { dropdown, hurry, moveTexts } from "./support/game.ts";
import { cacheNames, goOffline, goOnline, offlineReady, runningBuild } from "./support/offline.ts";
import { exchangeMoves } from "./support/computer.ts";
import { buildNextVersion, buildOf } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

let scratch: string;
let next: string;

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "dame-next-"));
  next = buildNextVersion(scratch);
  expect(buildOf(next)).not.toBe(buildOf());
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

test.beforeEach(async ({ page }) => {
  await hurry(page);
  await open(page, "opponent=beginner");
  await offlineReady(page);
});

const updateButton = (page: Page) => page.getByRole("button", { name: "Aktualisieren" });

/** Coming back to the tab makes the page look for a new version. */
const returnToTab = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function acceptUpdate(page: Page): Promise<void> {
  await updateButton(page).click({ timeout: 45_000 });
  await expect(page.locator("html")).toHaveAttribute("data-build", buildOf(next));
  await started(page);
}

/** Returns to the tab, and waits until the browser has given up installing what it found. */
function failToUpdate(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await new Promise<void>((failed) => {
      registration.onupdatefound = () => {
        const worker = registration.installing!;
        worker.onstatechange = () => worker.state === "redundant" && failed();
      };
      document.dispatchEvent(new Event("visibilitychange"));
    });
  });
}

test("an update is offered, waits for the user, and keeps the game", async ({ page, host }) => {
  await exchangeMoves(page);
  host.publish(next);
  await returnToTab(page);
  await expect(updateButton(page)).toBeVisible({ timeout: 45_000 });
  await expectAccessible(page);

  await page.getByRole("button", { name: "Später" }).click();
  await expect(updateButton(page)).toBeHidden();
  await exchangeMoves(page);
  await page.reload();
  await started(page);
  expect(await runningBuild(page)).toBe(buildOf());
  await exchangeMoves(page);
  const played = await moveTexts(page);

  await goOffline(page, host);
  await acceptUpdate(page);
  expect(await moveTexts(page)).toEqual(played);
  await expect(page.locator("html")).toHaveCSS("--version", "next");
  await exchangeMoves(page);
  await expect.poll(() => cacheNames(page)).toEqual([`dame ${host.url} ${buildOf(next)}`]);
});

test("a tab left on the old version goes on with the old worker and data", async ({ page, context, host }) => {
  const other = await context.newPage();
  await open(other);
  host.publish(next);
  await returnToTab(other);
  await acceptUpdate(other);
  await offlineReady(other);
  await other.close();

  // The host no longer has the old files, and this tab has not yet loaded this variant's.
  await goOffline(page, host);
  const used: string[] = [];
  context.on("request", (request) => used.push(request.url()));
  await dropdown(page, "variant").selectOption("international");
  await exchangeMoves(page);
  expect(await runningBuild(page)).toBe(buildOf());
  expect(page.workers().length).toBeGreaterThan(0);
  for (const url of [...used, ...page.workers().map((worker) => worker.url())]) {
    expect(url).toContain(`/app/${buildOf()}/`);
  }
  await acceptUpdate(page);
});

const MISHAPS = {
  "a cut connection": (response) => response.destroy(),
  "a missing file": (response) => response.writeHead(404).end(),
  "a half-uploaded file": (response) => response.writeHead(200, { "cache-control": "max-age=600" }).end("\0asm"),
} satisfies Record<string, (response: ServerResponse) => unknown>;

for (const [mishap, happen] of Object.entries(MISHAPS)) {
  test(`an update stopped by ${mishap} leaves the old version working`, async ({ page, host }) => {
    host.publish(next);
    host.intercept = (request, response) => {
      const hit = request.url!.endsWith("engine_bg.wasm");
      if (hit) happen(response);
      return hit;
    };
    await failToUpdate(page);
    expect(await cacheNames(page)).toEqual([`dame ${host.url} ${buildOf()}`]);

    await goOffline(page, host);
    await page.reload();
    await offlineReady(page);
    expect(await runningBuild(page)).toBe(buildOf());
    await exchangeMoves(page);
    await expect(updateButton(page)).toBeHidden();

    host.intercept = () => false;
    await goOnline(page, host);
    await returnToTab(page);
    await acceptUpdate(page);
  });
}
