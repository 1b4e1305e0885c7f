// Seeded random actions in up to two tabs, checked after each one against a model of what should be stored.
import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { reload, secondTab, seed, type StoredGame } from "./support/data.ts";
import { databaseKeys } from "./support/database.ts";
import { expect, open, test } from "./support/fixtures.ts";
import { goOffline, goOnline, offlineReady } from "./support/offline.ts";

const ACTIONS = Number(process.env.DAME_SOAK_ACTIONS ?? 2000);
const SEED = Number(process.env.DAME_SOAK_SEED ?? 1);
const VARIANTS = ["brazilian", "english", "russian", "frysk"];

/** A move is its squares, joined by spaces. */
interface Game {
  moves: string[];
  undone: string[];
  resigned: boolean;
}

/** Clicks a button by its text, chooses from a dropdown, or makes the move that a number picks. */
type Step = { button: string } | { select: string; value: string } | { move: number };

/** Takes the steps inside the page, which spares a round trip for each click, and reports what it shows and stores. */
async function perform(steps: Step[]) {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const squares = (move: string) => move.split(/[-–x×:]/).join(" ");
  // Laying out and painting would take most of the time, and are not what is checked here.
  document.body.hidden = true;
  const clicked: string[] = [];
  for (const step of steps) {
    if ("button" in step) {
      const buttons = all(all("dialog[open]").length > 0 ? "dialog[open] button" : "main button");
      buttons.find((button) => button.textContent === step.button)?.click();
    } else if ("select" in step) {
      const select = all(`select[name=${step.select}]`)[0] as HTMLSelectElement;
      select.value = step.value;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    } else {
      for (let cells = all("#board .movable"); cells.length > 0; cells = all("#board .target")) {
        const cell = cells[(step.move >> (3 * clicked.length)) % cells.length];
        clicked.push(cell?.dataset.square ?? "");
        cell?.click();
        await drawn();
      }
    }
    await drawn();
  }
  const games: Record<string, Game> = {};
  for (const [key, text] of Object.entries<string>(localStorage)) {
    if (!key.startsWith("dame.game.")) continue;
    const { moves, undone, ending } = JSON.parse(text) as StoredGame;
    games[key.slice("dame.game.".length)] = { moves: moves.map(squares), undone: undone.map(squares), resigned: ending !== null };
  }
  const { rows } = JSON.parse(localStorage.getItem("dame.results") ?? '{"rows":[]}') as { rows: [string, number, string][] };
  return {
    clicked: clicked.join(" "),
    ended: all("#status.ended").length > 0,
    state: {
      games,
      results: rows.map((row) => row[2].split(" ")[0]),
      variant: (all("select[name=variant]")[0] as HTMLSelectElement).value,
      shown: all("#moves [data-ply]").map((ply) => squares(ply.textContent ?? "")),
    },
  };
}

/** What should be stored, worked out from the actions alone. */
class Model {
  games: Record<string, Game> = {};
  /** The variant of each finished game, in order. */
  results: string[] = [];
  /** The variants whose present game is in the record. */
  counted = new Set<string>();
  /** What a newly loaded page shows: the variant of the tab that last changed a setting. */
  lastVariant = "brazilian";

  /** The variant's game, which is stored from now on. */
  game(variant: string): Game {
    return (this.games[variant] ??= { moves: [], undone: [], resigned: false });
  }

  play(variant: string, move: string): void {
    this.game(variant).moves.push(move);
    this.game(variant).undone = [];
  }

  finish(variant: string): void {
    if (!this.counted.has(variant)) this.results.push(variant);
    this.counted.add(variant);
  }

  state(variant: string) {
    return { games: this.games, results: this.results, variant, shown: this.games[variant]?.moves ?? [] };
  }
}

interface Tab {
  page: Page;
  variant: string;
}

test.use({ serviceWorkers: "allow" });

test("thousands of random actions lose nothing", async ({ page, host, consoleErrors }) => {
  test.setTimeout(ACTIONS * 300);
  // The browser itself reports each look for an update that fails for want of a network.
  consoleErrors.allow(/when fetching the script|ERR_INTERNET_DISCONNECTED/);
  let state = SEED;
  const random = (below: number) => (state = (state * 48271) % 2147483647) % below;

  await seed(page, { "dame.settings": JSON.stringify({ version: 1, opponent: "human", rule_notes: false }) });
  await open(page);
  await offlineReady(page);
  const model = new Model();
  let tab: Tab = { page, variant: model.lastVariant };
  let other: Tab | undefined;
  let ended = false;
  let online = true;

  const act = async (...steps: Step[]) => {
    const seen = await tab.page.evaluate(perform, steps);
    ended = seen.ended;
    return seen;
  };
  /** Waits for what another tab did to arrive. */
  const settle = async () => {
    await expect.poll(async () => (await act()).state).toEqual(model.state(tab.variant));
    return act();
  };
  const choose = (select: string, value: string) => {
    model.lastVariant = tab.variant;
    return act({ select, value });
  };

  /** Each has a weight, and returns what the page showed afterwards, or nothing if it does not apply now. */
  const actions: Record<string, [number, () => Promise<Awaited<ReturnType<typeof perform>> | undefined>]> = {
    move: [690, async () => {
      if (ended) return;
      const seen = await act({ move: random(1 << 30) });
      model.play(tab.variant, seen.clicked);
      return seen;
    }],
    undo: [110, async () => {
      const game = model.games[tab.variant];
      if (!game || (!game.resigned && game.moves.length === 0)) return;
      if (!game.resigned) game.undone.unshift(...game.moves.splice(-1));
      game.resigned = false;
      return act({ button: "Zurück" });
    }],
    redo: [150, async () => {
      const game = model.games[tab.variant];
      if (ended || !game?.undone.length) return;
      game.moves.push(...game.undone.splice(0, 1));
      return act({ button: "Vor" });
    }],
    resign: [8, async () => {
      if (ended) return;
      model.game(tab.variant).resigned = true;
      return act({ button: "Aufgeben" }, { button: "Aufgeben" });
    }],
    "new game": [40, async () => {
      if (!ended && random(10) > 0) return;
      const { moves, undone } = model.game(tab.variant);
      const asks = !ended && moves.length + undone.length > 0;
      model.games[tab.variant] = { moves: [], undone: [], resigned: false };
      model.counted.delete(tab.variant);
      return act(...Array<Step>(asks ? 2 : 1).fill({ button: "Neue Partie" }));
    }],
    "computer's move": [12, async () => {
      const plies = model.games[tab.variant]?.moves.length ?? 0;
      // The user's side is the one that starts.
      if (ended || plies % 2 === 0) return;
      await choose("opponent", "beginner");
      await expect(tab.page.locator("#moves [data-ply]")).toHaveCount(plies + 1);
      const seen = await choose("opponent", "human");
      model.play(tab.variant, seen.state.shown[plies] ?? "");
      return seen;
    }],
    "switch variant": [60, async () => {
      const variant = VARIANTS[random(VARIANTS.length)] ?? "";
      if (variant === tab.variant) return;
      tab.variant = variant;
      return choose("variant", variant);
    }],
    reload: [10, async () => {
      await reload(tab.page);
      tab.variant = model.lastVariant;
      return act();
    }],
    "switch tab": [30, async () => {
      other ??= { page: await secondTab(tab.page), variant: model.lastVariant };
      [tab, other] = [other, tab];
      return settle();
    }],
    "close tab": [3, async () => {
      if (!other) return;
      await tab.page.close();
      [tab, other] = [other, undefined];
      return settle();
    }],
    "network off or on": [6, async () => {
      online = !online;
      await (online ? goOnline : goOffline)(tab.page, host);
      return act();
    }],
  };

  const lots = Object.entries(actions).flatMap(([name, [weight, run]]) => Array.from({ length: weight }, () => ({ name, run })));
  const done: string[] = [];
  while (done.length < ACTIONS) {
    const lot = lots[random(lots.length)];
    const seen = await lot?.run();
    if (!lot || !seen) continue;
    done.push(lot.name);
    if (seen.ended) model.finish(tab.variant);
    assert.deepEqual(seen.state, model.state(tab.variant), `seed ${SEED}, action ${done.length}: ${done.slice(-8).join(", ")}`);
  }

  expect([...new Set(done)].sort()).toEqual(Object.keys(actions).sort());
  expect(model.results.length).toBeGreaterThan(0);
  const archived = async () => (await databaseKeys(tab.page)).map((key) => key.split(".")[3]);
  await expect.poll(archived).toEqual(model.results);
  expect(await tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("aside")))).toEqual([]);
});
