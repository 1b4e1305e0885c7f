import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { button } from "./game.ts";

export const moves = (page: Page): Locator => page.locator("#study-moves button");

/** The move that the board shows. */
export const shown = (page: Page): Locator => page.locator("#study-moves [aria-current='true']");

export const fen = (page: Page): Locator => page.getByLabel("Stellung als FEN");

export async function play(page: Page, move: string): Promise<void> {
  await page.locator("[name=move]").fill(move);
  await page.keyboard.press("Enter");
}

export async function pickFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Datei öffnen").click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Presses a button, and returns the text of the download that follows. */
export async function downloaded(page: Page, name: string): Promise<string> {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  return readFile(await (await download).path(), "utf8");
}
