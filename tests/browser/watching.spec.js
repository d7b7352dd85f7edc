// A friend's link: watching it, playing its course, and the browser's history.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { frames, openWithClock, playOut, settle } from "./support/clock.js";
import { pointIn, touchScreen } from "./support/devices.js";
import { CLASSIC, awaitRetry, playFor } from "./support/flappy.js";
import { button, call, fieldOf, phaseOf, stateOf } from "./support/game.js";
import { ROOT, expect, open, test } from "./support/index.js";

test.use({ viewport: { width: 400, height: 700 }, reducedMotion: "reduce", hasTouch: true });

const replayIn = (path) => readFileSync(join(ROOT, "tests", path), "utf8").trim();
const FRIENDS = replayIn("replays/flappy-classic.replay");

test("a tap pauses a replay and loses none of it, and Take over counts in", async ({ page }) => {
  const game = await openWithClock(page, `#replay=${FRIENDS}`);
  const [touch, at] = [await touchScreen(page), await frames(game, 40).then(() => pointIn(fieldOf(game)))];
  for (const phase of ["paused", "running", "paused"]) {
    await touch.tap(at);
    expect((await frames(game, 30))[29].phase).toBe(phase);
  }
  expect(await call(game, "exportReplay")).toBe(FRIENDS);

  const { tick } = await stateOf(game);
  await button(game, "Take over").tap();
  expect((await frames(game, 30))[29].tick).toBe(tick);
  await expect(game.getByRole("timer")).toHaveText("2");
  await playOut(game);
  await awaitRetry(game);
  await expect(game.locator(".verdict")).toContainText("Not ranked");
  await button(game, "Watch the shared run").tap();
  expect(await call(game, "exportReplay")).toBe(FRIENDS);
});

test("a double click on Watch only watches", async ({ page }) => {
  const game = await openWithClock(page, CLASSIC);
  const last = await playFor(page, game, 1);
  await awaitRetry(game);
  await button(game, "Watch").dblclick();
  expect(await playOut(game)).toEqual(last);
  await expect(game.locator(".verdict")).toHaveText("New best!");
});

test("taps that go on four times a second through a crash press nothing, wherever they land", async ({ page }) => {
  const game = await openWithClock(page, CLASSIC);
  const touch = await touchScreen(page);
  await playFor(page, game);
  for (const name of ["Play again", "Lab", "Menu", "Play again", "Watch", "Menu"]) {
    await frames(game, 15);
    await touch.tap(await pointIn(button(game, name)));
    await expect(game.locator(".over")).toBeVisible();
  }
  await frames(game, 26);
  await touch.tap(await pointIn(button(game, "Play again")));
  await expect.poll(() => phaseOf(game)).toBe("ready");
});

test("a link to a six-hour replay plays at once, shows how far its check has come, and can be left", async ({ page }) => {
  const game = await open(page, `#replay=${replayIn("cases/hand-ins/slow-six-hours.replay")}`);
  await expect(game.getByRole("progressbar", { name: /^Checking: \d+ %/ })).toBeVisible();
  await expect.poll(async () => (await stateOf(game)).tick).toBeGreaterThan(30);
  await button(game, "Pause").click();
  await button(game, "Menu").click();
  await expect(game.getByRole("progressbar")).toBeHidden();
});

test.describe("the browser's Back", () => {
  test("goes from a run to the menu, and from there off the site", async ({ page, site }) => {
    await page.goto(site.route("before.html", "<title>Before</title>"));
    const game = await openWithClock(page);
    const play = async () => {
      await button(game, /^Flappy/).click();
      await button(game, "Play").click();
      await page.keyboard.press("Space");
      await frames(game, 3);
    };
    await play();
    await page.goBack();
    await expect.poll(() => phaseOf(game)).toBe("menu");

    await play();
    await page.keyboard.press("p");
    await button(game, "Menu").click();
    await page.evaluate(() => history.back());
    await expect(page).toHaveTitle("Before");
  });

  test("goes from the leaderboard of a run to the menu", async ({ page }) => {
    const game = await openWithClock(page, "game=flappy");
    await page.keyboard.press("Space");
    await playOut(game);
    await awaitRetry(game);
    await button(game, "Leaderboard").click();
    await page.goBack();
    await expect(game.locator(".panel.menu")).toBeVisible();
  });

  for (const way of ["Back", "the menu's button"]) {
    test(`leaving a friend's replay by ${way} takes it out of the address, and the link still works`, async ({ page, site }) => {
      const game = await openWithClock(page, `?lang=en#replay=${FRIENDS}`);
      for (let visit = 0; visit < 2; visit++) {
        await expect.poll(() => phaseOf(game)).toBe("running");
        await frames(game);
        await button(game, "Pause").click();
        await (way === "Back" ? page.goBack() : button(game, "Menu").click());
        await expect.poll(() => phaseOf(game)).toBe("menu");
        await expect(page).toHaveURL(site.url("index.html?lang=en"));
        await settle(page);
        await (visit ? page.reload() : page.evaluate((text) => void (location.hash = `replay=${text}`), FRIENDS));
      }
      await expect(button(game, /^Flappy/)).toBeVisible();
    });
  }
});

test("a replay with no ticks stays at its start", async ({ page }) => {
  const empty = await call(await openWithClock(page, "game=flappy"), "exportReplay");
  await page.goto("about:blank");
  const game = await openWithClock(page, `#replay=${empty}`);
  expect((await frames(game, 5)).at(-1)).toMatchObject({ phase: "paused", tick: 0 });
});
