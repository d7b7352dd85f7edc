// Makes new rows.

import { find } from "../dom.js";
import { say } from "../page-text.js";
import { edit, tryEdit } from "./edit.js";
import { freeName, innerForm, isOn, isTaken, rowNamed, rowsOf, tableNamed, wavesOf } from "./rows.js";
import { core } from "./shop.js";
import { nameOf } from "./words.js";

/** @typedef {import("./mod-text.js").ModText} ModText */
/** @typedef {import("./types.js").Row} Row */

const dialog = find("#naming", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
find("[type=button]", HTMLElement, form).onclick = () => dialog.close();

/**
 * Writes a new row.
 * @param {ModText} mod
 * @param {string} table
 * @param {string} name
 * @param {Row | undefined} model It starts as a copy of this.
 * @param {Record<string, string>} values These differ from the model's.
 */
export function writeRow(mod, table, name, model, values = {}) {
  const columns = tableNamed(table)?.columns ?? [];
  // With `like`, a later change to the model changes the copy too. That is a surprise, unless the model is built in.
  const usesLike = model?.isBuiltIn && table !== "wave";
  if (usesLike) mod.set(`${table}.${name}.like`, model.name);
  const all = { ...(!usesLike && model?.values), ...values };
  const given = columns.filter((column) => column.name in all && (usesLike || all[column.name] !== column.default));
  // A row is there once it has a line.
  for (const column of given.length > 0 || usesLike ? given : columns.slice(0, 1)) {
    mod.set(`${table}.${name}.${column.name}`, all[column.name] ?? column.default);
  }
}

/**
 * Plane War's enemies come only in waves.
 * @param {ModText} mod
 * @param {string} enemy
 */
export function writeWaveOf(mod, enemy) {
  const [stage] = rowsOf("stage");
  let at = 3;
  // Early, but clear of the other waves, if there is room.
  while (at < 8 && wavesOf(stage).some(({ values }) => Math.abs(Number(values.at) - at) < 2)) at += 0.5;
  const values = { stage: stage.name, at: String(at < 8 ? at : 3), enemy, motion: "all(down(1.5), sway(80, 180))", count: "3", gap: "50" };
  writeRow(mod, "wave", freeName("wave", enemy), undefined, values);
}

/**
 * Makes a later stage the one that wins the run.
 * @param {ModText} mod
 * @param {string} stage
 */
export function moveWinTo(mod, stage) {
  const earlierWins = rowsOf("stage").filter(({ name, values }) => isOn(values.wins) && Number(name) < Number(stage));
  earlierWins.forEach(({ name }) => mod.set(`stage.${name}.wins`, "false"));
  if (earlierWins.length > 0) mod.set(`stage.${stage}.wins`, "true");
}

/**
 * Asks for a name, if the table's rows have names, and makes the row.
 * @param {string} table
 * @param {object} plan
 * @param {Row | undefined} plan.model It starts as a copy of this.
 * @param {string} plan.wish The name to suggest.
 * @param {(mod: ModText, name: string) => void} [plan.use] Puts it to use, as part of the same change.
 * @param {(place: import("./types.js").Place) => void} plan.then
 */
export function askForRow(table, { model, wish, use, then }) {
  const suggestion = freeName(table, wish);
  if (tableNamed(table)?.isNumbered) {
    const isMade = edit((mod) => {
      writeRow(mod, table, suggestion, model, { title: "" });
      if (table === "stage") moveWinTo(mod, suggestion);
    });
    if (isMade) then({ table, row: suggestion });
    return;
  }
  const refusal = find(".note", HTMLElement, form);
  find("h2", HTMLElement, form).textContent = say("new", nameOf(table));
  find("small", HTMLElement, form).textContent = model ? say("new.copy", model.name) : "";
  refusal.textContent = "";
  form.row.value = suggestion;
  form.onsubmit = (event) => {
    event.preventDefault();
    const name = form.row.value.trim().toLowerCase().replace(/\s+/g, "-");
    refusal.textContent = describeBadName(table, name) ?? tryEdit((mod) => {
      writeRow(mod, table, name, model, { ...(model?.values.title && { title: "", trophy: "" }), ...(model?.values.hint && { hint: "" }), ...(!use && comingAtOnce(table)) });
      if (table === "enemy" && model) copyWeapons(mod, name, model);
      if (use) use(mod, name);
      else if (table === "enemy" && tableNamed("wave")) writeWaveOf(mod, name);
    }) ?? "";
    if (refusal.textContent) return;
    dialog.close();
    then({ table, row: name });
  };
  dialog.showModal();
  form.row.select();
}

/**
 * Gives a new enemy copies of its model's guns or attack, so that a change to them leaves the model alone.
 * @param {ModText} mod
 * @param {string} enemy
 * @param {Row} model
 */
function copyWeapons(mod, enemy, model) {
  /** @type {Map<Row, string>} */
  const copies = new Map();
  for (const { name: field, form } of tableNamed("enemy")?.columns ?? []) {
    const inner = innerForm(form);
    if (inner.kind !== "row") continue;
    const weapons = core.termsIn(model.values[field]).flatMap(({ word }) => rowNamed(inner.table, word) ?? []);
    for (const weapon of weapons.filter((weapon) => !copies.has(weapon))) {
      const name = freeName(inner.table, `${enemy}-${inner.table}`, [...copies.values()]);
      copies.set(weapon, name);
      writeRow(mod, inner.table, name, weapon);
    }
    if (weapons.length > 0) mod.set(`enemy.${enemy}.${field}`, weapons.map((weapon) => copies.get(weapon)).join(", "));
  }
}

/**
 * A new enemy of Brawler must turn up, even if its model is a boss or comes late.
 * @param {string} table
 * @returns {Record<string, string>}
 */
function comingAtOnce(table) {
  return tableNamed(table)?.columns.some(({ name }) => name === "from_score") ? { chance: "0.5", from_score: "0" } : {};
}

/**
 * @param {string} table
 * @param {string} name
 */
function describeBadName(table, name) {
  if (!/^[\p{L}0-9_-]+$/u.test(name) || name === "clear") return say("name.bad");
  return isTaken(table, name) ? say("name.taken", name) : undefined;
}
