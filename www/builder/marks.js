// Helps a teacher to choose full marks: a figure to start from, and what two known players would earn.

import { core } from "../language.js";
import { gradeOf } from "../pack/terms.js";

/**
 * About twice the median of the modelled novice in the game's manual, and never over that of the average player.
 * The presets `classic` and `remix` have no such figures; theirs are what the built-in bot scores in a minute or two.
 * @type {Record<string, Record<string, number>>}
 */
const USUAL_FULL_MARKS = {
  flappy: { arcade: 30, easy: 130, hard: 18, gauntlet: 12, classic: 20, remix: 20 },
  planes: { arcade: 500_000, easy: 2_000_000, hard: 250_000, endless: 500_000, classic: 6000 },
  brawler: { arcade: 40_000, easy: 110_000, hard: 18_000, endless: 40_000, classic: 10_000 },
};
/**
 * Where the starter program would pass at those marks, or need little for it. None is above the built-in bot's mean.
 * @type {Record<string, Record<string, number>>}
 */
const HIGHER_FOR_PROGRAMS = {
  flappy: { arcade: 100, easy: 600, hard: 100, gauntlet: 120, classic: 100, remix: 100 },
  planes: { classic: 29_000 },
  brawler: { classic: 20_000 },
};
/** Without a time limit, the players get ten minutes. */
const MOST_TICKS = 36_000;
/** After so long the page gets its turn again. */
const MOST_WORK_MS = 8;

/**
 * @param {string} game
 * @param {string} preset
 * @param {string} handIn
 */
export function usualFullMarks(game, preset, handIn) {
  const higher = handIn === "program" ? HIGHER_FOR_PROGRAMS[game]?.[preset] : undefined;
  return higher ?? USUAL_FULL_MARKS[game]?.[preset] ?? 20;
}

/**
 * The grades of a player who only holds the main button, and of the built-in bot.
 * @param {import("../pack/terms.js").Terms & {game: string, fullMarks: number}} terms
 * @param {string} mod
 * @param {AbortSignal} signal It gives nothing once this is aborted.
 */
export async function measure({ game, preset, rules, seed = 1, ticks = MOST_TICKS, fullMarks }, mod, signal) {
  const { HeadlessRun } = await core();
  const grades = [];
  for (const usesBot of [false, true]) {
    const run = new HeadlessRun({ game, preset, rules, mod }, seed);
    let [tick, goesOn] = [0, true];
    while (goesOn && !signal.aborted && run.state().score < fullMarks) {
      for (const deadline = performance.now() + MOST_WORK_MS; goesOn && performance.now() < deadline; ) {
        goesOn = (usesBot ? run.play(1, true) : run.answer("primary")) && ++tick < Math.min(ticks, MOST_TICKS);
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    grades.push(gradeOf(run.state().score, fullMarks));
    run.free();
  }
  return signal.aborted ? undefined : grades;
}
