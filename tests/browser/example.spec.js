// A game from a crate of its own gets all of the arcade, with no edit to the engine.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { frames, openWithClock } from "./support/clock.js";
import { stateOf } from "./support/game.js";
import { expect, open, ROOT, test } from "./support/index.js";

const EXAMPLE = join(ROOT, "examples/breakout");
const run = (program, ...args) => execFileSync(program, args, { cwd: EXAMPLE, encoding: "utf8", stdio: "pipe" });

// In one worker, so that it is built once.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  test.setTimeout(20 * 60_000);
  run("trunk", "build", "--locked");
  run("cargo", "build", "--locked");
});

test.beforeEach(({ site }) => {
  site.folder = join(EXAMPLE, "dist");
  site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
});

test("is played from the menu to the leaderboard, and its own command verifies the replay", async ({ page }) => {
  const game = await openWithClock(page, "seed=7");
  const button = (name) => game.getByRole("button", { name });
  await button(/^Breakout/).click();
  await button(/^Play$/).click();

  await page.keyboard.down("ArrowLeft");
  const { player, phase } = (await frames(game, 6)).at(-1);
  await page.keyboard.up("ArrowLeft");
  expect({ phase, vx: player.vx }).toEqual({ phase: "running", vx: -9 });

  await page.keyboard.press("p");
  const paused = await stateOf(game);
  expect(paused.phase).toBe("paused");
  expect((await frames(game, 3)).at(-1)).toEqual(paused);
  await button("Resume").click();

  // Back under the ball, and then hands off.
  await page.keyboard.down("ArrowRight");
  await frames(game, 5);
  await page.keyboard.up("ArrowRight");
  let last = paused;
  for (let round = 0; round < 500 && last.phase !== "over"; round++) last = (await frames(game, 20, 10)).at(-1);
  expect(last.phase).toBe("over");
  expect(last.score).toBeGreaterThan(0);
  await frames(game, 20, 10);

  const file = test.info().outputPath("run.replay");
  writeFileSync(file, await game.evaluate((game) => game.exportReplay()));
  const verdict = JSON.parse(run("cargo", "run", "--locked", "--", "verify", file, "--game", "breakout", "--seed", "7"));
  expect(verdict).toMatchObject({ valid: true, score: last.score, ticks: last.tick, checksum: last.checksum });

  await button("Leaderboard").click();
  await expect(game.getByRole("listitem").or(game.getByRole("row")).filter({ hasText: String(last.score) })).toHaveCount(1);
});

test("has the lab, in Chinese too", async ({ page }) => {
  const game = await open(page, "game=breakout&seed=7&lab&lang=zh-CN");
  await expect(game.getByText("挡板的宽度。")).toBeVisible();
  const start = await stateOf(game);
  await game.getByRole("textbox", { name: "paddle_width" }).fill("200");
  await page.keyboard.press("Enter");
  await game.evaluate((game) => ((game.bot = true), game.step(300)));
  expect((await stateOf(game)).player.w).toBe(200);
  expect((await stateOf(game)).entities.length).toBeLessThan(start.entities.length);

  await game.locator("[name=tick]").fill("0");
  expect(await stateOf(game)).toMatchObject({ tick: 0, score: 0, entities: start.entities });
});

test("is embedded in another page as the guide says, and a link replays it", async ({ page, site }) => {
  site.prefix = "/dist/";
  site.route("/course.html", `<!doctype html>
    <script src="dist/stepcade.js" data-module="core/breakout.js"></script>
    <stepcade-game game="breakout" tuning="star_chance=1" lab="tuning"></stepcade-game>`);
  const game = await open(page, "", "/course.html");
  const [end, replay] = await game.evaluate((game) => ((game.bot = true), [game.step(200), game.exportReplay()]));
  expect(end.entities.filter(({ kind }) => kind === "ball").length).toBeGreaterThan(1);

  const linked = await open(page, `#replay=${replay}`);
  expect(await linked.evaluate((game) => game.seek(200))).toEqual(end);
});
