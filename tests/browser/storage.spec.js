// The leaderboard, names and settings, and the storage that keeps them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { frames, openWithClock, playOut } from "./support/clock.js";
import { rawKeyboard } from "./support/devices.js";
import { CLASSIC, awaitRetry, playFor } from "./support/flappy.js";
import { button, call, noticeOf, phaseOf, stateOf } from "./support/game.js";
import { ROOT, expect, test } from "./support/index.js";

test.use({ viewport: { width: 400, height: 700 }, reducedMotion: "reduce" });

const BOARD = "stepcade.1.score/flappy@2/classic/";
const nameField = (game) => game.getByRole("textbox", { name: "Your name" });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, records) => page.evaluate((entries) => void Object.assign(localStorage, entries), records);

async function playAs(page, game, name, points = 1) {
  await playFor(page, game, points);
  await awaitRetry(game);
  await nameField(game).fill(name);
}

/** From the ready or the over screen: each row's name and score. */
async function leaderboard(page, game) {
  if ((await phaseOf(game)) === "ready") await page.keyboard.press("m");
  await game.locator("[data-do=scores]:visible").click();
  return game.getByRole("listitem").evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("bdi, b")].map((cell) => cell.textContent)));
}

test("scores survive a reload, best first, and names such as <b>x</b> and =1+1 are shown as typed", async ({ page }) => {
  let game = await openWithClock(page, CLASSIC);
  await playAs(page, game, "<b>x</b>");
  await button(game, "Play again").click();
  await playAs(page, game, "=1+1", 2);
  await expect(game.locator(".verdict")).toHaveText("New best!");
  game = await openWithClock(page, CLASSIC);
  expect(await leaderboard(page, game)).toEqual([["=1+1", "2"], ["<b>x</b>", "1"]]);
  await button(game, "Arcade").click();
  await expect(game.getByText("No scores yet")).toBeVisible();
});

test("when two tabs save scores, both are kept", async ({ page, context }) => {
  const other = await context.newPage();
  const [first, second] = [await openWithClock(page, CLASSIC), await openWithClock(other, CLASSIC)];
  await playAs(page, first, "Ada");
  await playAs(other, second, "Bo", 2);
  await nameField(first).fill("Ada L");
  await expect.poll(async () => Object.keys(await stored(page))).toHaveLength(3);
  expect(await leaderboard(page, first)).toEqual([["Bo", "2"], ["Ada L", "1"]]);
});

test("only the top ten are kept", async ({ page }) => {
  const game = await openWithClock(page, CLASSIC);
  await store(page, Object.fromEntries(Array.from({ length: 10 }, (_, time) => [`${BOARD}${time}-1`, `score=1\ntime=${time}\nname=n${time}\nreplay=`])));
  await playAs(page, game, "Late");
  await button(game, "Play again").click();
  await playAs(page, game, "Better", 2);
  expect((await leaderboard(page, game)).map(([name]) => name).join()).toBe("Better,n0,n1,n2,n3,n4,n5,n6,n7,n8");
  expect(Object.keys(await stored(page)).filter((key) => key.startsWith(BOARD))).toHaveLength(10);
});

test("a run with changed tuning or an assist is not ranked", async ({ page }) => {
  const game = await openWithClock(page, CLASSIC);
  const aids = [
    (element) => element.step(),
    (element) => ((element.bot = true), window.display.frame(), (element.bot = null)),
    (element) => (window.display.frame(50), element.seek(1), element.step(0)),
    (element) => element.tune({ gravity: 0.6 }),
  ];
  for (const aid of aids) {
    await call(game, "start");
    await game.evaluate(aid);
    await call(game, "resume");
    await page.keyboard.press("Space");
    await playOut(game);
    await expect(game.locator(".verdict")).toContainText("Not ranked");
  }
  expect(await stored(page)).toEqual({});
});

test("rubbish in storage is set aside, never overwritten, and play goes on", async ({ page }) => {
  const rubbish = { [`${BOARD}1-1`]: "{]", [`${BOARD}2-2`]: "score=many", "stepcade.2.settings": "newer", stepcade: "\ud800" };
  await openWithClock(page, CLASSIC);
  await store(page, { ...rubbish, "stepcade.1.settings": "\u0000junk", [`${BOARD}3-3`]: "score=5\ntime=9000000000000000000\nname=Odd\nreplay=junk" });
  const game = await openWithClock(page, CLASSIC);
  await playAs(page, game, "Ada");
  expect(await leaderboard(page, game)).toEqual([["Odd", "5"], ["Ada", "1"]]);
  await button(game, "Watch").first().click();
  await expect(noticeOf(game)).toContainText("not a replay");
  expect(await stored(page)).toMatchObject({ ...rubbish, "stepcade.1.unreadable.settings.1": "\u0000junk" });
});

const REFUSALS = {
  "is full": () => {
    for (let size = 1 << 22; size; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
  throws: () => void Object.defineProperty(window, "localStorage", { get: () => JSON.parse("{") }),
};

for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`when storage ${name}, play goes on, says so and keeps the score for the visit`, async ({ page }) => {
    await page.addInitScript(refuse);
    const game = await openWithClock(page, CLASSIC);
    await playAs(page, game, "Ada");
    await expect(game.locator(".verdict")).toContainText("will not keep the score");
    expect(await leaderboard(page, game)).toEqual([["Ada", "1"]]);
  });
}

test("what format 1 saved is still read: settings, a score and its replay", async ({ page }) => {
  await openWithClock(page, CLASSIC);
  await store(page, JSON.parse(readFileSync(join(ROOT, "tests/saved/format-1.json"), "utf8")));
  const game = await openWithClock(page, CLASSIC);
  expect(await leaderboard(page, game)).toEqual([]);
  await button(game, "旧规则（1）").click();
  await expect(game.locator(".leaderboard li :is(bdi, b)")).toHaveText(["小明 <b>", "59"]);
  await expect(game.getByRole("listitem")).toContainText("2026年12月25日");
  await game.locator("[data-do=watch]:visible").click();
  expect((await frames(game))[0]).toMatchObject({ phase: "running", tick: 1 });
  expect(await call(game, "step", 1199)).toMatchObject({ phase: "paused", tick: 1200, score: 9 });
});

test("a name can be typed with an IME, and the field stops at the limit", async ({ page }) => {
  const game = await openWithClock(page, CLASSIC);
  const keyboard = await rawKeyboard(page);
  await playAs(page, game, "");
  for (const [code, text] of [["KeyM", "m"], ["KeyR", "mr"], ["ArrowDown", "mr"], ["Space", "明"], ["Enter", "明"], ["Escape", "明"]]) {
    await keyboard.press({ code, key: "Process", keyCode: 229 });
    await keyboard.compose(text);
  }
  await keyboard.commit("明日🐦");
  await expect(nameField(game)).toBeFocused();
  await expect(nameField(game)).toHaveValue("明日🐦");
  await keyboard.commit("x".repeat(37));
  const name = `明日🐦${"x".repeat(28)}`;
  await expect(nameField(game)).toHaveValue(name);
  await expect(noticeOf(game)).toBeHidden();
  expect((await stateOf(game)).phase).toBe("over");
  expect(await leaderboard(page, game)).toEqual([[name, "1"]]);
});

test("typing on the result names the score, and the leaderboard renames it on a later visit", async ({ page }) => {
  let game = await openWithClock(page, CLASSIC);
  await playFor(page, game, 1);
  await page.keyboard.type("Tom Marr");
  await expect(nameField(game)).toHaveValue("Tom Marr");
  expect(await phaseOf(game)).toBe("over");

  game = await openWithClock(page, CLASSIC);
  expect(await leaderboard(page, game)).toEqual([["Tom Marr", "1"]]);
  await button(game, /^Tom Marr/).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Ann\n");
  await expect(game.getByRole("listitem")).toContainText("Ann");
});

test("in a full storage, a record takes the room of the rows that it has beaten", async ({ page }) => {
  let game = await openWithClock(page, CLASSIC);
  await store(page, { [`${BOARD}1-1`]: `score=1\ntime=1\nname=Old\nreplay=${"x".repeat(23_000)}` });
  await page.evaluate(REFUSALS["is full"]);
  await playAs(page, game, "", 2);
  await expect(game.locator(".verdict")).toHaveText("New best!");
  game = await openWithClock(page, CLASSIC);
  expect(await leaderboard(page, game)).toEqual([["Player", "2"], ["Old", "1"]]);
  await expect(button(game, "Watch")).toHaveCount(1);
});

test.describe(() => {
  test.use({ reducedMotion: "no-preference" });

  test("settings are remembered, and take effect", async ({ page }) => {
    let game = await openWithClock(page);
    await button(game, "Settings").click();
    await nameField(game).fill("Ada");
    await game.getByLabel("Music").fill("20");
    await game.getByLabel("Effects").fill("100");
    for (const label of ["No shake or flashes", "Fire automatically"]) await game.getByLabel(label).check();

    game = await openWithClock(page, "game=planes&preset=classic");
    await frames(game, 3);
    expect(await phaseOf(game), "firing by itself does not start a run").toBe("ready");
    await page.keyboard.press("ArrowLeft");
    expect((await frames(game, 30))[29].entities.map(({ kind }) => kind)).toContain("cannon");
    await page.keyboard.press("p");
    await button(game, "Settings").click();
    const values = await game.locator(".settings input").evaluateAll((fields) => fields.map((field) => (field.type === "checkbox" ? field.checked : field.value)));
    expect(values).toEqual(["Ada", "20", "100", "100", true, true, false]);
    expect(await game.evaluate((element) => element.shadowRoot.getAnimations())).toEqual([]);
  });
});
