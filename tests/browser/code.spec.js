// code.html: running a bot, finding its faults, and scoring it.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { editorOf, enter, openCode, PATIENTLY, press, runCode } from "./support/code.js";
import { accessibilityFaults, button, call, fieldOf, stateOf } from "./support/game.js";
import { expect, native } from "./support/index.js";
import { download } from "./support/lab.js";
import { test } from "./support/release.js";

const PATIENT = ["--agent-timeout", 60_000];

for (const language of ["javascript", "python"]) {
  test(`each game's starter in ${language} plays as its saved file does under the command`, async ({ page, folder }) => {
    const game = await openCode(page, `language=${language}&seed=3&seconds=15&lang=zh-CN`);
    for (const name of ["flappy", "planes", "brawler"]) {
      await page.locator(`#games [value=${name}]`).check();
      await press(page);
      await expect(page.locator("#status")).toContainText("种子 3：得分");
      const { name: file, text } = await download(page.locator("button#save"));
      expect(file).toBe(language === "python" ? "bot.py" : "bot.js");
      expect(text.match(/(#|\/\/) .*/g).filter((comment) => !/\p{Script=Han}/u.test(comment))).toEqual([]);

      await writeFile(join(folder, file), text);
      const [{ tick, checksum }] = native(["run", name, "--seed", 3, "--ticks", 900, "--agent", join(folder, file), ...PATIENT]);
      expect(await call(game, "seek", tick)).toMatchObject({ game: name, checksum });
    }
  });
}

test("a run stops before its crash, and each tick shows what the bot printed, marked and got", async ({ page }) => {
  const game = await openCode(page, "game=flappy&preset=classic");
  await enter(page, `function bot({ tick }) {
    if (tick === 20) { console.log("<b>now</b>", { tick }); markLine(150, 100, 250, 100, "red"); markPoint(200, 100, "red"); }
    return tick === 20 ? ["primary"] : [];
  }`);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.locator("#status")).toHaveText(/^Seed 1: scored 0, and lost after 1.\d s, at tick \d+\.$/);
  const last = Number((await page.locator("#status").textContent()).match(/tick (\d+)/)[1]);
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: "paused", tick: last - 1 });

  const colourAtMark = () => fieldOf(game).evaluate((canvas) => [...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 6, 1, 1).data].join());
  await expect(page.locator("#output li")).toHaveText(['tick 20<b>now</b> {"tick":20}']);
  await button(page, "tick 20").click();
  await expect(game.locator(".note")).toHaveText('Bot at tick 20: primary<b>now</b> {"tick":20}');
  await expect.poll(colourAtMark).toBe("255,93,115,255");

  await game.locator("[data-do=later]").click();
  await expect(game.locator(".note")).toHaveText("Bot at tick 21: no button");
  await expect.poll(colourAtMark).not.toBe("255,93,115,255");
  await page.getByRole("tab", { name: "State" }).click();
  await expect(page.locator("#state")).toContainText(/"tick": 21,.*"vy": -9.5/s);
});

const MISTAKES = {
  javascript: [
    ["function bot(state) {\n  if (state.tick > 3) {\n    return [];\n  return [];\n}\n", /^Line 2.*\{ on this line is never closed/],
    ["function bot(state) {\n  return [];\n\n", /^Line 1.*never closed/],
    ["function bot(state) {\n  if (state.tick > 3)\n    return [];\n  }\n  return [];\n}", /^Line 4.*\} on this line closes nothing/],
    ["function bot(state) {\n  console.log(1;\n  return [];\n}", /^Line 2.*\( on this line is never closed/],
    ['function bot(state) {\n  // （好）；\n  const text = "；";\n  return []；\n}', /^Line 4.*“；” is a full-width.*type ;$/],
    ["function bot(state) {\n  return [“primary”];\n}", /^Line 2.*type "$/],
    ["const first = (list) =>\n  list[9].x;\nfunction bot(state) {\n  if (state.tick === 7) first([]);\n  return [];\n}", /^Line 2 \(seed 1, tick 7\).*TypeError.*may be empty/s],
    ["function bot(state) {}", /returned undefined.*end in a return/s],
    ["const bot = () => ['flap'];", /"flap" is not a button/],
    ["function Bot() {}", /no function named bot/],
    ["import x from 'x';", /^Line 1.*one file/],
    ["function bot() {\n  for (;;) console.log(1);\n}", /^Line 2.*printed too much/],
    ["function bot(state) {\n  while (state.tick === 9);\n  return [];\n}", /tick 9.*no answer for 2 seconds/],
  ],
  python: [
    ["def bot(state):\n    return ['primary'\n\n", /^Line 2.*'\[' was never closed/],
    ["def bot(state):\n    x = 1；\n    return []", /^Line 2.*“；” is a full-width/],
    ["def bot(state):\nreturn []", /^Line 2.*IndentationError/],
    ["def bot(state):\n    if state['tick'] == 7:\n        state.player\n    return []", /^Line 3 \(seed 1, tick 7\).*with brackets and quotes/s],
    ["import numpy", /^Line 1.*ModuleNotFoundError.*only what its language comes with/s],
    ["def bot(state):\n    return bot(state)", /^Line 2.*RecursionError/],
    ["def bot(state):\n    while state['tick'] == 9:\n        pass\n    return []", /tick 9.*no answer for 2 seconds/],
  ],
};

for (const [language, mistakes] of Object.entries(MISTAKES)) {
  test(`a mistake in ${language} points at the student's own line, and the next run works`, async ({ page }) => {
    const game = await openCode(page, `language=${language}`);
    for (const [code, message] of mistakes) {
      await runCode(page, code);
      await expect.soft(page.locator("#fault"), code).toHaveText(message);
      await expect.soft(page.locator(".cm-lint-marker"), code).toHaveCount(message.source.startsWith("^Line") ? 1 : 0);
    }
    expect(await stateOf(game)).toMatchObject({ phase: "paused", tick: 9 });
    await runCode(page, language === "python" ? "def bot(state):\n    return []" : "export const bot = () => [];");
    await expect(page.locator("#status")).toContainText("lost after");
    await expect(page.locator("#fault")).toBeHidden();
  });
}

const STUCK = {
  javascript: "function bot(state) {\n  if (state.tick > 7) for (let n = 0; n < 30; n++) console.log('line', n);\n  markPoint(1, 2);\n  while (state.tick === 9);\n  return [];\n}",
  python: "def bot(state):\n    mark_point(1, 2)\n    for n in range(30 * (state['tick'] > 7)): print('line', n)\n    while state['tick'] == 9: pass\n    return []",
};

for (const [language, code] of Object.entries(STUCK)) {
  test(`a bot in ${language} that is stuck in a loop still shows what it printed first`, async ({ page }) => {
    await openCode(page, `language=${language}`);
    await runCode(page, code);
    await expect(page.locator("#fault")).toContainText("no answer for 2 seconds");
    const lines = (tick, length) => Array.from({ length }, (_, n) => new RegExp(`^\\D*${tick}\\s*line ${n}$`));
    await expect(page.locator("#output li")).toHaveText([...lines(8, 30), ...lines(9, 20)]);
  });
}

test("twenty seeds are scored with a fresh bot each, and the worst opens before its crash", async ({ page, folder }) => {
  const game = await openCode(page, "game=flappy&preset=classic&seconds=10");
  const code = "let ticks = 0;\nfunction bot(state) {\n  if (ticks++ !== state.tick) throw new Error('old');\n  return state.player.y > 290 ? ['+primary'] : [];\n}";
  await enter(page, code);
  await press(page, "#try");
  await writeFile(join(folder, "bot.js"), code);
  const ends = Array.from({ length: 20 }, (_, index) =>
    native(["run", "flappy", "--preset", "classic", "--ticks", 600, "--seed", index + 1, "--agent", join(folder, "bot.js"), ...PATIENT])[0]);
  const scores = ends.map(({ score }) => score);
  expect(new Set(scores).size).toBeGreaterThan(1);
  await expect(page.locator("#scores b")).toHaveText(scores.map(String));
  await expect(page.locator("#trial p")).toContainText(`worst ${Math.min(...scores)}, best ${Math.max(...scores)}.`);

  const [worst] = ends.toSorted((a, b) => a.score - b.score || a.tick - b.tick);
  await button(page, "Open the worst").click();
  await expect.poll(() => stateOf(game)).toMatchObject({ seed: worst.seed, phase: "paused", tick: worst.tick - 1 });

  await enter(page, "// other");
  await expect(page.locator("#trial p")).toContainText("Before your last edit: Mean");
  await page.getByLabel("Preset").selectOption("easy");
  await expect(page.locator("#scores button:enabled")).toHaveCount(0);
});

test("Stop shows the run so far, and a second Run or another game drops the first", async ({ page }) => {
  const game = await openCode(page, "game=brawler&seconds=3600");
  await enter(page, "function bot() {\n  for (const end = Date.now() + 5; Date.now() < end; );\n  return [];\n}");
  await page.locator("#run").dblclick();
  await expect.poll(() => page.locator("progress").first().evaluate(({ value }) => value), PATIENTLY).toBeGreaterThan(0);
  await button(page, "Stop").click();
  await expect(page.locator("#status")).toContainText("stopped");
  await expect.poll(async () => (await stateOf(game)).tick).toBeGreaterThan(100);

  await page.locator("#try").click();
  await page.getByLabel("Plane War").check();
  await expect(page.locator("#stop")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator("#status")).toBeEmpty();
  expect(await stateOf(game)).toMatchObject({ game: "planes", phase: "ready" });
});

test("a wrong seed, preset or game is named, and nothing runs", async ({ page }) => {
  await openCode(page, "game=pong");
  await expect(page.locator("#message")).toContainText("“pong”");
  await page.getByLabel("Seed", { exact: true }).fill("seven");
  await press(page);
  await expect(page.locator("#message")).toContainText("“seven” is not a seed");
  await openCode(page, "game=flappy&preset=nope");
  await press(page);
  await expect(page.locator("#message")).toContainText('no preset "nope"');
});

for (const [width, height] of [[1366, 768], [360, 640]]) {
  test(`at ${width} px the page fits, is accessible, and the keyboard can leave the editor`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openCode(page, "seconds=2");
    await press(page, "#try");
    await runCode(page, "function bot() {\n  console.log(1);\n  oops();\n}");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      expect(await accessibilityFaults(page)).toEqual([]);
    }
    await button(page, "Line 3").click();
    await expect(editorOf(page)).toBeFocused();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await expect(editorOf(page)).not.toBeFocused();
  });
}

test("on a phone, Run leaves its score in view above the game", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const game = await openCode(page, "game=flappy&language=javascript");
  await press(page);
  await expect(page.locator("#status")).toContainText("Seed 1: scored");
  await expect(game).toBeInViewport({ ratio: 0.8 });
  await expect(page.locator("#status")).toBeInViewport({ ratio: 0.95 });
});
