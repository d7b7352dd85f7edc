// The element's methods, properties and events.

import { frames } from "./support/clock.js";
import { FLAP, playFor } from "./support/flappy.js";
import { call, heard, noticeOf, openHost, phaseOf, setAttributes, stateOf } from "./support/game.js";
import { expect, native, test } from "./support/index.js";

test.use({ viewport: { width: 400, height: 600 } });

let game;
test.beforeEach(async ({ page, site }) => {
  game = await openHost(page, site, '<stepcade-game game="flappy" preset="classic" seed="7"></stepcade-game>');
});

const setBot = (bot) => game.evaluate((element, value) => void (element.bot = value), bot);

test("every game and preset gives the native command's state and checksum", async () => {
  const games = await game.evaluate((element) => element.constructor.games);
  expect(games.map(({ name }) => name)).toEqual(["flappy", "planes", "brawler"]);
  await setBot(true);
  for (const [name, preset] of [...games.flatMap(({ name }) => [[name, "arcade"], [name, "classic"]]), ["flappy", "remix"]]) {
    await setAttributes(game, { game: name, preset, seed: 4294967295 });
    const [expected] = native(["run", name, "--preset", preset, "--seed", 4294967295, "--bot", "--ticks", 3000]);
    expect(await call(game, "step", 3000)).toEqual({ ...expected, phase: expected.phase.replace("running", "paused") });
  }
});

test("start, pause and resume need no focus, and send phase events", async ({ page }) => {
  await call(game, "start", { seed: 0, paused: true });
  expect((await frames(game, 2))[1]).toMatchObject({ seed: 0, tick: 0, phase: "paused" });
  await call(game, "resume");
  expect((await frames(game, 2))[1].tick).toBe(2);
  await call(game, "start");
  expect(await stateOf(game)).toMatchObject({ seed: 7, tick: 0, phase: "running" });
  await call(game, "pause");
  await call(game, "pause");
  expect((await heard(page)).map(({ phase }) => phase)).toEqual(["paused", "running", "paused"]);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
});

test("step presses buttons on its first tick, stops at the end, and throws in the menu", async () => {
  expect(await call(game, "step", 1, ["primary"])).toMatchObject({ tick: 1, phase: "paused", player: { y: 290.5, vy: FLAP } });
  expect((await call(game, "step", 3, ["primary"])).player.vy).toBe(FLAP + 1);
  expect((await call(game, "step")).tick).toBe(5);
  const last = await call(game, "step", 10_000);
  expect(last.phase).toBe("over");
  expect(await call(game, "step")).toEqual(last);
  await setAttributes(game, { game: null });
  await expect(call(game, "step")).rejects.toThrow("no run in the menu");
});

test("a bad argument throws with its cause, and changes nothing", async () => {
  const before = await call(game, "step", 5);
  const refusals = [
    [["start", { seed: -1 }], '"-1" is not a seed'],
    [["start", { seed: 1.5 }], '"1.5" is not a seed'],
    [["step", -1], "not a number of ticks"],
    [["step", Infinity], "not a number of ticks"],
    [["step", 1, ["jump"]], '"jump" is not a button'],
    [["step", 1, "primary"], "not a list of buttons"],
    [["seek", 6], "goes from 0 to 5"],
    [["seek"], "not a number of ticks"],
    [["tune", { gravity: 0.1, gravty: 1 }], 'the nearest is "gravity"'],
    [["tune", { gravity: NaN }], "not a number"],
    [["tune", { gravity: 1e9 }], "out of range"],
    [["tune", { game_width: 500 }], "cannot change during a run"],
    [["tune", "gravity=1"], "not an object"],
    [["loadReplay", "hello"], "not a replay"],
    [["loadReplay", (await call(game, "exportReplay")).slice(0, -9)], "cut short"],
  ];
  for (const [args, message] of refusals) await expect(call(game, ...args)).rejects.toThrow(message);
  await expect(setBot("yes")).rejects.toThrow("not a bot");
  expect(await stateOf(game)).toEqual(before);
  expect((await call(game, "step")).player.vy).toBe(3);
});

test("seek goes to a recorded tick with its tuning, sends no score or over, and going on follows the recording", async ({ page }) => {
  await setBot(true);
  const early = await call(game, "step", 200);
  await setBot(null);
  await call(game, "tune", { gravity: 1 });
  const [retuned, last] = [await call(game, "step"), await call(game, "step", 1000)];
  expect(retuned.player.vy).toBe(early.player.vy + 1);
  await heard(page);

  expect((await call(game, "seek", 0)).tick).toBe(0);
  expect(await call(game, "seek", last.tick)).toEqual(last);
  expect(await call(game, "seek", 200)).toEqual(early);
  expect(new Set((await heard(page)).map(({ name }) => name))).toEqual(new Set(["phase"]));
  await call(game, "resume");
  expect((await frames(game, last.tick - 200)).at(-1)).toEqual(last);
});

test("new input, a new bot or tune drops the rest of the recording", async () => {
  for (const change of [() => call(game, "step", 1, ["primary"]), () => call(game, "tune", { gravity: 0.3 }), () => setBot(true)]) {
    await call(game, "start", { paused: true });
    await call(game, "step", 20);
    await call(game, "seek", 5);
    await change();
    await expect(call(game, "seek", 20)).rejects.toThrow("not recorded");
  }
});

test("tune takes an object with no prototype, or from another frame", async () => {
  const velocity = await game.evaluate((element) => {
    const frame = document.body.appendChild(document.createElement("iframe")).contentWindow;
    element.tune(Object.assign(Object.create(null), { gravity: 1 }));
    element.tune(frame.JSON.parse('{"jump_force": -5}'));
    return element.step(1, frame.JSON.parse('["primary"]')).player.vy;
  });
  expect(velocity).toBe(-4);
});

test("a bot is a function from the state to buttons, asked once a tick; a plus presses afresh", async () => {
  const seen = await game.evaluate((element) => {
    const ticks = [];
    const bot = ({ tick }) => (ticks.push(tick), [tick < 3 ? "primary" : "+primary"]);
    element.bot = bot;
    const velocities = [element.step(3), element.step(2)].map(({ player }) => player.vy);
    element.resume();
    window.display.frame();
    return { ticks, velocities, isKept: element.bot === bot };
  });
  expect(seen).toEqual({ ticks: [0, 1, 2, 3, 4, 5], velocities: [FLAP + 1, FLAP], isKept: true });
});

test("a bot that throws or answers nonsense pauses the run with a message", async ({ page }) => {
  const bots = [
    [(element) => void (element.bot = () => JSON.parse("{")), "the bot stopped with an error: SyntaxError"],
    [(element) => void (element.bot = () => ["flap"]), '"flap" is not a button'],
    [(element) => void (element.bot = () => {}), "not a list of buttons"],
  ];
  for (const [give, message] of bots) {
    await game.evaluate(give);
    await call(game, "start");
    expect((await frames(game, 3, 20))[2]).toMatchObject({ phase: "paused", tick: 0 });
    await expect(noticeOf(game)).toContainText(message);
    expect((await heard(page)).filter(({ name }) => name === "error")).toEqual([{ name: "error", message: expect.stringContaining(message) }]);
  }
});

test("a bot or a listener may call the element, or remove it", async () => {
  const seen = await game.evaluate(async (element) => {
    const phases = [];
    element.bot = ({ tick }) => (tick === 2 && element.tune({ gravity: 1 }), element.exportReplay(), []);
    element.addEventListener("stepcade:over", () => element.start({ seed: 9 }));
    element.addEventListener("stepcade:phase", ({ detail }) => phases.push(detail.phase));
    element.start();
    for (let count = 0; count < 100 && element.state.seed !== 9; count++) window.display.frame();
    element.bot = () => (element.remove(), []);
    window.display.frame(100);
    await null;
    return [phases, element.state.seed, window.display.waiting()];
  });
  expect(seen).toEqual([["running", "over", "running", "paused"], 9, 0]);
});

test("a person's run sends score and over events, and its replay plays again to the same state", async ({ page }) => {
  await game.focus();
  const last = await playFor(page, game, 1);
  const replay = await call(game, "exportReplay");
  expect(replay).toMatch(/^[\w-]+$/);
  expect(await heard(page)).toEqual([
    { name: "phase", phase: "running" },
    { name: "score", score: 1 },
    { name: "phase", phase: "over" },
    { name: "over", score: 1, ticks: last.tick, replay, ranked: true, won: false },
  ]);
  await setAttributes(game, { game: "planes", preset: null });
  await call(game, "loadReplay", replay);
  expect(await stateOf(game)).toMatchObject({ game: "flappy", tick: 0, phase: "paused" });
  expect(await call(game, "step", 10_000)).toEqual(last);
});

test("attributes are reflected as properties", async () => {
  const seen = await game.evaluate((element) => {
    const before = [element.game, element.tuning, element.lab, element.muted];
    Object.assign(element, { seed: null, muted: true, tuning: "gravity=1" });
    return [...before, element.hasAttribute("seed"), element.getAttribute("muted"), element.step().player.vy];
  });
  expect(seen).toEqual(["flappy", "", null, false, false, "", 1]);
  expect(await phaseOf(game)).toBe("paused");
});
