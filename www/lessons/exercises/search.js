// The student finishes a bot that searches ahead, on a course whose pipes are too close for one rule.

import { BotTrial } from "../bot-trial.js";

// The tenth pipe is behind the bird just before then.
const trial = new BotTrial({ seeds: 10, pipes: 10, ticks: 500 });
/** What Python and each browser call it. */
const ENDLESS_RECURSION = /RecursionError|call stack size|too much recursion/;

export const prepare = trial.prepare.bind(trial);

/** @param {import("../exercise.js").Exercise} exercise */
export async function check(exercise) {
  const verdict = await trial.check(exercise);
  return ENDLESS_RECURSION.test(String(verdict.message)) ? { ...verdict, say: "bottomless" } : verdict;
}
