// A tour of every panel at its fullest.

import { frames, openWithClock, playOut } from "./clock.js";
import { awaitRetry, playAsPerson, playFor } from "./flappy.js";
import { call, setAttributes } from "./game.js";

const NAMES = ["W".repeat(32), "欧阳".repeat(16), "Wolfeschlegelsteinhausen Jr. III", "مريم", "", "<b>x</b>", "Ada", "小明", "🐦", "Bo"];
const SCORES = [123456789, 9876540, 120500, 4200, 980, 12, 1, 0, -350, -1234567];

/** Opens the arcade with a full leaderboard, and calls `look` with the name of each panel while it shows. */
export async function tour(page, lang, look) {
  const game = await openWithClock(page, `lang=${lang}`);
  const gesture = (await page.evaluate(() => navigator.maxTouchPoints)) ? "tap" : "click";
  const click = (selector) => game.locator(`${selector}:visible`).first()[gesture]();
  const playBot = (ticks) =>
    game.evaluate((element, count) => {
      element.bot = true;
      element.start({ seed: 7 });
      element.step(count);
      element.bot = null;
    }, ticks);
  const show = async (name) => {
    await page.evaluate(() => window.display.settle());
    await frames(game);
    await look(name, game);
  };
  await click("[data-do=choose][value=flappy]");
  await click("[data-do=play]");
  const replay = await game.evaluate((element) => (element.step(1000), element.exportReplay()));
  await page.evaluate(([names, scores, text]) => {
    for (const board of ["flappy/arcade", "flappy@2/arcade", "planes@2/arcade"]) {
      names.forEach((name, place) => {
        localStorage[`stepcade.1.score/${board}/${place}-1`] = `score=${scores[place]}\ntime=1798200000000\nname=${name}\nreplay=${text}`;
      });
    }
    const day = Math.floor(Date.now() / 86_400_000 - new Date().getTimezoneOffset() / 1440);
    const bests = `best/flappy=${day} 123\nbest/planes=${day} 1234567 slow\nbest/brawler=${day} 123456`;
    localStorage["stepcade.1.daily"] = `day=${day}\nstreak=365\n${bests}`;
  }, [NAMES, SCORES, replay]);
  await page.keyboard.press("m");
  await show("menu");
  await click("[data-do=settings]");
  await game.locator(".settings [name=name]").fill(NAMES[0]);
  await game.locator(".settings [name=speed]").fill("90");
  await show("settings");
  await game.locator(".settings [name=speed]").fill("100");
  await click("[data-do=controls]");
  await click("[data-do=game][value=planes]");
  await click("[data-do=remap]");
  await show("controls");
  await click("[data-do=game][value=flappy]");
  await click("[data-do=back]");
  await click("[data-do=back]");
  await click("[data-do=daily]");
  await show("daily");
  await click("[data-do=back]");
  await click("[data-do=scores]");
  await show("leaderboard");
  await click("[data-do=name]");
  await show("naming");
  await click("[data-do=back]");
  await click("[data-do=share]");
  await show("share");
  await page.keyboard.press("m");
  await click("[data-do=choose][value=planes]");
  await click("[data-do=goals]");
  await show("goals");
  await click("[data-do=back]");
  await click("[data-do=practice]");
  await show("practice");
  await click("[data-do=back]");
  await call(game, "tune", { lightning_cost: 0.125 });
  await show("choice");
  await click("[data-do=play]");
  await show("ready");
  await playBot(6000);
  await show("studied");
  await click("[data-do=more]");
  await show("paused");
  await call(game, "step", 100_000, ["up"]);
  await awaitRetry(game);
  await show("big score");
  await setAttributes(game, { game: "brawler" });
  await show("wide field");
  await setAttributes(game, { game: "flappy" });
  await playBot(1500);
  await call(game, "step", 1000);
  await awaitRetry(game);
  await show("medal");
  await page.keyboard.press("m");
  await click("[data-do=daily]");
  await click("[data-do=play-daily]");
  await page.keyboard.press("Space");
  await frames(game, 5);
  await show("tutorial");
  await page.keyboard.press("p");
  await show("paused with goals");
  await page.keyboard.press("p");
  await playAsPerson(game, 2);
  await show("daily result");
  await click("[data-do=watch]");
  await playOut(game);
  await awaitRetry(game);
  await show("watched");
  await click("[data-do=challenge]");
  await playAsPerson(game, 1);
  await show("race result");
  await setAttributes(game, { preset: "classic", seed: "7" });
  await playFor(page, game, 1);
  await awaitRetry(game);
  await show("homework");
  await click("[data-do=watch]");
  await frames(game, 30);
  await game.locator(".field")[gesture]();
  await show("replay");
  await click("[data-do=restart]");
  await call(game, "tune", { gravity: 0.55 });
  await show("homework warning");
  await click("[data-do=save-best]");
  await show("homework saved");
  await click("[data-do=back]");
  await page.keyboard.press("m");
  await click("[data-do=scores]");
  await show("homework leaderboard");
  const terms = { title: NAMES[2], instructions: "Fly through the gaps. ".repeat(9), full_marks: 1234567, ticks: 7200, assists: "slow", personal: 1 };
  await setAttributes(game, { mod: Object.entries(terms).map(([key, value]) => `assignment.${key}=${value}`).join("\n") });
  await show("brief");
  await click("[data-do=back]");
  await playAsPerson(game, 1);
  await show("graded");
  await click("[data-do=restart]");
  await show("ready with a goal");
  await setAttributes(game, { mod: null });
  await setAttributes(game, { tuning: "gravty=1", seed: "x" });
  await show("notice");
}
