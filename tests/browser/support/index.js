// What every browser test imports: `test` with its fixtures, `expect`, `open` and `native`.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT, Site } from "./server.js";

export { expect };
export { DIST, ROOT, Site } from "./server.js";

export const COMMAND = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/stepcade");

/** The running test's site. A worker runs one test at a time. */
let currentSite;

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function serve({}, use) {
  const site = await Site.start();
  await use(site);
  await site.stop();
}

export const test = base.extend({
  /** The test's own server. `page.goto("embed.html")` goes to it. */
  site: serve,
  /** A second origin, for a host page or a file server. Allow it with `guard.origins.add(otherSite.origin)`. */
  otherSite: serve,
  baseURL: ({ site }, use) => use(site.url()),

  /**
   * Fails the test on an uncaught error in any page, or a request to an origin that is not in `origins`.
   * A test that provokes an error takes it out of `errors`. `watch` covers a context of the test's own.
   */
  guard: [
    async ({ context, site }, use) => {
      const [origins, errors, strays] = [new Set([site.origin]), [], []];
      const isStray = (url) => url.protocol.startsWith("http") && !origins.has(url.origin);
      const watch = async (watched) => {
        watched.on("weberror", (failure) => errors.push(failure.error().message));
        await watched.route(isStray, (route) => {
          strays.push(route.request().url());
          return route.abort();
        });
      };
      await watch(context);
      currentSite = site;
      await use({ origins, errors, watch });
      expect(errors, "uncaught errors in the page").toEqual([]);
      expect(strays, "requests to another origin").toEqual([]);
    },
    { auto: true },
  ],
});

/**
 * Loads a page of the site, waits until its game is ready and returns the element's locator. `query` is
 * text such as "game=flappy&seed=7" or "#replay=…", or an object of parameters.
 */
export async function open(page, query = "", file = "index.html") {
  const search = typeof query === "string" ? query : new URLSearchParams(query).toString();
  await page.goto(currentSite.url(file + (/^($|[?#])/.test(search) ? search : `?${search}`)));
  await page.waitForFunction(() => document.querySelector("stepcade-game")?.ready !== undefined);
  await page.evaluate(async () => {
    await document.querySelector("stepcade-game").ready;
  });
  return page.locator("stepcade-game");
}

/** The built-in bot's run on seed 7: its last state, and its replay. */
export function botsRun(game, ticks) {
  const file = test.info().outputPath("bot.replay");
  const [state] = native(["run", game, "--bot", "--seed", 7, "--ticks", ticks, "--record", file]);
  return { ...state, replay: readFileSync(file, "utf8").trim() };
}

/** Runs the native command and returns its lines of JSON. It throws unless the exit status is `status`. */
export function native(args, { status = 0 } = {}) {
  const result = spawnSync(COMMAND, args.map(String), { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
  if (result.status !== status) {
    throw new Error(`stepcade ${args.join(" ")} ended with ${result.status}: ${result.error ?? result.stderr}`);
  }
  return result.stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));
}
