// Plane War's moments. All but a whole stage are shown to a craft that holds its fire.

import { isOn, relatedRow, rowNamed, rowsOf, wavesOf } from "../rows.js";
import { shop } from "../shop.js";

/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("../types.js").Row} Row */

/** The stage's banner has gone by then. */
const AFTER_BANNER = 2.5;
/** The latest time that a wave can have. */
const NEVER = 600;
/** The name of the enemy and the wave that stand in where the mod has none. */
const STAND_IN = "preview-0";
const HOVER = "glide(0, 240, 50)";

/**
 * @param {import("../types.js").Place} place
 * @param {boolean} isAlone Whether to leave out the waves that follow.
 * @returns {Moment | undefined}
 */
export function planesMoment(place, isAlone = false) {
  const row = rowNamed(place.table, place.row);
  if (!row) return undefined;
  switch (place.table) {
    case "wave": return holdingFire(waveMoment(row, isAlone));
    case "stage": return stageMoment(row, place.field, isAlone);
    case "enemy": return holdingFire(enemyMoment(place));
    case "gun": return holdingFire(gunMoment(place));
    default: return holdingFire(standInMoment({}, row.name));
  }
}

/**
 * @param {Row} stage
 * @param {string | undefined} field
 * @param {boolean} isAlone
 */
function stageMoment(stage, field, isAlone) {
  if (field === "encore") return bossMoment(stage, stage.values.encore) ?? bossMoment(stage);
  return isAlone || field?.startsWith("boss") ? bossMoment(stage) : { lines: startAt(stage), seconds: 30 };
}

/** @param {import("../types.js").Place} place */
function enemyMoment(place) {
  const [stage, wave] = [rowNamed("stage", relatedRow(place, "stage")), rowNamed("wave", relatedRow(place, "wave"))];
  const moment = (stage && bossMoment(stage, place.row)) ?? (wave && waveMoment(wave, true)) ?? standInMoment({ like: place.row }, HOVER);
  // A boss's title shows in the warning before it.
  if (stage && place.field === "title") return { ...moment, hasBegun: (/** @type {{tick: number}} */ { tick }) => tick > 170 };
  // A later phase would come only after a fight.
  const guns = place.field?.startsWith("guns_") && rowNamed("enemy", place.row)?.values[place.field];
  return guns ? { ...moment, linesToWatch: { [`enemy.${place.row}.guns`]: guns } } : moment;
}

/**
 * @param {import("../types.js").Place} place
 * @returns {Moment}
 */
function gunMoment(place) {
  const owner = relatedRow(place, "enemy");
  const moment = standInMoment({ ...(owner && { like: owner }), guns: place.row }, HOVER);
  return { ...moment, hasBegun: ({ entities }) => entities.some(({ kind }) => kind === "bullet" || kind === "beam") };
}

/**
 * @param {Row} wave
 * @param {boolean} isAlone
 * @returns {Moment}
 */
function waveMoment(wave, isAlone) {
  const stage = rowNamed("stage", wave.values.stage);
  const times = wavesOf(stage).flatMap((other) => {
    const later = Number(other.values.at) - Number(wave.values.at);
    const isSpare = Number(other.values.group) > 0 && isOn(other.values.spare);
    if (later < 0 || ((isAlone || isSpare) && other !== wave)) return leaveOut(other);
    return sendAt(other, Math.min(AFTER_BANNER + later, NEVER));
  });
  const lines = { ...startAt(stage), ...Object.fromEntries(times), [`wave.${wave.name}.may_mirror`]: false, [`wave.${wave.name}.scatter`]: 0 };
  return about(wave.values.enemy.toLowerCase(), lines);
}

/**
 * @param {Row} stage
 * @param {string} enemy The stage's boss, or its encore, which then comes first.
 * @returns {Moment | undefined}
 */
function bossMoment(stage, enemy = stage.values.boss) {
  const boss = rowNamed("enemy", enemy);
  return boss && about(boss.name, { ...startAt(stage), boss_rush: true, [`stage.${stage.name}.boss`]: boss.name });
}

/**
 * @param {Record<string, string>} fields The enemy's.
 * @param {string} motion
 */
function standInMoment(fields, motion) {
  const [stage] = rowsOf("stage");
  const wave = { stage: stage.name, at: AFTER_BANNER, enemy: STAND_IN, motion, may_mirror: false, x: motion === HOVER ? 0.5 : 0.35 };
  return about(STAND_IN, Object.fromEntries([
    ...Object.entries(startAt(stage)),
    ...wavesOf(stage).flatMap(leaveOut),
    ...Object.entries({ ...fields, stars: 0 }).map(([field, value]) => [`enemy.${STAND_IN}.${field}`, value]),
    ...Object.entries(wave).map(([field, value]) => [`wave.${STAND_IN}.${field}`, value]),
  ]));
}

/**
 * A wave that another is `like` cannot be removed, so in a mod that has such a line, waves are put off instead.
 * @param {Row} wave
 * @returns {[string, number | boolean][]}
 */
function leaveOut(wave) {
  return /^\s*wave\.[^.]+\.like\b/im.test(shop.soundText) ? sendAt(wave, NEVER) : [[`wave.${wave.name}.remove`, true]];
}

/**
 * It leaves its group, or the seed might give it another time.
 * @param {Row} wave
 * @param {number} at
 * @returns {[string, number | boolean][]}
 */
function sendAt({ name }, at) {
  return [[`wave.${name}.at`, at], [`wave.${name}.group`, 0]];
}

/** @param {Row | undefined} stage */
function startAt(stage) {
  return { campaign: true, boss_rush: false, first_stage: rowsOf("stage").findIndex((other) => other === stage) + 1 };
}

/**
 * @param {string} enemy
 * @param {import("./moment.js").Lines} lines
 * @returns {Moment}
 */
function about(enemy, lines) {
  return { lines, enemy, hasBegun: ({ entities }) => entities.some(({ kind, y }) => kind === enemy && y > 70) };
}

/**
 * The craft only drifts from side to side, or the enemy would be gone before it has shown what it does.
 * @param {Moment} moment
 * @returns {Moment}
 */
function holdingFire(moment) {
  const linesToWatch = { ...moment.linesToWatch, player_speed: 1.2, player_core: 1, lives: 6, penalty: 0 };
  return { ...moment, linesToWatch, bot: ({ tick }) => [(tick + 130) % 520 < 260 ? "left" : "right"] };
}
