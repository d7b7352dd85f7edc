// Says when players would never meet what is being edited, and offers to mend that.

import { make } from "../../dom.js";
import { say, text } from "../../page-text.js";
import { moveWinTo, writeWaveOf } from "../add-row.js";
import { edit } from "../edit.js";
import { isOn, rowNamed, rowsOf, tableNamed, usersOf } from "../rows.js";

/** @typedef {import("../types.js").Place} Place */

/**
 * @param {Place} place
 * @returns {HTMLElement | undefined}
 */
export function noticeFor(place) {
  const { table, row } = place;
  if (table === "enemy" && tableNamed("wave")) {
    if (usersOf(place).some((user) => !endsBefore(stageOf(user)))) return undefined;
    return notice(say("unmet.enemy"), say("unmet.enemy.mend"), (mod) => writeWaveOf(mod, row));
  }
  const stage = stageOf(place);
  const last = endsBefore(stage);
  if (stage && last) return notice(say("unmet.stage", last.name), say("unmet.stage.mend", stage.name), (mod) => moveWinTo(mod, stage.name));
  const isUnused = `unused.${table}` in text && !tableNamed(table)?.needed.includes(row) && usersOf(place).length === 0;
  return isUnused ? make("p", { className: "note" }, text[`unused.${table}`]) : undefined;
}

/**
 * @param {string} words
 * @param {string} offer
 * @param {(mod: import("../mod-text.js").ModText) => void} mend
 */
export function notice(words, offer, mend) {
  return make("p", { className: "note" }, `${words} `, make("button", { className: "link", onclick: () => edit(mend) }, offer));
}

/** @param {Place} place */
function stageOf({ table, row }) {
  return rowNamed("stage", table === "stage" ? row : rowNamed(table, row)?.values.stage);
}

/**
 * The stage that wins the run before this one comes, if there is one.
 * @param {import("../types.js").Row | undefined} stage
 */
function endsBefore(stage) {
  return rowsOf("stage").find(({ name, values }) => isOn(values.wins) && Number(name) < Number(stage?.name));
}
