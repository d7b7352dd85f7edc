// embed.html in another site's frame: messages in both directions, the focus and scrolling.

import { useClock } from "./support/clock.js";
import { pointIn, touchScreen } from "./support/devices.js";
import { CLASSIC } from "./support/flappy.js";
import { button, fieldOf, phaseOf, stateOf } from "./support/game.js";
import { expect, open, test } from "./support/index.js";
import { whenReady } from "./support/release.js";

const HOST_SCRIPT = `
  const messages = [];
  addEventListener("message", ({ data }) => messages.push(data));
  let lastId = 0;
  const ask = (method, ...args) => new Promise((answer) => {
    const id = ++lastId;
    addEventListener("message", ({ data }) => data.id === id && answer(data));
    window[0].postMessage({ type: "stepcade:call", id, method, args }, "*");
  });`;

async function embed({ page, site, otherSite, guard }, query) {
  guard.origins.add(otherSite.origin);
  await page.goto(otherSite.route("course.html", `<!doctype html><title>Course</title><script>${HOST_SCRIPT}</script>
    <iframe src="${site.url(`embed.html?${query}`)}" width="400" height="500"></iframe><iframe></iframe><p>Text</p>`));
  return page.frameLocator("iframe").first().locator("stepcade-game");
}

const ask = (page, ...args) => page.evaluate(`ask(...${JSON.stringify(args)})`);
const events = async (page) => (await page.evaluate("messages")).filter(({ type }) => type !== "stepcade:reply");

test("the parent calls every method, and gets results, errors and events", async ({ page, site, otherSite, guard }) => {
  await embed({ page, site, otherSite, guard }, `${CLASSIC}&lang=tlh`);
  const reply = await ask(page, "step", 1, ["primary"]);
  expect(reply).toMatchObject({ type: "stepcade:reply", id: 1, result: { tick: 1, player: { y: 290.5 } } });
  await ask(page, "start", { seed: 3, paused: true });
  await ask(page, "bot", true);
  await ask(page, "step", 150);
  await ask(page, "bot", null);
  await ask(page, "tune", { gravity: 1 });
  const [{ result: last }, { result: replay }] = [await ask(page, "step", 1000), await ask(page, "exportReplay")];
  expect(await events(page)).toEqual(expect.arrayContaining([
    { type: "stepcade:error", detail: { message: expect.stringContaining("tlh") } },
    { type: "stepcade:phase", detail: { phase: "paused" } },
    { type: "stepcade:score", detail: { score: 1 } },
    { type: "stepcade:over", detail: { score: 1, ticks: last.tick, replay, ranked: false, won: false } },
  ]));
  await ask(page, "loadReplay", replay);
  expect((await ask(page, "seek", last.tick)).result).toEqual(last);
  expect((await ask(page, "state")).result).toEqual(last);
  expect((await ask(page, "seek", 99_999)).error).toContain("not recorded");
  expect((await ask(page, "remove")).error).toContain('there is no method "remove"');
});

test("only the parent may call, and other messages are ignored", async ({ page, site, otherSite, guard }) => {
  await embed({ page, site, otherSite, guard }, CLASSIC);
  await ask(page, "ready");
  await page.frames()[2].evaluate(() => parent[0].postMessage({ type: "stepcade:call", id: "sibling", method: "step" }, "*"));
  await page.evaluate(() => [null, 7, "hello", { type: "other" }].forEach((data) => window[0].postMessage(data, "*")));
  expect((await ask(page, "state")).result).toMatchObject({ phase: "ready", tick: 0 });
  expect((await page.evaluate("messages")).filter(({ id }) => id === "sibling")).toEqual([]);
});

test("the message slide:stop pauses", async ({ page, site, otherSite, guard }) => {
  await embed({ page, site, otherSite, guard }, CLASSIC);
  await ask(page, "bot", true);
  await ask(page, "start");
  await page.evaluate(() => window[0].postMessage("slide:stop", "*"));
  expect((await ask(page, "state")).result.phase).toBe("paused");
});

test("a frame takes no focus on load, pauses when the page is clicked, and Esc gives the focus back", async ({ page, site, otherSite, guard }) => {
  const game = await embed({ page, site, otherSite, guard }, "game=brawler&tuning=enemies=0");
  const focused = () => page.evaluate(() => document.activeElement.localName);
  await ask(page, "ready");
  expect(await focused()).toBe("body");
  await fieldOf(game).click();
  await expect.poll(async () => (await stateOf(game)).tick).toBeGreaterThan(5);
  await page.getByText("Text").click();
  await expect.poll(() => phaseOf(game)).toBe("paused");
  await button(game, "Resume").click();
  await page.keyboard.press("Escape");
  expect([await phaseOf(game), await focused()]).toEqual(["paused", "iframe"]);
  await page.keyboard.press("Escape");
  await expect.poll(focused).toBe("body");
});

test.describe("scrolling", () => {
  test.use({ hasTouch: true, viewport: { width: 500, height: 700 } });

  const GESTURES = {
    wheel: (page, { x, y }) => page.mouse.move(x, y).then(() => page.mouse.wheel(0, 200)),
    swipe: async (page, { x, y }) => (await touchScreen(page)).swipe({ x, y }, { x, y: y - 200 }),
  };

  for (const file of ["embed.html", "standalone.html", "index.html"]) {
    for (const [name, gesture] of Object.entries(GESTURES)) {
      test(`a ${name} over a framed ${file} scrolls the course page, over a game and over the menu`, async ({ page, site }) => {
        await useClock(page);
        for (const query of ["game=flappy", ""]) {
          await page.goto(site.route("course.html", `<!doctype html><body style="height: 3000px">
            <iframe src="${file}?${query}" width="400" height="600"></iframe>`));
          await whenReady(page.frameLocator("iframe").locator("stepcade-game"));
          await page.evaluate(() => window.display.settle());
          await gesture(page, await pointIn(page.locator("iframe")));
          await expect.poll(() => page.evaluate(() => scrollY), query).toBeGreaterThan(50);
        }
      });
    }

    // A desktop browser has no pull to refresh, so this asks for the rule that turns it off.
    test(`with the window to itself, ${file} cannot be pulled to refresh`, async ({ page }) => {
      await open(page, "game=flappy", file);
      await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
    });
  }
});
