// The student finishes a bot that searches ahead, on a course whose pipes are too close for one rule.

import { BotTrial } from "../bot-trial.js";

// The tenth pipe is behind the bird just before then.
const trial = new BotTrial({ seeds: 10, pipes: 10, ticks: 500 });

export const prepare = trial.prepare.bind(trial);
export const check = trial.check.bind(trial);
