// What is counted rather than timed, on a display that shows a frame when told to.

import { settle } from "../../tests/browser/support/clock.js";
import { VISIBLE_KEYS, framesLate, playAtLength, setOffScreen, useRecorder } from "../../tests/browser/support/steady.js";
import { GAMES, fixed, listed, openGame } from "./rig.js";

/** What `measure` makes of each game, by the game's name. The stress module counts allocations. */
async function ofEachGame(rig, measure) {
  const results = {};
  for (const name of Object.keys(GAMES)) {
    results[name] = await rig.withPage({ viewport: { width: 320, height: 320 } }, async (page) => {
      await useRecorder(page);
      const game = await openGame(page, `stress/index.html?game=${name}`);
      await settle(page);
      return measure(game, name);
    });
  }
  return results;
}

export async function press(rig) {
  const results = await ofEachGame(rig, async (game, name) => {
    const late = [];
    for (const hertz of [30, 60, 144]) {
      for (const delay of [3, 4, 5, 6]) late.push(await framesLate(game.page(), VISIBLE_KEYS[name], hertz, delay));
    }
    return late;
  });
  const all = Object.values(results).flat();
  const prompt = all.filter((late) => late === 0).length;
  return [{
    work: "Presses drawn by the first frame with a tick, at 30, 60 and 144 Hz",
    ours: `${prompt} of ${all.length}`,
  }];
}

export async function memory(rig) {
  const results = await ofEachGame(rig, (game) => playAtLength(game, 30));
  const sum = (field) => Object.values(results).reduce((sum, result) => sum + result[field], 0);
  return [{
    work: "Allocations in wasm, in 30 minutes of each game's ticks and draws",
    ours: listed(GAMES, results, ({ allocations }) => fixed(allocations)),
  }, {
    work: "Growth of wasm memory in those 30 minutes",
    ours: `${fixed(sum("growth") / 1000)} KB; while recording: ${listed(GAMES, results, ({ recording }) => `${fixed(recording / 1000)} KB`)}`,
  }];
}

export async function idle(rig) {
  const results = await ofEachGame(rig, async (game) => {
    const calls = () => game.evaluate(() => globalThis.display.record(600).length);
    await game.evaluate((game) => ((game.bot = true), game.start(), globalThis.display.record(30), game.pause(), globalThis.display.frame()));
    const paused = await calls();
    await game.evaluate((game) => game.resume());
    await setOffScreen(game, true);
    return paused + (await calls());
  });
  const calls = Object.values(results).reduce((a, b) => a + b);
  return [{ work: "Drawing calls in 600 frames, paused or off screen", ours: fixed(calls) }];
}
