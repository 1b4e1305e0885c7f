import { expect, type Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds. */
  dur?: number;
  args: { data?: { type?: string; duration?: number; interactionId?: number } };
}

/**
 * Runs `taps` under Chromium's tracer. It returns, in milliseconds, the longest task on the page's
 * thread, and the longest time from a touch to the frame that answers it.
 */
export async function traceTasks(page: Page, taps: () => Promise<void>) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await taps();
  const events = (JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] }).traceEvents;

  const answers = events.filter(({ name, args }) => name === "EventTiming" && args.data?.interactionId);
  expect(answers.length, "taps in the trace").toBeGreaterThan(0);
  const { pid, tid } = events.find(({ name, args }) => name === "EventDispatch" && args.data?.type === "click")!;
  const tasks = events.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
  return {
    slowestTap: Math.max(...answers.map(({ args }) => args.data!.duration!)),
    longestTask: tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000,
  };
}
