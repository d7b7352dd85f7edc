// embed.html starts with a module that has only its game, and takes the whole one when it needs another.

import { call, noticeOf, openHost, setAttributes, stateOf } from "./support/game.js";
import { botsRun, expect, open, test } from "./support/index.js";

const modulesFetched = (site) => site.requests.flatMap((path) => /^\/core\/(.*)_bg\.wasm$/.exec(path)?.[1] ?? []);

for (const name of ["flappy", "planes", "brawler"]) {
  test(`${name}'s own module plays a run as the command does, and has the lab`, async ({ page, site }) => {
    const { replay, score } = botsRun(name, 900);
    const game = await open(page, `game=${name}&lab`, "embed.html");
    await call(game, "loadReplay", replay);
    expect(await call(game, "seek", 900)).toMatchObject({ game: name, score });
    await expect(game.getByRole("slider").first()).toBeVisible();
    expect(modulesFetched(site)).toEqual([name]);
  });
}

test("with no game named, the page has all three", async ({ page, site }) => {
  const game = await open(page, "", "embed.html");
  await expect(game.getByRole("button", { name: /^Plane War/ })).toBeVisible();
  expect(modulesFetched(site)).toEqual(["stepcade"]);
});

test("another game in the address brings the whole module", async ({ page, site }) => {
  const game = await open(page, "game=flappy", "embed.html");
  await page.evaluate((replay) => (location.hash = `replay=${replay}`), botsRun("planes", 900).replay);
  await expect.poll(async () => (await stateOf(game))?.game).toBe("planes");
  expect(modulesFetched(site)).toEqual(["flappy", "stepcade"]);
});

test("a parent page can load another game's replay, and its next call waits for that", async ({ page, site }) => {
  await page.goto(site.route("course.html", '<!doctype html><title>Course</title><iframe src="embed.html?game=flappy"></iframe>'));
  const { replay, score } = botsRun("brawler", 900);
  const reply = await page.evaluate((replay) => new Promise((answer) => {
    addEventListener("message", ({ data }) => data.id === 2 && answer(data));
    window[0].postMessage({ type: "stepcade:call", id: 1, method: "loadReplay", args: [replay] }, "*");
    window[0].postMessage({ type: "stepcade:call", id: 2, method: "seek", args: [900] }, "*");
  }), replay);
  expect(reply.result).toMatchObject({ game: "brawler", score });
});

test("a mistake in an attribute does not end the run", async ({ page }) => {
  const game = await open(page, "game=flappy", "embed.html");
  await call(game, "step", 5);
  await setAttributes(game, { preset: "clasic" });
  await expect(noticeOf(game)).toContainText("clasic");
  expect((await stateOf(game)).tick).toBe(5);
});

test("the whole module stands in when the game's own cannot be had", async ({ page, site }) => {
  site.route("core/flappy_bg.wasm", { status: 404, body: "" });
  expect((await call(await open(page, "game=flappy", "embed.html"), "step", 5)).tick).toBe(5);
});

test("a page of one's own asks for the same with data-one-game", async ({ page, site }) => {
  const body = '<script src="stepcade.js" data-one-game></script><stepcade-game game="planes"></stepcade-game>';
  const game = await openHost(page, site, body, { script: "" });
  expect(modulesFetched(site)).toEqual(["planes"]);
  await setAttributes(game, { game: "flappy" });
  expect(await call(game, "step", 5)).toMatchObject({ game: "flappy", tick: 5 });
});
