// What keeps play quick, counted rather than timed. scripts/bench has the timed figures.

import { settle } from "./support/clock.js";
import { call } from "./support/game.js";
import { expect, open, test } from "./support/index.js";
import { VISIBLE_KEYS, framesLate, playAtLength, setOffScreen, useRecorder } from "./support/steady.js";

test.use({ viewport: { width: 320, height: 320 } });

async function openRecorded(page, query) {
  await useRecorder(page);
  const game = await open(page, query);
  await settle(page);
  return game;
}

const callsIn = (page, frames) => page.evaluate((frames) => window.display.record(frames).length, frames);
const framesAskedFor = (page) => page.evaluate(() => window.display.waiting());

for (const [name, key] of Object.entries(VISIBLE_KEYS)) {
  test(`${name} draws a press in the first frame that has a tick after it`, async ({ page }) => {
    await openRecorded(page, { game: name });
    for (const [hertz, delay] of [[30, 3], [60, 3], [144, 3], [144, 4]]) {
      expect(await framesLate(page, key, hertz, delay), `at ${hertz} Hz`).toBe(0);
    }
  });

  test(`${name} takes no more wasm memory as it plays on, apart from the recording`, async ({ page }) => {
    const game = await openRecorded(page, { game: name });
    expect((await playAtLength(game, 1)).growth).toBe(0);
  });
}

for (const [name, boss, fieldWidth] of [["planes", "boss-crab", 450], ["brawler", "boss-mantis", 800]]) {
  test(`${name} has rasterised its boss long before it shows`, async ({ page }) => {
    await page.addInitScript(() => {
      const { transferToImageBitmap } = OffscreenCanvas.prototype;
      window.widths = [];
      OffscreenCanvas.prototype.transferToImageBitmap = function () {
        window.widths.push(this.width);
        return transferToImageBitmap.call(this);
      };
    });
    const game = await openRecorded(page, { game: name });
    const widthsMade = await game.evaluate((game, [boss, fieldWidth]) => {
      const findBoss = () => game.state.entities.find(({ kind }) => kind === boss);
      game.bot = true;
      game.start({ seed: 1 });
      window.display.record(300);
      while (!findBoss()) game.step(10);
      window.widths.length = 0;
      game.resume();
      window.display.record(120);
      const canvas = game.shadowRoot.querySelector(".field > canvas");
      return window.widths.map((pixels) => (pixels * fieldWidth) / canvas.width);
    }, [boss, fieldWidth]);
    // Either boss's picture is wider than this.
    expect(Math.max(...widthsMade)).toBeLessThan(170);
  });
}

test("a game that is paused or off screen draws nothing and asks for no frame", async ({ page }) => {
  const game = await openRecorded(page, "game=planes");
  await game.evaluate((element) => (element.bot = true));
  await call(game, "start");
  expect(await callsIn(page, 5)).toBeGreaterThan(0);

  await call(game, "pause");
  await callsIn(page, 1);
  expect([await callsIn(page, 60), await framesAskedFor(page)]).toEqual([0, 0]);

  await call(game, "resume");
  await setOffScreen(game, true);
  expect([await callsIn(page, 60), await framesAskedFor(page)]).toEqual([0, 0]);

  await setOffScreen(game, false);
  expect(await callsIn(page, 1)).toBeGreaterThan(0);
});
