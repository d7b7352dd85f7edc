// The element behaves as a built-in one does, however a page creates, moves or removes it.

import { frames, settle } from "./support/clock.js";
import { call, coloursOf, fieldOf, openHost, stateOf } from "./support/game.js";
import { expect, test } from "./support/index.js";

test.use({ viewport: { width: 660, height: 600 } });

const GAME = '<stepcade-game game="flappy" preset="classic" seed="7" style="width: 200px; height: 280px; float: left"></stepcade-game>';

test("createElement, new, innerHTML, cloneNode, a template and a shadow root all give a game", async ({ page, site }) => {
  const games = await openHost(page, site, `${GAME}<template>${GAME}</template><div></div><span></span>`);
  await page.evaluate(async (markup) => {
    const first = document.querySelector("stepcade-game");
    const made = [document.createElement("stepcade-game"), new first.constructor()];
    for (const element of made) Object.assign(element, { game: "flappy", preset: "classic", seed: 7, style: first.style.cssText });
    document.body.append(...made, first.cloneNode(true), document.querySelector("template").content.cloneNode(true));
    first.remove();
    document.querySelector("div").innerHTML = markup;
    document.querySelector("span").attachShadow({ mode: "open" }).innerHTML = markup;
  }, GAME);
  await games.evaluateAll((elements) => Promise.all(elements.map((element) => element.ready)));
  await settle(page);
  await expect(games).toHaveCount(6);
  for (const game of await games.all()) {
    await fieldOf(game).click();
    expect((await frames(game))[0]).toMatchObject({ seed: 7, tick: 1, phase: "running", player: { y: 290.5 } });
    expect(await coloursOf(game)).toBeGreaterThan(10);
  }
});

test("properties that are set before the script runs take effect, and the script adds no global", async ({ page, site }) => {
  const game = await openHost(page, site, "<stepcade-game></stepcade-game>", { script: null });
  const added = await game.evaluate(async (element) => {
    Object.assign(element, { game: "flappy", preset: "classic", seed: 7, muted: true, bot: () => ["primary"] });
    const before = Reflect.ownKeys(window);
    await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: "stepcade.js", onload })));
    await element.ready;
    return Reflect.ownKeys(window).filter((key) => !before.includes(key)).map(String);
  });
  expect(added).toEqual([]);
  expect(await call(game, "step")).toMatchObject({ seed: 7, player: { y: 290.5 } });
  await expect(game).toHaveAttribute("muted");
});

test("before it is ready a method says so, and pause does nothing", async ({ page, site }) => {
  await openHost(page, site, "");
  const unready = page.evaluate(() => {
    const element = document.createElement("stepcade-game");
    element.pause();
    element.start();
  });
  await expect(unready).rejects.toThrow("await its `ready`");
});

test("six games on a page, with the script included twice, are independent and share one module", async ({ page, site }) => {
  const games = await openHost(page, site, `${GAME.repeat(3)}<script src="stepcade.js"></script>${GAME.repeat(3)}`);
  await call(games.nth(1), "tune", { gravity: 1 });
  await call(games.nth(1), "start");
  await fieldOf(games.nth(4)).click();
  await frames(games.first());
  const velocities = await games.evaluateAll((elements) => elements.map(({ state }) => state.player.vy));
  expect(velocities).toEqual([0, 1, 0, 0, -9.5, 0]);
  expect(site.requests.filter((path) => path.includes(".wasm"))).toHaveLength(1);
});

test("a move within the page keeps the run, and a person's run pauses because the focus is lost", async ({ page, site }) => {
  const game = await openHost(page, site, `${GAME}<div></div>`);
  const move = (method) => game.evaluate((element, name) => void document.querySelector("div")[name](element, null), method);
  await fieldOf(game).click();
  await frames(game, 3);
  await move("moveBefore");
  await page.keyboard.press("Space");
  const state = await stateOf(game);
  await move("insertBefore");
  await settle(page);
  expect((await frames(game))[0]).toEqual({ ...state, phase: "paused" });
  await game.focus();
  await page.keyboard.press("p");
  expect((await frames(game))[0]).toMatchObject({ phase: "running", tick: 4 });
});

test("a game that is taken out and put back later is paused where it was, with its bot", async ({ page, site }) => {
  const game = await openHost(page, site, GAME);
  const [before, without, after] = await game.evaluate(async (element) => {
    element.bot = true;
    element.step(100);
    element.resume();
    const states = [element.state];
    element.remove();
    await new Promise((later) => setTimeout(later));
    states.push(element.state);
    document.body.append(element);
    await element.ready;
    return [...states, element.state];
  });
  expect([without, after]).toEqual(Array(2).fill({ ...before, phase: "paused" }));
  expect(await call(game, "step", 200)).toMatchObject({ tick: 300, phase: "paused" });
});

test("a game that moves into another document keeps its looks and its controls", async ({ page, site }) => {
  await openHost(page, site, `${GAME}<iframe title="Other" height="400"></iframe>`);
  await page.evaluate(() => window[0].document.body.append(document.querySelector("stepcade-game")));
  const game = page.frameLocator("iframe").locator("stepcade-game");
  const showFrame = () => settle(page).then(() => page.evaluate(() => window.display.frame()));
  await showFrame();
  expect((await fieldOf(game).boundingBox()).height).toBeCloseTo(280, -1);
  await fieldOf(game).click();
  await showFrame();
  await page.keyboard.press("p");
  expect(await stateOf(game)).toMatchObject({ tick: 1, phase: "paused" });
});

test("adding and removing 200 times, also while loading, does not grow listeners, frames, audio or memory", async ({ page, site }) => {
  await page.addInitScript(() => {
    const [Real, instantiate] = [AudioContext, WebAssembly.instantiateStreaming];
    window.contexts = 0;
    window.AudioContext = class extends Real {
      isCounted = ++window.contexts;
      close = () => (window.contexts--, super.close());
    };
    WebAssembly.instantiateStreaming = async (...args) => {
      const result = await instantiate(...args);
      window.memory = (result.instance ?? result).exports.memory;
      return result;
    };
  });
  await openHost(page, site, "");
  const devtools = await page.context().newCDPSession(page);
  const measureAfter = async (times) => {
    const counts = await page.evaluate(async ([times, markup]) => {
      for (let time = 0; time < times; time++) {
        document.body.innerHTML = markup;
        const element = document.body.firstChild;
        if (time % 4 === 0) await null;
        else await element.ready;
        if (time % 20 === 19) {
          await window.display.settle();
          element.dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
          window.display.frame();
          if (window.contexts !== 1) throw new Error("the game has no sound to leak");
        }
        element.remove();
      }
      await window.display.settle();
      return { frames: window.display.waiting(), audio: window.contexts };
    }, [times, GAME]);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage").then(() => settle(page));
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { ...counts, nodes, jsEventListeners, memory: await page.evaluate(() => window.memory.buffer.byteLength) };
  };
  // A removed game's run is kept until the browser collects the element, so it collects after each batch.
  const warm = await measureAfter(40);
  let used;
  for (let batch = 0; batch < 5; batch++) used = await measureAfter(40);
  expect(used).toMatchObject({ frames: 0, audio: 0 });
  expect(used.jsEventListeners).toBeLessThanOrEqual(warm.jsEventListeners);
  expect(used.nodes).toBeLessThanOrEqual(warm.nodes);
  expect(used.memory - warm.memory).toBeLessThan(256 * 1024);
});
