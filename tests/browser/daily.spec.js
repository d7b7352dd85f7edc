// The daily challenge, from its card to the line that is copied, and over midnight.

import { frames, openWithClock } from "./support/clock.js";
import { playAsPerson } from "./support/flappy.js";
import { button, stateOf } from "./support/game.js";
import { expect, test } from "./support/index.js";

test.use({ reducedMotion: "reduce", timezoneId: "Asia/Shanghai", permissions: ["clipboard-read", "clipboard-write"] });

async function openAt(page, time) {
  await page.addInitScript(() => {
    const RealDate = Date;
    const now = () => Number(sessionStorage.now ?? 0);
    window.Date = Object.assign(function (...parts) {
      return parts.length ? new RealDate(...parts) : new RealDate(now());
    }, { now, prototype: RealDate.prototype });
  });
  const game = await openWithClock(page);
  await setTime(page, game, time);
  return game;
}

async function setTime(page, game, time) {
  await page.evaluate((now) => void (sessionStorage.now = now), Date.parse(`${time}+08:00`));
  await frames(game, 2);
}

async function startDaily(game) {
  await game.locator("[data-do=daily]:visible").click();
  await button(game, /^Flappy/).click();
  return (await stateOf(game)).seed;
}

test("its card has the date, the best score and the streak, and its results can be copied", async ({ page, site }) => {
  let game = await openAt(page, "2027-03-01T07:00");
  await expect(game.locator(".today .leaf")).toHaveText("Mar1");
  await startDaily(game);
  await playAsPerson(game, 1);

  game = await openAt(page, "2027-03-02T00:01");
  await expect(game.locator(".today small")).toHaveText("1-day streak");
  await startDaily(game);
  const { score } = await playAsPerson(game, 2);
  await button(game, `Today's best ${score} · 2-day streak`).click();
  await expect(game.locator(".streak [data-done]")).toHaveText(["M", "T"]);
  await button(game, "Copy results").click();
  const line = `Stepcade daily, Mar 2, 2027: Flappy ${score} · 2-day streak ${site.url("index.html")}`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(line);
  await page.keyboard.press("Escape");
  await expect(button(game, "Copy results")).toBeHidden();
});

test("it is one course all day, and turns over at the player's midnight in an open tab", async ({ page }) => {
  const game = await openAt(page, "2027-03-01T00:01");
  const morning = await startDaily(game);
  await setTime(page, game, "2027-03-01T23:59");
  expect((await stateOf(game)).seed).toBe(morning);
  await setTime(page, game, "2027-03-02T00:00");
  expect((await stateOf(game)).seed).not.toBe(morning);
  await page.keyboard.press("m");
  await expect(game.locator(".today .leaf")).toHaveText("Mar2");
  await setTime(page, game, "2027-03-03T00:00");
  await expect(game.locator(".today .leaf")).toHaveText("Mar3");
});
