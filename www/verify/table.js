// One row of the table. Whatever came from a student's file goes in as text.

import { say } from "../page-text.js";

const TICKS_PER_SECOND = 60;

/**
 * @param {HTMLTableSectionElement} body
 * @param {string[]} cells In the order of the CSV's columns.
 * @param {() => void} watch
 */
export function addRow(body, cells, watch) {
  const [file, valid, name, game, preset, seed, score, ticks, , tuned, assists, problem, , won] = cells;
  const seconds = Math.floor(Number(ticks) / TICKS_PER_SECOND);
  const time = ticks && `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const notes = [won === "true" ? "won" : "", tuned === "true" ? "tuned" : "", ...assists.split(" ")].filter(Boolean).map((note) => say(note));
  const verdict = valid === "true" ? "valid" : "invalid";

  const row = Object.assign(document.createElement("tr"), { className: verdict });
  for (const [textContent, className] of [
    [file, "text"],
    [say(verdict), "verdict"],
    [name, "text"],
    [score, "number"],
    [`${game} ${preset}`, ""],
    [seed, "number"],
    [time, "number"],
    [problem || notes.join(", "), "notes"],
  ]) {
    Object.assign(row.insertCell(), { textContent, className });
  }
  const last = row.insertCell();
  if (ticks) last.append(Object.assign(document.createElement("button"), { textContent: say("watch"), onclick: watch }));
  body.append(row);
}
