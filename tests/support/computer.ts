import { expect, type Page } from "@playwright/test";
import { awaitTurn, dropdown, plies, playMoves } from "./game.ts";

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
  dropdown(page, name).locator("option").evaluateAll((all) => all.map((option) => option.getAttribute("value")!));

/** Gives a new worker each job in turn, and returns the last answer and the seconds it took. */
export function askWorker(page: Page, script: string, rules: string, jobs: unknown[]) {
  return page.evaluate(
    async ({ script, rules, jobs }) => {
      const worker = new Worker(`app/${document.documentElement.dataset.build}/${script}`);
      let [answer, began] = [{ Analysis: { nodes: 0 } }, 0];
      for (const [id, job] of jobs.entries()) {
        began = performance.now();
        answer = await new Promise((resolve, reject) => {
          worker.onerror = reject;
          worker.onmessage = ({ data }) => {
            const reply = JSON.parse(data);
            if (reply.Done) resolve(reply.Done.answer);
            if (reply.Error) reject(data);
          };
          worker.postMessage(JSON.stringify({ Start: { id, rules, start: "start", moves: [], job } }));
        });
      }
      worker.terminate();
      return { analysis: answer.Analysis, seconds: (performance.now() - began) / 1000 };
    },
    { script, rules, jobs },
  );
}
