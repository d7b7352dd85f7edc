// What is open in the workshop. The mod's text is the one truth: forms edit that text, and all views are drawn from it.

import { find } from "../dom.js";
import { core as loadCore } from "../language.js";
import { language } from "../page-text.js";

/** @typedef {import("./types.js").Place} Place */
/** @typedef {"opened" | "edited" | "chosen" | "looked"} Change `looked` is a move to another field of the same row. */

export const core = await loadCore();
export const games = core.catalogue();

export const shop = {
  game: games[0],
  schema: core.modSchema({ game: games[0].name }),
  /** As it is written, perhaps with faults. */
  text: "",
  /** @type {import("./types.js").Fault[]} */
  faults: [],
  /** The last text that had no faults. The game and the forms show this one. */
  soundText: "",
  reading: core.readMod({ game: games[0].name }),
  /** A table's name, "numbers" or "text". */
  tab: "",
  /** @type {Place | undefined} The row that is being edited. */
  place: undefined,
  /** @type {Place[]} The rows from which links led here. */
  trail: [],
  /** @type {string | undefined} The stage that the timeline shows, if that has no wave to choose. */
  emptyStage: undefined,
};

/** @type {((change: Change) => void)[]} */
const listeners = [];

/** @param {(change: Change) => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {Change} change */
export function announce(change) {
  listeners.forEach((listener) => listener(change));
}

let lastRead = { game: "", mod: "", reading: shop.reading };

/**
 * An edit is read to check it, and again when it is made, so the last answer is kept.
 * @param {string} mod
 */
export function read(mod) {
  const game = shop.game.name;
  if (lastRead.game !== game || lastRead.mod !== mod) lastRead = { game, mod, reading: core.readMod({ game, mod, lang: language }) };
  return lastRead.reading;
}

/** @param {string} text */
export function takeText(text) {
  const reading = read(text);
  Object.assign(shop, { text, faults: reading.faults }, reading.faults.length === 0 && { soundText: text, reading });
}

/**
 * Shows a row in its table's tab.
 * @param {Place} place
 * @param {Place[]} trail
 */
export function choose(place, trail = []) {
  Object.assign(shop, { tab: place.table, place, trail, emptyStage: undefined });
  announce("chosen");
}

/**
 * Like `choose`, with a way back.
 * @param {Place} place
 */
export function visit(place) {
  choose(place, shop.place ? [...shop.trail, shop.place] : []);
}

/** @param {string} words They show under the editor until the next change. */
export function tell(words) {
  find("#message", HTMLElement).textContent = words;
}
