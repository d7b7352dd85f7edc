// Flappy's arcade preset, with keys and with a finger, and its towers and prizes in the workshop.

import { frames, openWithClock, playOut } from "./support/clock.js";
import { pointIn, touchScreen } from "./support/devices.js";
import { playAsPerson } from "./support/flappy.js";
import { call, fieldOf, stateOf } from "./support/game.js";
import { expect, native, open, test } from "./support/index.js";
import { openWorkshop } from "./support/workshop.js";

const ARCADE = "game=flappy&seed=3";
const pipesIn = ({ entities }) => entities.filter(({ kind }) => kind === "pipe");

test("a run through every kind of tower ends as it does natively", async ({ page }) => {
  const game = await open(page, ARCADE);
  const state = await game.evaluate((element) => {
    element.bot = true;
    element.start({ seed: 3, paused: true });
    return element.step(12_000);
  });
  const [expected] = native(["run", "flappy", "--seed", 3, "--bot", "--ticks", 12_000]);
  expect(state).toMatchObject({ score: expected.score, checksum: expected.checksum });
  expect(state.player.passed).toBeGreaterThan(157);
});

test("the flag shows only once there is a best score to beat", async ({ page }) => {
  const game = await openWithClock(page, ARCADE);
  const pictureOfFirstTower = async () => {
    await call(game, "start", { seed: 3, paused: true });
    for (let hop = 0; hop < 3; hop++) await call(game, "step", 36, ["primary"]);
    await frames(game, 2);
    return fieldOf(game).evaluate((canvas) => canvas.toDataURL());
  };
  const before = await pictureOfFirstTower();
  expect(await pictureOfFirstTower()).toBe(before);
  await call(game, "start", { seed: 3 });
  expect(await playAsPerson(game, 1)).toMatchObject({ score: 1 });
  expect(await pictureOfFirstTower()).not.toBe(before);
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

  test("steady taps get past the first mushrooms", async ({ page }) => {
    const game = await openWithClock(page, ARCADE);
    const [screen, point] = [await touchScreen(page), await pointIn(fieldOf(game))];
    for (let taps = 0; taps < 10; taps++) {
      await screen.tap(point);
      await frames(game, 35);
    }
    expect((await playOut(game)).player.passed).toBeGreaterThanOrEqual(3);
  });
});

test("the workshop shows the kind of tower or of prize that is chosen", async ({ page }) => {
  const game = await openWorkshop(page, "flappy", "pipe.1.y = 300");
  await page.locator("#tab-tower").click();
  await page.locator("[id='tower.waterfall']").click();
  await expect.poll(async () => pipesIn(await stateOf(game))[0]?.wind).toBe(2.2);
  await page.locator("#tab-prize").click();
  await page.locator("[id='prize.star']").click();
  await expect.poll(async () => (await stateOf(game)).entities.find(({ kind }) => kind === "prize")?.points).toBe(8);
});

test("the workshop lays out towers of a kind as the game does", async ({ page }) => {
  const mod = "pipe.1.y = 300\npipe.2.y = 300\npipe.2.tower = tunnel\npipe.3.y = 60\npipe.3.tower = jaws\npipe.3.prize = gem";
  const game = await openWorkshop(page, "flappy", `game_width = 1400\nfirst_pipe_x = 400\n${mod}`);
  const uppers = pipesIn(await game.evaluate((element) => element.seek(0))).filter(({ y }) => y === 0);
  const boxes = await Promise.all([1, 2, 3].map((row) => page.locator(`[id='pipe.${row}']`).boundingBox()));
  const scale = boxes[0].width / uppers[0].w;
  for (const [index, { x, width }] of boxes.entries()) {
    expect(Math.abs((x - boxes[0].x) / scale - (uppers[index].x - uppers[0].x))).toBeLessThan(2);
    expect(Math.abs(width / scale - uppers[index].w)).toBeLessThan(2);
  }
  await expect(page.locator("[id='pipe.3'] .thumbnail")).toHaveCount(2);
});
