// Brawler with several keys, the mouse, a gamepad and two fingers, and against the native command.

import { frames, openWithClock } from "./support/clock.js";
import { plugGamepad, pointIn, touchScreen } from "./support/devices.js";
import { button, fieldOf, stageOf, stateOf } from "./support/game.js";
import { expect, native, open, test } from "./support/index.js";

const FIELD = { width: 800, height: 450 };
/** Where in the field the middle of a hero who has not moved is. */
const HERO_X = 290;

const after = async (game, count) => (await frames(game, count)).at(-1);
const find = (state, kind) => state.entities.find((entity) => entity.kind === kind);

/** The ready screen, with the focus and with nobody to interrupt. */
async function openAlone(page) {
  const game = await openWithClock(page, { game: "brawler", seed: 1, tuning: "enemies=0" });
  await stageOf(game).focus();
  await frames(game);
  return game;
}

test("running, jumping, punching and throwing act together, and each key lets go by itself", async ({ page }) => {
  const [game, { keyboard }] = [await openAlone(page), page];
  for (const key of ["d", "Space", "j"]) await keyboard.down(key);
  const punching = await after(game, 4);
  expect(punching.player.vx).toBeGreaterThan(0);
  expect(punching.player.vy).toBeLessThan(0);
  expect(find(punching, "fist").vx).toBeGreaterThan(0);

  await keyboard.up("j");
  await frames(game, 15);
  await keyboard.down("k");
  const throwing = await after(game, 4);
  expect(throwing.player).toMatchObject({ standing: 0, ammo: punching.player.ammo - 1 });
  expect(find(throwing, "melon").vx).toBeGreaterThan(0);

  for (const key of ["k", "Space"]) await keyboard.up(key);
  const landed = await after(game, 30);
  expect(landed.player.standing).toBe(1);
  expect(landed.player.vx).toBeGreaterThan(0);
  await keyboard.up("d");
  expect((await after(game, 20)).player.vx).toBe(0);
});

test("a click punches on the pointer's side", async ({ page }) => {
  const game = await openAlone(page);
  for (const [across, side] of [[0.1, -1], [0.9, 1]]) {
    const { x, y } = await pointIn(fieldOf(game), across, 0.7);
    await page.mouse.click(x, y);
    expect(Math.sign(find(await after(game, 3), "fist").vx)).toBe(side);
    await frames(game, 30);
  }
});

for (const target of [{ x: 80, y: 200 }, { x: 560, y: 260 }]) {
  test(`a right click at ${target.x}, ${target.y} throws a melon through that point and opens no menu`, async ({ page }) => {
    const game = await openAlone(page);
    await page.evaluate(() => addEventListener("contextmenu", (event) => (window.hasMenu = !event.defaultPrevented)));
    const { x, y } = await pointIn(fieldOf(game), target.x / FIELD.width, target.y / FIELD.height);
    await page.mouse.click(x, y, { button: "right" });

    const states = await frames(game, 60);
    const { player } = states.at(-1);
    const camera = player.x + player.w / 2 - HERO_X;
    const misses = states.flatMap((state) => find(state, "melon") ?? [])
      .map((melon) => Math.hypot(melon.x + melon.w / 2 - camera - target.x, melon.y + melon.h / 2 - target.y));
    expect(Math.min(...misses)).toBeLessThan(10);
    expect(await page.evaluate(() => window.hasMenu)).toBe(false);
  });
}

/** Holds a key until the state is as wished. */
async function holdUntil(game, key, isDone) {
  await game.page().keyboard.down(key);
  for (let count = 0; !isDone(await after(game, 2)); count++) expect(count, `holding ${key}`).toBeLessThan(300);
  await game.page().keyboard.up(key);
}

/** How far the nearest thing of a kind is ahead of the hero. */
const distanceTo = ({ entities, player }, wanted) =>
  Math.min(...entities.filter(({ kind, x }) => kind === wanted && x > player.x).map(({ x }) => x - player.x));

test("the tutorial is played through on the dummies at the start, and costs no heart", async ({ page }) => {
  const game = await openWithClock(page);
  await button(game, /^Brawler/).click();
  await button(game, "Play").click();
  const press = (key, ticks) => page.keyboard.press(key).then(() => frames(game, ticks));
  const asks = (words) => expect(game.locator(".coach")).toContainText(words);

  await holdUntil(game, "d", (state) => distanceTo(state, "dummy") < 90);
  await asks("Run and jump");
  await press("Space", 50);
  await asks("Punch the dummy");
  await press("j", 14);
  await asks("uppercut");
  await press("j", 14);
  await press("j", 40);
  await asks("land on its head");
  await holdUntil(game, "d", (state) => distanceTo(state, "dummy") < 70);
  await page.keyboard.down("Space");
  await holdUntil(game, "d", (state) => distanceTo(state, "dummy") < 16);
  await frames(game, 35);
  await page.keyboard.up("Space");
  await asks("Throw a melon");
  await press("k", 60);
  await asks("Punch the ball back");
  await holdUntil(game, "d", (state) => distanceTo(state, "pitcher") < 170);
  await holdUntil(game, "s", (state) => distanceTo(state, "football") < 80);
  await press("j", 8);
  await expect(game.locator(".coach")).not.toContainText("Punch the ball back");
  expect((await stateOf(game)).player.health).toBe(5);
});

test("a click at a stall buys its perk", async ({ page }) => {
  const game = await openWithClock(page, { game: "brawler", seed: 1, tuning: "coins=200" });
  await stageOf(game).focus();
  const stallOf = ({ entities }) => entities.find(({ price }) => price);
  await holdUntil(game, "d", (state) => stallOf(state)?.x < state.player.x);
  await fieldOf(game).click();
  const state = await after(game, 4);
  expect([stallOf(state).owned, state.player.coins]).toEqual([1, 200 - stallOf(state).price]);
});

test("a whole campaign is won as it is natively, and the result shows the crown", async ({ page }) => {
  const game = await open(page, { game: "brawler", preset: "easy" });
  const state = await game.evaluate((element) => {
    element.start({ seed: 2, paused: true });
    element.bot = true;
    return element.step(60_000);
  });
  expect([state]).toEqual(native(["run", "brawler", "--preset", "easy", "--seed", 2, "--bot", "--ticks", 60_000]));
  expect(state.won).toBe(true);
  await expect(game.locator(".over")).toContainText("Bear King's crown");
});

test("a gamepad runs, jumps and punches at once", async ({ page }) => {
  const [game, pad] = [await openAlone(page), await plugGamepad(page)];
  await pad.tilt(0, 1);
  for (const name of ["a", "x"]) await pad.hold(name);
  const state = await after(game, 2);
  expect(state.player.vx).toBeGreaterThan(0);
  expect(state.player.vy).toBeLessThan(0);
  expect(find(state, "fist")).toBeDefined();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });

  async function openPad(page) {
    const [game, screen] = [await openAlone(page), await touchScreen(page)];
    return { game, screen, held: game.locator(".pad [data-held]"), at: (name) => pointIn(button(game, name)) };
  }

  test("one thumb runs while the other jumps and punches, and a thumb may slide", async ({ page }) => {
    const { game, screen, held, at } = await openPad(page);
    await screen.down(await at("Right"), 0);
    await screen.down(await at("Jump"), 1);
    await expect(held).toHaveCount(2);
    const jumping = await after(game, 4);
    expect(jumping.player.vx).toBeGreaterThan(0);
    expect(jumping.player.vy).toBeLessThan(0);

    await screen.move(await at("Punch"), 1);
    await expect(button(game, "Punch")).toHaveAttribute("data-held");
    expect(find(await after(game, 3), "fist").vx).toBeGreaterThan(0);
    await screen.up(1);
    await expect(held).toHaveCount(1);
    expect((await after(game, 20)).player.vx).toBeGreaterThan(0);

    await screen.move(await at("Left"), 0);
    await expect(button(game, "Left")).toHaveAttribute("data-held");
    expect((await after(game, 20)).player.vx).toBeLessThan(0);
  });

  test("a touch that the system cancels lets go of every button", async ({ page }) => {
    const { game, screen, held, at } = await openPad(page);
    await screen.down(await at("Right"), 0);
    await screen.down(await at("Throw"), 1);
    const running = await after(game, 10);
    expect(running.player.vx).toBeGreaterThan(0);
    expect(find(running, "melon")).toBeDefined();

    await screen.cancel();
    await expect(held).toHaveCount(0);
    expect(await after(game, 20)).toMatchObject({ phase: "running", player: { vx: 0 } });
  });
});

for (const [preset, tuning, seed] of [["arcade", "health=9", 3], ["classic", "enemies=0", 4]]) {
  test(`five minutes of ${preset} with ${tuning} end in the same state as they do natively`, async ({ page }) => {
    const game = await open(page, { game: "brawler", preset, tuning });
    const state = await game.evaluate((element, seed) => {
      element.start({ seed, paused: true });
      element.bot = true;
      return element.step(18_000);
    }, seed);
    expect(state.tick).toBe(18_000);

    const [expected] = native(["run", "brawler", "--preset", preset, "--set", tuning, "--seed", seed, "--bot", "--ticks", 18_000]);
    expect(state).toEqual({ ...expected, phase: "paused" });
  });
}
