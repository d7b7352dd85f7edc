// A new player's first runs: the tutorial, a mission, a look, practice, difficulty, and a friend to beat.

import { frames, openWithClock, playOut } from "./support/clock.js";
import { playAsPerson } from "./support/flappy.js";
import { button, call, stateOf } from "./support/game.js";
import { botsRun, expect, test } from "./support/index.js";

test.use({ reducedMotion: "reduce" });

const picture = (game) => game.locator(".field > canvas").evaluate((canvas) => canvas.toDataURL());

test("the tutorial is played, missions give stars, and a look that they unlock is worn", async ({ page }) => {
  let game = await openWithClock(page);
  await button(game, /^Flappy/).click();
  await button(game, "Easy").click();
  await expect(game.locator(".choice .goal")).toContainText("Next goal");
  await button(game, "Play").click();
  await page.keyboard.press("Space");
  await frames(game, 2);
  await expect(game.locator(".coach")).toContainText("Flap");
  await playAsPerson(game, 10);
  await expect(game.locator(".over .goal b")).toContainText(/You won|New look/);
  await page.keyboard.press("r");
  await playAsPerson(game, 12);

  game = await openWithClock(page, "game=flappy");
  await call(game, "start", { seed: 1, paused: true });
  await button(game, "More").click();
  await game.locator(".paused .goal").click();
  await frames(game);
  const dressed = await picture(game);
  await expect(game.locator(".looks button").last()).toBeDisabled();
  await button(game, "Plain").click();
  await frames(game);
  expect(await picture(game)).not.toBe(dressed);
});

test("homework shows no prompt, no goal and no daily", async ({ page }) => {
  const game = await openWithClock(page, "game=flappy&seed=7");
  await page.keyboard.press("Space");
  await frames(game, 2);
  await expect(game.locator(".coach")).toBeHidden();
  await playAsPerson(game, 3);
  await expect(game.locator(".standing")).toHaveText("This run counts for the assignment.");
  await expect(game.locator(".goal:visible")).toHaveCount(0);
  await button(game, "Menu").click();
  await expect(game.locator(".today")).toBeHidden();
});

for (const title of ["Plane War", "Brawler"]) {
  test(`${title} offers practice of the stage that was reached, at the chosen difficulty`, async ({ page }) => {
    const game = await openWithClock(page);
    await button(game, new RegExp(`^${title}`)).click();
    await button(game, "Hard").click();
    await button(game, "Play").click();
    await page.keyboard.press("Space");
    await frames(game, 10);
    await page.keyboard.press("p");
    await page.keyboard.press("m");
    await button(game, new RegExp(`^${title}`)).click();
    await button(game, "Practice").click();
    await game.locator(".checkpoints button:enabled").click();
    expect(await stateOf(game)).toMatchObject({ phase: "ready", preset: "hard" });
    await expect(game.locator(".played-by bdi")).toHaveText("Practice");
  });
}

test("each difficulty has a leaderboard of its own, and scores of the old rules are shown apart", async ({ page }) => {
  let game = await openWithClock(page, "game=flappy&rules=1&seed=7");
  const old = await playAsPerson(game, 1);
  game = await openWithClock(page, "game=flappy&preset=easy&seed=7");
  const easy = await playAsPerson(game, 3);
  game = await openWithClock(page);
  await button(game, "Leaderboard").click();
  const scores = game.locator(".leaderboard li b");
  await expect(scores).toHaveText([]);
  await button(game, "Easy").click();
  await expect(scores).toHaveText([String(easy.score)]);
  await button(game, "Normal").click();
  await button(game, "Old rules (1)").click();
  await expect(scores).toHaveText([String(old.score)]);
  await button(game, "Watch").click();
  expect((await call(game, "step", 10_000)).checksum).toBe(old.checksum);
});

test("a shared link offers Beat this run, and the result says who won", async ({ page }) => {
  let game = await openWithClock(page, "game=flappy&seed=7");
  const friend = await playAsPerson(game, 1);
  await game.locator(".over [name=name]").fill("<Ada>");
  game = await openWithClock(page, `#replay=${await call(game, "exportReplay")}`);
  await frames(game, 5);
  await button(game, "Beat this run").click();
  await expect(game.locator(".played-by bdi")).toHaveText(`To beat: ${friend.score}, by <Ada>`);
  const mine = await playAsPerson(game, friend.score + 2);
  expect(mine.seed).toBe(7);
  await expect(game.locator(".rival")).toHaveText(`You beat <Ada> by ${mine.score - friend.score}!`);
});

test("the tutorial's prompt goes with the run", async ({ page }) => {
  const game = await openWithClock(page, "game=flappy");
  await page.keyboard.press("Space");
  await frames(game, 3);
  await expect(game.locator(".coach")).toBeVisible();
  await playOut(game);
  await expect(game.locator(".coach")).toBeHidden();
});

test.describe("on a phone that is held sideways", () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test("the score to beat can be read, and the result has no button that would end the race", async ({ page }) => {
    const game = await openWithClock(page, `#replay=${botsRun("flappy", 600).replay}`);
    await frames(game, 5);
    await button(game, "Beat this run").tap();
    expect(await game.locator(".played-by bdi").evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    await page.keyboard.press("Space");
    await playOut(game);
    await expect(game.locator(".rival")).toBeVisible();
    await expect(button(game, "Leaderboard")).toBeHidden();
  });
});
