// Each game's sprites, sounds and text are one file of the site, which may be late or missing.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { frames, openWithClock } from "./support/clock.js";
import { call, fieldOf, noticeOf, setAttributes, stateOf } from "./support/game.js";
import { botsRun, expect, open } from "./support/index.js";
import { run, test } from "./support/release.js";
import { makeRepository, QUICK_BUILD } from "./support/source.js";
import { started, useSpeakers } from "./support/speakers.js";
import { magentaIn } from "./support/workshop.js";

const filesFetched = (site) => site.requests.filter((path) => /^\/core\/.*\.json$/.test(path));

async function pictureOf(game) {
  await game.evaluate(() => window.display.frame(0));
  return fieldOf(game).evaluate((canvas) => canvas.toDataURL());
}

test("a game's file is fetched when the game first shows, and only once", async ({ page, site }) => {
  const game = await open(page, "game=flappy");
  expect(filesFetched(site)).toEqual(["/core/flappy.json"]);
  await setAttributes(game, { game: "planes" });
  await setAttributes(game, { game: "flappy" });
  expect(filesFetched(site)).toEqual(["/core/flappy.json", "/core/planes.json"]);

  await call(game, "loadReplay", botsRun("brawler", 60).replay);
  await expect.poll(() => filesFetched(site).slice(2)).toEqual(["/core/brawler.json"]);
});

for (const [fault, reply] of Object.entries({ missing: { status: 404, body: "" }, "a host's error page": "<html>Sign in</html>" })) {
  test(`when the file is ${fault}, the game plays the same with plain shapes, and warns once`, async ({ page, site }) => {
    const warnings = [];
    page.on("console", (message) => message.type() === "warning" && message.text().startsWith("Stepcade") && warnings.push(message.text()));
    site.route("core/flappy.json", reply);
    const game = await openWithClock(page, "game=flappy&seed=7");
    await expect(game.getByText("have not loaded")).toBeVisible();
    await game.evaluate((element) => (element.bot = true));
    await call(game, "start", { paused: true });
    const { score, player } = await call(game, "step", 400);
    expect(score).toBe(botsRun("flappy", 400).score);
    await pictureOf(game);
    const birdsColour = await fieldOf(game).evaluate((canvas, { x, y, w, h }) => {
      const scale = canvas.width / 420;
      return [...canvas.getContext("2d").getImageData((x + w / 2) * scale, (y + h / 2) * scale, 1, 1).data];
    }, player);
    expect(birdsColour).toEqual([255, 201, 60, 255]);
    expect(warnings).toEqual([expect.stringContaining("flappy has plain shapes and no sound")]);
    await expect(noticeOf(game)).toBeHidden();
  });
}

test("a late file takes its place in the middle of a run, which goes on and counts", async ({ page, site }) => {
  const playAWhile = async () => {
    const game = await openWithClock(page, "game=flappy&seed=7");
    await page.keyboard.press("Space");
    return [game, (await frames(game, 20)).at(-1)];
  };
  await useSpeakers(page);
  const usualPicture = await pictureOf((await playAWhile())[0]);

  let arrive;
  site.route("core/flappy.json", () => new Promise((resolve) => (arrive = resolve)));
  const [game, before] = await playAWhile();
  expect(await pictureOf(game)).not.toBe(usualPicture);
  expect(await started(page, "tunes")).toEqual([]);
  arrive();
  await expect.poll(async () => (await pictureOf(game)) === usualPicture).toBe(true);
  await expect.poll(async () => (await started(page, "tunes")).length).toBeGreaterThan(0);
  expect(await stateOf(game)).toEqual(before);

  const over = game.evaluate((element) => new Promise((heard) => element.addEventListener("stepcade:over", ({ detail }) => heard(detail))));
  await frames(game, 200);
  expect(await over).toMatchObject({ ranked: true });
});

test("after a break in the line the file is fetched again, and the lab gets its words", async ({ page }) => {
  await page.route("**/flappy.json*", (route) => route.abort());
  const game = await open(page, "game=flappy&lab&lang=zh-CN");
  const gravity = game.locator(".dials > div").filter({ hasText: "gravity" }).locator("p");
  await expect(gravity).not.toHaveText(/\p{Script=Han}/u);
  await page.unroute("**/flappy.json*");
  await expect(gravity).toHaveText(/\p{Script=Han}/u);
  await expect(game.locator(".lacking")).toBeHidden();
});

test("a changed sprite reaches the site with no compilation", async ({ page, site, folder }) => {
  test.setTimeout(1_200_000);
  const checkout = fileURLToPath(await makeRepository(folder));
  // `trunk serve` does the same after each change.
  const build = () => run(checkout, ["bash", "-c", "trunk build 2>&1"], QUICK_BUILD);
  expect(await build()).toContain("Compiling stepcade");

  const bird = join(checkout, "assets/sprites/flappy/bird.svg");
  await writeFile(bird, (await readFile(bird, "utf8")).replace("</svg>", '<rect width="999" height="999" fill="#f0f"/></svg>'));
  expect(await build()).not.toContain("Compiling");
  site.folder = join(checkout, "dist");
  const game = await open(page, "game=flappy");
  await expect.poll(() => magentaIn(game)).toBeGreaterThan(1000);
});
