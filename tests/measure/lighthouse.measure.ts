import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { test } from "../support/fixtures.ts";
import { DIST } from "../support/server.ts";
import { filesOf } from "../support/site.ts";
import { atLeast, atMost, median } from "./figures.ts";

const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100, seo: 100 };
const RUNS = 3;

/** Each run has a browser of its own, so that it is a first visit. */
async function audit(url: string, executablePath: string) {
  const browser = await puppeteer.launch({ executablePath, args: ["--no-sandbox"] });
  try {
    const port = Number(new URL(browser.wsEndpoint()).port);
    const { lhr, report } = (await lighthouse(url, { port, output: "html" }))!;
    return { ...lhr, report: String(report) };
  } finally {
    await browser.close();
  }
}

test("Lighthouse, mobile, from a host that compresses", async ({ host, playwright, launchOptions }, info) => {
  const site = info.outputPath("site");
  cpSync(DIST, site, { recursive: true });
  for (const file of filesOf()) writeFileSync(join(site, `${file}.gz`), gzipSync(readFileSync(join(site, file))));
  host.publish(site);

  const runs: Awaited<ReturnType<typeof audit>>[] = [];
  while (runs.length < RUNS) runs.push(await audit(host.url, launchOptions.executablePath ?? playwright.chromium.executablePath()));
  writeFileSync(info.outputPath("report.html"), runs[0].report);

  for (const [category, target] of Object.entries(TARGETS)) {
    atLeast(category, median(runs.map((run) => Math.round(100 * run.categories[category].score!))), target);
  }
  const metric = (id: string) => runs.map((run) => run.audits[id].numericValue!);
  atMost("layout shift", Math.max(...metric("cumulative-layout-shift")), 0);
  atMost("largest contentful paint, ms", median(metric("largest-contentful-paint")), 2500);
  atMost("total blocking time, ms", median(metric("total-blocking-time")), 200);
});
