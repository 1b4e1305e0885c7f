import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Host } from "./server.ts";

export { expect };

interface Fixtures {
  /** This test's own server, with `dist/` under a sub-path. */
  host: Host;
  /** Any console error or uncaught exception fails the test, unless it is allowed here. */
  consoleErrors: { allow(pattern: RegExp): void };
}

export const test = base.extend<Fixtures>({
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    await host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  consoleErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (event) => errors.push(event.error().stack || event.error().message));
      await use({ allow: (pattern) => allowed.push(pattern) });
      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "console errors").toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the app has taken over from the static page and is complete, as after a reload. */
export async function started(page: Page): Promise<void> {
  await expect(page.locator("#shell, .pending")).toHaveCount(0, { timeout: 30_000 });
}

/** Opens the site, with a fragment such as `variant=english&opponent=human`. */
export async function open(page: Page, fragment = ""): Promise<void> {
  await page.goto(fragment ? `./#${fragment}` : "./");
  await started(page);
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
  );
  expect(found, "axe violations").toEqual([]);
}
