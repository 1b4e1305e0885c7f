import { expect, type Page } from "@playwright/test";
import { userData } from "../support/database.ts";
import { open } from "../support/fixtures.ts";
import { type GameLink, playToEnd } from "../support/game.ts";

const ARCHIVE_LIMIT = 5000;

/** The steps of a king that walks up and down a path. */
function* walk(path: number[]): Generator<string, never> {
  for (; ; path = path.toReversed()) {
    for (let at = 1; at < path.length; at++) yield `${path[at - 1]}-${path[at]}`;
  }
}

/** 300 plies on the large board. Kings walk behind their men, and now and then a man moves to stave off the draw. */
export function longGame(): GameLink {
  const white = walk([46, 41, 47, 42, 48, 43, 49, 44, 50, 45]);
  const black = walk([6, 1, 7, 2, 8, 3, 9, 4, 10]);
  const men = ["31-26", "32-27", "33-28", "34-29", "35-30", "36-31", "37-32"];
  const moves = [];
  for (let move = 1; move <= 150; move++) {
    moves.push(move % 19 === 0 ? men.shift()! : white.next().value, black.next().value);
  }
  return { variant: "international", fen: "W:WK46,31-40:BK6,11-20", moves };
}

/** Plays one game, and copies it until the archive and the record hold as many as the archive may. */
export async function fillArchive(page: Page): Promise<void> {
  await open(page, "variant=international&opponent=human");
  await playToEnd(page);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("dame.archive.");
  const data = await userData(page);
  await data.evaluate(async (use, games) => {
    const [[key], [game]] = await Promise.all([use((items) => items.getAllKeys()), use((items) => items.getAll())]);
    const results = JSON.parse(localStorage["dame.results"]);
    const [id, time, entry] = results.rows[0];
    await use((items) => {
      for (let copy = 1; copy < games; copy++) {
        items.put(game.replace(id, id + copy), `${key}${copy}`);
        results.rows.push([id + copy, time, entry]);
      }
      return items.count();
    });
    localStorage["dame.results"] = JSON.stringify(results);
  }, ARCHIVE_LIMIT);
  await page.goto("about:blank");
}
