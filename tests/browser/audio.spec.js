// Sound, measured where it leaves for the speakers.

import { frames, openWithClock, playOut } from "./support/clock.js";
import { pointIn, touchScreen } from "./support/devices.js";
import { CLASSIC } from "./support/flappy.js";
import { button, call, fieldOf } from "./support/game.js";
import { expect, test } from "./support/index.js";
import { peak, started, useSpeakers } from "./support/speakers.js";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: "reduce" });

const poll = (read) => expect.poll(read, { intervals: [25] });
const expectSound = (page) => poll(() => peak(page)).toBeGreaterThan(0.02);
const expectSilence = (page) => poll(() => peak(page)).toBeLessThan(0.0001);
const lastPiece = async (page) => (await started(page, "tunes")).at(-1) ?? {};
const audioTime = (page) => page.evaluate(() => window.speakers.contexts[0].currentTime);

test("sound waits for a gesture; then the menu and each game have a tune of their own, and Plane War's ends with its run", async ({ page }) => {
  await useSpeakers(page);
  const game = await openWithClock(page);
  await frames(game, 5);
  expect(await page.evaluate(() => window.speakers.contexts.length)).toBe(0);
  await page.keyboard.press("ArrowDown");
  await expectSound(page);
  const tuneAfter = async (change) => {
    const { id: before } = await lastPiece(page);
    await change();
    await poll(async () => (await lastPiece(page)).id).not.toBe(before);
    await expectSound(page);
    return (await lastPiece(page)).seconds;
  };
  const { seconds: menuTune } = await lastPiece(page);
  const tunes = new Set([menuTune]);
  for (const name of [/^Brawler/, /^Flappy/, /^Plane War/]) {
    await button(game, name).click();
    tunes.add(await tuneAfter(() => button(game, "Play").click()));
    expect(await tuneAfter(() => page.keyboard.press("m"))).toBe(menuTune);
  }
  expect(tunes.size, "tunes of different lengths").toBe(4);
  await call(game, "start");
  await frames(game);
  await call(game, "step", 100_000);
  await frames(game);
  await expectSilence(page);
});

test("a tune loops, pauses, and resumes at the same position", async ({ page }) => {
  await useSpeakers(page);
  const game = await openWithClock(page, CLASSIC);
  await page.keyboard.press("Space");
  await frames(game);
  await poll(async () => (await lastPiece(page)).loops).toBe(true);
  // A tune is scheduled in pieces. This is the first of those that run on unbroken to the last.
  const [pieces, originOf] = [await started(page, "tunes"), (piece) => piece.when - piece.offset];
  const { when, offset } = pieces.find((piece) => Math.abs(originOf(piece) - originOf(pieces.at(-1))) < 0.001);
  await poll(() => audioTime(page)).toBeGreaterThan(when + 0.2);
  const pausedAt = await game.evaluate((element) => {
    const [{ currentTime: earliest }] = window.speakers.contexts;
    element.pause();
    return [earliest, window.speakers.contexts[0].currentTime];
  });
  await expectSilence(page);
  await call(game, "resume");
  await expectSound(page);
  const resumed = await lastPiece(page);
  expect(resumed.when).toBeGreaterThan(pausedAt[1]);
  expect(resumed.offset).toBeGreaterThan(offset + pausedAt[0] - when - 0.001);
  expect(resumed.offset).toBeLessThan(offset + pausedAt[1] - when + 0.001);
});

test("effects sound without the music; mute silences all, and volume and mute are remembered", async ({ page }) => {
  await useSpeakers(page);
  let game = await openWithClock(page);
  await button(game, "Settings").click();
  await expectSound(page);
  await game.getByLabel("Music").fill("0");
  await expectSilence(page);
  const clickPeak = async () => {
    for (const key of ["ArrowRight", "ArrowLeft"]) await game.getByLabel("Effects").press(key);
    return peak(page);
  };
  await poll(clickPeak).toBeGreaterThan(0.02);
  await game.getByLabel("Music").fill("40");
  await expectSound(page);
  await button(game, "Back").click();
  await button(game, "Mute").click();
  await expectSilence(page);

  game = await openWithClock(page, CLASSIC);
  await page.keyboard.press("Space");
  await frames(game, 5);
  await poll(() => audioTime(page)).toBeGreaterThan(0.2);
  expect([await started(page, "tunes"), await started(page, "effects")]).toEqual([[], []]);
  await page.keyboard.press("p");
  await button(game, "Mute").click();
  await button(game, "Resume").click();
  await expectSound(page);
});

test("with audio blocked or suspended it plays silently, and tries again on each gesture", async ({ page }) => {
  await useSpeakers(page, { isBlocked: true });
  const game = await openWithClock(page, CLASSIC);
  const [touch, point] = [await touchScreen(page), await pointIn(fieldOf(game))];
  await touch.tap(point);
  await page.keyboard.press("Space");
  await page.mouse.click(point.x, point.y);
  expect((await frames(game, 5))[4]).toMatchObject({ phase: "running", tick: 5 });
  expect(await page.evaluate(() => window.speakers.resumes)).toEqual(["pointerup", "keydown", "mousedown", "pointerup"]);
  expect(await started(page, "tunes")).toEqual([]);

  await page.evaluate(() => void (window.speakers.isBlocked = false));
  await touch.tap(point);
  await expectSound(page);
  await page.evaluate(() => window.speakers.contexts[0].suspend());
  await page.keyboard.press("Space");
  await poll(() => page.evaluate(() => window.speakers.contexts.map(({ state }) => state))).toEqual(["running"]);
});

test("a browser with no Web Audio plays silently", async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  const game = await openWithClock(page, CLASSIC);
  await page.keyboard.press("Space");
  expect((await playOut(game)).tick).toBeGreaterThan(40);
});
