// Flappy's moments: the bird in the pipe before the one that is edited, or on its way to a kind of tower or of prize.

import { relatedRow, rowNamed, rowsOf } from "../rows.js";
import { shop } from "../shop.js";
import { pipeOf } from "../views/course.js";

/** @typedef {import("./moment.js").Moment} Moment */

/** The most that `from` and `start_pipes` take. */
const MOST_PIPES = 1000;

/**
 * @param {import("../types.js").Place} place
 * @returns {Moment}
 */
export function flappyMoment(place) {
  const pipe = place.table === "pipe" ? place.row : relatedRow(place, "pipe");
  return pipe ? momentOfPipe(pipe) : momentOfKind(place);
}

/**
 * @param {string} row
 * @returns {Moment}
 */
function momentOfPipe(row) {
  const [pipes, { numbers }] = [rowsOf("pipe"), shop.reading];
  const index = pipes.findIndex(({ name }) => name === row);
  if (index <= 0) return { lines: {}, hasBegun: isInView(0.7) };

  const lines = {
    ...without(pipes.slice(0, index - 1)),
    ...speedAfter(index),
    first_pipe_x: Math.max(Math.round(numbers.bird_x), 1),
    bird_y: Math.round(pipeOf(pipes[index - 1]).y - numbers.bird_height / 2),
  };
  return { lines, seconds: 4 };
}

/**
 * A course of nothing but this kind, with the speed and the gaps that a run has when it first comes.
 * @param {import("../types.js").Place} place
 * @returns {Moment}
 */
function momentOfKind({ table, row }) {
  const { start_gap, start_pipes } = shop.reading.numbers;
  const from = Number(rowNamed(table, row)?.values.from ?? 0);
  const lines = {
    ...without(rowsOf("pipe")),
    ...Object.fromEntries(rowsOf(table).map(({ name }) => [`${table}.${name}.from`, name === row ? 0 : MOST_PIPES])),
    ...speedAfter(from),
    [`${table}.${row}.weight`]: 1,
    tower_chance: Number(table === "tower"),
    prize_chance: Number(table === "prize"),
    moving_chance: 0,
    start_gap: (start_gap * start_pipes) / (start_pipes + from),
    start_pipes: Math.min(start_pipes + from, MOST_PIPES),
  };
  return { lines, hasBegun: isInView(1), seconds: 8 };
}

/** @param {import("../types.js").Row[]} pipes */
function without(pipes) {
  return Object.fromEntries(pipes.map(({ name }) => [`pipe.${name}.remove`, true]));
}

/**
 * The lines that start a run as fast as it is after so many pipes.
 * @param {number} pipes
 */
function speedAfter(pipes) {
  const { pipe_speed, speed_step, speed_step_points, speed_limit } = shop.reading.numbers;
  const speedUp = Math.min(1 + speed_step * Math.floor(pipes / speed_step_points), speed_limit);
  return { pipe_speed: Math.min(pipe_speed * speedUp, 20), speed_limit: Math.max(speed_limit / speedUp, 1) };
}

/**
 * Whether the first pipe is left of this share of the field's width.
 * @param {number} share
 */
function isInView(share) {
  return (/** @type {import("./moment.js").State} */ { entities }) => entities[0]?.x < shop.reading.numbers.game_width * share;
}
