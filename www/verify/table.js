// One row of the table of files. Whatever came from a student's file goes in as text.

import { make } from "../dom.js";
import { say, sayPreset } from "../page-text.js";
import { asClock } from "../ticks.js";
import { titleOf } from "./form.js";
import { watchButton } from "./watching.js";

/**
 * @param {HTMLTableSectionElement} body
 * @param {import("./types.js").Verdict} verdict
 */
export function addRow(body, { cells, replay }) {
  const [file, valid, name, game, preset, seed, score, ticks, , tuned, assists, problem, , won] = cells;
  const time = ticks && asClock(Number(ticks));
  const notes = [won === "true" ? "won" : "", tuned === "true" ? "tuned" : "", ...assists.split(" ")].filter(Boolean).map((note) => say(note));
  const verdict = valid === "true" ? "valid" : "invalid";

  const row = make("tr", { className: verdict });
  for (const [textContent, className] of [
    [file, "text"],
    [say(verdict), "verdict"],
    [name, "text"],
    [score, "number"],
    [game && `${titleOf(game)} · ${sayPreset(preset)}`, ""],
    [seed, "number"],
    [time, "number"],
    [problem || notes.join(", "), "notes"],
  ]) {
    Object.assign(row.insertCell(), { textContent, className });
  }
  const last = row.insertCell();
  if (replay) last.append(watchButton(file, replay));
  body.append(row);
}
