// The broad phase in wasm beside Phaser's Arcade physics, and how it grows.

import { fixed, median, openGame } from "./rig.js";

const ROUNDS = 5;
/** Enough that the call to `step`, which also renews the menus, hardly counts. */
const TICKS = 30;
const SMALL = { shots: 10_000, world: 2000 };
/** Ten times the things, as closely packed. */
const LARGE = { shots: 100_000, world: 6325 };

/** Runs in the page: the time and the hits of a tick, as means over a run's first ticks. */
async function step(game, ticks) {
  game.start({ paused: true });
  // The first tick finds the grid its memory.
  const before = game.step(1).score;
  // Lets the browser finish painting and collecting rubbish, here and in the other pages.
  await new Promise((later) => setTimeout(later, 500));
  const start = performance.now();
  const hits = game.step(ticks).score - before;
  return { ms: (performance.now() - start) / ticks, hits };
}

export function overlaps(rig) {
  return rig.withPage({}, async (page) => {
    const open = async ({ shots, world }) =>
      openGame(await page.context().newPage(), `stress/index.html?game=overlaps&tuning=shots=${shots};world=${world}`);
    const [smallGame, largeGame] = [await open(SMALL), await open(LARGE)];
    await page.goto(`peers/phaser-overlaps.html?${new URLSearchParams(SMALL)}`);
    await page.waitForFunction(() => globalThis.askEveryWay);

    const [small, large, answers] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      small.push(await smallGame.evaluate(step, TICKS));
      large.push(await largeGame.evaluate(step, TICKS));
      await page.waitForTimeout(500);
      const everyTick = await page.evaluate((ticks) => Array.from({ length: ticks }, (_, tick) => globalThis.askEveryWay(tick + 2)).flat(), TICKS);
      for (const way of new Set(everyTick.map(({ way }) => way))) {
        const sum = (field) => everyTick.reduce((sum, answer) => sum + (answer.way === way ? answer[field] : 0), 0);
        if (sum("hits") !== small[0].hits) throw new Error(`Phaser's ${way} finds ${sum("hits")} hits, and Stepcade ${small[0].hits}`);
        answers.push({ way, ms: sum("ms") / TICKS });
      }
    }

    const timeOf = (samples) => median(samples.map(({ ms }) => ms));
    const ways = answers.map(({ way }) => ({ way, ms: timeOf(answers.filter((answer) => answer.way === way)) }));
    const [best] = ways.sort((a, b) => a.ms - b.ms);
    const size = ({ shots }, [{ hits }]) => shots * 1.2 + hits / TICKS;
    const [growth, larger] = [timeOf(large) / timeOf(small), size(LARGE, large) / size(SMALL, small)];
    return [{
      work: `Overlaps of 10,000 shots with 2,000 enemies, ${fixed(small[0].hits / TICKS)} hits`,
      ours: `${fixed(timeOf(small), 2)} ms`,
      peers: `Phaser Arcade at best (${best.way}) ${fixed(best.ms, 1)}`,
      ratio: `${fixed(best.ms / timeOf(small), 1)} × as fast`,
    }, {
      work: `The same at ten times the size, ${fixed(large[0].hits / TICKS)} hits`,
      ours: `${fixed(timeOf(large), 1)} ms`,
      ratio: `${fixed(growth, 1)} × the time, for ${fixed(larger, 1)} × the things and hits`,
    }];
  });
}
