import { expect } from "@playwright/test";

export function note(name: string, value: number, target?: string): void {
  console.log(`    ${name}: ${Number(value.toPrecision(3))}${target ? ` (target: ${target})` : ""}`);
}

/** Prints a figure. A miss fails the run, but the other figures are still taken. */
export function atMost(name: string, value: number, limit: number): void {
  note(name, value, `at most ${limit}`);
  expect.soft(value, name).toBeLessThanOrEqual(limit);
}

export function atLeast(name: string, value: number, limit: number): void {
  note(name, value, `at least ${limit}`);
  expect.soft(value, name).toBeGreaterThanOrEqual(limit);
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
