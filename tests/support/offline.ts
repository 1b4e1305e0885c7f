import { expect, type Page } from "@playwright/test";
import type { Host } from "./server.ts";

/** Needs `test.use({ serviceWorkers: "allow" })`. */
export async function offlineReady(page: Page): Promise<void> {
  await expect(page.locator("#offline-status")).toHaveText(/^(Bereit|Ready)/, { timeout: 45_000 });
}

/** Cuts the network and empties the HTTP cache, so that only the service worker can answer. */
export async function goOffline(page: Page, host: Host): Promise<void> {
  host.reachable = false;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await session.detach();
  await page.context().setOffline(true);
}

export async function goOnline(page: Page, host: Host): Promise<void> {
  host.reachable = true;
  await page.context().setOffline(false);
}

export const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

export const runningBuild = (page: Page) => page.locator("html").getAttribute("data-build");
