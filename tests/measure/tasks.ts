import { expect, type Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds. */
  dur?: number;
  /** Of those, how many the thread had the processor. */
  tdur?: number;
  args: { data?: { type?: string; duration?: number; interactionId?: number } };
}

/**
 * Runs `act` under Chromium's tracer. It returns, in milliseconds, the longest task on the page's
 * thread by the clock and by processor time, and for each tap the time from the touch to the frame that answers it.
 */
export async function traceTasks(page: Page, act: () => Promise<void>) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await act();
  const events = (JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] }).traceEvents;

  const answers = events.filter(({ name, args }) => name === "EventTiming" && args.data?.interactionId);
  expect(answers.length, "taps in the trace").toBeGreaterThan(0);
  const isTap = ({ name, args }: TraceEvent) => name === "EventDispatch" && /click|touchend/.test(args.data?.type ?? "");
  const { pid, tid } = events.find(isTap)!;
  const tasks = events.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
  const taps = new Map<number, number>();
  for (const { args } of answers) {
    const { interactionId, duration } = args.data!;
    taps.set(interactionId!, Math.max(taps.get(interactionId!) ?? 0, duration!));
  }
  return {
    longestWork: tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000,
    taps: [...taps.values()],
    longestTask: tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000,
  };
}
