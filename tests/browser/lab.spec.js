// The lab as a whole: its attribute, its place, and the ways in and out.

import { frames, openWithClock } from "./support/clock.js";
import { accessibilityFaults, button, fieldOf, phaseOf, stateOf } from "./support/game.js";
import { expect, open, test } from "./support/index.js";
import { findLabFaults, labButton, number, picture, record, tickOf, TOOLS } from "./support/lab.js";

const shownTools = (game) => game.locator(".lab section:visible").evaluateAll((all) => all.map((tool) => tool.className));

test("the attribute chooses the tools, and a bad name gets a message and changes nothing", async ({ page }) => {
  const game = await open(page, "game=flappy");
  await expect(game.locator(".lab")).toBeHidden();
  await record(game, 100);
  for (const [list, tools] of [["", TOOLS], ["Bot, timeline", ["timeline", "bot"]], [null, []], ["loop", ["loop"]]]) {
    await game.evaluate((element, list) => (element.lab = list), list);
    await expect.poll(() => shownTools(game)).toEqual(tools);
  }
  const message = await game.evaluate((element) => new Promise((told) => {
    element.addEventListener("stepcade:error", ({ detail }) => told(detail.message));
    element.lab = "timeline,hitbox";
  }));
  expect(message).toBe(`lab: the lab has no tool "hitbox"; choose from ${TOOLS.join(", ")}`);
  await expect(game.getByRole("alert")).toHaveText(message);
  expect([await shownTools(game), await tickOf(game)]).toEqual([["loop"], 100]);
});

for (const width of [360, 700]) {
  test(`each tool alone fits a column of ${width} px that gives it no height`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 900 });
    site.route("host.html", '<!doctype html><body style="margin:0"><script src="stepcade.js"></script><stepcade-game game="flappy">');
    const game = await open(page, "", "host.html");
    for (const tool of TOOLS) {
      await game.evaluate((element, tool) => (element.lab = tool), tool);
      await expect.poll(() => shownTools(game)).toEqual([tool]);
      await picture(game);
      const [field, lab] = await Promise.all([".field", ".lab"].map((part) => game.locator(part).boundingBox()));
      const isUnder = width === 360 || tool === "timeline";
      expect(isUnder ? lab.y - field.y - field.height : lab.x - field.x - field.width, tool).toBeGreaterThan(-1);
      expect(field.height, tool).toBeGreaterThan(360);
      const overflow = await game.locator(".tools").evaluate((all) => [all.scrollWidth - all.clientWidth, all.scrollHeight - all.clientHeight]);
      expect(overflow[0], tool).toBe(0);
      if (tool !== "tuning") expect(overflow[1], tool).toBe(0);
    }
  });
}

test("die, open the lab, drag back and try again", async ({ page }) => {
  const game = await open(page, "game=flappy&preset=classic&seed=7");
  await page.keyboard.press("Space");
  await expect.poll(() => phaseOf(game)).toBe("over");
  const end = await tickOf(game);
  await button(game, "Lab").click();
  expect(await shownTools(game)).toEqual(["timeline", "tuning"]);
  await expect(game.locator(".over")).toBeHidden();

  const { x, y, width, height } = await game.getByRole("slider", { name: "Timeline" }).boundingBox();
  await page.mouse.move(x + width - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  const back = await tickOf(game);
  expect([await phaseOf(game), Math.abs(back - end / 2) <= 1]).toEqual(["paused", true]);

  await page.keyboard.press("Space");
  await expect.poll(() => phaseOf(game)).toBe("over");
  expect(await tickOf(game)).toBeGreaterThan(end);
  await expect(game.locator(".verdict")).toContainText("Not ranked");

  await labButton(game, "Close the lab").click();
  await expect(game.locator(".lab")).toBeHidden();
  await page.keyboard.press("KeyR");
  await expect.poll(() => phaseOf(game)).toBe("ready");
});

test("the pause menu opens the lab by keyboard, and its chips show and hide tools", async ({ page }) => {
  const game = await open(page, "game=flappy&tuning=gravity=0;jump_force=0;pipe_speed=0.1");
  await page.keyboard.press("Space");
  await expect.poll(() => tickOf(game)).toBeGreaterThan(2);
  await page.keyboard.press("KeyP");
  await button(game, "Lab").press("Enter");
  await expect(game.getByRole("slider", { name: "Timeline" })).toBeFocused();
  await labButton(game, "States").press("Space");
  await labButton(game, "Tuning").press("Enter");
  expect(await shownTools(game)).toEqual(["timeline", "states"]);
  await labButton(game, "Close the lab").press("Enter");
  await expect(game.locator(".paused [data-do=resume]")).toBeFocused();
});

test("reaching for the panel pauses a person's run, but not a bot's", async ({ page }) => {
  const game = await open(page, "game=flappy&lab=loop&tuning=gravity=0;pipe_speed=0.1");
  await game.evaluate((element) => element.start());
  await game.getByLabel("Interpolation").click();
  expect(await phaseOf(game)).toBe("paused");
  await game.evaluate((element) => ((element.bot = () => []), element.resume()));
  await game.getByLabel("Interpolation").click();
  expect(await phaseOf(game)).toBe("running");
});

test("a listener may move the focus within the lab, while a move of the focus is being handled", async ({ page }) => {
  const game = await open(page, "game=flappy&lab=timeline&tuning=gravity=0;pipe_speed=0.1");
  await game.evaluate((element) => {
    const find = (selector) => element.shadowRoot.querySelector(selector);
    element.start();
    element.addEventListener("stepcade:phase", () => find("[data-do=later]").focus());
    find("[name=tick]").focus({ focusVisible: true });
  });
  await expect(labButton(game, "One tick forward")).toBeFocused();
});

test("a paused lab that nobody touches asks for no frame", async ({ page }) => {
  const game = await openWithClock(page, "game=flappy&lab");
  await record(game, 100);
  await labButton(game, "One tick back").click();
  const waiting = () => page.evaluate(() => window.display.waiting());
  expect(await waiting()).toBe(1);
  await expect.poll(() => frames(game, 100).then(waiting)).toBe(0);
});

for (const [name, lang] of [["flappy", "en"], ["brawler", "zh-CN"]]) {
  test(`the whole lab passes axe under a strict policy, with no text missing: ${name}, ${lang}`, async ({ page, site }) => {
    site.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    const refusals = [];
    page.on("console", (message) => message.type() === "error" && refusals.push(message.text()));
    await page.setViewportSize({ width: 1400, height: 1400 });
    const game = await open(page, `game=${name}&lang=${lang}&lab`);
    await record(game, 200);
    await expect(game.locator(".ticks")).toContainText("200");
    expect(await game.locator(".lab").innerText()).not.toMatch(/(lab|flow|tuning|unit)\.\w/);
    expect(await game.evaluate(findLabFaults, 20)).toEqual([]);
    expect(refusals).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
}

test("crash, lower gravity, rewind by the buttons, press Space: after a count-in, play goes on with the change", async ({ page }) => {
  const game = await openWithClock(page, "game=flappy&preset=classic&seed=7&lab");
  await game.evaluate((element) => element.step(1000));
  await number(game, "gravity").fill("0.125");
  await page.keyboard.press("Enter");
  await game.evaluate((element) => element.seek(11));
  await frames(game);
  await game.locator("[data-do=earlier]").click();
  await frames(game);
  await expect(number(game, "gravity")).toHaveValue("0.125");

  await page.keyboard.press("Space");
  expect((await frames(game, 60))[59].tick).toBe(10);
  const [before, after] = (await frames(game, 20)).slice(-2);
  expect(after.player.vy - before.player.vy).toBe(0.125);
});

test("a tool that is switched on comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const game = await open(page, "game=flappy");
  await page.keyboard.press("Space");
  await button(game, "Lab").click();
  for (const tool of ["Hitboxes", "States", "Loop", "Bot"]) {
    await labButton(game, tool).click();
    await expect(game.locator(`.lab section.${tool.toLowerCase()}`)).toBeInViewport({ ratio: 0.8 });
  }
});

test("in the lab, a bird that has crashed stays where it hit", async ({ page }) => {
  const game = await openWithClock(page, "game=flappy&seed=7&lab");
  await game.evaluate((element) => {
    element.bot = ({ player }) => (player.y > 40 ? ["+primary"] : []);
    element.step(2000);
  });
  await frames(game, 200);
  const { player } = await stateOf(game);
  const [red, green, blue] = await fieldOf(game).evaluate((canvas, { x, y, w, h }) => {
    const scale = canvas.width / 420;
    return [...canvas.getContext("2d").getImageData((x + w / 2) * scale, (y + h / 4) * scale, 1, 1).data];
  }, player);
  expect(red, `the sky is blue, and this is ${[red, green, blue]}`).toBeGreaterThan(200);
});
