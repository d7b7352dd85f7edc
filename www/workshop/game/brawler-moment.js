// Brawler's moments: a world with little else in it than what is edited.

import { relatedRow, rowNamed, rowsOf, usersOf } from "../rows.js";
import { shop } from "../shop.js";

/** @typedef {import("./moment.js").Lines} Lines */
/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("../types.js").Row} Row */

/** The name of the enemy and the attack that stand in where the mod has none. */
const STAND_IN = "preview-0";
/** How near an enemy is when the moment begins. */
const IN_VIEW = 380;
/** The furthest into a stage that an ambush can lie. */
const FAR_OFF = 1000;

/**
 * @param {import("../types.js").Place} place
 * @returns {Moment | undefined}
 */
export function brawlerMoment(place) {
  const row = rowNamed(place.table, place.row);
  if (!row) return undefined;
  switch (place.table) {
    case "enemy": return fightMoment(row, place.field === "attack_2" ? row.values.attack_2 : "none");
    case "attack": return attackMoment(row.name);
    case "shot": {
      const attack = relatedRow(place, "attack");
      const standIn = { [`enemy.${STAND_IN}.attack`]: STAND_IN, [`attack.${STAND_IN}.moves`]: `lob(${row.name}, 58)`, [`attack.${STAND_IN}.range`]: "none" };
      return attack ? attackMoment(attack) : enemyMoment(STAND_IN, standIn);
    }
    case "terrain": return terrainMoment(row.name);
    case "ambush": return ambushMoment(row);
    case "perk": return perkMoment(row.name);
    default: return { lines: { ...startAt(row.name), boss_rush: place.field === "boss" }, seconds: 30 };
  }
}

/**
 * A line for each row of a table.
 * @param {string} table
 * @param {string} field
 * @param {(row: Row) => string | number} valueOf
 * @returns {Lines}
 */
function forAll(table, field, valueOf) {
  return Object.fromEntries(rowsOf(table).map((row) => [`${table}.${row.name}.${field}`, valueOf(row)]));
}

/** @param {string} stage */
function startAt(stage) {
  return { first_stage: rowsOf("stage").findIndex((row) => row === rowNamed("stage", stage)) + 1 };
}

/** Nobody stands at the start, and nobody comes by chance. */
function nobody() {
  return { ...forAll("stage", "opening", () => "none"), ...forAll("enemy", "chance", () => 0), longest_gap: 0 };
}

/**
 * @param {Row} enemy
 * @param {string} attack A boss shows this one at once, even if it would come only at half its health.
 * @returns {Moment}
 */
function fightMoment({ name }, attack) {
  const stage = usersOf({ table: "enemy", row: name }).find(({ field }) => field === "boss");
  if (!stage) return enemyMoment(name, {});
  return {
    lines: { ...startAt(stage.row), boss_rush: true },
    linesToWatch: { health: 10, ...(attack !== "none" && { [`enemy.${name}.attack`]: attack }) },
    hasBegun: ({ entities }) => entities.some(({ kind, y }) => kind === name && y > 0),
    seconds: 15,
  };
}

/** @param {string} attack */
function attackMoment(attack) {
  const enemy = rowNamed("enemy", relatedRow({ table: "attack", row: attack }, "enemy"));
  return enemy ? fightMoment(enemy, attack) : enemyMoment(STAND_IN, { [`enemy.${STAND_IN}.attack`]: attack });
}

/**
 * @param {string} enemy
 * @param {Lines} more
 * @returns {Moment}
 */
function enemyMoment(enemy, more) {
  return {
    lines: { ...more, ...nobody(), [`enemy.${enemy}.chance`]: 1, [`enemy.${enemy}.from_score`]: 0, enemies: 1 },
    linesToWatch: { health: 10 },
    hasBegun: ({ entities, player }) => entities.some(({ kind, x }) => kind === enemy && x - player.x < IN_VIEW),
    seconds: 12,
  };
}

/**
 * With `enemies` at 0 there would be no geysers and no prizes to see.
 * @param {string} terrain
 * @returns {Moment}
 */
function terrainMoment(terrain) {
  return {
    lines: { ...forAll("stage", "opening", () => "none"), [`terrain.${terrain}.weight`]: 100, [`terrain.${terrain}.from_score`]: 0 },
    linesToWatch: nobody(),
    hasBegun: ({ tick }) => tick > 60,
  };
}

/**
 * It moves to the start of its stage. Enemies come earlier by as much, so that its waves are drawn from the same ones.
 * @param {Row} ambush
 * @returns {Moment}
 */
function ambushMoment(ambush) {
  const skipped = Number(ambush.values.at) * shop.reading.numbers.typical_score;
  const earlier = (/** @type {string} */ score) => (score === "none" ? score : Math.max(0, Number(score) - skipped));
  return {
    lines: {
      ...startAt(ambush.values.stage),
      ...forAll("stage", "opening", () => "none"),
      ...forAll("ambush", "at", (row) => (row === ambush ? 0 : FAR_OFF)),
      ...forAll("enemy", "from_score", ({ values }) => earlier(values.from_score)),
      ...forAll("enemy", "rare_from", ({ values }) => earlier(values.rare_from)),
    },
    linesToWatch: { health: 10 },
    hasBegun: ({ player }) => Boolean(player.locked),
    seconds: 30,
  };
}

/**
 * The run begins at a market that has little else, with coins enough.
 * @param {string} perk
 * @returns {Moment}
 */
function perkMoment(perk) {
  // A perk that another is `like` cannot be removed.
  const models = [...shop.soundText.matchAll(/^\s*perk\.[^.]+\.like\s*[=:]\s*(\S+)/gim)].map(([, name]) => name.toLowerCase());
  const others = rowsOf("perk").filter(({ name }) => name !== perk && !models.includes(name));
  return {
    lines: { ...Object.fromEntries(others.map(({ name }) => [`perk.${name}.remove`, true])), ...forAll("stage", "stalls", () => 4), coins: 999 },
    hasBegun: ({ entities }) => entities.some(({ kind }) => kind === perk),
    seconds: 30,
  };
}
