// Finds out what a mod's enemy does by playing Plane War unseen: in its own waves, and alone as a target.

import { core } from "../language.js";
import { TICKS_PER_SECOND } from "../ticks.js";
import { onEmptyStage } from "./empty-stage.js";

/**
 * @typedef {import("../types.js").Entity} Entity
 * @typedef {{text: string, name: string, ownWaves: string[]}} Subject A mod, its enemy, and the names of its waves.
 * @typedef {{x: number, y: number, vx: number, left: number, right: number}} Track Where an enemy is, and how far it has gone each way.
 *
 * @typedef {object} Flight
 * @property {number} together The most that were in view at once.
 * @property {boolean} weaves Whether one of them went both left and right.
 * @property {number} bestTick A moment that shows them well.
 */

const MINUTE = 60 * TICKS_PER_SECOND;
const FIELD = { width: 450, height: 800 };
/** A smaller wobble than this, in pixels, is not weaving. */
const LEAST_SWING = 5;
/** An enemy is nearer than this to where its velocity says that it was a tick ago. */
const SAME_ENEMY = 20;
/** Long enough for the target to arrive, and for a shot to reach it. */
const TICKS_A_SHOT = 60;
const MOST_SHOTS = 12;

/**
 * Plays for a minute, or until `look` has seen enough.
 * @param {string} mod
 * @param {(state: import("../types.js").State) => "enough" | "fire" | undefined} look
 */
async function play(mod, look) {
  const run = new (await core()).HeadlessRun({ game: "planes", mod }, 1);
  for (let tick = 0; tick < MINUTE; tick++) {
    const wish = look(run.state());
    if (wish === "enough" || !run.answer(wish === "fire" ? "primary" : "")) break;
  }
  run.free();
}

/** @param {string} name */
const disarmed = (name) => ["guns", "guns_2", "guns_3", "last_volley"].map((field) => `enemy.${name}.${field} = none`);

/** @param {Entity} thing */
const isInView = ({ x, y, w, h }) => x + w > 0 && x < FIELD.width && y + h > 0 && y < FIELD.height;

/**
 * The state does not say which enemy is which, so each continues the track that ends where it came from.
 * Where two cross, each continues the one that went its way.
 * @param {Entity} enemy
 * @param {Track[]} tracks
 * @returns {Track}
 */
function follow({ x, y, vx, vy }, tracks) {
  /** @param {Track} track */
  const distance = (track) => Math.hypot(x - vx - track.x, y - vy - track.y) + Math.abs(vx - track.vx) / 100;
  const [track] = tracks.filter((track) => distance(track) < SAME_ENEMY).sort((a, b) => distance(a) - distance(b));
  if (!track) return { x, y, vx, left: 0, right: 0 };
  return { x, y, vx, left: track.left + Math.max(track.x - x, 0), right: track.right + Math.max(x - track.x, 0) };
}

/**
 * Watches the mod's own waves from a corner, where the craft is in nobody's way.
 * @param {string} text
 * @param {string} name
 */
export async function watchWaves(text, name) {
  /** @type {Flight} */
  const flight = { together: 0, weaves: false, bestTick: 1 };
  /** @type {Track[]} */
  let tracks = [];
  await play(onEmptyStage(text, ...disarmed(name), "player_x = 0", "player_y = 744", "player_core = 1", "lives = 6"), ({ tick, entities }) => {
    const enemies = entities.filter(({ kind }) => kind === name);
    const inView = enemies.filter(isInView);
    tracks = enemies.map((enemy) => follow(enemy, tracks));
    flight.weaves ||= tracks.some(({ left, right }) => Math.min(left, right) >= LEAST_SWING);
    const isBetter = inView.length === flight.together && inView.length > 0 && inView.every(({ y }) => y < FIELD.height / 2);
    if (inView.length > flight.together || isBetter) Object.assign(flight, { together: inView.length, bestTick: tick });
    return undefined;
  });
  return flight;
}

/**
 * A stage in which one of the enemy hovers straight above the craft, and the mod's own waves come too late to matter.
 * @param {Subject} subject
 * @param {string[]} moreLines
 */
function asTarget({ text, name, ownWaves }, ...moreLines) {
  const target = Object.entries({ stage: 1, enemy: name, motion: "glide(0, 240, 30)" }).map(([field, value]) => `wave.lesson-target.${field} = ${value}`);
  return onEmptyStage(text, ...ownWaves.flatMap((wave) => [`wave.${wave}.at = 600`, `wave.${wave}.group = 0`]), ...target, ...moreLines);
}

/** @param {Subject} subject */
export async function countShotsToDestroy(subject) {
  const result = { shots: 0, isDestroyed: false };
  await play(asTarget(subject, ...disarmed(subject.name)), ({ tick, entities }) => {
    if (tick === 0 || tick % TICKS_A_SHOT !== 0) return undefined;
    result.isDestroyed = !entities.some(({ kind }) => kind === subject.name);
    if (result.isDestroyed || result.shots === MOST_SHOTS) return "enough";
    result.shots += 1;
    return "fire";
  });
  return result;
}

/**
 * How many bullets it fires at once, the first time that it fires.
 * @param {Subject} subject
 */
export async function countVolley(subject) {
  let bullets = 0;
  await play(asTarget(subject), ({ entities }) => {
    bullets = entities.filter(({ kind }) => kind === "bullet").length;
    return bullets > 0 ? "enough" : undefined;
  });
  return bullets;
}
