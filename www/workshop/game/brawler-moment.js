// Brawler's moments: a world with little else in it than what is edited.

import { relatedRow, rowsOf } from "../rows.js";

/** @typedef {import("./moment.js").Moment} Moment */

/** The name of the enemy and the attack that stand in where the mod has none. */
const STAND_IN = "preview-0";
/** How near an enemy is when the moment begins. */
const IN_VIEW = 380;

/**
 * @param {import("../types.js").Place} place
 * @returns {Moment | undefined}
 */
export function brawlerMoment(place) {
  switch (place.table) {
    case "enemy": return bossMoment(place.row) ?? enemyMoment(place.row, {});
    case "attack": return attackMoment(place.row);
    case "shot": {
      const attack = relatedRow(place, "attack");
      const standIn = { [`enemy.${STAND_IN}.attack`]: STAND_IN, [`attack.${STAND_IN}.moves`]: `lob(${place.row}, 58)`, [`attack.${STAND_IN}.range`]: "none" };
      return attack ? attackMoment(attack) : enemyMoment(STAND_IN, standIn);
    }
    case "terrain": return { lines: { [`terrain.${place.row}.weight`]: 100 }, linesToWatch: { enemies: 0 }, hasBegun: ({ tick }) => tick > 60 };
    default: return stageMoment(place);
  }
}

/**
 * @param {string} enemy
 * @returns {Moment | undefined} Nothing if it is no stage's boss.
 */
function bossMoment(enemy) {
  const row = relatedRow({ table: "enemy", row: enemy }, "stage");
  if (!row) return undefined;
  const { lines } = stageMoment({ table: "stage", row, field: "boss" });
  return {
    lines,
    linesToWatch: { health: 10 },
    hasBegun: ({ entities }) => entities.some(({ kind, y }) => kind === enemy && y > 0),
    seconds: 15,
  };
}

/** @param {string} attack */
function attackMoment(attack) {
  const enemy = relatedRow({ table: "attack", row: attack }, "enemy");
  return enemy ? (bossMoment(enemy) ?? enemyMoment(enemy, {})) : enemyMoment(STAND_IN, { [`enemy.${STAND_IN}.attack`]: attack });
}

/**
 * @param {string} enemy
 * @param {import("./moment.js").Lines} more
 * @returns {Moment}
 */
function enemyMoment(enemy, more) {
  const nobodyElse = Object.fromEntries(rowsOf("enemy").map(({ name }) => [`enemy.${name}.chance`, 0]));
  return {
    lines: { ...more, ...nobodyElse, [`enemy.${enemy}.chance`]: 1, [`enemy.${enemy}.from_score`]: 0, enemies: 1 },
    linesToWatch: { health: 10 },
    hasBegun: ({ entities, player }) => entities.some(({ kind, x }) => kind === enemy && x - player.x < IN_VIEW),
    seconds: 12,
  };
}

/**
 * @param {import("../types.js").Place} place
 * @returns {Moment}
 */
function stageMoment({ row, field }) {
  const before = rowsOf("stage").filter(({ name }) => Number(name) < Number(row));
  const lines = Object.fromEntries(before.map(({ name }) => [`stage.${name}.remove`, true]));
  return { lines: field === "boss" ? { ...lines, [`stage.${row}.length`]: 10 } : lines, seconds: 30 };
}
