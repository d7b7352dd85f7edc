// The main cases of playing and embedding, in Firefox. They share one browser, which is slow to start.

import { join } from "node:path";
import { installClock } from "./support/clock.js";
import { expect, native, ROOT } from "./support/index.js";
import { test } from "./support/firefox.js";
import { CLASSIC_ARGUMENTS, FLAP, flapsIn } from "./support/flappy.js";

const PAGE = `<!doctype html><title>Course</title><script src="clock.js"></script><script src="stepcade.js"></script>
  <script src="stepcade.js"></script><input><stepcade-game game="flappy" preset="classic" seed="7"></stepcade-game>
  <svg width="10" height="3000"></svg>`;

test("the main cases hold in Firefox", async ({ firefox, site }) => {
  site.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  site.route("clock.js", `(${installClock})()`);
  await firefox.goto(site.route("course.html", PAGE));
  const game = await firefox.$("stepcade-game");
  await game.evaluate((element) => element.ready.then(() => window.display.settle()));
  const frames = (count, hertz = 60) =>
    game.evaluate((element, length, gap) => Array.from({ length }, () => (window.display.frame(gap), element.state)), count, 1000 / hertz);
  const phase = async () => (await frames(1))[0].phase;
  const press = async (...keys) => {
    for (const key of keys) await firefox.keyboard.press(key);
  };

  await test.step("spaces typed in a text box beside the game go there", async () => {
    expect(await firefox.evaluate(() => document.activeElement.localName)).toBe("body");
    await firefox.type("input", "a b");
    expect([await firefox.$eval("input", ({ value }) => value), await phase()]).toEqual(["a b", "ready"]);
  });

  await test.step("a click is one flap, and so is a Space that repeats", async () => {
    await game.click();
    const states = await frames(5);
    expect([states[0].player.vy, flapsIn(states)]).toEqual([FLAP, 1]);
    const held = [];
    for (let repeat = 0; repeat < 3; repeat++) held.push(...(await firefox.keyboard.down(" ").then(() => frames(6, 144))));
    await firefox.keyboard.up(" ");
    expect(flapsIn(held)).toBe(1);
  });

  await test.step("arrows and Space do not scroll or reach the page", async () => {
    await firefox.evaluate(() => ((window.keys = []), document.addEventListener("keydown", ({ code }) => window.keys.push(code))));
    await press("ArrowDown", " ");
    expect(await firefox.evaluate(() => window.display.settle().then(() => [window.keys, scrollY]))).toEqual([[], 0]);
  });

  await test.step("Space on Resume goes on, Esc pauses and then gives the focus back, and a click elsewhere pauses", async () => {
    await press("p", " ");
    expect(await phase()).toBe("running");
    await press("Escape", "Escape");
    expect([await phase(), await firefox.evaluate(() => document.activeElement.localName)]).toEqual(["paused", "input"]);
    await game.evaluate((element) => (element.focus(), element.resume()));
    await firefox.click("input");
    expect(await phase()).toBe("paused");
  });

  await test.step("the field is drawn, the menus work by keyboard, and a setting is saved", async () => {
    await game.evaluate((element) => (element.focus(), element.resume()));
    expect((await frames(120))[119].phase).toBe("over");
    const colours = await game.evaluate(({ shadowRoot }) => {
      const pixels = shadowRoot.querySelector(".field canvas").getContext("2d").getImageData(0, 0, 200, 400);
      return new Set(new Uint32Array(pixels.data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(50);
    await press("m", "Enter", "Enter");
    expect(await phase()).toBe("ready");
    await firefox.evaluate(() => document.querySelector("stepcade-game").shadowRoot.querySelector("[data-do=mute]").click());
    expect(await firefox.evaluate(() => Object.keys(localStorage))).toEqual(["stepcade.1.settings"]);
  });

  await test.step("a removed game asks for no frames, and one that is put back gives the native checksum", async () => {
    const [waiting, checksum] = await game.evaluate(async (element) => {
      element.remove();
      await window.display.settle();
      const frames = window.display.waiting();
      document.body.append(element);
      await element.ready;
      element.bot = true;
      return [frames, element.step(3000).checksum];
    });
    expect([waiting, checksum]).toEqual([0, native([...CLASSIC_ARGUMENTS, "--bot", "--ticks", 3000])[0].checksum]);
  });

  await test.step("a CSP that forbids wasm gives a readable message", async () => {
    site.headers["content-security-policy"] = "default-src 'self'";
    // Firefox reports the violation as an error of the page.
    firefox.removeAllListeners("pageerror");
    await firefox.goto(site.route("strict.html", PAGE));
    const text = await firefox.$eval("stepcade-game", (element) => element.ready.catch(() => element.shadowRoot.textContent));
    expect(text).toContain("does not allow WebAssembly");
  });
});

test("the workshop takes a picture and an edit in Firefox", async ({ firefox, site }) => {
  await firefox.goto(site.url("workshop.html?lang=en"));
  const picker = await firefox.waitForSelector(".picture-control [type=file]");
  await picker.uploadFile(join(ROOT, "assets/sprites/flappy/sun.svg"));
  await firefox.click('[data-key="enemy.hornet.health"] [type=number]', { count: 3 });
  await firefox.keyboard.type("77");
  const shown = () => firefox.$eval("stepcade-game", ({ mod, state }) => [/picture = data:image\/png/.test(mod), state.entities[0]?.health]);
  await expect.poll(shown).toEqual([true, 77]);
});
