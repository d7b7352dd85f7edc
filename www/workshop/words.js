// The words for a game's tables and fields. The English comes from their declarations in Rust. Each other language has
// them in pages/fields.json.

import { loadText } from "../language.js";
import { language, say } from "../page-text.js";
import { shop } from "./shop.js";

const translations = await loadText(language, "fields");

/**
 * Such as "last volley" for `last_volley`.
 * @param {string} name Of a table, a field or a choice.
 */
export function nameOf(name) {
  return translations[name] ?? name.replaceAll("_", " ");
}

/**
 * @param {string} path Such as "enemy.health", or "Motion.sway.period" for a choice's value.
 * @param {string} english
 */
export function describe(path, english) {
  return translations[`${shop.game.name}.${path}`] ?? translations[`all.${path}`] ?? english.replaceAll("`", "");
}

/** @param {string} unit */
export function unitOf(unit) {
  return translations[`unit.${unit}`] ?? unit;
}

/**
 * Such as "enemy scout".
 * @param {import("./types.js").Place} place
 */
export function titleOf({ table, row }) {
  return say("row", nameOf(table), row);
}
