// The student finds the smallest gap that a rectangle gets through, and the largest circle that a corner misses.

import { withAttributes } from "../../dom.js";
import { onEmptyStage } from "../empty-stage.js";

/** @typedef {import("../exercise.js").Game} Game */
/** @typedef {import("../exercise.js").Verdict} Verdict */

/** Long enough for the first pipe to come and go. */
const FLIGHT_TICKS = 150;
/** When the first pipe is around the bird. */
const IN_THE_GAP = 122;

/** A square enemy comes down, and stops where the task says. */
const BLOCK = onEmptyStage(`
game_width = 400
game_height = 600
player_x = 172
player_y = 372
enemy.block.like = ironclad
enemy.block.guns = none
enemy.block.size = 60, 60
enemy.block.shape = rectangle(-30, -30, 60, 60)
wave.block.stage = 1
wave.block.enemy = block
wave.block.x = 0.36
wave.block.may_mirror = false
wave.block.motion = glide(0, 365, 200)`);
/** Long enough for the block to come to rest. */
const BLOCK_TICKS = 240;

/**
 * @param {Game} game
 * @param {number} gap
 */
function getsThrough(game, gap) {
  game.start({ paused: true });
  game.tune({ pipe_gap: gap });
  return game.step(FLIGHT_TICKS, []).score > 0;
}

/**
 * @param {Game} game
 * @param {number} gap
 * @returns {Verdict | undefined}
 */
function faultOfGap(game, gap) {
  if (!getsThrough(game, gap)) return { say: "crashed", tick: game.state.tick, top: game.state.entities[1].y };
  const isSmallest = !getsThrough(game, gap - 1);
  getsThrough(game, gap);
  game.seek(IN_THE_GAP);
  return isSmallest ? undefined : { say: "roomy", smaller: gap - 1 };
}

/**
 * Leaves the game on the last tick before the hit, if there is one.
 * @param {Game} game
 * @param {number} radius
 */
function isHit(game, radius) {
  game.start({ paused: true });
  game.tune({ player_core: radius });
  const lives = game.state.player.health;
  while (game.state.tick < BLOCK_TICKS) {
    const { player, tick } = game.step(1, []);
    if (player.health === lives) continue;
    game.seek(tick - 1);
    return true;
  }
  return false;
}

/**
 * The game does not show its shapes, so this draws them where the game has them once the block is at rest.
 * @param {import("../exercise.js").Exercise} exercise
 * @param {number} radius
 */
function sketchShapes(exercise, radius) {
  exercise.game.start({ paused: true });
  const { player, entities: [block] } = exercise.game.step(BLOCK_TICKS, []);
  const [x, y] = [player.x + player.w / 2, player.y + player.h / 2];
  withAttributes(exercise.find(".sketch rect"), { x: `${block.x}`, y: `${block.y}`, width: `${block.w}`, height: `${block.h}` });
  withAttributes(exercise.find(".sketch circle"), { cx: `${x}`, cy: `${y}`, r: `${radius}` });
  withAttributes(exercise.find(".sketch path"), { d: `M${x} ${y}L${block.x + block.w} ${block.y + block.h}` });
  exercise.find(".sketch").hidden = false;
}

/** @param {import("../exercise.js").Exercise} exercise */
export async function check(exercise) {
  exercise.find(".sketch").hidden = true;
  const fault = faultOfGap(exercise.game, exercise.number("pipe_gap"));
  if (fault) return fault;
  if (exercise.answers("player_core")[0] === "") return { say: "halfway", top: exercise.game.state.entities[1].y };

  const radius = exercise.number("player_core");
  const game = await exercise.renewGame({ game: "planes", preset: "arcade", tuning: "", mod: BLOCK });
  sketchShapes(exercise, radius);
  const isLargest = isHit(game, radius + 1);
  const facts = { radius, square: radius ** 2, larger: radius + 1, largerSquare: (radius + 1) ** 2 };
  if (isHit(game, radius)) return { say: "hit", ...facts };
  return { say: isLargest ? "right" : "small", ...facts };
}
