// The two figures beside the flock: the scores of the generations, and a network at work.

import { withAttributes } from "../dom.js";
import { NEURONS, SENSES } from "./network.js";

/** @typedef {import("../page-text.js").say} Say It gives the words of pages/flock.json. */

const PLOT = { left: 40, right: 385, top: 12, bottom: 195 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string | number} [text]
 */
function shape(tag, attributes, text = "") {
  const element = withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  return Object.assign(element, { textContent: String(text) });
}

/**
 * The least of 10, 20, 40, 100, 200, 400 and so on that is at least this number. Half of it is a round number too.
 * @param {number} number
 */
function roundUp(number) {
  const power = 10 ** Math.floor(Math.log10(Math.max(number, 10)));
  return power * ([1, 2, 4, 6, 8].find((factor) => factor * power >= number) ?? 10);
}

/**
 * @param {Element} chart
 * @param {{best: number, mean: number}[]} history
 * @param {Say} say
 */
export function drawChart(chart, history, say) {
  const [lastGeneration, highest] = [roundUp(history.length), roundUp(history.reduce((most, { best }) => Math.max(most, best), 0))];
  /** @param {number} generation */
  const x = (generation) => PLOT.left + (generation / lastGeneration) * (PLOT.right - PLOT.left);
  /** @param {number} score */
  const y = (score) => PLOT.bottom - (score / highest) * (PLOT.bottom - PLOT.top);

  const axes = [0, 0.5, 1].flatMap((share) => [
    shape("line", { class: "grid", x1: PLOT.left, x2: PLOT.right, y1: y(share * highest), y2: y(share * highest) }),
    shape("text", { x: PLOT.left - 8, y: y(share * highest), "text-anchor": "end" }, share * highest),
    shape("text", { x: x(share * lastGeneration), y: PLOT.bottom + 14, "text-anchor": "middle" }, share * lastGeneration),
  ]);
  const lines = /** @type {const} */ (["mean", "best"]).map((name) =>
    shape("polyline", { class: name, points: [[x(0), y(0)], ...history.map((scores, index) => [x(index + 1), y(scores[name])])].join(" ") }),
  );
  chart.replaceChildren(...axes, ...lines, shape("text", { x: x(lastGeneration * 0.75), y: PLOT.bottom + 26, "text-anchor": "middle" }, say("generation")));
  const last = history.at(-1);
  withAttributes(chart, { "aria-label": last ? say("chart.spoken", history.length, last.best, last.mean.toFixed(1)) : say("chart") });
}

/** @type {(count: number, x: number) => {x: number, y: number}[]} */
const column = (count, x) => Array.from({ length: count }, (_, index) => ({ x, y: ((index + 0.5) / count) * 230 }));
const LAYERS = [column(SENSES.length, 135), column(NEURONS, 255), column(1, 370)];

/**
 * @param {Element} brain
 * @param {import("./network.js").Network} network
 * @param {ReturnType<typeof import("./network.js").think>} thought
 * @param {Say} say
 */
export function drawNetwork(brain, network, thought, say) {
  const links = [network.hidden, [network.output]].flatMap((neurons, layer) => neurons.flatMap((weights, neuron) =>
    LAYERS[layer].map((from, input) => {
      const [to, weight] = [LAYERS[layer + 1][neuron], weights[input]];
      return shape("line", { class: weight > 0 ? "for" : "against", x1: from.x, y1: from.y, x2: to.x, y2: to.y, "stroke-width": Math.min(0.4 + 2.5 * Math.abs(weight), 7) });
    }),
  ));
  const nodes = [thought.senses, thought.hidden, [Math.sign(thought.output)]].flatMap((values, layer) => values.flatMap((value, index) => {
    const place = { cx: LAYERS[layer][index].x, cy: LAYERS[layer][index].y };
    return [shape("circle", { ...place, r: 14, class: "neuron" }), shape("circle", { ...place, r: 12 * Math.sqrt(Math.min(Math.abs(value), 1)), class: value > 0 ? "for" : "against" })];
  }));
  const labels = SENSES.map(({ name }, index) => shape("text", { x: LAYERS[0][index].x - 22, y: LAYERS[0][index].y, "text-anchor": "end" }, say(`sense.${name}`)));
  brain.replaceChildren(...links, ...nodes, ...labels, shape("text", { x: LAYERS[2][0].x, y: LAYERS[2][0].y + 32, "text-anchor": "middle" }, say("flap")));
}
