import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, open, started } from "./fixtures.ts";
import { openMenu } from "./game.ts";

/** The fields of a stored game that tests look at; docs/storage.md has them all. */
export interface StoredGame {
  id: string;
  moves: string[];
  undone: string[];
  ending: unknown;
}

export const fixture = (name: string): Promise<string> => readFile(`src/store/fixtures/${name}`, "utf8");

export const dialog = (page: Page): Locator => page.getByRole("dialog");

export const inDialog = (page: Page, name: string): Locator =>
  dialog(page).getByRole("button", { name, exact: true });

export const banner = (page: Page): Locator => page.locator(".storage-notices");

/** A level's wins, draws and losses. */
export const recordOf = (page: Page, level: string): Locator =>
  page.locator("#record tr", { hasText: level }).locator("td");

export const archivedGames = (page: Page): Locator => page.locator(".archive-games button");

export const localItems = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));

export async function storedGame(page: Page, slot = "brazilian"): Promise<StoredGame | undefined> {
  const text = (await localItems(page))[`dame.game.${slot}`];
  return text === undefined ? undefined : (JSON.parse(text) as StoredGame);
}

/** Fills `localStorage` before the app first runs in this tab. */
export async function seed(page: Page, items: Record<string, string>): Promise<void> {
  await page.addInitScript((items) => {
    if (sessionStorage.getItem("seeded")) return;
    sessionStorage.setItem("seeded", "yes");
    for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
  }, items);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await started(page);
}

export async function secondTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await open(tab);
  return tab;
}

export async function resign(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Aufgeben" }).click();
  await inDialog(page, "Aufgeben").click();
  await expect(page.locator("#status.ended")).toBeVisible();
}

/** Clicks a button, and returns the text of the file that it downloads. */
export async function downloaded(button: Locator): Promise<string> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFile(await download.path(), "utf8");
}

export const openData = (page: Page): Promise<void> => openMenu(page, "Sicherung und Daten");

/** Restores a file, given as its path or content, in the open data panel. Returns the report. */
export async function restore(page: Page, file: string | Buffer): Promise<Locator> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), inDialog(page, "Sicherung einlesen").click()]);
  await chooser.setFiles(typeof file === "string" ? file : { name: "a.json", mimeType: "application/json", buffer: file });
  return dialog(page).getByRole("status");
}
