// Writes a network as a bot file. The bot works out from its state what the bird saw, and so flies just as it did.

import { say } from "../page-text.js";
import { TICKS_A_THOUGHT } from "./evolution.js";
import { SENSES } from "./network.js";

/** @typedef {import("./network.js").Network} Network */

/** @param {number[]} numbers */
const list = (numbers) => `[${numbers.join(", ")}]`;
const GAINS = list(SENSES.map(({ gain }) => gain));

/** @type {Record<import("../code/types.js").BotLanguage, (network: Network, heading: string) => string>} */
export const CHAMPION_FILES = {
  python: ({ hidden, output }, heading) => `# ${heading}
# ${say("file.neuron")}
HIDDEN = [
${hidden.map((neuron) => `    ${list(neuron)},`).join("\n")}
]
OUTPUT = ${list(output)}
GAINS = ${GAINS}


def fire(neuron, inputs):
    total = neuron[-1]
    for weight, value in zip(neuron, inputs):
        total += value * weight
    return total / (1 + abs(total))


def bot(state):
    if state["tick"] % ${TICKS_A_THOUGHT} != 0:
        return []
    bird = state["player"]
    ahead = [it for it in state["entities"] if it["kind"] == "pipe" and it["x"] + it["w"] >= bird["x"]]
    # ${say("file.no_pipe")}
    distance, top, bottom = 500, 200, 400
    if ahead:
        distance, top, bottom = ahead[0]["x"] + ahead[0]["w"] - bird["x"], ahead[0]["h"], ahead[1]["y"]

    seen = [bird["vy"] / 20, distance / 500, (bird["y"] - top) / 500, (bottom - (bird["y"] + bird["h"])) / 500]
    senses = [max(-1, min(1, value)) * gain for value, gain in zip(seen, GAINS)]
    hidden = [fire(neuron, senses) for neuron in HIDDEN]
    return ["+primary"] if fire(OUTPUT, hidden) > 0 else []
`,

  javascript: ({ hidden, output }, heading) => `// ${heading}
// ${say("file.neuron")}
const HIDDEN = [
${hidden.map((neuron) => `  ${list(neuron)},`).join("\n")}
];
const OUTPUT = ${list(output)};
const GAINS = ${GAINS};

function fire(neuron, inputs) {
  let total = neuron[inputs.length];
  inputs.forEach((value, index) => (total += value * neuron[index]));
  return total / (1 + Math.abs(total));
}

function bot(state) {
  if (state.tick % ${TICKS_A_THOUGHT} !== 0) return [];
  const bird = state.player;
  const ahead = state.entities.filter((it) => it.kind === "pipe" && it.x + it.w >= bird.x);
  // ${say("file.no_pipe")}
  let [distance, top, bottom] = [500, 200, 400];
  if (ahead.length > 0) [distance, top, bottom] = [ahead[0].x + ahead[0].w - bird.x, ahead[0].h, ahead[1].y];

  const seen = [bird.vy / 20, distance / 500, (bird.y - top) / 500, (bottom - (bird.y + bird.h)) / 500];
  const senses = seen.map((value, index) => Math.max(-1, Math.min(1, value)) * GAINS[index]);
  const hidden = HIDDEN.map((neuron) => fire(neuron, senses));
  return fire(OUTPUT, hidden) > 0 ? ["+primary"] : [];
}
`,
};
