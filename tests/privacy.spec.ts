import { expect, open, test } from "./support/fixtures.ts";
import { offlineReady } from "./support/offline.ts";
import { dropdown, hurry, playToEnd } from "./support/game.ts";
import { Host, SUB_PATH } from "./support/server.ts";
import { filesOf } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

test("through a whole game, every request is a bare GET of one of the site's files", async ({ page, context, host }) => {
  const sent: string[] = [];
  context.on("request", (request) => sent.push(`${request.method()} ${request.url().split("#")[0]}`));
  page.on("websocket", (socket) => sent.push(socket.url()));

  await hurry(page);
  await open(page, "variant=brazilian&moves=22-18,11-15&opponent=beginner");
  await offlineReady(page);
  const stored = host.requests.length;
  await playToEnd(page);
  await dropdown(page, "variant").selectOption("frisian");
  await page.reload();
  await offlineReady(page);

  const files = ["", ...filesOf()];
  expect(sent).toContain(`GET ${host.url}`);
  expect(sent.filter((line) => !files.some((file) => line === `GET ${host.url}${file}`))).toEqual([]);
  for (const { method, url, headers } of host.requests) {
    expect(method).toBe("GET");
    expect(files.map((file) => SUB_PATH + file)).toContain(url);
    expect([headers.cookie, headers["content-length"]]).toEqual([undefined, undefined]);
    expect(headers.referer ?? "").not.toMatch(/[?#]/);
  }
  // Once the site is stored, the host learns only that the browser looks for a new version.
  const later = host.requests.slice(stored).map(({ url }) => url);
  expect(later.filter((url) => url !== `${SUB_PATH}sw.js`)).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});

test("the Content-Security-Policy stops other origins, inline code and eval", async ({ page, consoleErrors }) => {
  consoleErrors.allow(/Content Security Policy/);
  await open(page);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);

  const elsewhere = await Host.start();
  const violated = await page.evaluateHandle((url) => {
    const violated = new Set<string>();
    document.addEventListener("securitypolicyviolation", (event) => violated.add(event.effectiveDirective));
    fetch(url).catch(() => {});
    new Image().src = url;
    document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
    document.body.setAttribute("style", "color: red");
    setTimeout("1");
    return violated;
  }, elsewhere.url);
  await expect
    .poll(() => violated.evaluate((directives) => [...directives].sort()))
    .toEqual(["connect-src", "img-src", "script-src", "script-src-elem", "style-src-attr"]);
  expect(elsewhere.requests).toEqual([]);
  await elsewhere.stop();
});
