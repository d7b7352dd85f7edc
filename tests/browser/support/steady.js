// Counts what a game does frame by frame, on the display of clock.js. Tests and benchmarks share it.

import { settle, useClock } from "./clock.js";

/** Call before loading a page. It adds `display.record` and `display.wasm`, the module's exports. */
export async function useRecorder(page) {
  await useClock(page);
  await page.addInitScript(installRecorder);
}

function installRecorder() {
  const { display } = window;
  let drawn;
  /** Shows frames, and returns each call that drew on a canvas or moved its origin, with its numbers. */
  display.record = (frames, ms) => {
    const calls = (drawn = []);
    for (let frame = 0; frame < frames; frame++) display.frame(ms);
    drawn = undefined;
    return calls;
  };

  const context = CanvasRenderingContext2D.prototype;
  for (const name of ["drawImage", "fillRect", "fill", "stroke", "fillText", "setTransform"]) {
    const draw = context[name];
    context[name] = function (...values) {
      drawn?.push([name, ...values.filter((value) => typeof value === "number").map((value) => Math.round(value * 100))]);
      return draw.apply(this, values);
    };
  }
  const { instantiate, instantiateStreaming } = WebAssembly;
  const keep = (made) => ((display.wasm = (made.instance ?? made).exports), made);
  WebAssembly.instantiate = (...values) => instantiate(...values).then(keep);
  WebAssembly.instantiateStreaming = (...values) => instantiateStreaming(...values).then(keep);
}

/**
 * Plays a run twice, with and without a real key going down after `delay` frames, and returns how many frames
 * with a tick went by before the two were drawn differently.
 */
export async function framesLate(page, key, hertz, delay) {
  const game = page.locator("stepcade-game");
  const play = async (isPressed) => {
    await game.evaluate((game, [ms, delay]) => {
      // A paused frame sets the clock back, so that both runs tick on the same frames.
      game.start({ seed: 1, paused: true });
      window.display.frame(ms);
      game.resume();
      game.focus();
      window.display.record(delay, ms);
    }, [1000 / hertz, delay]);
    if (isPressed) await page.keyboard.down(key);
    const pictures = await game.evaluate((game, ms) => {
      const pictures = [];
      for (let frame = 0; pictures.length < 5 && game.state.phase === "running"; frame++) {
        if (frame > 100) throw new Error("the run does not play");
        const [tick, picture] = [game.state.tick, window.display.record(1, ms).join(";")];
        if (game.state.tick > tick) pictures.push(picture);
      }
      return pictures;
    }, 1000 / hertz);
    if (isPressed) await page.keyboard.up(key);
    return pictures;
  };
  const [idle, again, pressed] = [await play(false), await play(false), await play(true)];
  if (idle.join() !== again.join()) throw new Error("the same run was drawn in two ways");
  const late = pressed.findIndex((picture, index) => picture !== idle[index]);
  return late < 0 ? Infinity : late;
}

/** A key for each game whose effect shows at once. */
export const VISIBLE_KEYS = { flappy: "Space", planes: "ArrowLeft", brawler: "ArrowRight" };

/** Moves the game out of the window, or back. */
export async function setOffScreen(game, isOff) {
  await game.evaluate((game, isOff) => (game.style.translate = isOff ? "0 300vh" : ""), isOff);
  await settle(game.page());
}

/**
 * Has the bot play for some minutes or to its end, and then shows that recording for as many minutes. Returns by
 * how many bytes the wasm memory grew in each, and the showing's allocations if the module counts them.
 */
export function playAtLength(game, minutes) {
  return game.evaluate((game, ticks) => {
    const { display } = window;
    // The module makes every call as ever, but nobody waits for the browser to paint them.
    for (const name of ["drawImage", "fillRect", "fill", "stroke", "fillText", "strokeText", "clip"]) {
      CanvasRenderingContext2D.prototype[name] = () => {};
    }
    const read = () => ({ bytes: display.wasm.memory.buffer.byteLength, allocations: display.wasm.allocations?.() });
    let phase;
    game.addEventListener("stepcade:phase", (event) => (phase = event.detail.phase));
    /** At eight ticks a frame, which is the most. The first and last frames change the menus, and do not count. */
    const play = (ticks) => {
      game.resume();
      display.frame();
      const first = read();
      let [played, last] = [0, first];
      for (; played < ticks && phase === "running"; played += 8) {
        last = read();
        display.frame(8000 / 60);
      }
      game.pause();
      if (!played) throw new Error("the run does not play");
      return { played, growth: last.bytes - first.bytes, allocations: last.allocations - first.allocations };
    };

    game.bot = true;
    game.start({ seed: 1, paused: true });
    const total = { recording: play(ticks).growth, played: 0, growth: 0, allocations: 0 };
    const replay = game.exportReplay();
    game.bot = null;
    while (total.played < ticks) {
      game.loadReplay(replay);
      for (const [name, amount] of Object.entries(play(ticks - total.played))) total[name] += amount;
    }
    return total;
  }, minutes * 3600);
}
