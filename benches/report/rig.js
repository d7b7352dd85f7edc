// What every row needs: Chromium, a server with the site, the stress scenes and the peers, and some arithmetic.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { DIST, ROOT, Site } from "../../tests/browser/support/server.js";

/** What scripts/bench has built, by its folder on the server. */
const FOLDERS = { site: DIST, stress: resolve(ROOT, "target/bench/stress"), peers: resolve(ROOT, "target/bench/peers") };

export const GAMES = { flappy: "Flappy", planes: "Plane War", brawler: "Brawler" };
export const PEERS = { bare: "bare loop", kontra: "Kontra", littlejs: "LittleJS", phaser: "Phaser" };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export class Rig {
  /** The gzipped size of each file, by its path on the server. */
  sizes = new Map();

  static async start() {
    const rig = new Rig();
    [rig.site, rig.browser] = await Promise.all([Site.start(), chromium.launch(config.use.launchOptions)]);
    for (const [name, folder] of Object.entries(FOLDERS)) {
      const files = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
      for (const path of files) rig.#serve(`${name}/${path}`, readFileSync(join(folder, path)));
    }
    const page = (body) => `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin: 0">${body}`;
    for (const name of [...Object.keys(PEERS), "bitmap", "phaser-overlaps"]) {
      rig.#serve(`peers/${name}.html`, page(`<script type="module" src="${name}.js"></script>`));
    }
    rig.#serve("stress/index.html", page(`<stepcade-game style="height: 100vh"></stepcade-game>
      <script src="../site/stepcade.js" data-module="../stress/stress.js"></script><script src="../site/page.js"></script>`));
    rig.#serve("peers/ball.png", await rig.#ballAsPng());
    return rig;
  }

  async stop() {
    await this.browser.close();
    await this.site.stop();
  }

  /** Hands `use` a page with an empty cache and its DevTools session, and closes it afterwards. */
  async withPage(options, use) {
    const defaults = { viewport: { width: 800, height: 600 }, locale: "en-US", baseURL: this.site.url() };
    const context = await this.browser.newContext({ ...defaults, ...options });
    try {
      const page = await context.newPage();
      const failure = new Promise((_, fail) => page.on("pageerror", fail));
      return await Promise.race([failure, use(page, await context.newCDPSession(page))]);
    } finally {
      await context.close();
    }
  }

  #serve(path, content) {
    const body = gzipSync(content, { level: 9 });
    this.sizes.set(`/${path}`, body.length);
    this.site.route(path, extname(path) === ".png" ? content : { body, headers: { "content-encoding": "gzip" } });
  }

  /** The peers get the pixels that Stepcade makes of the SVG. */
  #ballAsPng() {
    return this.withPage({ viewport: { width: 32, height: 32 } }, async (page) => {
      await page.goto(this.site.route("ball.svg", readFileSync(join(ROOT, "benches/stress/ball.svg"))));
      return page.screenshot({ omitBackground: true });
    });
  }
}

/** Loads a page with a game, and returns the element's locator once it is ready. */
export async function openGame(page, address) {
  await page.goto(address);
  const game = page.locator("stepcade-game");
  await game.evaluate((game) => game.ready);
  return game;
}

/** Measures each subject in turn, round after round, so that a slow spell hits all alike. Returns the medians. */
export async function interleaved(rounds, subjects, measure) {
  const samples = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await measure(subject));
  }
  return Object.fromEntries(subjects.map((subject, index) => [subject, median(samples[index])]));
}

export const percentile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share + 0.5)];
export const median = (numbers) => percentile(numbers, 0.5);

export const fixed = (number, digits = 0) =>
  number.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** "Kontra 1.2, Phaser 3.4" from names and figures by the same keys. */
export const listed = (names, figures, show) => Object.keys(names).map((key) => `${names[key]} ${show(figures[key])}`).join(", ");
