// Each template of `stepcade new` is made outside the checkout, passes its own tests, and is played by hand.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { frames, openWithClock } from "./support/clock.js";
import { pointIn, touchScreen } from "./support/devices.js";
import { call, fieldOf, noticeOf, stateOf } from "./support/game.js";
import { expect, native, ROOT } from "./support/index.js";
import { test } from "./support/release.js";
import { makeRepository, newGame } from "./support/source.js";

// One after another, since they share their dependencies' builds.
test.describe.configure({ mode: "default", timeout: 1_200_000 });
test.use({ actionTimeout: 60_000 });

/** Where on the screen the balloon of the first game is. */
async function balloonOf(game) {
  const { x, y, w, h } = (await stateOf(game)).player;
  return pointIn(fieldOf(game), (x + w / 2) / 400, (y + h / 2) / 600);
}

const PLAY = {
  async first({ page, game, isPhone, inCrate, crate }) {
    const finger = await touchScreen(page);
    if (!isPhone) {
      await page.mouse.move(...Object.values(await balloonOf(game)));
      expect((await frames(game, 3)).at(-1).phase, "hovering starts nothing").toBe("ready");
    }
    for (let popped = 1; popped <= 10; popped++) {
      const at = await balloonOf(game);
      await (isPhone ? finger.tap(at) : page.mouse.click(at.x, at.y));
      expect((await frames(game, 2)).at(-1).score).toBe(popped);
      if (popped === 1 && !isPhone) {
        // The pin follows the mouse, which pops nothing.
        await page.mouse.move(...Object.values(await pointIn(fieldOf(game), 0.25, 0.25)));
        await frames(game, 2);
        const pixel = await fieldOf(game).evaluate((canvas) => [...canvas.getContext("2d").getImageData(canvas.width / 4, canvas.height / 4, 1, 1).data]);
        expect(pixel).toEqual([255, 201, 60, 255]);
      }
      await frames(game, 40);
    }
    await expect(game.getByText("You win!").first()).toBeVisible();

    await writeFile(join(crate, "taps.txt"), "1 x=200 y=440\n2 primary, x=20, y=440\n3\n4 primary x=200 y=440\n");
    await writeFile(join(crate, "bot.py"), `def bot(state):\n    p = state["player"]\n    return ["+primary", f"x={p['x'] + 44}", f"y={p['y'] + 44}"]\n`);
    await writeFile(join(crate, "bot.js"), "const bot = ({ player }) => ['+primary', `x=${player.x + 44}`, `y=${player.y + 44}`];");
    for (const [player, file, score] of [["--inputs", "taps.txt", 1], ["--agent", "bot.py", 10], ["--agent", "bot.js", 10]]) {
      expect(JSON.parse(await inCrate(["cargo", "run", "--", "run", (await stateOf(game)).game, player, file])).score, file).toBe(score);
    }
  },

  async platformer({ page, game, isPhone }) {
    const [finger, start] = [await touchScreen(page), (await stateOf(game)).player];
    const key = (name) => pointIn(game.locator(`.pad [data-button=${name}]`));
    await (isPhone ? finger.down(await key("right"), 0) : page.keyboard.down("ArrowRight"));
    await frames(game, 20);
    await (isPhone ? finger.down(await key("primary"), 1) : page.keyboard.down("Space"));
    const { player } = (await frames(game, 15)).at(-1);
    expect([player.x > start.x + 96, player.y < start.y - 64]).toEqual([true, true]);
    await (isPhone ? finger.cancel() : page.keyboard.up("ArrowRight").then(() => page.keyboard.up("Space")));

    await game.evaluate((element) => ((element.bot = true), element.step(7200)));
    expect(await stateOf(game)).toMatchObject({ phase: "over", won: true, player: { level: 3 } });
  },

  async flappy({ page, game, isPhone, inCrate }) {
    await (isPhone ? (await touchScreen(page)).tap(await pointIn(fieldOf(game))) : page.keyboard.press("Space"));
    expect((await frames(game, 5)).at(-1).player.vy).toBeLessThan(0);
    const args = ["run", "flappy", "--bot", "--seed", "7", "--ticks", "600"];
    expect([JSON.parse(await inCrate(["cargo", "run", "--", ...args]))]).toEqual(native(args));
  },
};

for (const source of ["a path", "a git URL"]) {
  test.describe(`with the engine from ${source}`, () => {
    const isPhone = source === "a git URL";
    let [home, engine] = ["", ROOT];
    test.use(isPhone ? { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true } : {});
    test.beforeAll(async () => {
      home = await mkdtemp(join(tmpdir(), "stepcade-"));
      if (isPhone) engine = await makeRepository(home);
    });
    test.afterAll(() => rm(home, { recursive: true }));

    for (const [template, play] of Object.entries(PLAY)) {
      test(`${template} tests itself, and is played ${isPhone ? "by touch" : "on a desktop"}`, async ({ page, site, folder }) => {
        const { crate, inCrate } = await newGame(folder, `my-${template}`, "--from", template, "--engine", engine);
        await inCrate(["cargo", "fmt", "--check"]);
        expect(await inCrate(["cargo", "test"])).toMatch(/ok\. [34] passed/);
        await inCrate(["trunk", "build"]);

        site.folder = join(crate, "dist");
        site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
        const game = await openWithClock(page, "seed=7");
        await frames(game, 2);
        await play({ page, game, isPhone, inCrate, crate });
        await expect(noticeOf(game)).toBeHidden();

        await writeFile(join(crate, "run.replay"), await call(game, "exportReplay"));
        const verdict = JSON.parse(await inCrate(["cargo", "run", "--", "verify", "run.replay"]));
        expect(verdict).toMatchObject({ valid: true, checksum: (await stateOf(game)).checksum });
      });
    }
  });
}
