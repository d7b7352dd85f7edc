// Sharing a run as a link, as text or as a file, and watching one.

import { frames, openWithClock, playOut } from "./support/clock.js";
import { CLASSIC, CLASSIC_ARGUMENTS, awaitRetry, playFor } from "./support/flappy.js";
import { button, call, openHost, setAttributes, stateOf } from "./support/game.js";
import { expect, native, test } from "./support/index.js";

test.use({ viewport: { width: 400, height: 700 }, reducedMotion: "reduce", permissions: ["clipboard-read"] });

async function copy(page, game, name) {
  await button(game, name).click();
  await expect(game.getByText("Copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a run is shared as a link, as text and as a file that the command verifies", async ({ page, site }) => {
  let game = await openWithClock(page, CLASSIC);
  const last = await playFor(page, game, 1);
  await awaitRetry(game);
  await game.getByRole("textbox", { name: "Your name" }).fill("小明");
  await button(game, "Share").click();
  const [text, link] = [await copy(page, game, "Copy text"), await copy(page, game, "Copy link")];
  expect([text, link]).toEqual([await call(game, "exportReplay"), site.url(`index.html#replay=${text}`)]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(game, "Save file").click()]);
  expect(download.suggestedFilename()).toBe("小明-flappy-7.replay");
  const [row] = native(["verify", await download.path(), "--game", "flappy", "--preset", "classic", "--seed", 7]);
  expect(row).toMatchObject({ valid: true, name: "小明", score: 1, checksum: last.checksum });

  await copy(page, game, "Copy link");
  await page.keyboard.press("Escape");
  await expect(button(game, "Play again")).toBeVisible();

  game = await openWithClock(page, link.slice(link.indexOf("#")));
  await expect(game.getByText("Replay by 小明")).toBeVisible();
  expect(await playOut(game)).toEqual(last);
  expect(await page.evaluate(() => localStorage.length), "the settings and the one score").toBe(2);
});

test("a run is watched from the over screen, and a press takes it over", async ({ page }) => {
  const game = await openWithClock(page, CLASSIC);
  const last = await playFor(page, game);
  for (const takesOver of [false, true]) {
    await awaitRetry(game);
    await button(game, "Watch").click();
    expect((await frames(game, 10))[9]).toMatchObject({ phase: "running", tick: 10 });
    if (takesOver) await page.keyboard.press("Space");
    expect((await playOut(game)).tick > last.tick).toBe(takesOver);
  }
  await expect(game.locator(".verdict")).toContainText("Not ranked");
});

test("a new link in the address bar plays at once, and its tuning is gone after the menu", async ({ page }) => {
  const replay = await (await openWithClock(page, `${CLASSIC}&tuning=gravity=1`)).evaluate((element) => (element.step(100), element.exportReplay()));
  const game = await openWithClock(page, "seed=7");
  await page.evaluate((text) => void (location.hash = `replay=${text}`), replay);
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: "running", preset: "classic" });
  await playOut(game);
  await page.keyboard.press("m");
  await button(game, /^Flappy/).click();
  await button(game, "Play").click();
  expect((await call(game, "step", 5)).checksum).toBe(native([...CLASSIC_ARGUMENTS, "--ticks", 5])[0].checksum);
});

test("on a teacher's page, links go to the arcade beside the script, or to home", async ({ page, site }) => {
  const game = await openHost(page, site, '<stepcade-game game="flappy"></stepcade-game>', { path: "week/3.html", script: "../stepcade.js" });
  await call(game, "step", 1000);
  await awaitRetry(game);
  await button(game, "Share").click();
  const [link, text] = [game.getByRole("textbox", { name: "Link" }), await call(game, "exportReplay")];
  await expect(link).toHaveValue(site.url(`index.html#replay=${text}`));
  await setAttributes(game, { home: "../play.html" });
  await expect(link).toHaveValue(site.url(`play.html#replay=${text}`));
});
