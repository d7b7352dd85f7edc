// What the arcade downloads: only what it needs, and its core as a plain wasm module.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, expect, open, test } from "./support/index.js";

const EVERY_PAGE = ["page.css", "page.js", "stepcade.js"];
const GAMES_FILES = ["core/flappy.json", "core/planes.json", "core/brawler.json"];
const NEEDED = ["index.html", ...EVERY_PAGE, "register.js", "core/stepcade.js", "core/stepcade_bg.wasm", ...GAMES_FILES];
/** Gzipped, and about 2 % above the sizes in docs/performance.md, so that nothing grows unnoticed. */
const MOST_BYTES = { arcade: 528_000, embeddedFlappy: 347_000 };
/** A browser asks for these when it likes, or not at all. */
const OPTIONAL = ["icon.svg", "app.webmanifest", "icon-192.png", "offline.js"];

const fetchedFrom = (site) => site.requests.map((path) => path.slice(1)).filter((file) => !OPTIONAL.includes(file)).sort();
const bytesOf = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);

test("an embedded Flappy fetches nothing of the other games, and stays within its size", async ({ page, site }) => {
  const game = await open(page, "game=flappy", "embed.html");
  await page.keyboard.press("Space");
  await expect.poll(() => game.evaluate(({ state }) => state.tick)).toBeGreaterThan(0);
  expect(fetchedFrom(site)).toEqual(["embed.html", ...EVERY_PAGE, "core/flappy.js", "core/flappy_bg.wasm", "core/flappy.json"].sort());
  expect(bytesOf(fetchedFrom(site))).toBeLessThanOrEqual(MOST_BYTES.embeddedFlappy);
});

for (const lang of ["en", "zh-CN"]) {
  test(`for three games, sound and the lab in ${lang}, the arcade fetches only what it needs, and each file once`, async ({ page, site }) => {
    const game = await open(page, `lab&lang=${lang}`);
    for (const name of ["flappy", "planes", "brawler"]) {
      await game.evaluate((element, name) => ((element.game = name), element.ready), name);
      await game.focus();
      await page.keyboard.press("Space");
      await expect.poll(() => game.evaluate(({ state }) => state.tick > 0 && state.game)).toBe(name);
    }
    expect(fetchedFrom(site)).toEqual(NEEDED.toSorted());
    expect(bytesOf(NEEDED)).toBeLessThanOrEqual(MOST_BYTES.arcade);
  });
}

for (const type of ["application/wasm", "application/octet-stream", "text/plain"]) {
  test(`the module is compiled while it arrives, when it is served as ${type}`, async ({ page, site }) => {
    await page.route(/\.wasm/, async (route) => route.fulfill({ response: await route.fetch(), contentType: type }));
    // This is the way that waits for the last byte.
    await page.addInitScript(() => delete WebAssembly.instantiate);
    const game = await open(page, "game=flappy");
    expect(await game.evaluate((element) => element.step(5).tick)).toBe(5);
    expect(site.requests).toContain("/core/stepcade_bg.wasm");
  });
}
