import { expect, type Page } from "@playwright/test";
import { awaitTurn, plies, playMoves } from "./game.ts";

/** Plays any legal move, and waits for the computer's answer. */
export async function exchangeMoves(page: Page): Promise<void> {
  await awaitTurn(page);
  const before = await plies(page).count();
  await playMoves(page, 1);
  await expect(plies(page)).toHaveCount(before + 2, { timeout: 30_000 });
  await awaitTurn(page);
}

/** The values of the dropdown `variant` or `opponent`. */
export const choices = (page: Page, name: string) =>
  page.locator(`select[name=${name}] option`).evaluateAll((all) => all.map((option) => option.getAttribute("value")!));
