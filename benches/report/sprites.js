// The main thread's time for a frame of many moving sprites, rasterising included.

import { PEERS, fixed, interleaved, listed, openGame } from "./rig.js";

const ROUNDS = 5;
/** For each count of sprites, how many frames warm up and how many are measured. */
const FRAMES = new Map([[1000, [30, 45]], [5000, [10, 20]]]);

/** Runs in the page. It ends after the last frame's rasterising. */
async function waitForFrames(frames) {
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  await new Promise((later) => setTimeout(later));
}

/** Runs in the page: the canvas's size, and the share of it that is the colour of a ball. */
function look() {
  const canvas = (document.querySelector("stepcade-game")?.shadowRoot ?? document).querySelector(".field > canvas, body > canvas");
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return { size: `${canvas.width}×${canvas.height}`, covered: pixels.filter((pixel) => pixel === 0xff3cc9ff).length / pixels.length };
}

/** The main thread's processor time a frame, in milliseconds, over some frames. */
async function threadTime(rig, page, frames) {
  await rig.browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.evaluate(waitForFrames, frames + 2);
  const { traceEvents } = JSON.parse(await rig.browser.stopTracing());
  // `tts` is the thread's own clock, so from one frame's start to another's it covers every task between.
  const starts = traceEvents.filter((event) => event.name === "FireAnimationFrame" && event.tts).sort((a, b) => a.ts - b.ts);
  const paints = traceEvents.filter((event) => event.name === "PrePaint" && event.tid === starts[0].tid).sort((a, b) => a.ts - b.ts);
  if (paints.length < frames) throw new Error(`the trace has ${paints.length} frames of ${frames}`);
  return (paints.at(-1).tts - paints[0].tts) / (paints.length - 1) / 1000;
}

export async function sprites(rig) {
  const rows = [];
  for (const [count, [warming, measured]] of FRAMES) {
    let expected;
    const times = await interleaved(ROUNDS, ["ours", ...Object.keys(PEERS)], (name) => rig.withPage({}, async (page) => {
      if (name === "ours") {
        const game = await openGame(page, `stress/index.html?game=sprites&tuning=count=${count}`);
        await game.evaluate((game) => game.start());
      } else {
        await page.goto(`peers/${name}.html?count=${count}`);
      }
      await page.evaluate(waitForFrames, warming);
      const ms = await threadTime(rig, page, measured);
      const seen = await page.evaluate(look);
      expected ??= seen;
      if (seen.size !== "800×600" || !(Math.abs(seen.covered / expected.covered - 1) < 0.1)) {
        throw new Error(`${name} shows another scene: ${JSON.stringify(seen)}, not ${JSON.stringify(expected)}`);
      }
      return ms;
    }));
    const best = Math.min(times.kontra, times.littlejs, times.phaser);
    rows.push({
      work: `Main thread, a frame of ${fixed(count)} moving sprites`,
      ours: `${fixed(times.ours, 1)} ms`,
      peers: listed(PEERS, times, (ms) => fixed(ms, 1)),
      ratio: `${fixed(times.ours / times.bare, 2)} × bare loop, ${fixed(times.ours / best, 2)} × best engine`,
    });
  }
  return rows;
}
