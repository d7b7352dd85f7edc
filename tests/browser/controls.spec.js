// Keys, buttons, speed and the pad, as the player has set them.

import { frames, openWithClock } from "./support/clock.js";
import { plugGamepad } from "./support/devices.js";
import { playAsPerson } from "./support/flappy.js";
import { button, phaseOf, stateOf } from "./support/game.js";
import { expect, test } from "./support/index.js";

test.use({ reducedMotion: "reduce" });

async function openControls(game) {
  await button(game, "Settings").click();
  await button(game, "Controls").click();
}

test("a key is changed by keyboard alone, plays after a reload, and is named in the hint and the tutorial", async ({ page }) => {
  let game = await openWithClock(page);
  await openControls(game);
  await button(game, /^Pause, keyboard/).focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await expect(button(game, "Pause, keyboard: Space")).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Space");
  await expect(game.locator(".controls [role=status]")).toHaveText("Press a key for Flap, or Esc to cancel.");
  await page.keyboard.press("f");

  game = await openWithClock(page, "game=flappy");
  await expect(game.locator(".hint p")).toHaveText("Flap: F · Pause: Space");
  await page.keyboard.press("f");
  expect((await frames(game, 2))[1].player.vy).toBeLessThan(0);
  await expect(game.locator(".coach kbd")).toHaveText(["F"]);
  await page.keyboard.press("Space");
  expect(await phaseOf(game)).toBe("paused");
});

test("a gamepad's button is changed by the gamepad alone", async ({ page }) => {
  const game = await openWithClock(page, "game=flappy");
  const pad = await plugGamepad(page);
  await pad.press("a", "start");
  await openControls(game);
  await button(game, /^Flap, keyboard/).focus();
  await pad.press("right", "a", "x");
  await expect(button(game, "Flap, gamepad: X")).toBeFocused();
  await pad.press("b", "b", "b");
  await frames(game, 20);
  await pad.press("a");
  expect((await stateOf(game)).player.vy).toBeGreaterThan(0);
  await pad.press("x");
  expect((await stateOf(game)).player.vy).toBeLessThan(0);
});

test("at half speed a second is 30 ticks, the field says so, and the run is not ranked", async ({ page }) => {
  const game = await openWithClock(page);
  await button(game, "Settings").click();
  await game.getByRole("slider", { name: "Game speed" }).fill("50");
  await button(game, "Back").click();
  await button(game, /^Flappy/).click();
  await button(game, "Play").click();
  await page.keyboard.press("Space");
  const states = await frames(game, 41);
  expect(states[40].tick - states[0].tick).toBe(20);
  await expect(game.locator(".played-by bdi")).toHaveText("50 % speed");
  await playAsPerson(game, 0);
  await expect(game.locator(".verdict")).toHaveText("Not ranked: it ran in slow motion");
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the left-handed pad has its actions on the left, and Left is still left of Right", async ({ page }) => {
    const game = await openWithClock(page);
    await button(game, "Settings").click();
    await game.getByLabel("Left-handed touch pad").check();
    await game.evaluate((element) => ((element.game = "brawler"), element.ready));
    await game.locator(".field").tap();
    const xOf = async (name) => (await game.locator(`[data-button=${name}]`).boundingBox()).x;
    const places = [await xOf("primary"), await xOf("secondary"), await xOf("left"), await xOf("right")];
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });
});
