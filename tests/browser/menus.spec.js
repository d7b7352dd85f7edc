// The whole flow of screens, with one device at a time.

import { frames, openWithClock, playOut } from "./support/clock.js";
import { plugGamepad, pointIn, touchScreen } from "./support/devices.js";
import { CLASSIC, awaitRetry, flapsIn } from "./support/flappy.js";
import { button, call, fieldOf, stageOf, stateOf } from "./support/game.js";
import { expect, native, test } from "./support/index.js";

test.use({ viewport: { width: 400, height: 700 }, reducedMotion: "reduce" });

const expectPanel = (game, name) => expect(stageOf(game)).toHaveAttribute("data-panel", name);

/** `press` takes up, down, left, right, confirm, back and pause. */
async function visitEveryScreen(game, press) {
  const goTo = async (name, ...ways) => {
    await press(...ways);
    await expect(button(game, name)).toBeFocused();
  };
  await goTo(/^Flappy/, "down");
  await goTo("Play", "confirm");
  await goTo("Classic", "up", "up", "up", "left");
  await press("confirm");
  await goTo("Play", "down", "down");
  await press("confirm");
  expect(await stateOf(game)).toMatchObject({ game: "flappy", preset: "classic", phase: "ready" });

  await press("confirm");
  await frames(game);
  await goTo("Resume", "pause");
  await goTo(/^Next goal/, "down", "down");
  await goTo("Settings", "down", "down", "down");
  await goTo("Back", "confirm");
  await press("down", "down", "right", "right", "left");
  await expect(game.getByLabel("Music")).toHaveValue("70");
  // Reduced motion has disabled a switch on the way.
  await goTo("Controls", "down", "down", "down", "down", "left");
  await goTo("Resume", "back");
  await press("confirm");
  await playOut(game);
  await awaitRetry(game);

  await goTo("Play again", "down");
  await goTo("Share", "down", "down", "left");
  await press("confirm");
  await expectPanel(game, "share");
  await press("back");
  await goTo("Leaderboard", "down", "down", "down");
  await press("confirm");
  await expect(game.getByText("No scores yet"), "a run with no points is no entry").toBeVisible();
  await goTo(/^Flappy/, "back");
  await goTo(/^Plane War/, "down");
  await press("confirm", "confirm");
  expect(await stateOf(game)).toMatchObject({ game: "planes", phase: "ready" });
}

test("menus work by keyboard alone", async ({ page }) => {
  const game = await openWithClock(page);
  const keys = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", confirm: "Enter", back: "Escape", pause: "p" };
  await visitEveryScreen(game, async (...names) => {
    for (const name of names) await page.keyboard.press(keys[name]);
  });
  await page.keyboard.press("m");
  for (const key of ["Tab", "Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expectPanel(game, "leaderboard");
});

test("menus work by gamepad alone", async ({ page }) => {
  const game = await openWithClock(page);
  const pad = await plugGamepad(page);
  const buttons = { confirm: "a", back: "b", pause: "start" };
  await visitEveryScreen(game, (...names) => pad.press(...names.map((name) => buttons[name] ?? name)));
  await pad.press("b");
  await expectPanel(game, "menu");
  await pad.press("start", "start", "start");
  await expectPanel(game, "running");
});

test("a gamepad's stick steers beyond its dead zone, and a held button is one press", async ({ page }) => {
  const game = await openWithClock(page, "game=planes&preset=classic");
  const pad = await plugGamepad(page);
  await call(game, "start");
  await pad.tilt(0, -0.2);
  expect((await frames(game, 5))[4].player.x).toBe(450);
  await pad.tilt(0, -0.9);
  expect((await frames(game, 5))[4].player.x).toBeLessThan(440);

  const flappy = await openWithClock(page, CLASSIC);
  await (await plugGamepad(page)).hold("a");
  expect(flapsIn([await stateOf(flappy), ...(await frames(flappy, 10))])).toBe(1);
});

for (const device of ["mouse", "finger"]) {
  test.describe(() => {
    test.use({ hasTouch: device === "finger" });

    test(`menus work by ${device} alone`, async ({ page }) => {
      const game = await openWithClock(page);
      const touch = await touchScreen(page);
      const point = async (locator) => {
        const at = await frames(game).then(() => pointIn(locator));
        await (device === "mouse" ? page.mouse.click(at.x, at.y) : touch.tap(at));
      };
      const route = [
        ["Settings", "settings"], ["Back", "menu"], ["Leaderboard", "leaderboard"], ["Back", "menu"],
        [/^Brawler/, "choice"], ["Back", "menu"], [/^Flappy/, "choice"], ["Play", "ready"], ["Menu", "menu"],
        [/^Flappy/, "choice"], ["Classic", "choice"], ["Play", "ready"], [null, "running"], ["Pause", "paused"],
        ["Restart", "ready"], [null, "running"], ["Pause", "paused"], ["Resume", "over"], ["Play again", "ready"],
        [null, "over"], ["Share", "share"], ["Back", "over"], ["Leaderboard", "leaderboard"], ["Play", "ready"],
      ];
      for (const [name, panel] of route) {
        await point(name ? button(game, name) : fieldOf(game));
        if (name === "Resume") await expectPanel(game, "running");
        if (panel === "over" && name !== "Back") await playOut(game).then(() => awaitRetry(game));
        if (!name) await frames(game);
        await expectPanel(game, panel);
      }
      expect(await stateOf(game)).toMatchObject({ game: "flappy", preset: "classic" });
    });
  });
}

test("the craft that is chosen is the one that flies", async ({ page }) => {
  const game = await openWithClock(page, "seed=1");
  await button(game, /^Plane War/).click();
  await game.locator("[data-do=option]").last().click();
  const craft = await game.locator("[data-do=option][aria-pressed=true]").getAttribute("value");
  await button(game, "Play").click();
  const [chosen, usual] = [["--set", `craft=${craft}`], []].map((set) => native(["run", "planes", "--seed", 1, "--bot", "--ticks", 300, ...set])[0]);
  expect(await game.evaluate((element) => ((element.bot = true), element.step(300).checksum))).toBe(chosen.checksum);
  expect(chosen.checksum).not.toBe(usual.checksum);
});

test("the mouse on another card changes only the demo, and choices outlast a reload", async ({ page }) => {
  let game = await openWithClock(page);
  await button(game, /^Flappy/).click();
  await button(game, "Remix").click();
  await button(game, "Back").click();
  await button(game, /^Plane War/).click();
  await button(game, "Wasp").click();
  await button(game, "Back").click();
  await button(game, /^Brawler/).hover();
  await frames(game);
  const { width, height } = await fieldOf(game).boundingBox();
  expect([width > height, (await stateOf(game)).game]).toEqual([true, "planes"]);

  game = await openWithClock(page);
  for (const [card, choice] of [[/^Plane War/, "Wasp"], [/^Flappy/, "Remix"]]) {
    await button(game, card).click();
    await expect(button(game, choice)).toHaveAttribute("aria-pressed", "true");
    await button(game, "Back").click();
  }
});

test("pedals that rest at -1 steer nothing, and unplugging the gamepad in use pauses", async ({ page }) => {
  const game = await openWithClock(page, "game=planes&preset=classic");
  const pad = await plugGamepad(page);
  await page.evaluate(() => {
    const devices = [{ mapping: "", axes: [-1, -1], buttons: [] }, navigator.getGamepads()[1]];
    navigator.getGamepads = () => devices;
  });
  await pad.press("a");
  const [first, later] = [await stateOf(game), (await frames(game, 10))[9]];
  expect([later.phase, later.player.x, later.player.y]).toEqual(["running", first.player.x, first.player.y]);
  await page.evaluate(() => void (navigator.getGamepads()[1] = null));
  expect((await frames(game))[0].phase).toBe("paused");
});
