// The form of one row, and that of the tuning's numbers.

import { find, make } from "../../dom.js";
import { language, say } from "../../page-text.js";
import { showExposure } from "../game/exposure.js";
import { ModText } from "../mod-text.js";
import { removeRow } from "../remove-row.js";
import { relatedRow, rowNamed, tableNamed, usersOf } from "../rows.js";
import { choose, shop, visit } from "../shop.js";
import { thumbnailOf } from "../views/thumbnail.js";
import { describe, titleOf } from "../words.js";
import { Field } from "./field.js";
import { noticeFor } from "./notices.js";

/** @typedef {import("../types.js").Place} Place */

const MOST_USERS_SHOWN = 8;

const container = find("#form", HTMLElement);
const [title, list, aside] = [make("div", { className: "title" }), make("div", { className: "fields" }), make("aside")];
container.append(title, list, aside);

/** What the form is of, and its fields. They are kept while it is the same, so that typing and sliding go on. */
let shown = { subject: "", fields: /** @type {Field[]} */ ([]) };

/** @param {Place | undefined} place */
export function showRow(place) {
  const row = place && rowNamed(place.table, place.row);
  container.hidden = !row;
  if (!place || !row) return showFields("", () => []);

  // An enemy of Plane War has no motion of its own: its wave does. That field is borrowed, to have all in one form.
  const hasWaves = place.table === "enemy" && Boolean(tableNamed("wave"));
  const carrier = hasWaves ? carrierOf(place) : undefined;
  showFields([place.table, place.row, carrier?.table, carrier?.row].join(), () => {
    const fields = (tableNamed(place.table)?.columns ?? []).map(({ name }) => rowField({ ...place, field: name }));
    const afterGuns = fields.findIndex(({ key }) => key.endsWith(".guns")) + 1;
    if (carrier) fields.splice(afterGuns, 0, rowField(carrier, say("motion.of", titleOf(carrier))));
    return fields;
  });
  title.replaceChildren(...titleParts(place), noticeFor(place) ?? "");
  showExposure(aside, place, shown.fields.find(({ column }) => column.form.kind === "choice" && column.form.set === "Motion"));
}

export function showNumbers() {
  const { tunables } = shop.game;
  container.hidden = false;
  title.replaceChildren(make("small", {}, say("numbers.hint")));
  showExposure(aside);
  const isFeatured = (/** @type {{name: string}} */ { name }) => Number(shop.schema.featured.includes(name));
  showFields("numbers", () => [...tunables].sort((a, b) => isFeatured(b) - isFeatured(a)).map(({ name, kind, min, max, unit, description }) => {
    const column = { name, unit, description: description[language], form: { kind, min, max } };
    const current = () => String(kind === "switch" ? Boolean(shop.reading.numbers[name]) : shop.reading.numbers[name]);
    return new Field(name, name, /** @type {import("../types.js").Column} */ (column), current);
  }));
}

/**
 * @param {string} subject
 * @param {() => Field[]} makeFields
 */
function showFields(subject, makeFields) {
  if (shown.subject !== shop.game.name + subject) {
    shown = { subject: shop.game.name + subject, fields: makeFields() };
    list.replaceChildren(...shown.fields.map(({ element }) => element));
  }
  const written = new Set(new ModText(shop.soundText).entries().map(({ key }) => key));
  shown.fields.forEach((field) => field.update(written.has(field.key)));
}

/**
 * @param {Place} place With its field.
 * @param {string} [hint] In place of the field's description.
 */
function rowField({ table, row, field }, hint) {
  const column = /** @type {import("../types.js").Column} */ (tableNamed(table)?.columns.find(({ name }) => name === field));
  const description = hint ?? describe(`${table}.${field}`, column.description);
  return new Field(`${table}.${row}.${field}`, undefined, { ...column, description }, () => rowNamed(table, row)?.values[column.name] ?? "");
}

/**
 * The field that says how an enemy moves: that of its stage if it is a boss, or else that of its first wave.
 * @param {Place} enemy
 * @returns {Place | undefined}
 */
function carrierOf(enemy) {
  const [stage, wave] = [relatedRow(enemy, "stage"), relatedRow(enemy, "wave")];
  if (stage) return { table: "stage", row: stage, field: "boss_motion" };
  return wave ? { table: "wave", row: wave, field: "motion" } : undefined;
}

/** @param {Place} place */
function titleParts(place) {
  const trail = shop.trail.filter(({ table, row }) => rowNamed(table, row));
  const before = trail.at(-1);
  const back = before && make("button", { id: "go-back", className: "chip", onclick: () => choose(before, trail.slice(0, -1)) }, `← ${titleOf(before)}`);
  const isNeeded = tableNamed(place.table)?.needed.includes(place.row);
  // The second click of a double click would remove the next row too.
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && removeRow(place);
  const remove = !isNeeded && make("button", { id: "remove", className: "link", onclick }, say("remove"));
  const name = make("h2", {}, thumbnailOf(place.table, rowNamed(place.table, place.row)), make("span", {}, titleOf(place)));

  const users = [...new Map(usersOf(place).map((user) => [titleOf(user), user]))];
  const links = users.slice(0, MOST_USERS_SHOWN).map(([words, user]) => make("button", { className: "link", onclick: () => visit(user) }, words));
  const usedBy = make("p", { className: "users" }, say("users"), ...links, users.length > links.length && "…");
  return [make("div", { className: "name" }, back, name, remove), links.length > 0 ? usedBy : ""];
}
