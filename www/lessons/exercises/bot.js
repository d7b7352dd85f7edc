// The student writes a bot with one rule, and the page scores it on twenty seeds.

import { BotTrial } from "../bot-trial.js";

// By then the third pipe is behind the bird, and the fourth has not reached it.
const trial = new BotTrial({ seeds: 20, pipes: 3, ticks: 400 });

export const prepare = trial.prepare.bind(trial);
export const check = trial.check.bind(trial);
