// Flappy's moments: the bird in the pipe before the one that is edited.

import { rowsOf } from "../rows.js";
import { shop } from "../shop.js";
import { pipeOf } from "../views/course.js";

/**
 * @param {import("../types.js").Place} place
 * @returns {import("./moment.js").Moment}
 */
export function flappyMoment({ row }) {
  const [pipes, { numbers }] = [rowsOf("pipe"), shop.reading];
  const index = pipes.findIndex(({ name }) => name === row);
  const isInView = (/** @type {import("../../types.js").State} */ { entities }) => entities[0]?.x < numbers.game_width * 0.7;
  if (index <= 0) return { lines: {}, hasBegun: isInView };

  const speedUp = Math.min(1 + numbers.speed_step * Math.floor(index / numbers.speed_step_points), numbers.speed_limit);
  const lines = {
    ...Object.fromEntries(pipes.slice(0, index - 1).map(({ name }) => [`pipe.${name}.remove`, true])),
    first_pipe_x: Math.max(Math.round(numbers.bird_x), 1),
    bird_y: Math.round(pipeOf(pipes[index - 1]).y - numbers.bird_height / 2),
    pipe_speed: Math.min(numbers.pipe_speed * speedUp, 20),
    speed_limit: Math.max(numbers.speed_limit / speedUp, 1),
  };
  return { lines, seconds: 4 };
}
