// The student mends a flock that learns nothing, by choosing its senses, its fitness and its mutation.

import { SENSES } from "../../flock/network.js";
import { Aviary } from "../aviary.js";
import { find } from "../dom.js";
import { prepareFlockLab } from "../labs/flock.js";

/** @typedef {import("../exercise.js").Exercise} Exercise */

const MOST_SENSES = 2;
const MOST_GENERATIONS = 40;
/** The champion must pass so many pipes, on so many new courses in a row. */
const GOAL = { pipes: 10, courses: 3 };
/** The tenth pipe is behind the birds just before then. */
const COURSE_TICKS = 1230;
/** Every check starts from the same birds, so one answer always gets one verdict. */
const SEED = 5;
const SPEED = 50;

/** @type {Record<string, (flight: import("../../flock/evolution.js").Flight) => number>} */
const FITNESS = {
  rest: ({ flaps }) => -flaps,
  pipes: ({ score }) => score,
  time: ({ ticks, miss }) => ticks - miss,
};

/** @type {Promise<Aviary>} */
let opening;

/** @param {Exercise} exercise */
export function prepare({ section, words }) {
  prepareFlockLab(find(document, ".lab"), words);
  opening = Aviary.open(section, words, section.lang);
  opening.catch((error) => (find(section, ".tally").textContent = error.message));
}

/**
 * @param {Exercise} exercise
 * @returns {Promise<import("../exercise.js").Verdict>}
 */
export async function check(exercise) {
  const [senses, [fitness], mutation] = [exercise.answers("sense"), exercise.answers("fitness"), exercise.number("mutation")];
  if (senses.length > MOST_SENSES) return { say: "many", count: senses.length };

  const aviary = await opening;
  const { history } = Object.assign(aviary.hatch(SEED), {
    blindTo: SENSES.filter(({ name }) => !senses.includes(name)).map(({ index }) => index),
    fitnessOf: FITNESS[fitness],
    mutation,
    longestFlight: COURSE_TICKS,
  });
  const hasLearnt = () => history.length > GOAL.courses && history.slice(-GOAL.courses).every(({ champion }) => champion >= GOAL.pipes);
  const { stopSignal } = exercise;
  await aviary.fly(() => SPEED, () => hasLearnt() || history.length === MOST_GENERATIONS || stopSignal.aborted);
  if (stopSignal.aborted) return { say: "stopped" };

  const { best, mean } = history[history.length - 1];
  const facts = { generations: history.length, best, mean, firstMean: history[0].mean };
  return { say: hasLearnt() ? "right" : causeOfFailure(senses, fitness, mutation), ...facts };
}

/**
 * The flock has failed. This names the likeliest reason, as the key of its words.
 * @param {string[]} senses
 * @param {string} fitness
 * @param {number} mutation
 */
function causeOfFailure(senses, fitness, mutation) {
  if (fitness === "rest") return "lazy";
  if (!senses.includes("above") && !senses.includes("below")) return "blind";
  if (mutation === 0) return "copies";
  if (mutation < 0.02) return "timid";
  return senses.includes("distance") ? "unlucky" : "untimed";
}
