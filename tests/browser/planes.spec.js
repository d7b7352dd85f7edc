// Plane War from the menu to the leaderboard, with keys and with fingers, and against the native command.

import { frames, openWithClock } from "./support/clock.js";
import { pointIn, touchScreen } from "./support/devices.js";
import { button, fieldOf, phaseOf, stateOf } from "./support/game.js";
import { expect, native, open, test } from "./support/index.js";

const FIELD_WIDTH = 450;

const after = async (game, count) => (await frames(game, count)).at(-1);
const count = (state, kind) => state.entities.filter((entity) => entity.kind === kind).length;

/** Plays on with whatever is held until the last life is lost, and then until the result takes presses. */
async function loseEveryLife(game) {
  await game.evaluate((element) => {
    for (let frame = 0; frame < 5000 && element.state.phase === "running"; frame++) window.display.frame(100);
  });
  const state = await after(game, 45);
  expect(state).toMatchObject({ phase: "over", player: { health: 0 } });
  expect(state.score).toBeGreaterThan(0);
  return state;
}

async function expectOnLeaderboard(game, name, score) {
  const rows = game.locator(".leaderboard li");
  await expect(rows.locator("bdi")).toHaveText([name]);
  await expect(rows.locator("b")).toHaveText([String(score)]);
  await expect(rows).toBeVisible();
}

test.describe("with keys", () => {
  test.use({ viewport: { width: 480, height: 640 } });

  async function tabTo(page, control) {
    const hasFocus = () => control.evaluate((element) => element.matches(":focus"));
    for (let tabs = 0; tabs < 20 && !(await hasFocus()); tabs++) await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
  }

  test("a visit goes from the menu to the leaderboard", async ({ page }) => {
    const [game, { keyboard }] = [await openWithClock(page, "seed=7"), page];
    for (const name of [/^Plane War/, "Manta", "Play"]) {
      await tabTo(page, button(game, name));
      await keyboard.press("Enter");
    }
    const ready = await stateOf(game);
    expect(ready).toMatchObject({ game: "planes", preset: "arcade", phase: "ready", player: { shield: 1, bombs: 2 } });

    for (const key of ["a", "ArrowUp", "Space", "e", "b"]) await keyboard.down(key);
    const flying = await after(game, 10);
    expect(flying.player.x).toBeLessThan(ready.player.x);
    expect(flying.player.y - ready.player.y).toBeCloseTo(flying.player.x - ready.player.x);
    expect(Math.min(count(flying, "cannon"), count(flying, "lightning"))).toBeGreaterThan(0);
    expect(flying.player.bombs).toBe(1);
    for (const key of ["a", "ArrowUp", "Space", "e", "b"]) await keyboard.up(key);

    await keyboard.press("p");
    expect(await after(game, 5)).toMatchObject({ phase: "paused", tick: flying.tick });
    await keyboard.press("p");
    await keyboard.down("Space");
    const { score } = await loseEveryLife(game);
    await keyboard.up("Space");

    // P, R and M are only letters in the name.
    await tabTo(page, game.locator(".over input"));
    await keyboard.type("Prim");
    await tabTo(page, button(game, "Leaderboard"));
    await keyboard.press("Enter");
    await expectOnLeaderboard(game, "Prim", score);
  });
});

test.describe("with fingers", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a visit goes from the menu to the leaderboard", async ({ page }) => {
    const [game, screen] = [await openWithClock(page, "seed=7"), await touchScreen(page)];
    for (const name of [/^Plane War/, "Wasp", "Play"]) await button(game, name).tap();
    const ready = await after(game, 1);
    expect(ready).toMatchObject({ game: "planes", phase: "ready" });

    // The finger lands far from the craft, which stays where it is and fires.
    const finger = await pointIn(fieldOf(game), 0.2, 0.4);
    await screen.down(finger);
    const firing = await after(game, 5);
    expect(firing.player).toMatchObject({ x: ready.player.x, y: ready.player.y });
    expect(count(firing, "cannon")).toBeGreaterThan(0);

    const scale = FIELD_WIDTH / (await fieldOf(game).boundingBox()).width;
    await screen.move({ x: finger.x + 30, y: finger.y - 60 });
    await expect.poll(async () => (await after(game, 2)).player.x).not.toBe(ready.player.x);
    const { player } = await stateOf(game);
    expect(Math.abs(player.x - ready.player.x - 30 * scale)).toBeLessThan(1.5);
    expect(Math.abs(player.y - ready.player.y + 60 * scale)).toBeLessThan(1.5);

    // A second finger works the pad, and does not steer.
    for (const name of ["Lightning", "Bomb"]) {
      await screen.down(await pointIn(button(game, name)), 1);
      await frames(game, 2);
      await screen.up(1);
    }
    const armed = await stateOf(game);
    expect(count(armed, "lightning")).toBe(1);
    expect(armed.player).toMatchObject({ x: player.x, y: player.y, bombs: 1 });
    await screen.up();

    await button(game, "Pause").tap();
    await expect.poll(() => phaseOf(game)).toBe("paused");
    expect((await after(game, 5)).tick).toBe(armed.tick);
    await button(game, /^Resume/).tap();
    await expect.poll(() => phaseOf(game)).toBe("running");
    await screen.down(finger);
    const { score } = await loseEveryLife(game);
    await screen.up();

    await game.locator(".over input").tap();
    await page.keyboard.insertText("小明");
    await button(game, "Leaderboard").tap();
    await expectOnLeaderboard(game, "小明", score);
  });

  test("on a phone held sideways, neither the hint nor a button covers the craft or the score", async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    const game = await openWithClock(page, "game=planes");
    const { player } = await after(game, 1);
    const parts = [fieldOf(game), game.locator(".hint p"), game.locator(".corner")];
    const [field, hint, corner] = await Promise.all(parts.map((part) => part.boundingBox()));
    expect(hint.y + hint.height).toBeLessThan(field.y + (player.y * field.width) / FIELD_WIDTH);
    expect(corner.x).toBeGreaterThan(field.x + field.width);
  });
});

test("a press before the first frame does not spoil later drags", async ({ page }) => {
  const game = await openWithClock(page, "game=planes");
  await page.mouse.move(640, 400);
  await page.mouse.down();
  await frames(game, 3);
  await page.mouse.move(641, 400);
  await page.mouse.up();
  const before = await after(game, 3);
  await page.mouse.down();
  await page.mouse.move(560, 400);
  expect((await after(game, 3)).player.x).toBeLessThan(before.player.x - 50);
});

test("lightning that is held overheats both weapons", async ({ page }) => {
  const game = await openWithClock(page, "game=planes&seed=7");
  await fieldOf(game).click();
  for (const key of ["Space", "e"]) await page.keyboard.down(key);
  const hot = await after(game, 130);
  expect(hot.player.hot).toBeGreaterThan(0);
  expect([count(hot, "cannon"), count(hot, "lightning")]).toEqual([0, 0]);

  await page.keyboard.up("e");
  const cool = await after(game, 60);
  expect(cool.player.hot).toBe(0);
  expect(count(cool, "cannon")).toBeGreaterThan(0);
});

test("a boss that has been reached can be practised", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("stepcade.1.progress/planes", "reached/boss.moth=true"));
  const game = await openWithClock(page);
  for (const name of [/^Plane War/, "Practice", "The Dust Duchess"]) await button(game, name).click();
  await page.keyboard.down("Space");
  const state = await after(game, 320);
  expect(state.player).toMatchObject({ stage: 2, power: 4 });
  expect(count(state, "boss-moth")).toBe(1);
});

for (const craft of [0, 1, 2]) {
  test(`craft ${craft} wins a whole campaign in the same state as it does natively`, async ({ page }) => {
    const game = await open(page, { game: "planes", tuning: `craft=${craft}` });
    const state = await game.evaluate((element, seed) => {
      element.start({ seed, paused: true });
      element.bot = true;
      return element.step(50_000);
    }, craft);
    expect(state).toMatchObject({ phase: "over", won: true, player: { stage: 3 } });

    const [expected] = native(["run", "planes", "--set", `craft=${craft}`, "--seed", craft, "--bot", "--ticks", state.tick]);
    expect(state).toEqual(expected);
  });
}
