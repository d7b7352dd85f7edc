// The games on a phone, with sound: their busiest moments, their bosses, the making of their music, and an edit to a mod.

import { GAMES, PHONE, fixed, interleaved, listed, median, openGame, percentile } from "./rig.js";

/** The busiest stretch is this many ticks long. */
const STRETCH = 300;
/** So many ticks are played before it. */
const LEAD_IN = 1500;
/** Each game's first boss. */
const BOSSES = { planes: "boss-crab", brawler: "boss-mantis" };
/** A mod with which the bot lasts ten minutes, and an edit that leaves its play as it is. */
const LONG_RUNS = {
  flappy: ["pipe_gap=260", "\ntower.mushroom.color=#ff0000"],
  planes: ["lives=6\nenemy.boss-crab.health=40000", "\nenemy.scout.color=#ff0000"],
  brawler: ["health=10", "\nenemy.turnip.color=#ff0000"],
};

/** Runs in the page: has the bot play for up to five minutes, and returns where the most things were in play. */
function findBusiest(game, stretch) {
  game.bot = true;
  game.start({ seed: 1, paused: true });
  const [every, counts] = [20, []];
  for (let state = game.step(every); state.phase !== "over" && state.tick < 18_000; state = game.step(every)) {
    counts.push(state.entities.length);
  }
  game.bot = null;
  const sums = counts.slice(stretch / every).map((_, start) => counts.slice(start, start + stretch / every).reduce((a, b) => a + b));
  return sums.indexOf(Math.max(...sums)) * every;
}

/** Runs in the page. The wait is by the clock, so that nothing but the game runs in a frame. */
async function show(game, [from, to]) {
  game.seek(from);
  game.resume();
  while (game.state.phase === "running" && game.state.tick < to) await new Promise((later) => setTimeout(later, 250));
  game.pause();
}

async function openWithSound(page, devtools, name) {
  const game = await openGame(page, `site/index.html?game=${name}`);
  // Sound starts only after a gesture.
  await page.touchscreen.tap(195, 420);
  return { game, slowDown: () => devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 }) };
}

/** The main thread's processor time, in milliseconds, for the whole task of each frame. */
async function traceFrames(rig, page, play) {
  await rig.browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await play();
  const { traceEvents } = JSON.parse(await rig.browser.stopTracing());
  const named = (name) => traceEvents.filter((event) => event.name === name && event.tdur);
  const tasks = named("RunTask");
  const taskOf = ({ tid, ts }) => tasks.find((task) => task.tid === tid && task.ts <= ts && ts < task.ts + task.dur);
  return named("FireAnimationFrame").flatMap((frame) => taskOf(frame) ?? []).map((task) => task.tdur / 1000);
}

export async function busy(rig) {
  const rows = [];
  for (const [name, title] of Object.entries(GAMES)) {
    const { times, size } = await rig.withPage(PHONE, async (page, devtools) => {
      const { game } = await openWithSound(page, devtools, name);
      const from = await game.evaluate(findBusiest, STRETCH);
      // A player does not jump there, so the scenery is already rasterised and the music made.
      await game.evaluate(show, [Math.max(0, from - LEAD_IN), from]);
      const size = await page.locator(".field > canvas").evaluate(({ width, height }) => ({ width, height }));
      const ours = () => traceFrames(rig, page, () => game.evaluate(show, [from, from + STRETCH]));
      const bitmap = () => rig.withPage(PHONE, async (other) => {
        await other.goto(`peers/bitmap.html?width=${size.width}&height=${size.height}`);
        return traceFrames(rig, other, () => other.waitForTimeout(3000));
      });
      const subjects = { ours, bitmap };
      return { size, times: await interleaved(5, Object.keys(subjects), async (subject) => median(await subjects[subject]())) };
    });
    rows.push({
      work: `Main thread, a whole frame of ${title} at its busiest, 390×844 at pixel ratio 2`,
      ours: `${fixed(times.ours, 2)} ms`,
      peers: `one bitmap over ${size.width}×${size.height} pixels ${fixed(times.bitmap, 2)}`,
      ratio: `${fixed(times.ours / times.bitmap, 1)} × the bitmap`,
    });
  }
  return rows;
}

/** Runs in the page: has the bot play until this kind of enemy is there, and returns that tick. */
function findFirst(game, kind) {
  game.bot = true;
  game.start({ seed: 1, paused: true });
  let state = game.step(10);
  while (!state.entities.some((thing) => thing.kind === kind)) {
    if (state.phase === "over") throw new Error(`the bot's run has no ${kind}`);
    state = game.step(10);
  }
  game.step(600);
  game.bot = null;
  return state.tick;
}

export async function boss(rig) {
  const ratios = await interleaved(5, Object.keys(BOSSES), (name) => rig.withPage(PHONE, async (page, devtools) => {
    const { game } = await openWithSound(page, devtools, name);
    const tick = await game.evaluate(findFirst, BOSSES[name]);
    // As a player does, it sees the start of the run, and the seconds before the warning.
    await game.evaluate(show, [0, 300]);
    await game.evaluate(show, [tick - 360, tick - 240]);
    const frames = await traceFrames(rig, page, () => game.evaluate(show, [tick - 240, tick + 360]));
    return percentile(frames, 0.99) / median(frames);
  }));
  return [{
    work: "The 99th percentile of a whole frame against its median, in the ten seconds around the first boss's arrival",
    ours: Object.keys(BOSSES).map((name) => `${GAMES[name]} ${fixed(ratios[name], 2)} ×`).join(", "),
  }];
}

/** Runs in the page: the milliseconds from a change of the mod to the picture of the same tick with it. */
async function timeEdit(game, [ticks, change]) {
  game.bot = true;
  game.start({ seed: 1, paused: true });
  game.step(ticks);
  const before = performance.now();
  game.mod += change;
  await game.ready;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  if (game.state.tick !== ticks) throw new Error(`the run stands at tick ${game.state.tick}`);
  return performance.now() - before;
}

export async function edit(rig) {
  const times = await interleaved(3, Object.keys(GAMES), (name) => rig.withPage({}, async (page) => {
    const [mod, change] = LONG_RUNS[name];
    const game = await openGame(page, `site/index.html?game=${name}&practice#mod=${encodeURIComponent(mod)}`);
    return game.evaluate(timeEdit, [36_000, change]);
  }));
  return [{ work: "From editing a mod until it shows, ten minutes into a run", ours: `${listed(GAMES, times, fixed)} ms` }];
}

/** Runs in the page: of each frame that makes samples, notes the time from its last drawing to its end. */
function watchSynthesis() {
  const spent = (globalThis.synthesisTimes = []);
  let [drawnAt, madeSamples] = [0, false];
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...values) {
      original.apply(this, values);
      note();
    };
  };
  for (const name of ["drawImage", "fillRect", "fillText"]) after(CanvasRenderingContext2D.prototype, name, () => (drawnAt = performance.now()));
  after(AudioBuffer.prototype, "copyToChannel", () => (madeSamples = true));
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => request((now) => {
    [drawnAt, madeSamples] = [performance.now(), false];
    callback(now);
    if (madeSamples) spent.push(performance.now() - drawnAt);
  });
}

export async function music(rig) {
  const times = {};
  for (const name of Object.keys(GAMES)) {
    times[name] = await rig.withPage(PHONE, async (page, devtools) => {
      await page.addInitScript(watchSynthesis);
      const { game, slowDown } = await openWithSound(page, devtools, name);
      await slowDown();
      await game.evaluate((game) => ((game.bot = true), game.start({ seed: 1 })));
      await page.waitForFunction(() => globalThis.synthesisTimes.length >= 150, null, { polling: 250, timeout: 120_000 });
      return page.evaluate(() => globalThis.synthesisTimes);
    });
  }
  const all = Object.values(times).flat();
  return [{
    work: "Making sound, music and pictures for later in the first 150 frames, 4× slower CPU, a frame",
    ours: `median ${fixed(percentile(all, 0.5), 1)} ms; longest: ${listed(GAMES, times, (ms) => fixed(Math.max(...ms), 1))}`,
  }];
}
