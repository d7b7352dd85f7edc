// The mouse and fingers on the field.

import { frames, openWithClock, playOut, settle } from "./support/clock.js";
import { pointIn, touchScreen } from "./support/devices.js";
import { CLASSIC, flapsIn } from "./support/flappy.js";
import { call, fieldOf, openHost, phaseOf, stateOf } from "./support/game.js";
import { expect, test } from "./support/index.js";

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

const LONG_PAGE = '<p>Some words to select.</p><stepcade-game game="flappy" preset="classic"></stepcade-game><svg height="3000"></svg>';

test("one tap, then a mouse click on a device that has touch too, are one action each", async ({ page }) => {
  const game = await openWithClock(page, CLASSIC);
  const [touch, point] = [await touchScreen(page), await pointIn(fieldOf(game))];
  const flapsOf = async (...steps) => {
    const states = [];
    for (const step of steps) states.push(...(await step().then(() => frames(game, 4))));
    return flapsIn(states);
  };
  expect(await flapsOf(() => touch.down(point), () => touch.up(), () => settle(page))).toBe(1);
  await page.mouse.move(point.x, point.y);
  expect(await flapsOf(() => page.mouse.down(), () => page.mouse.up())).toBe(1);
});

test("quick taps, a long press, a pinch and a drag on the playfield give no zoom, selection, menu or scroll", async ({ page, site }) => {
  const game = await openHost(page, site, LONG_PAGE);
  const [touch, low, high] = [await touchScreen(page), await pointIn(fieldOf(game), 0.5, 0.8), await pointIn(fieldOf(game), 0.5, 0.2)];
  await page.evaluate(() => {
    window.menus = [];
    addEventListener("contextmenu", (event) => window.menus.push(event.defaultPrevented));
  });
  await touch.tap(low);
  expect((await frames(game))[0], "the first tap both chooses the game and flaps").toMatchObject({ phase: "running", tick: 1 });

  for (let tap = 0; tap < 3; tap++) await touch.tap(low);
  await touch.down(low);
  // This is the length of the press, not a wait for a result.
  await page.waitForTimeout(800);
  await touch.down({ x: low.x + 20, y: low.y }, 1);
  for (const spread of [50, 80, 110, 140]) await touch.move({ x: low.x + spread, y: low.y }, 1).then(() => settle(page));
  await touch.up(1);
  await touch.up();
  await touch.swipe(low, high);
  await page.mouse.click(low.x, low.y, { clickCount: 3 });
  await page.mouse.click(low.x, low.y, { button: "right" });
  await settle(page);
  const seen = await page.evaluate(() => [visualViewport.scale, `${getSelection()}`, [...new Set(window.menus)], scrollY]);
  expect(seen).toEqual([1, "", [true], 0]);
});

for (const [what, isPlaying] of [["a game that waits", false], ["a bot's run", true]]) {
  test(`a finger scrolls past ${what}`, async ({ page, site }) => {
    const game = await openHost(page, site, LONG_PAGE);
    if (isPlaying) await game.evaluate((element) => ((element.bot = true), element.start()));
    await settle(page);
    await (await touchScreen(page)).swipe(await pointIn(fieldOf(game), 0.5, 0.7), await pointIn(fieldOf(game), 0.5, 0.3));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    await frames(game);
    expect(await phaseOf(game)).toBe(isPlaying ? "running" : "ready");
  });
}

test("a pointercancel lets the buttons go", async ({ page }) => {
  const game = await openWithClock(page, "game=brawler&seed=1&tuning=enemies=0");
  await call(game, "start");
  const touch = await touchScreen(page);
  await touch.down(await pointIn(game.locator("[data-button=right]")));
  expect((await frames(game, 10))[9].player.vx).toBeGreaterThan(0);
  await touch.cancel();
  expect((await frames(game, 30))[29].player.vx).toBe(0);
  await expect(game.locator("[data-held]")).toHaveCount(0);
});

test("a tap just after death does nothing, and a later one beside the result plays again", async ({ page }) => {
  const game = await openWithClock(page, CLASSIC);
  const touch = await touchScreen(page);
  await touch.tap(await pointIn(fieldOf(game)));
  await playOut(game);
  await frames(game, 10);
  await touch.tap(await pointIn(game.locator(".over [data-do=menu]")));
  await settle(page);
  expect((await frames(game, 26))[25].phase).toBe("over");
  await touch.tap({ x: 4, y: 350 });
  expect((await frames(game, 2))[1].phase).toBe("ready");
});

test("the tap that chooses a game does not take over its replay", async ({ page, site }) => {
  const game = await openHost(page, site, LONG_PAGE);
  const last = await game.evaluate((element) => {
    element.bot = true;
    const state = element.step(40);
    element.bot = null;
    element.loadReplay(element.exportReplay());
    element.resume();
    return state;
  });
  await (await touchScreen(page)).tap(await pointIn(fieldOf(game)));
  await frames(game, 45);
  expect(await stateOf(game)).toEqual(last);
});

test("the craft follows the finger while the page resizes, moves and mirrors the game", async ({ page, site }) => {
  const game = await openHost(page, site, '<stepcade-game game="planes" style="width: 300px; height: 500px"></stepcade-game>');
  await game.evaluate((element) => (element.start(), element.focus()));
  await frames(game);
  const [touch, finger] = [await touchScreen(page), await pointIn(fieldOf(game))];
  await touch.down(finger);
  await touch.move(Object.assign(finger, { x: finger.x + 20 }));
  for (const [style, way] of [[{ height: "400px" }, -1], [{ translate: "40px 60px" }, -1], [{ scale: "-1 1" }, 1]]) {
    await game.evaluate((element, change) => void Object.assign(element.style, change), style);
    await page.evaluate(() => window.display.settle());
    const before = (await frames(game, 10))[9].player;
    await touch.move(Object.assign(finger, { x: finger.x - 10 }));
    await page.evaluate(() => window.display.settle());
    const after = (await frames(game, 10))[9].player;
    const onScreen = ((after.x - before.x) * (await fieldOf(game).boundingBox()).width) / 450;
    expect([Math.round(onScreen / 2) * 2, after.y], JSON.stringify(style)).toEqual([10 * way, before.y]);
  }
});

test("the second half of a double tap presses nothing on the panel that the first has opened", async ({ page }) => {
  const game = await openWithClock(page);
  await game.getByRole("button", { name: /^Plane War/ }).tap();
  const other = game.locator(".choice .options [aria-pressed=false]").first();
  const name = await other.innerText();
  const { x, y } = await pointIn(other);
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(other).toHaveText(name, { useInnerText: true });
  await page.mouse.click(x, y);
  await expect(game.locator(".choice .options [aria-pressed=true]")).toHaveText(name, { useInnerText: true });
});
