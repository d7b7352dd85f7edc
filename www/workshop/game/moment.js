// The moment of play in which a row can be seen. It is made by more lines after the mod, which skip what comes before.

import { read, shop } from "../shop.js";
import { brawlerMoment } from "./brawler-moment.js";
import { flappyMoment } from "./flappy-moment.js";
import { planesMoment } from "./planes-moment.js";

/** @typedef {import("../../types.js").State} State */
/** @typedef {Record<string, string | number | boolean>} Lines */
/**
 * @typedef {object} Moment
 * @property {Lines} lines They make the run begin near the moment.
 * @property {Lines} [linesToWatch] More, for when nobody plays.
 * @property {(state: State) => boolean} [hasBegun] The ticks before this are skipped.
 * @property {number} [seconds] How long it shows before it starts again.
 * @property {import("../../types.js").Bot} [bot] In place of the built-in one.
 * @property {string} [enemy] The kind that it is about.
 */

/** @type {Record<string, (place: import("../types.js").Place) => Moment | undefined>} */
const MOMENTS = { flappy: flappyMoment, planes: planesMoment, brawler: brawlerMoment };

/** Each preview has the same chance, so that only an edit makes a difference. */
export const SEED = 1;

/**
 * @param {import("../types.js").Place | undefined} place Without one it is the start.
 * @returns {Moment}
 */
export function momentOf(place) {
  return (place && MOMENTS[shop.game.name]?.(place)) ?? { lines: {} };
}

/**
 * The mod with more lines. If those take it past a limit, it is the mod alone.
 * @param {Lines} lines
 */
export function modWith(lines) {
  const more = Object.entries(lines).map(([key, value]) => `${key} = ${value}\n`).join("");
  const mod = more ? `${shop.soundText}\n\n${more}` : shop.soundText;
  return read(mod).faults.length === 0 ? mod : shop.soundText;
}
