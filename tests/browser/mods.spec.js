// A mod on the element: by attribute, by file and by drop, and its own best.

import { call, heard, listen, noticeOf, openHost, setAttributes, stateOf } from "./support/game.js";
import { expect, native, open, test } from "./support/index.js";
import { drop } from "./support/lab.js";
import { fileWith } from "./support/workshop.js";

/** With no gravity the bird wins by itself, within a second. */
const HOVER = "gravity = 0\npipe_speed = 20\npipe.1.y = 330\npipe.2.y = 330\n";

async function playToEnd(game) {
  await call(game, "start");
  await expect.poll(async () => (await stateOf(game)).phase).toBe("over");
}

test("a mod plays the same as an attribute, a config and a drop as in the command", async ({ page, site }) => {
  const file = fileWith("hover.properties", HOVER);
  const [{ checksum }] = native(["run", "flappy", "--config", file, "--seed", 3, "--rules", 1]);
  site.route("/hover.properties", HOVER);
  for (const way of [{ mod: HOVER }, { config: "hover.properties" }, { lab: "tuning" }]) {
    const game = await open(page, { game: "flappy", seed: 3, rules: 1, ...way });
    if (way.lab) await drop(game, [file]).then(() => expect(game.getByRole("textbox", { name: "gravity", exact: true })).toHaveValue("0"));
    await call(game, "start", { paused: true });
    expect(await call(game, "step", 600), Object.keys(way)[0]).toMatchObject({ won: true, score: 2, checksum });
  }
});

test("a win says so, and goes on the mod's own leaderboard", async ({ page }) => {
  await listen(page);
  const game = await open(page, { game: "flappy", mod: HOVER });
  await playToEnd(game);
  expect(JSON.stringify(await heard(page))).toContain('"ranked":false,"won":true');
  await expect(game.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(game.locator(".verdict")).toHaveText("New best!");

  await open(page, { game: "flappy", mod: `# the same\n${HOVER}` });
  await playToEnd(game);
  await expect(game.locator(".verdict")).toContainText("No. 2");
  await open(page, { game: "flappy", mod: `${HOVER}pipe.2.y = 331` });
  await playToEnd(game);
  await expect(game.locator(".verdict")).toHaveText("New best!");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".score/")))).toEqual([]);
});

test("a bad mod or rules show every fault as text, and change nothing", async ({ page, site }) => {
  await openHost(page, site, '<stepcade-game game="flappy"></stepcade-game>');
  const game = page.locator("stepcade-game");
  await call(game, "start", { seed: 1, paused: true });
  const before = await call(game, "step", 20);
  await setAttributes(game, { mod: "\npipe.1.y = <b>high</b>\npipe.2.gapp = 3" });
  await expect(noticeOf(game)).toHaveText(/line 2: .*<b>high<\/b>.*line 3: .*"pipe.2.gap"/s);
  await setAttributes(game, { mod: "", rules: "99" });
  await expect(noticeOf(game)).toContainText('no rules "99"');
  expect(await stateOf(game)).toEqual(before);
});

test.describe(() => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("the lab's link carries the mod", async ({ page }) => {
    const game = await open(page, { game: "flappy", mod: HOVER, lab: "tuning" });
    await game.locator(".lab").getByRole("button", { name: /link/i }).click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");
    await page.goto(link);
    await game.evaluate((element) => element.ready);
    await playToEnd(game);
    expect(await stateOf(game)).toMatchObject({ won: true, score: 2 });
  });
});
