// Grading a class with the command, and racing one in the page.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT } from "../../tests/browser/support/server.js";
import { zip } from "../../www/pack/zip.js";
import { GAMES, fixed, interleaved, listed, percentile } from "./rig.js";

const COMMAND = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release/stepcade");
const TERMS = "assignment.game=flappy\nassignment.full_marks=50\n";
const GHOSTS = 120;

export async function grading() {
  const folder = mkdtempSync(join(tmpdir(), "stepcade-"));
  const run = (...values) => execFileSync(COMMAND, values.map(String), { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
  const saveClass = async (name, students, file, contentOf) => {
    const files = Array.from({ length: students }, (_, id) => [`Student ${id}_${id}_assignsubmission_file/${file}`, contentOf(id)]);
    await writeFile(join(folder, `${name}${students}.zip`), (await zip(Object.fromEntries(files))).stream());
  };
  const seconds = (name, students, ...more) => {
    const start = performance.now();
    const table = run("grade", `${name}.properties`, `${name}${students}.zip`, ...more);
    if (table.match(/,100,true,/g)?.length !== students) throw new Error(`not every student has full marks:\n${table.slice(0, 500)}`);
    return (performance.now() - start) / 1000;
  };
  try {
    await writeFile(join(folder, "runs.properties"), `${TERMS}assignment.assists=bot`);
    const replays = Array.from({ length: 500 }, (_, seed) => {
      run("run", "flappy", "--bot", "--seed", seed, "--ticks", 18_000, "--record", "one.replay");
      return readFileSync(join(folder, "one.replay"));
    });
    for (const students of [500, 5000]) await saveClass("runs", students, "flappy.replay", (id) => replays[id % replays.length]);
    const ofRuns = await interleaved(3, [500, 5000], (students) => seconds("runs", students));

    // With a wide gap, the starter with one better line lasts the whole two minutes.
    await writeFile(join(folder, "bots.properties"), `${TERMS}assignment.preset=classic\nassignment.ticks=7200\npipe_gap=240`);
    const bot = readFileSync(join(ROOT, "assets/bots/flappy/bot.py"), "utf8").replace('(upper["h"] + lower["y"]) / 2', 'lower["y"] - 25');
    for (const students of [12, 120]) await saveClass("bots", students, "bot.py", (id) => `STUDENT = ${id}\n${bot}`);
    const [few, many] = [12, 120].map((students) => seconds("bots", students, "--run", "python3 {}", "--seeds", "101,102,103,104,105"));
    return [
      { work: "Grading 500 students' five-minute replays of Flappy from a zip", ours: `${fixed(ofRuns[500], 2)} s` },
      { work: "Grading 120 Python bots on five seeds of two minutes", ours: `${fixed(many)} s` },
      {
        work: "Ten times the class: 5,000 replays against 500, and 120 bots against 12",
        ours: `${fixed(ofRuns[5000], 1)} s against ${fixed(ofRuns[500], 2)}, and ${fixed(many)} s against ${fixed(few, 1)}`,
        ratio: `${fixed(ofRuns[5000] / ofRuns[500], 1)} × and ${fixed(many / few, 1)} × the time`,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs in verify.html. Each ghost is the built-in bot with a few lapses of its own. */
async function raceOf([game, count, ticks]) {
  const [core, { showRace }] = await Promise.all([customElements.get("stepcade-game").core, import("./race/race.js")]);
  const words = await (await fetch("text/en/pages/verify.json")).json();
  const ghosts = Array.from({ length: count }, (_, index) => {
    const run = new core.HeadlessRun({ game }, 7);
    for (let tick = 0; tick < ticks; tick++) run.play(1, (tick + 7 * index) % (90 + index) > 2);
    return { name: `Student ${index + 1}`, replay: run.replay(), ticks: run.state().tick, score: run.state().score };
  });
  const root = document.createElement("div");
  root.style.cssText = "position: fixed; inset: 0";
  document.body.replaceChildren(root);
  showRace(root, core, { title: game, lang: "en", words, ghosts });
}

export async function race(rig) {
  const times = {};
  for (const game of Object.keys(GAMES)) {
    times[game] = await rig.withPage({ viewport: { width: 1920, height: 1080 } }, async (page) => {
      await page.goto("site/verify.html");
      await page.locator(".drop").waitFor();
      await page.evaluate(raceOf, [game, GHOSTS, 1200]);
      await page.evaluate(() => {
        const request = requestAnimationFrame;
        window.times = [];
        window.requestAnimationFrame = (callback) => request((now) => {
          const start = performance.now();
          callback(now);
          window.times.push(performance.now() - start);
        });
      });
      await page.locator("[name=play]").click();
      await page.locator(".race output", { hasText: "0:15" }).waitFor({ timeout: 120_000 });
      return page.evaluate(() => window.times);
    });
  }
  return [{
    work: `Script in a frame of a race of ${GHOSTS} ghosts at 1920×1080: median and 99th percentile`,
    ours: listed(GAMES, times, (ms) => `${fixed(percentile(ms, 0.5), 1)} and ${fixed(percentile(ms, 0.99), 1)} ms`),
  }];
}
