// A bird's brain: a few senses, one layer of neurons, and one output that says whether to flap.

/**
 * Each sense is one number of the game's observation, which docs/gymnasium.md lists. Those numbers are small, so each
 * has a gain that brings it to about the size of 1.
 */
export const SENSES = [
  { name: "velocity", index: 1, gain: 2 },
  { name: "distance", index: 3, gain: 2 },
  { name: "above", index: 4, gain: 4 },
  { name: "below", index: 5, gain: 4 },
];
export const NEURONS = 4;

/**
 * A neuron is a list: a weight for each of its inputs, and last its bias, which is added as it is.
 * @typedef {{hidden: number[][], output: number[]}} Network
 */

/**
 * @param {() => number} weight Gives each weight.
 * @returns {Network}
 */
export function newNetwork(weight) {
  /** @param {number} inputs */
  const neuron = (inputs) => Array.from({ length: inputs + 1 }, weight);
  return { hidden: Array.from({ length: NEURONS }, () => neuron(SENSES.length)), output: neuron(NEURONS) };
}

/**
 * @param {Network} network
 * @param {(weight: number) => number} change
 * @returns {Network} A copy in which each weight has been through `change`.
 */
export function changed({ hidden, output }, change) {
  return { hidden: hidden.map((neuron) => neuron.map(change)), output: output.map(change) };
}

/**
 * The weighted sum, squeezed between -1 and 1. It takes only + × and ÷, so Python gets the very same bits.
 * @param {number[]} neuron
 * @param {number[]} inputs
 */
function fire(neuron, inputs) {
  const sum = inputs.reduce((total, input, index) => total + input * neuron[index], neuron[inputs.length]);
  return sum / (1 + Math.abs(sum));
}

/**
 * What each part of the network makes of an observation. The bird flaps if `output` is above 0.
 * @param {Network} network
 * @param {ArrayLike<number>} observation
 */
export function think(network, observation) {
  const senses = SENSES.map(({ index, gain }) => observation[index] * gain);
  const hidden = network.hidden.map((neuron) => fire(neuron, senses));
  return { senses, hidden, output: fire(network.output, hidden) };
}
