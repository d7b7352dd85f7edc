// The student makes the generator dig its widest pit, by changing only how fast the hero runs.

const WIDEST_PIT = 180;
/** How far the task lets an answer be above the lowest speed, and a hair more, so that just that much is allowed. */
const TOLERANCE = 0.1 + 1e-9;
const RUN_TICKS = 1200;
/** Often enough to see every column before it is dropped. */
const LOOK_EVERY = 10;

/** @param {import("../../types.js").State} state */
function pitUnderHero({ player, entities }) {
  const columns = entities.filter((thing) => thing.kind === "ground");
  const next = columns.findIndex((column) => column.x > player.x);
  if (next < 1) return 0;
  return columns[next].x - (columns[next - 1].x + columns[next - 1].w);
}

/**
 * Lets the bot run the course, and leaves the game at the widest pit.
 * @param {import("../exercise.js").Game} game
 * @param {number} speed
 */
function widestPitAt(game, speed) {
  game.start({ paused: true });
  game.tune({ run_speed: speed });
  // The first columns were made for the old speed.
  game.start({ paused: true });

  game.bot = true;
  let widest = { width: 0, tick: 0 };
  for (let state = game.state; state.tick < RUN_TICKS && state.phase !== "over" && widest.width < WIDEST_PIT; ) {
    state = game.step(LOOK_EVERY);
    const width = pitUnderHero(state);
    if (width > widest.width) widest = { width, tick: state.tick };
  }
  game.bot = null;
  game.seek(widest.tick);
  return widest.width;
}

/** @param {import("../exercise.js").Exercise} exercise */
export function check(exercise) {
  const { game } = exercise;
  const speed = exercise.number("run_speed");
  const width = widestPitAt(game, speed);
  if (width < WIDEST_PIT) return { say: "narrow", width };
  const isSlowest = widestPitAt(game, speed - TOLERANCE) < WIDEST_PIT;
  return { say: isSlowest ? "right" : "fast", width: widestPitAt(game, speed) };
}
