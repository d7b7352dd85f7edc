// Replays in browsers: the recorded ones come out as they do natively, and a best run can be raced.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { openInFirefox, test } from "./support/firefox.js";
import { button, phaseOf, stateOf } from "./support/game.js";
import { expect, native, open, ROOT } from "./support/index.js";
import { colourAt, middle } from "./support/lab.js";

/** Plays each text to its end, in the page. */
const playAll = (element, texts) =>
  texts.map((text) => {
    element.loadReplay(text.replay);
    const { score, tick, checksum } = element.step(text.ticks);
    return { score, ticks: tick, checksum };
  });

async function expectRecordedReplaysToVerify(game) {
  const rows = native(["verify", "tests/replays"]);
  expect(rows.length).toBeGreaterThanOrEqual(10);
  const texts = rows.map(({ file, ticks }) => ({ replay: readFileSync(resolve(ROOT, file), "utf8"), ticks }));
  expect(await game.evaluate(playAll, texts)).toEqual(rows.map(({ score, ticks, checksum }) => ({ score, ticks, checksum })));
}

test("every recorded replay ends in Chromium as it does natively", async ({ page }) => {
  await expectRecordedReplaysToVerify(await open(page));
});

test("every recorded replay ends in Firefox as it does natively", async ({ firefox, site }) => {
  await expectRecordedReplaysToVerify(await openInFirefox(firefox, site.url("index.html?lab")));
});

test("a link with a replay and the lab plays it under a scrubber over the whole run", async ({ page }) => {
  const path = "tests/replays/flappy-retuned.replay";
  const [{ ticks, checksum }] = native(["verify", path]);
  const game = await open(page, `lab=timeline#replay=${readFileSync(resolve(ROOT, path), "utf8").trim()}`);
  await expect(game.locator(".ticks")).toHaveText(new RegExp(`tick [1-9]\\d* of ${ticks}`));
  await game.getByRole("slider", { name: "Timeline" }).press("End");
  expect(await stateOf(game)).toMatchObject({ tick: ticks, checksum });
});

test.describe("the ghost", () => {
  const BEST = "tests/replays/flappy-classic.replay";

  async function withBestRun(page, query) {
    const [{ score, seed }] = native(["verify", BEST]);
    const replay = readFileSync(resolve(ROOT, BEST), "utf8").trim();
    await page.addInitScript((record) => {
      localStorage.setItem("stepcade.1.score/flappy/classic/1-1", record);
    }, `score=${score}\ntime=1\nname=\nreplay=${replay}`);
    const game = await open(page, `game=flappy&preset=classic&rules=1${query}`);
    await page.keyboard.press("Space");
    await expect(game.locator(".over")).toBeVisible();
    return { game, seed, replay };
  }

  test("flies its recording on its seed, through retries, until the menu", async ({ page }) => {
    const { game, seed, replay } = await withBestRun(page, "");
    await button(game, "Race your ghost").click();
    expect(await stateOf(game)).toMatchObject({ phase: "ready", seed });
    await page.keyboard.press("Space");
    await expect.poll(() => phaseOf(game)).toBe("over");
    await expect(game.locator(".verdict")).toContainText("Best");
    await page.keyboard.press("KeyR");
    expect(await stateOf(game)).toMatchObject({ phase: "ready", seed });

    // The bird falls for 26 ticks, well away from where the ghost is by then.
    const fall = () => game.evaluate((element, seed) => (element.start({ seed }), element.step(26)), seed);
    const ghost = await game.evaluate((element, replay) => (element.loadReplay(replay), element.seek(26).player), replay);
    expect((await fall()).player.y - ghost.y).toBeGreaterThan(40);
    const colour = async () => (await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))), colourAt(game, middle(ghost)));
    const haunted = await colour();

    await page.keyboard.press("KeyM");
    expect(await phaseOf(game)).toBe("menu");
    await fall();
    expect(await colour()).not.toBe(haunted);
    await game.evaluate((element) => element.start());
    expect((await stateOf(game)).seed).not.toBe(seed);
  });

  test("is offered on the leaderboard too", async ({ page }) => {
    const { game, seed } = await withBestRun(page, "");
    await button(game, "Leaderboard").click();
    await button(game, "Race your ghost").press("Enter");
    expect(await stateOf(game)).toMatchObject({ phase: "ready", seed });
  });

  for (const query of ["&seed=123456", "&tuning=gravity=0.6"]) {
    test(`is not offered where the page sets another course: ${query}`, async ({ page }) => {
      const { game } = await withBestRun(page, query);
      await expect(button(game, "Race your ghost")).toBeHidden();
    });
  }
});
